package term

import "unicode/utf8"

// A Key is a character in lower case, or one of the constants below. A letter of
// another alphabet is the Latin letter that shares its key.
type Key rune

// The keys that are not characters.
const (
	CtrlC     Key = 0x03
	CtrlH     Key = 0x08 // Backspace on some terminals
	Tab       Key = '\t'
	Enter     Key = '\r'
	CtrlZ     Key = 0x1a
	Escape    Key = 0x1b // see [Decoder.TakeEscape]
	CtrlQuit  Key = 0x1c // Ctrl-\
	Backspace Key = 0x7f

	// The arrows are in the order of their final letters, A to D.
	Up, Down, Right, Left Key = -1, -2, -3, -4

	// A terminal that knows how sends these before and after pasted text.
	PasteStart, PasteEnd Key = -5, -6
)

// A Decoder turns a terminal's bytes into keys. It takes them one at a time, so
// it does not matter how they are split between reads. The zero Decoder is ready.
type Decoder struct {
	state       state
	number      int    // of the sequence so far
	partial     []byte // of a character
	escapeTaken bool
	layout      int // the place in layouts of the one last seen in use
}

type state uint8

const (
	plain       state = iota
	afterEscape       // ESC
	inSequence        // ESC [ or ESC O, and any numbers
	inFunction        // ESC [ [, which the Linux console sends for F1 to F5
)

// Decode takes the next byte, and returns the key that it completes, if any.
func (d *Decoder) Decode(b byte) (Key, bool) {
	before, partial := d.state, d.partial
	d.state, d.partial = plain, nil
	switch {
	case Key(b) == Escape:
		d.state, d.escapeTaken = afterEscape, false
	case b == '\n':
		return Enter, true
	case b < ' ' || Key(b) == Backspace: // never part of a sequence
		return Key(b), true
	case b >= utf8.RuneSelf:
		return d.character(partial, b)
	case before == afterEscape && (b == '[' || b == 'O'):
		d.state, d.number = inSequence, 0
	case before == inSequence:
		return d.sequence(b)
	case before != inFunction:
		return d.latin(rune(b)), true
	}
	return 0, false
}

// character adds b to the first bytes of a character.
func (d *Decoder) character(partial []byte, b byte) (Key, bool) {
	if utf8.RuneStart(b) {
		partial = nil
	}
	partial = append(partial, b)
	if !utf8.FullRune(partial) {
		d.partial = partial
		return 0, false
	}
	char, _ := utf8.DecodeRune(partial)
	return d.latin(char), true
}

func (d *Decoder) sequence(b byte) (Key, bool) {
	switch {
	case '0' <= b && b <= '9':
		d.state, d.number = inSequence, min(10*d.number+int(b-'0'), 1000)
	case b < '@' && b != '$': // against the standard, rxvt ends its shifted keys with $
		d.state = inSequence
	case b == '[':
		d.state = inFunction
	case 'A' <= b && b <= 'D':
		return Up - Key(b-'A'), true
	case 'a' <= b && b <= 'd' && d.number == 0: // rxvt's arrows with Shift or Ctrl
		return Up - Key(b-'a'), true
	case b == '~' && d.number == 200:
		return PasteStart, true
	case b == '~' && d.number == 201:
		return PasteEnd, true
	}
	return 0, false
}

// TakeEscape reports, once, that the last byte was an ESC. Most keys begin with one,
// so only a silence after it means the Escape key.
func (d *Decoder) TakeEscape() bool {
	pending := d.state == afterEscape && !d.escapeTaken
	d.escapeTaken = d.escapeTaken || pending
	return pending
}

// Abandon forgets a sequence that has begun and not ended. Call it after a
// silence, or Alt-[ would swallow the next key.
func (d *Decoder) Abandon() {
	if d.state != afterEscape { // ESC alone swallows nothing
		d.state = plain
	}
}
