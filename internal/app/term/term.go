// Package term takes over a terminal, and gives it back, with package syscall
// alone. It also knows a terminal's language: it decodes its keys, and a
// [Screen] draws on it within its [Abilities].
//
// No read of the input is ever left waiting, so once [Terminal.Restore] returns,
// the input is the program's again.
package term

import (
	"context"
	"errors"
	"os"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// The other screen, no cursor, no wrapping at the margin, and pastes in
	// brackets; and back. The screen is cleared for terminals that have only one.
	enterScreen = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h"
	leaveScreen = "\x1b[0m\x1b[2J\x1b[1;1H\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l"
)

// A Terminal is standard input and output. Its methods may be called from
// several goroutines.
type Terminal struct {
	Abilities

	// Printed has what the program prints. It is held back from the screen until
	// Restore, and again from each Enter on.
	Printed Printed

	out      os.File // leads where standard output did before Open
	undivert func()

	mu       sync.Mutex
	decoder  decoder
	original modes // as they were before Enter
	raw      bool
	waiting  bool // Enter was called in the background
}

// inUse is set from Open to Close, as two games cannot share one terminal.
var inUse atomic.Bool

// Open returns the terminal, as yet untouched. Until Close, what the program prints
// goes to [Terminal.Printed].
func Open() (*Terminal, error) {
	if !inUse.CompareAndSwap(false, true) {
		return nil, errors.New("another game in this program is using the terminal")
	}
	t := &Terminal{Abilities: detect(os.Getenv), out: *os.Stdout}
	_, err := getModes(os.Stdout)
	if errors.Is(err, errors.ErrUnsupported) {
		err = errors.New("the terminal is supported only on Linux, macOS, FreeBSD and Windows")
	} else if err != nil {
		err = errors.New("this game needs a terminal, but its input or output is not one")
	} else {
		t.undivert, err = t.divert()
	}
	inUse.Store(err == nil)
	return t, err
}

// Close restores the terminal, and lets it be opened again.
func (t *Terminal) Close() {
	t.Restore()
	t.undivert()
	inUse.Store(false)
}

// Is reports whether f is a terminal.
func Is(f *os.File) bool {
	_, _, err := size(f)
	return err == nil
}

// Enter switches to a blank screen, and to keys that arrive at once and unechoed.
//
// The system stops a background job that touches the terminal, and a stopped job
// can neither save nor quit. So in the background Enter does nothing, and should
// be called again when [Terminal.Regained] says so.
func (t *Terminal) Enter() (err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.waiting = !foreground()
	if t.waiting {
		return nil
	}
	if !t.raw {
		if t.original, err = getModes(&t.out); err != nil {
			return err
		}
	}
	if err := setModes(&t.out, t.original.raw()); err != nil {
		setModes(&t.out, t.original)
		return err
	}
	t.raw = true
	t.Printed.passTo(nil)
	return t.command(enterScreen)
}

// Regained reports that Enter found the program in the background, and that it
// has since come to the foreground. No signal tells of that.
func (t *Terminal) Regained() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.waiting && foreground()
}

// Restore undoes Enter, and shows what was printed. It may be called again. It throws away input that is
// unread or still arriving, which the shell would otherwise run.
func (t *Terminal) Restore() {
	t.mu.Lock()
	defer t.mu.Unlock()
	defer t.Printed.passTo(&t.out)
	if !t.raw {
		return
	}
	t.raw = false
	// If these fail, the terminal is gone, and there is no one to tell.
	if foreground() {
		drain()
		setModes(&t.out, t.original)
	}
	t.command(leaveScreen)
}

// drain throws input away until there is a gap in it, or the limit has passed.
func drain() {
	const gap, limit = 40 * time.Millisecond, 2 * time.Second
	for end := time.Now().Add(limit); time.Now().Before(end) && await(gap); {
		if _, err := read(); err != nil {
			return
		}
	}
}

func (t *Terminal) command(escapes string) error {
	if t.Dumb {
		return nil
	}
	_, err := t.out.WriteString(escapes)
	return err
}

// ReadKeys waits a moment for input, and returns the keys that were typed in it. It
// takes nothing once ctx is done, or while the program is in the background.
func (t *Terminal) ReadKeys(ctx context.Context) ([]Key, error) {
	if foreground() {
		await(idle)
	} else {
		time.Sleep(idle)
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if ctx.Err() != nil || !foreground() || !await(0) { // any of these may have changed meanwhile
		return t.decoder.hear(nil, time.Now()), nil
	}
	input, err := read()
	return t.decoder.hear(input, time.Now()), err
}

// Draw writes to the screen. After Restore, or in the background, it draws nothing.
func (t *Terminal) Draw(changes []byte) (err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.raw && !t.waiting && len(changes) > 0 {
		_, err = t.out.Write(changes)
	}
	return err
}

// Size returns the columns and rows that may be drawn in, or 80 and 24 if the terminal does not say.
func (t *Terminal) Size() (columns, rows int) {
	columns, rows, err := size(&t.out)
	if err != nil || columns == 0 || rows == 0 {
		columns, rows = 80, 24
	}
	if t.Dumb { // writing in its last column might start a new line
		columns--
	}
	return columns, rows
}

// Suspend restores the terminal, and stops this process or, as Ctrl-Z does, its whole job. [ContinueSignal]
// follows. If no shell is there to continue it, Suspend shows the note instead, and reports false.
func (t *Terminal) Suspend(wholeJob bool, note string) bool {
	t.Restore()
	if stop(wholeJob) {
		return true
	}
	t.out.WriteString(note + "\n")
	return false
}
