//go:build linux || darwin || freebsd || netbsd || openbsd || dragonfly

package scores

import (
	"os"
	"syscall"
)

func tryLock(path string) (unlock func() error, busy bool, err error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, false, err
	}
	if err := syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); err != nil {
		file.Close()
		return nil, err == syscall.EWOULDBLOCK || err == syscall.EINTR, err
	}
	return file.Close, false, nil
}
