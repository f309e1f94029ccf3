package console

import (
	"strings"

	"example.com/snake/internal/app/term"
)

// A board that is too large for two columns a cell is drawn with two cells to a
// character, one above the other. Neither may hide a snake or food in the other.

// halfGlyphs are those that this file gives a meaning, so no kind may have them.
const halfGlyphs = `Pb*o?&!i:%^v|="_#~`

// stacked draws two cells in one character.
func (s *tileSet) stacked(upper, lower tile) (string, term.Style) {
	if s.Unicode && s.Colours == 256 {
		return s.inTwoColours(upper, lower)
	}
	top, other, half := upper, lower, 0
	if lower.layer > upper.layer {
		top, other, half = lower, upper, 1
	}
	st := term.Style{Ink: top.colour, Paper: s.ground}
	pick := func(glyphs string) string { return string([]rune(glyphs)[half]) }
	body, wall := "^v|=", `"_#`
	if s.Unicode {
		body, wall = "▀▄█▓", "▔▁▒"
	}
	if other.layer == top.layer && (top.layer == bodyLayer || top.layer == wallLayer) {
		half = 2
	}

	// Reverse video says that there is more here than the glyph tells.
	switch {
	case top.layer == headLayer && other.layer == foodLayer:
		st.Reverse = other.badge != ""
		return pick("?&"), st
	case top.layer == foodLayer && other.layer == bodyLayer:
		st.Reverse = top.badge != ""
		return pick("i!"), st
	case top.layer == foodLayer && other.layer == foodLayer && top.badge+other.badge == "":
		return ":", st
	case top.layer == other.layer && top.layer >= foodLayer:
		return "%", st
	}
	st.Reverse = other.badge != ""
	switch {
	case top.badge != "":
		return badge(top, half == 1, st)
	case top.layer == headLayer:
		return pick("Pb"), st
	case top.layer == foodLayer:
		return pick("*o"), st
	case top.layer == bodyLayer && other.layer == wallLayer:
		half = 3
		return pick(body), st
	case top.layer == bodyLayer:
		return pick(body), st
	case top.layer == wallLayer:
		return pick(wall), st
	case top.layer == hazardLayer:
		return "~", st
	}
	return " ", st
}

// inTwoColours colours each half. A cell that has a badge shows that instead, on
// the colour of the other, unless it is only a mark beside a snake or an apple.
func (s *tileSet) inTwoColours(upper, lower tile) (string, term.Style) {
	top, other, isLower := upper, lower, false
	if lower.badge != "" && (upper.badge == "" || lower.layer > upper.layer) {
		top, other, isLower = lower, upper, true
	}
	if top.badge == "" || top.layer == markLayer && other.layer >= bodyLayer {
		return "▀", term.Style{Ink: upper.colour, Paper: lower.colour}
	}
	st := term.Style{Ink: top.colour, Paper: other.colour}
	if other.layer >= wallLayer { // one bright colour cannot be read on another
		st = s.plainOn(other.colour)
	}
	st.Bold = true
	if top.layer == other.layer && top.layer >= foodLayer && other.badge != "" && other.badge != top.badge {
		return "%", st
	}
	return badge(top, isLower, st)
}

// badge draws a tile's badge. In the lower half a letter is small, and anything
// else is underlined.
func badge(t tile, isLower bool, st term.Style) (string, term.Style) {
	if !isLower {
		return t.badge, st
	}
	small := strings.ToLower(t.badge)
	st.Underline = small == t.badge
	return small, st
}
