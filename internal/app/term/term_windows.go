package term

import (
	"cmp"
	"os"
	"syscall"
	"unsafe"
)

var (
	kernel32                   = syscall.NewLazyDLL("kernel32.dll")
	setConsoleMode             = kernel32.NewProc("SetConsoleMode")
	getConsoleScreenBufferInfo = kernel32.NewProc("GetConsoleScreenBufferInfo")
)

const (
	processedInput       = 0x0001
	lineInput            = 0x0002
	echoInput            = 0x0004
	virtualTerminalInput = 0x0200

	processedOutput           = 0x0001
	virtualTerminalProcessing = 0x0004
)

// QuitSignals are those that ask the program to end.
var QuitSignals = []os.Signal{os.Interrupt, syscall.SIGTERM}

// Windows has no such signals.
var StopSignal, ContinueSignal, ResizeSignal os.Signal

type modes struct{ in, out uint32 }

func getModes(out *os.File) (m modes, err error) {
	err = cmp.Or(syscall.GetConsoleMode(handle(os.Stdin), &m.in), syscall.GetConsoleMode(handle(out), &m.out))
	return m, err
}

func setModes(out *os.File, m modes) error {
	return cmp.Or(setMode(handle(os.Stdin), m.in), setMode(handle(out), m.out))
}

func setMode(console syscall.Handle, mode uint32) error {
	if ok, _, err := setConsoleMode.Call(uintptr(console), uintptr(mode)); ok == 0 {
		return os.NewSyscallError("SetConsoleMode", err)
	}
	return nil
}

// raw switches on escape sequences, for the keys and for the screen.
func (m modes) raw() modes {
	return modes{
		in:  m.in&^(processedInput|lineInput|echoInput) | virtualTerminalInput,
		out: m.out | processedOutput | virtualTerminalProcessing,
	}
}

func size(f *os.File) (columns, rows int, err error) {
	var info struct {
		_                        [5]int16 // the buffer's size, the cursor and the attributes
		left, top, right, bottom int16
		_                        [2]int16 // the largest window
	}
	if ok, _, err := getConsoleScreenBufferInfo.Call(f.Fd(), uintptr(unsafe.Pointer(&info))); ok == 0 {
		return 0, 0, err
	}
	return int(info.right-info.left) + 1, int(info.bottom-info.top) + 1, nil
}

func handle(f *os.File) syscall.Handle { return syscall.Handle(f.Fd()) }

// Windows has no jobs, so a program is never in the background, or stopped.
func foreground() bool        { return true }
func stop(wholeJob bool) bool { return false }

// redirect leaves the built-in println alone. The report of a crash goes the
// same way, and here it would wait for ever on a full pipe.
func redirect(_, _ *os.File) (old *os.File, undo func()) { return nil, func() {} }
