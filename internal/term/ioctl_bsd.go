//go:build darwin || freebsd

package term

import "syscall"

const getTermios, setTermios = syscall.TIOCGETA, syscall.TIOCSETA
