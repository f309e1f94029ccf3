package console

import (
	"slices"
	"time"

	"example.com/snake/internal/app/term"
)

const (
	idle      = 50 * time.Millisecond  // how long a read waits for input
	escapeGap = 100 * time.Millisecond // the silence after ESC that means the Escape key
	giveUp    = time.Second            // the silence that ends a paste or a sequence that was cut short

	mostFingers = 4 // different characters that a slow link might bring in one read
)

// A typist gives the keys that were typed, and drops text that was pasted.
//
// Most terminals put a paste in brackets. The console of Windows 10 does not, and
// pastes at a right click. Such text could end the game or answer a question, so
// a read with too many characters is dropped, as are those that follow at once.
type typist struct {
	decoder   term.Decoder
	heard     time.Time // the latest input
	bracketed bool      // a paste in brackets is under way
	flooded   bool      // one without is
}

// hear takes the result of a read, which is empty if nothing came, and returns
// the keys to act on.
func (t *typist) hear(input []byte, now time.Time) (keys []term.Key) {
	if len(input) == 0 {
		return t.silence(now.Sub(t.heard))
	}
	t.heard = now
	characters := map[term.Key]bool{}
	for _, b := range input {
		switch k, ok := t.decoder.Decode(b); {
		case k == term.PasteStart || k == term.PasteEnd:
			t.bracketed = k == term.PasteStart
		case ok && !t.bracketed:
			keys = append(keys, k)
			if isText(k) {
				characters[k] = true
			}
		}
	}
	t.flooded = t.flooded || len(characters) > mostFingers
	if t.flooded {
		return slices.DeleteFunc(keys, isText)
	}
	return keys
}

func (t *typist) silence(length time.Duration) []term.Key {
	t.flooded = t.flooded && length < idle
	if length >= giveUp {
		t.bracketed = false
		t.decoder.Abandon()
	}
	if length >= escapeGap && !t.bracketed && t.decoder.TakeEscape() {
		return []term.Key{term.Escape}
	}
	return nil
}

func isText(k term.Key) bool {
	return k >= ' ' && k != term.Backspace || k == term.Enter || k == term.Tab
}
