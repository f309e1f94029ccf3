//go:build !windows

package atomicfile

import (
	"os"
	"path/filepath"
)

// Open opens a file to read, in a way that does not hold up a [Write].
func Open(path string) (*os.File, error) { return os.Open(path) }

func replace(draft, target string) error {
	if err := os.Rename(draft, target); err != nil {
		return err
	}
	// The new name outlasts a power cut only once its folder is on the disk too.
	// Some file systems cannot sync a folder, and the file is written all the same.
	if dir, err := os.Open(filepath.Dir(target)); err == nil {
		dir.Sync()
		dir.Close()
	}
	return nil
}
