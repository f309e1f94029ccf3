package term

import (
	"cmp"
	"os"
	"syscall"
	"time"
	"unicode/utf8"
	"unsafe"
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

var kernel32 = syscall.NewLazyDLL("kernel32.dll")

// call runs a function of Windows. The directive keeps what an argument points to in place meanwhile.
//
//go:uintptrescapes
func call(name string, arguments ...uintptr) error {
	if ok, _, err := kernel32.NewProc(name).Call(arguments...); ok == 0 {
		return os.NewSyscallError(name, err)
	}
	return nil
}

func getModes(out *os.File) (m modes, err error) {
	err = cmp.Or(syscall.GetConsoleMode(handle(os.Stdin), &m.in), syscall.GetConsoleMode(handle(out), &m.out))
	return m, err
}

func setModes(out *os.File, m modes) error {
	const setMode = "SetConsoleMode"
	return cmp.Or(call(setMode, os.Stdin.Fd(), uintptr(m.in)), call(setMode, out.Fd(), uintptr(m.out)))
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
	err = call("GetConsoleScreenBufferInfo", f.Fd(), uintptr(unsafe.Pointer(&info)))
	return int(info.right-info.left) + 1, int(info.bottom-info.top) + 1, err
}

func handle(f *os.File) syscall.Handle { return syscall.Handle(f.Fd()) }

// Reading a console as a file blocks until a character comes, and cannot safely
// be cancelled. So its input is read as records, and only when one is there.

// A record is an INPUT_RECORD, with the fields that it has for a key.
type record struct {
	kind       uint16
	down       int32
	repeats    uint16
	virtualKey uint16
	scanCode   uint16
	char       uint16
	modifiers  uint32
}

// arrows are for consoles that do not turn these keys into escape sequences.
var arrows = map[uint16]string{0x25: "\x1b[D", 0x26: "\x1b[A", 0x27: "\x1b[C", 0x28: "\x1b[B"}

// fetch peeks at, or reads, as many records as there are room for.
func fetch(function string, room []record) ([]record, error) {
	var count uint32
	err := call(function, os.Stdin.Fd(),
		uintptr(unsafe.Pointer(&room[0])), uintptr(len(room)), uintptr(unsafe.Pointer(&count)))
	return room[:count], err
}

// await waits up to patience, and reports whether read would return at once.
func await(patience time.Duration) bool {
	event, _ := syscall.WaitForSingleObject(handle(os.Stdin), uint32(patience.Milliseconds()))
	return event != syscall.WAIT_TIMEOUT
}

// read takes the records that are there, and returns what a Unix terminal would send for them.
func read() (input []byte, err error) {
	const keyEvent = 1
	records, err := fetch("PeekConsoleInputW", make([]record, 1024))
	if len(records) > 0 {
		records, err = fetch("ReadConsoleInputW", records)
	}
	for _, r := range records {
		switch {
		case r.kind != keyEvent || r.down == 0:
		case r.char != 0:
			input = utf8.AppendRune(input, rune(r.char))
		default:
			input = append(input, arrows[r.virtualKey]...)
		}
	}
	return input, err
}

// Windows has no jobs, so a program is never in the background, or stopped.
func foreground() bool        { return true }
func stop(wholeJob bool) bool { return false }

// redirect leaves the built-in println alone. The report of a crash goes the
// same way, and here it would wait for ever on a full pipe.
func redirect(_, _ *os.File) (old *os.File, undo func()) { return nil, func() {} }
