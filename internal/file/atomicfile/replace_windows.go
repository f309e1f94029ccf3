package atomicfile

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

// Windows will not replace a file that is open, unless the reader allowed that and
// the writer asks for it. The methods of os.Root do both, where os.Open and
// os.Rename do neither. Other programs and older systems still get in the way for
// a moment, so a refusal is tried again.

const (
	patience         = 2 * time.Second
	sharingViolation = syscall.Errno(32)
)

// Open opens a file to read, in a way that does not hold up a [Write].
func Open(path string) (file *os.File, err error) {
	target, err := Target(path)
	if err != nil {
		return nil, err
	}
	// A file that is being replaced is refused only for an instant.
	err = retry(patience/20, func() error {
		file, err = os.OpenInRoot(filepath.Dir(target), filepath.Base(target))
		return err
	})
	return file, err
}

// replace does not sync the folder, because Windows has no call for that.
func replace(draft, target string) error {
	dir, err := os.OpenRoot(filepath.Dir(target))
	if err != nil {
		return err
	}
	defer dir.Close()
	return retry(patience, func() error { return dir.Rename(filepath.Base(draft), filepath.Base(target)) })
}

func retry(limit time.Duration, try func() error) error {
	for deadline := time.Now().Add(limit); ; time.Sleep(time.Millisecond) {
		err := try()
		inUse := errors.Is(err, sharingViolation) || errors.Is(err, syscall.ERROR_ACCESS_DENIED)
		if !inUse || time.Now().After(deadline) {
			return err
		}
	}
}
