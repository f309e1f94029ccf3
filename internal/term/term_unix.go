//go:build linux || darwin || freebsd

package term

import (
	"os"
	"os/signal"
	"syscall"
	"unsafe"
)

// QuitSignals are those that ask the program to end.
var QuitSignals = []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT}

type modes syscall.Termios

func ioctl(f *os.File, request uintptr, argument unsafe.Pointer) error {
	if _, _, errno := syscall.Syscall(syscall.SYS_IOCTL, f.Fd(), request, uintptr(argument)); errno != 0 {
		return errno
	}
	return nil
}

func getModes() (m modes, err error) {
	if err = ioctl(os.Stdout, getTermios, unsafe.Pointer(&m)); err == nil {
		err = ioctl(os.Stdin, getTermios, unsafe.Pointer(&m))
	}
	return m, err
}

func setModes(m modes) error { return ioctl(os.Stdin, setTermios, unsafe.Pointer(&m)) }

// raw makes Ctrl-C and Ctrl-Z plain keys too. The program can then restore the
// terminal before a parent such as "go run" stops and the shell takes it back.
func (m modes) raw() modes {
	m.Lflag &^= syscall.ECHO | syscall.ICANON | syscall.ISIG | syscall.IEXTEN
	m.Iflag &^= syscall.IXON | syscall.ICRNL
	m.Cc[syscall.VMIN], m.Cc[syscall.VTIME] = 1, 0
	return m
}

func size(f *os.File) (columns, rows int, err error) {
	var window struct{ rows, columns, _, _ uint16 }
	err = ioctl(f, syscall.TIOCGWINSZ, unsafe.Pointer(&window))
	return int(window.columns), int(window.rows), err
}

// Read waits for keys.
func (t *Terminal) Read(p []byte) (int, error) { return os.Stdin.Read(p) }

// Events reports events for as long as the program runs.
func (t *Terminal) Events() <-chan Event {
	meaning := map[os.Signal]Event{syscall.SIGWINCH: Resized, syscall.SIGTSTP: Stopping, syscall.SIGCONT: Continued}
	signals, events := make(chan os.Signal, 8), make(chan Event)
	for s := range meaning {
		signal.Notify(signals, s)
	}
	go func() {
		for s := range signals {
			events <- meaning[s]
		}
	}()
	return events
}

// Suspend restores the terminal, and stops this process or, as Ctrl-Z does, its
// whole job. [Continued] follows. If no shell is there to continue it, Suspend
// only restores, and reports false.
func (t *Terminal) Suspend(wholeJob bool) bool {
	t.Restore()
	if session, _, _ := syscall.RawSyscall(syscall.SYS_GETSID, 0, 0, 0); int(session) == syscall.Getpgrp() {
		return false
	}
	if wholeJob {
		return syscall.Kill(0, syscall.SIGSTOP) == nil
	}
	return syscall.Kill(os.Getpid(), syscall.SIGSTOP) == nil
}
