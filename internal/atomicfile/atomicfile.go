// Package atomicfile replaces files so that a crash leaves the old one whole.
package atomicfile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file at path with what fill writes, or leaves it as it was.
func Write(path string, fill func(io.Writer) error) error {
	draft, target, err := begin(path)
	if err != nil {
		return describe(path, err)
	}
	if err = cmp.Or(fill(draft), draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), target)
	}
	if err != nil {
		os.Remove(draft.Name())
	}
	return describe(path, err)
}

// Check reports why [Write] would fail to begin, and changes nothing.
func Check(path string) error {
	draft, _, err := begin(path)
	if err == nil {
		err = cmp.Or(draft.Close(), os.Remove(draft.Name()))
	}
	return describe(path, err)
}

// begin makes an empty file beside the one that path leads to, with its mode.
func begin(path string) (draft *os.File, target string, err error) {
	if target, err = filepath.EvalSymlinks(path); err != nil {
		target = path
	}
	info, err := os.Stat(target)
	switch {
	case errors.Is(err, fs.ErrNotExist) && path != "" && !os.IsPathSeparator(path[len(path)-1]):
	case err != nil:
		return nil, "", err
	case !info.Mode().IsRegular():
		return nil, "", errors.New("it is not a plain file")
	case info.Mode()&0o200 == 0:
		return nil, "", errors.New("it is read-only")
	}
	draft, err = os.OpenFile(filepath.Join(filepath.Dir(target), ".snake-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil && info != nil {
		draft.Chmod(info.Mode()) // some file systems have no modes, and the write should go on
	}
	return draft, target, err
}

// describe names the user's path, and not the draft's.
func describe(path string, err error) error {
	if err == nil {
		return nil
	}
	var pathErr *fs.PathError
	if errors.As(err, &pathErr) {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
