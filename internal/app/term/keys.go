package term

import (
	"time"
	"unicode/utf8"
)

// A Key is a character in lower case, or one of the constants below. A letter of
// another alphabet is the Latin letter that shares its key.
type Key rune

// The keys that are not characters.
const (
	none      Key = 0
	CtrlC     Key = 0x03
	CtrlH     Key = 0x08 // Backspace on some terminals
	Tab       Key = '\t'
	Enter     Key = '\r'
	CtrlZ     Key = 0x1a
	Escape    Key = 0x1b // most keys begin with this byte, so it is a key only before a silence
	CtrlQuit  Key = 0x1c // Ctrl-\
	Backspace Key = 0x7f

	// The arrows are in the order of their final letters, A to D.
	Up, Down, Right, Left Key = -1, -2, -3, -4
)

// A decoder turns a terminal's bytes into keys. It does not matter how they
// are split between reads. The zero decoder is ready.
type decoder struct {
	state   int
	number  int    // of the sequence so far
	partial []byte // of a character
	layout  int    // the place in layouts of the one last seen in use

	heard     time.Time // the latest input
	bracketed bool      // a paste in brackets is under way
	flooded   bool      // one without is
}

// The states of a decoder.
const (
	plain          = iota
	afterEscape    // ESC
	afterEscapeKey // ESC and a silence, though a slow link may yet bring more
	inSequence     // ESC [ or ESC O, and any numbers
	inFunction     // ESC [ [, which the Linux console sends for F1 to F5
)

// decode returns the keys that input completes, but for those in a bracketed paste.
func (d *decoder) decode(input []byte) (keys []Key) {
	input = append(d.partial, input...)
	for utf8.FullRune(input) {
		char, size := utf8.DecodeRune(input)
		input = input[size:]
		if k := d.next(char); k != none && !d.bracketed {
			keys = append(keys, k)
		}
	}
	d.partial = input
	return keys
}

// next takes one character, and returns the key that it completes, if any.
func (d *decoder) next(char rune) Key {
	before := d.state
	d.state = plain
	switch {
	case Key(char) == Escape:
		d.state = afterEscape
	case char == '\n':
		return Enter
	case char == utf8.RuneError:
	case char < ' ' || char > '~': // never part of a sequence
		return d.latin(char)
	case (before == afterEscape || before == afterEscapeKey) && (char == '[' || char == 'O'):
		d.state, d.number = inSequence, 0
	case before == inSequence:
		return d.sequence(byte(char))
	case before != inFunction:
		return d.latin(char)
	}
	return none
}

func (d *decoder) sequence(b byte) Key {
	const pasteStart, pasteEnd = 200, 201
	switch {
	case '0' <= b && b <= '9':
		d.state, d.number = inSequence, min(10*d.number+int(b-'0'), 1000)
	case b < '@' && b != '$': // against the standard, rxvt ends its shifted keys with $
		d.state = inSequence
	case b == '[':
		d.state = inFunction
	case 'A' <= b && b <= 'D':
		return Up - Key(b-'A')
	case 'a' <= b && b <= 'd' && d.number == 0: // rxvt's arrows with Shift or Ctrl
		return Up - Key(b-'a')
	case b == '~' && (d.number == pasteStart || d.number == pasteEnd):
		d.bracketed = d.number == pasteStart
	}
	return none
}
