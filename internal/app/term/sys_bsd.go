//go:build darwin || freebsd

package term

import "syscall"

const getTermios, setTermios = syscall.TIOCGETA, syscall.TIOCSETA

func selectRead(count int, set *syscall.FdSet, timeout *syscall.Timeval) error {
	return syscall.Select(count, set, nil, nil, timeout)
}
