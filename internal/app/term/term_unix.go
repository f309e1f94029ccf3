//go:build linux || darwin || freebsd

package term

import (
	"math/bits"
	"os"
	"runtime/debug"
	"syscall"
	"time"
	"unsafe"
)

// QuitSignals are those that ask the program to end.
var QuitSignals = []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT}

// These ask the program to suspend itself, say that it is running again, and say
// that the window has changed.
var StopSignal, ContinueSignal, ResizeSignal os.Signal = syscall.SIGTSTP, syscall.SIGCONT, syscall.SIGWINCH

type modes syscall.Termios

func ioctl(f *os.File, request uintptr, argument unsafe.Pointer) error {
	if _, _, errno := syscall.Syscall(syscall.SYS_IOCTL, f.Fd(), request, uintptr(argument)); errno != 0 {
		return errno
	}
	return nil
}

func getModes(out *os.File) (m modes, err error) {
	err = ioctl(out, getTermios, unsafe.Pointer(&m))
	if err == nil {
		err = ioctl(os.Stdin, getTermios, unsafe.Pointer(&m))
	}
	return m, err
}

func setModes(_ *os.File, m modes) error { return ioctl(os.Stdin, setTermios, unsafe.Pointer(&m)) }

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

// foreground reports whether the program may use the terminal. One that is not
// its controlling terminal has no foreground job, and may always be used.
func foreground() bool {
	var group int32
	err := ioctl(os.Stdin, syscall.TIOCGPGRP, unsafe.Pointer(&group))
	return err != nil || group == 0 || int(group) == syscall.Getpgrp()
}

// await waits up to patience, and reports whether read would return at once.
func await(patience time.Duration) bool {
	fd := int(os.Stdin.Fd())
	for end := time.Now().Add(patience); ; {
		// The set has a bit for each file, in a field whose name and type
		// differ between systems.
		var set syscall.FdSet
		words := unsafe.Slice((*uint)(unsafe.Pointer(&set)), unsafe.Sizeof(set)*8/bits.UintSize)
		if fd < 0 || fd >= len(words)*bits.UintSize {
			return true
		}
		word := &words[fd/bits.UintSize]
		*word = 1 << (fd % bits.UintSize)
		timeout := syscall.NsecToTimeval(max(time.Until(end), 0).Nanoseconds())
		if err := selectRead(fd+1, &set, &timeout); err != syscall.EINTR {
			return err != nil || *word != 0
		}
	}
}

func read(p []byte) (int, error) { return os.Stdin.Read(p) }

func stop(wholeJob bool) bool {
	if session, _, _ := syscall.RawSyscall(syscall.SYS_GETSID, 0, 0, 0); int(session) == syscall.Getpgrp() {
		return false
	}
	if wholeJob {
		return syscall.Kill(0, syscall.SIGSTOP) == nil
	}
	return syscall.Kill(os.Getpid(), syscall.SIGSTOP) == nil
}

// divertPrintln sends the built-in println to the pipe. The report of a crash goes
// the same way, when nobody is left to read it, so the terminal gets a copy.
func divertPrintln(pipe *os.File) (undo func()) {
	conn, err := pipe.SyscallConn() // Fd would make a full pipe block that report
	if err != nil {
		return func() {}
	}
	terminal, err := syscall.Dup(syscall.Stderr)
	if err != nil {
		return func() {}
	}
	syscall.CloseOnExec(terminal)
	debug.SetCrashOutput(os.Stderr, debug.CrashOptions{})
	conn.Control(func(fd uintptr) { dup2(int(fd), syscall.Stderr) })
	return func() {
		dup2(terminal, syscall.Stderr)
		syscall.Close(terminal)
		debug.SetCrashOutput(nil, debug.CrashOptions{})
	}
}
