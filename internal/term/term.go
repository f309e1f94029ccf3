// Package term takes over a terminal, and gives it back, with package syscall
// alone.
package term

import (
	"errors"
	"os"
	"sync"
)

const (
	// The other screen, no cursor, and no wrapping at the margin; and back.
	enterScreen = "\x1b[?1049h\x1b[?25l\x1b[?7l"
	leaveScreen = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l"
)

// An Event is something that happened to the terminal.
type Event uint8

// The events.
const (
	Resized   Event = iota
	Stopping        // a signal asks the program to suspend itself
	Continued       // the program is running again
)

// A Terminal is standard input and output.
type Terminal struct {
	original modes

	mu  sync.Mutex
	raw bool
}

// Open returns the terminal, as yet untouched.
func Open() (*Terminal, error) {
	original, err := getModes()
	if errors.Is(err, errors.ErrUnsupported) {
		return nil, errors.New("the terminal is supported only on Linux, macOS, FreeBSD and Windows")
	} else if err != nil {
		return nil, errors.New("this game needs a terminal, but its input or output is not one")
	}
	return &Terminal{original: original}, nil
}

// Is reports whether f is a terminal.
func Is(f *os.File) bool {
	_, _, err := size(f)
	return err == nil
}

// Enter switches to a blank screen, and to keys that arrive at once and unechoed.
func (t *Terminal) Enter() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := setModes(t.original.raw()); err != nil {
		setModes(t.original)
		return err
	}
	t.raw = true
	_, err := os.Stdout.WriteString(enterScreen)
	return err
}

// Restore undoes Enter. It may be called again, and from any goroutine.
func (t *Terminal) Restore() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.raw {
		// If these fail, the terminal is gone, and there is no one to tell.
		os.Stdout.WriteString(leaveScreen)
		setModes(t.original)
		t.raw = false
	}
}

// Write draws on the screen. After Restore it draws nothing.
func (t *Terminal) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.raw {
		return len(p), nil
	}
	return os.Stdout.Write(p)
}

// Size returns the columns and rows, or 80 and 24 if the terminal does not say.
func (t *Terminal) Size() (columns, rows int) {
	columns, rows, err := size(os.Stdout)
	if err != nil || columns == 0 || rows == 0 {
		return 80, 24
	}
	return columns, rows
}
