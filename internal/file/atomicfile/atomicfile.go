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
)

// Write replaces the file at path with what fill writes, or leaves it as it was.
// If path is a symbolic link, the link stays and the file behind it is written,
// even if that does not exist yet.
//
// A program that is killed in a Write leaves a hidden draft beside the file. The next
// program to write to that folder removes it, if it is too old to be still in use.
func Write(path string, fill func(io.Writer) error) error {
	draft, target, err := begin(path)
	if err != nil {
		return describe(path, err)
	}
	defer os.Remove(draft.Name()) // after a rename, there is nothing left to remove
	defer draft.Close()
	err = cmp.Or(fill(draft), draft.Sync(), draft.Close())
	if err == nil {
		err = replace(draft.Name(), target)
	}
	tidyOnce(filepath.Dir(target))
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
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && path != "" && !os.IsPathSeparator(path[len(path)-1]):
	case err != nil:
		return nil, "", err
	case checkReplaceable(info) != nil:
		return nil, "", checkReplaceable(info)
	}
	target, err = Target(path)
	if err != nil {
		return nil, "", err
	}
	draft, err = os.OpenFile(filepath.Join(filepath.Dir(target), draftName()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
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
	var linkErr *os.LinkError
	if errors.As(err, &pathErr) {
		err = pathErr.Err
	} else if errors.As(err, &linkErr) {
		err = linkErr.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
