// Package atomicfile replaces files so that a crash leaves the old one whole, and
// tells when two paths lead to one file.
package atomicfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

var errNotPlain = errors.New("it is not a plain file")

// Write replaces the file at path with what fill writes, or leaves it as it was.
// If path is a symbolic link, the link stays and the file behind it is written,
// even if that does not exist yet.
//
// A program that is killed in a Write leaves a hidden draft beside the file. The next
// program to write to that folder removes it, if it is too old to be still in use.
func Write(path string, fill func(io.Writer) error) error {
	// Only the system can follow a link like /dev/stdout, which may lead to a pipe.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return describe(path, errNotPlain)
	}
	target, err := Target(path)
	if err != nil {
		return describe(path, err)
	}
	dir, err := os.OpenRoot(filepath.Dir(target))
	if err != nil {
		return describe(path, err)
	}
	defer dir.Close()
	if err := replace(dir, filepath.Base(target), fill); err != nil {
		return describe(path, err)
	}
	tidyOnce(dir.Name())
	return nil
}

// WriteIn is like [Write] for a file that must lie within root. It refuses a symbolic link.
func WriteIn(root *os.Root, name, text string) error {
	return describe(name, replace(root, name, Bytes([]byte(text))))
}

// Bytes returns what fills a file with data, for [Write].
func Bytes(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// replace fills a draft beside a file, and then gives it the file's name.
func replace(root *os.Root, name string, fill func(io.Writer) error) error {
	old, err := root.Lstat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case !old.Mode().IsRegular():
		return errNotPlain
	case old.Mode()&0o200 == 0:
		return errors.New("it is read-only")
	}
	temporary := filepath.Join(filepath.Dir(name), draftName())
	draft, err := root.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer root.Remove(temporary) // after a rename, there is nothing left to remove
	defer draft.Close()
	if old != nil {
		draft.Chmod(old.Mode()) // some file systems have no modes, and the write should go on
	}
	if err := cmp.Or(fill(draft), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err := whileInUse(patience, func() error { return root.Rename(temporary, name) }); err != nil {
		return err
	}
	// The new name outlasts a power cut only once its folder is on the disk too.
	// Some systems cannot sync a folder, and the file is written all the same.
	if dir, err := root.Open(filepath.Dir(name)); err == nil {
		dir.Sync()
		dir.Close()
	}
	return nil
}

// describe names the user's path, and not the draft's.
func describe(path string, err error) error {
	if err == nil {
		return nil
	}
	var cause syscall.Errno
	if errors.As(err, &cause) {
		err = cause
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
