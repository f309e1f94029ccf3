package console

import (
	"slices"
	"sync/atomic"
	"time"

	"example.com/snake/internal/app/term"
)

const (
	idle       = 50 * time.Millisecond  // how long to wait for input when none is held back
	burstGap   = 5 * time.Millisecond   // keys that come closer together than this are one burst
	quitGap    = 60 * time.Millisecond  // the same after a Q, where a mistake costs more
	longestLag = 40 * time.Millisecond  // how long a burst that looks typed may be held back
	textGap    = 100 * time.Millisecond // the silence that ends a paste without brackets
	giveUp     = time.Second            // the silence that ends a paste or a sequence that was cut short

	mostKeys = 8 // different keys in a row that fingers might put in one burst
)

// A typist tells the keys that were typed from text that was pasted.
//
// Most terminals put a paste in brackets. On the others it gives itself away by
// coming all at once. A slow link also delivers several keys at once, so a burst
// counts as text only if it looks like text.
type typist struct {
	// hasAction reports that the game on screen has an action, and so more keys. It
	// is the one field that another goroutine sets.
	hasAction atomic.Bool

	decoder   term.Decoder
	burst     []term.Key // held back until it is known to be typed
	began     time.Time  // the burst
	heard     time.Time  // the latest input; during a paste, its latest character
	bracketed bool       // a paste in brackets is under way
	pasting   bool       // one without is
}

// patience returns how long the next read should wait.
func (t *typist) patience() time.Duration {
	if len(t.burst) > 0 {
		return burstGap
	}
	return idle
}

// hear takes the result of a read, which is empty if nothing came, and returns
// the keys to act on.
func (t *typist) hear(input []byte, now time.Time) (keys []term.Key) {
	if len(input) == 0 {
		return t.silence(now.Sub(t.heard))
	}
	if len(t.burst) == 0 {
		t.began = now
	}
	for _, b := range input {
		k, ok := t.decoder.Decode(b)
		if !t.pasting || ok && isText(k) { // an arrow that is held down must not prolong a paste
			t.heard = now
		}
		switch {
		case !ok:
		case k == term.PasteStart || k == term.PasteEnd:
			t.bracketed = k == term.PasteStart
		case t.bracketed:
		case k == term.CtrlC: // there is always a way out
			keys = append(keys, k)
		case !t.pasting:
			t.burst = append(t.burst, k)
		}
	}
	if t.looksLikeText() {
		t.burst, t.pasting = nil, true
	} else if now.Sub(t.heard) >= textGap {
		t.pasting = false
	}
	if !slices.ContainsFunc(t.burst, isText) || now.Sub(t.began) >= longestLag && !slices.Contains(t.burst, 'q') {
		return append(t.release(), keys...)
	}
	return keys
}

func (t *typist) silence(length time.Duration) []term.Key {
	if length >= giveUp {
		t.bracketed = false
		t.decoder.Abandon()
	}
	if length >= textGap {
		t.pasting = false
	}
	if length >= textGap && !t.bracketed && t.decoder.TakeEscape() {
		t.burst = append(t.burst, term.Escape)
	}
	if length < burstGap || length < quitGap && slices.Contains(t.burst, 'q') {
		return nil
	}
	return t.release()
}

func (t *typist) release() []term.Key {
	keys := t.burst
	t.burst = nil
	return keys
}

func isText(k term.Key) bool {
	return k >= ' ' && k != term.Backspace || k == term.Enter || k == term.Tab
}

// looksLikeText reports a burst that goes on after a Q, that has more keys than
// fingers could press, or that has several of which one is no key of the game.
func (t *typist) looksLikeText() bool {
	text := slices.Compact(slices.DeleteFunc(slices.Clone(t.burst), func(k term.Key) bool { return !isText(k) }))
	if q := slices.Index(text, 'q'); q >= 0 && q < len(text)-1 {
		return true
	}
	stray := slices.ContainsFunc(text, func(k term.Key) bool { return !isGameKey(k, t.hasAction.Load()) })
	return len(text) > mostKeys || stray && (len(text) > 2 || len(text) == 2 && text[1] == 'q')
}
