//go:build linux || darwin || freebsd

package term

import (
	"cmp"
	"math/bits"
	"os"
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
	err = cmp.Or(ioctl(out, getTermios, unsafe.Pointer(&m)), ioctl(os.Stdin, getTermios, unsafe.Pointer(&m)))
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

func read() ([]byte, error) {
	input := make([]byte, 4096)
	n, err := os.Stdin.Read(input)
	return input[:n], err
}

func stop(wholeJob bool) bool {
	if session, _, _ := syscall.RawSyscall(syscall.SYS_GETSID, 0, 0, 0); int(session) == syscall.Getpgrp() {
		return false
	}
	if wholeJob {
		return syscall.Kill(0, syscall.SIGSTOP) == nil
	}
	return syscall.Kill(os.Getpid(), syscall.SIGSTOP) == nil
}

// redirect makes the descriptor of f lead to the pipe, for what writes to it without
// going through f, as the built-in println and C code do. It returns another file for
// where f led, which the caller must close after undo. That is nil if nothing was done.
func redirect(f, pipe *os.File) (old *os.File, undo func()) {
	fd := int(f.Fd())
	kept, err := syscall.Dup(fd)
	if err != nil {
		return nil, func() {}
	}
	syscall.CloseOnExec(kept)
	conn, _ := pipe.SyscallConn() // Fd would make a full pipe block the report of a crash
	conn.Control(func(pipe uintptr) { dup2(int(pipe), fd) })
	return os.NewFile(uintptr(kept), f.Name()), func() { dup2(kept, fd) }
}
