package term

import "syscall"

const getTermios, setTermios = syscall.TCGETS, syscall.TCSETS

func selectRead(count int, set *syscall.FdSet, timeout *syscall.Timeval) error {
	_, err := syscall.Select(count, set, nil, nil, timeout)
	return err
}
