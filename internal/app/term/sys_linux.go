package term

import "syscall"

const getTermios, setTermios = syscall.TCGETS, syscall.TCSETS

func selectRead(count int, set *syscall.FdSet, timeout *syscall.Timeval) error {
	_, err := syscall.Select(count, set, nil, nil, timeout)
	return err
}

func dup2(from, to int) error { return syscall.Dup3(from, to, 0) }
