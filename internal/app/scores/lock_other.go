//go:build !(linux || darwin || freebsd || netbsd || openbsd || dragonfly || windows)

package scores

import (
	"errors"
	"io"
	"io/fs"
	"os"
)

// tryLock lets the file's existence be the lock, on systems that have no other.
// One left by a crash must be deleted by hand; the error from lock names it.
func tryLock(path string) (held io.Closer, busy bool, err error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, errors.Is(err, fs.ErrExist), err
	}
	return marker(path), false, file.Close()
}

type marker string

func (m marker) Close() error { return os.Remove(string(m)) }
