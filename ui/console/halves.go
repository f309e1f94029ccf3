package console

import (
	"strings"

	"example.com/snake/internal/app/term"
)

// A board that is too large for two columns a cell is drawn with two cells to a
// character, one above the other. Neither may hide a snake or food in the other.

// halfGlyphs are those that this file gives a meaning, so no kind may have them.
const halfGlyphs = `Pb*o?&!i:%^v|="_#~`

// Where the halves cannot have colours of their own, a glyph says what is in them.
// These tables have one for a thing in the upper half, and one for it in the lower.
var (
	aloneGlyphs = map[layer]string{
		headLayer: "Pb", foodLayer: "*o", bodyLayer: "^v", wallLayer: `"_`, hazardLayer: "~~", floorLayer: "  ",
	}
	pairGlyphs = map[[2]layer]string{ // the thing, and a lesser one in the other half
		{headLayer, headLayer}: "%%", {headLayer, foodLayer}: "?&",
		{foodLayer, foodLayer}: "%%", {foodLayer, bodyLayer}: "i!",
		{bodyLayer, bodyLayer}: "||", {bodyLayer, wallLayer}: "==",
		{wallLayer, wallLayer}: "##",
	}
	asBlocks = strings.NewReplacer("^", "▀", "v", "▄", "|", "█", "=", "▓", `"`, "▔", "_", "▁", "#", "▒")
)

func (s *tileSet) stacked(upper, lower tile) span {
	if s.Unicode && s.Colours == 256 {
		return s.inTwoColours(upper, lower)
	}
	top, other, half := upper, lower, 0
	if lower.layer > upper.layer {
		top, other, half = lower, upper, 1
	}
	// Reverse video says that there is more here than the glyph tells.
	st := term.Style{Ink: top.colour, Paper: s.style.Ground, Reverse: other.badge != ""}
	glyphs, isPair := pairGlyphs[[2]layer{top.layer, other.layer}]
	switch {
	case top.badge != "" && (!isPair || top.layer < foodLayer):
		return badge(top, half == 1, st)
	case !isPair:
		glyphs = aloneGlyphs[top.layer]
	case top.layer == foodLayer && other.layer == foodLayer && top.badge+other.badge == "":
		glyphs = "::"
	case top.layer == foodLayer && other.layer == bodyLayer:
		st.Reverse = top.badge != ""
	case glyphs == "%%":
		st.Reverse = false
	}
	glyph := glyphs[half : half+1]
	return span{s.either(asBlocks.Replace(glyph), glyph), st}
}

// inTwoColours colours each half. A cell that has a badge shows that instead, on
// the colour of the other, unless it is only a mark beside a snake or an apple.
func (s *tileSet) inTwoColours(upper, lower tile) span {
	top, other, isLower := upper, lower, false
	if lower.badge != "" && (upper.badge == "" || lower.layer > upper.layer) {
		top, other, isLower = lower, upper, true
	}
	if top.badge == "" || top.layer == markLayer && other.layer >= bodyLayer {
		return span{"▀", term.Style{Ink: upper.colour, Paper: lower.colour}}
	}
	st := term.Style{Ink: top.colour, Paper: other.colour}
	if other.layer >= wallLayer { // one bright colour cannot be read on another
		st = s.blackOrWhiteOn(other.colour)
	}
	st.Bold = true
	if top.layer == other.layer && top.layer >= foodLayer && other.badge != "" && other.badge != top.badge {
		return span{"%", st}
	}
	return badge(top, isLower, st)
}

// badge shows the lower half by a small letter, or by an underline if the badge is no letter.
func badge(t tile, isLower bool, st term.Style) span {
	if !isLower {
		return span{t.badge, st}
	}
	small := strings.ToLower(t.badge)
	st.Underline = small == t.badge
	return span{small, st}
}
