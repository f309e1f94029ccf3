package main

import "example.com/snake/play"

// A key is a lower-case ASCII character, or one of the arrows.
type key rune

const (
	ctrlC     key = 0x03
	ctrlH     key = 0x08 // Backspace on some terminals
	ctrlZ     key = 0x1a
	escape    key = 0x1b
	ctrlQuit  key = 0x1c // Ctrl-\
	backspace key = 0x7f

	// The arrows are in the order of their final letters, A to D.
	arrowUp, arrowDown, arrowRight, arrowLeft key = 0x100, 0x101, 0x102, 0x103
)

// commands are the keys that mean the same at any time.
var commands = map[key]play.Command{
	arrowUp: play.Up, 'w': play.Up, 'k': play.Up,
	arrowRight: play.Right, 'd': play.Right, 'l': play.Right,
	arrowDown: play.Down, 's': play.Down, 'j': play.Down,
	arrowLeft: play.Left, 'a': play.Left, 'h': play.Left,
	'p': play.TogglePause,
	'u': play.Rewind, backspace: play.Rewind, ctrlH: play.Rewind,
	'+': play.Faster, '=': play.Faster, '-': play.Slower, '_': play.Slower,
}

// A decoder turns a terminal's bytes into keys. It takes them one at a time, so
// it does not matter how they are split between reads.
type decoder uint8

const (
	plain       decoder = iota
	afterEscape         // ESC
	inSequence          // ESC [ or ESC O, and any numbers
	inFunction          // ESC [ [, which the Linux console sends for F1 to F5
)

func (d *decoder) decode(b byte) (key, bool) {
	state := *d
	*d = plain
	switch {
	case key(b) == escape:
		*d = afterEscape
	case b < ' ' || key(b) == backspace: // never part of a sequence
		return key(b), true
	case state == afterEscape && (b == '[' || b == 'O'), state == inSequence && b < '@':
		*d = inSequence
	case state == inSequence && b == '[':
		*d = inFunction
	case state == inSequence && 'A' <= b && b <= 'D':
		return arrowUp + key(b-'A'), true
	case state == inSequence || state == inFunction || b > 0x7f:
	case 'A' <= b && b <= 'Z':
		return key(b - 'A' + 'a'), true
	default:
		return key(b), true
	}
	return 0, false
}
