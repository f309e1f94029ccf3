//go:build !(linux || darwin || freebsd || netbsd || openbsd || dragonfly || windows)

package scores

import (
	"errors"
	"io/fs"
	"os"
)

// tryLock lets the file's existence be the lock, on systems that have no other.
// One left by a crash must be deleted by hand; the error from lock names it.
func tryLock(path string) (unlock func() error, busy bool, err error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, errors.Is(err, fs.ErrExist), err
	}
	return func() error { return os.Remove(path) }, false, file.Close()
}
