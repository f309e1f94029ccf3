package term

import (
	"slices"
	"time"
)

const (
	idle      = 50 * time.Millisecond  // how long a read waits for input
	escapeGap = 100 * time.Millisecond // the silence after ESC that means the Escape key
	giveUp    = time.Second            // the silence that ends a paste or a sequence that was cut short

	mostFingers = 4 // different characters that a slow link might bring in one read
)

// hear takes the result of a read, which is empty if nothing came. It returns the
// keys that were typed, and drops text that was pasted.
//
// Most terminals put a paste in brackets. The console of Windows 10 does not, and
// pastes at a right click. Such text could end the game or answer a question, so
// a read with too many characters is dropped, as are those that follow at once.
func (d *decoder) hear(input []byte, now time.Time) []Key {
	if len(input) == 0 {
		return d.silence(now.Sub(d.heard))
	}
	d.heard = now
	keys, characters := d.decode(input), map[Key]bool{}
	for _, k := range keys {
		if isText(k) {
			characters[k] = true
		}
	}
	d.flooded = d.flooded || len(characters) > mostFingers
	if d.flooded {
		return slices.DeleteFunc(keys, isText)
	}
	return keys
}

func (d *decoder) silence(length time.Duration) []Key {
	d.flooded = d.flooded && length < idle
	d.bracketed = d.bracketed && length < giveUp
	switch {
	case d.state == afterEscape && length >= escapeGap && !d.bracketed:
		d.state = afterEscapeKey
		return []Key{Escape}
	case d.state >= inSequence && length >= giveUp: // or Alt-[ would swallow the next key
		d.state = plain
	}
	return nil
}

func isText(k Key) bool { return k >= ' ' && k != Backspace || k == Enter || k == Tab }
