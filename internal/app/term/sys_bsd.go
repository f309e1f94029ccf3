//go:build darwin || freebsd

package term

import "syscall"

const getTermios, setTermios = syscall.TIOCGETA, syscall.TIOCSETA

func selectRead(count int, set *syscall.FdSet, timeout *syscall.Timeval) error {
	return syscall.Select(count, set, nil, nil, timeout)
}

func dup2(from, to int) error { return syscall.Dup2(from, to) }
