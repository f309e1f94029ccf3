package term

import (
	"os"
	"syscall"
	"time"
	"unicode/utf8"
	"unsafe"
)

// Reading a console as a file blocks until a character comes, and cannot safely
// be cancelled. So its input is read as records, and only when one is there.

var (
	peekConsoleInput = kernel32.NewProc("PeekConsoleInputW")
	readConsoleInput = kernel32.NewProc("ReadConsoleInputW")
)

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

const keyEvent = 1

// arrows are for consoles that do not turn these keys into escape sequences.
var arrows = map[uint16]string{0x25: "\x1b[D", 0x26: "\x1b[A", 0x27: "\x1b[C", 0x28: "\x1b[B"}

// fetch peeks at, or reads, as many records as there are room for.
func fetch(call *syscall.LazyProc, room []record) ([]record, error) {
	var count uint32
	ok, _, err := call.Call(os.Stdin.Fd(),
		uintptr(unsafe.Pointer(&room[0])), uintptr(len(room)), uintptr(unsafe.Pointer(&count)))
	if ok == 0 {
		return nil, os.NewSyscallError(call.Name, err)
	}
	return room[:count], nil
}

// await waits up to patience, and reports whether read would return at once.
func await(patience time.Duration) bool {
	event, _ := syscall.WaitForSingleObject(handle(os.Stdin), uint32(patience.Milliseconds()))
	return event != syscall.WAIT_TIMEOUT
}

// read takes the records that are there, and returns what a Unix terminal would send for them.
func read() (input []byte, err error) {
	records, err := fetch(peekConsoleInput, make([]record, 1024))
	if len(records) > 0 {
		records, err = fetch(readConsoleInput, records)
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
