package atomicfile

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
)

// WriteIn is like [Write] for a file that must lie within root. It refuses a symbolic link.
func WriteIn(root *os.Root, name string, data []byte) error {
	info, err := root.Lstat(name)
	if err := cmp.Or(ignoreMissing(err), checkReplaceable(info)); err != nil {
		return describe(name, err)
	}
	temporary := path.Join(path.Dir(name), draftName())
	draft, err := root.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return describe(name, err)
	}
	defer root.Remove(temporary) // after a rename, there is nothing left to remove
	if info != nil {
		draft.Chmod(info.Mode()) // some file systems have no modes, and the write should go on
	}
	_, err = draft.Write(data)
	if err := cmp.Or(err, draft.Sync(), draft.Close()); err != nil {
		return describe(name, err)
	}
	return describe(name, root.Rename(temporary, name))
}

func ignoreMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// checkReplaceable takes nil for a file that does not exist.
func checkReplaceable(info fs.FileInfo) error {
	switch {
	case info == nil:
	case !info.Mode().IsRegular():
		return errors.New("it is not a plain file")
	case info.Mode()&0o200 == 0:
		return errors.New("it is read-only")
	}
	return nil
}
