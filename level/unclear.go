package level

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

const (
	// unsure stands in a suggested legend for a meaning that the author must fill in.
	// It is no meaning, so the legend does not load until they have.
	unsure = "?"
	// lightShade is floor in some maps of block characters, and wall in others.
	lightShade = '░'

	maxSuggestedGlyphs = 40
)

// checkGlyphs refuses a map with a glyph that it would have to guess at. The error
// is at the first such glyph, and shows a legend to fill in for them all.
func (src *source) checkGlyphs() error {
	l := src.legend
	glyphs, counts := src.glyphs()
	meanings := map[meaning]int{}
	for _, glyph := range glyphs {
		meanings[l.meaning(glyph)]++
	}
	doubt := func(glyph rune) string {
		switch m, n := l.meaning(glyph), counts[glyph]; {
		case m == unknown:
			return fmt.Sprintf("unknown glyph %q", glyph)
		case m == portal && n == 1:
			return fmt.Sprintf("a portal has two ends, but %q is drawn once", glyph)
		case m == portal && n > 2:
			return fmt.Sprintf("a portal has two ends, but %q is drawn %d times", glyph, n)
		case glyph == lightShade && l.lacks(glyph) && meanings[floor] == 0 && meanings[wall] > 1:
			return fmt.Sprintf("%q is a wall, but then this map has no floor", glyph)
		}
		return ""
	}
	unclear := slices.DeleteFunc(glyphs, func(glyph rune) bool { return doubt(glyph) == "" })
	if len(unclear) == 0 {
		return nil
	}
	// Where one digit is no portal, those that happen to be drawn twice may not be either.
	for _, digit := range "123456789" {
		if counts[digit] == 2 && slices.ContainsFunc(unclear, unicode.IsDigit) {
			unclear = append(unclear, digit)
		}
	}
	return src.askForLegend(unclear, doubt(unclear[0]))
}

func (src source) askForLegend(unclear []rune, doubt string) error {
	first := unclear[0]
	y := slices.IndexFunc(src.rows, func(r row) bool { return slices.Contains(r.cells, first) })
	at := src.rows[y].at(slices.Index(src.rows[y].cells, first))
	if !src.legend.lacks(first) {
		return at.errorf("%s", doubt)
	}
	if y == 0 && unicode.IsLetter(first) {
		doubt += `: a key needs a colon, and a comment opens with ";"`
		if words := strings.Fields(string(src.rows[0].cells)); slices.Contains(keyNames, plainKey(words[0])) {
			return at.errorf("%s", doubt)
		}
	}
	line := strings.Fields(src.keys["legend"].value)
	for _, glyph := range unclear[:min(len(unclear), maxSuggestedGlyphs)] {
		if src.legend.lacks(glyph) {
			line = append(line, string(glyph)+"="+unsure)
		}
	}
	return at.keyErrorf(src.given("legend"), "%s. A map has one character for each cell, and nothing between them. "+
		"Put this line before it, with floor, wall, start or apple for each %s: legend: %s",
		doubt, unsure, strings.Join(line, " "))
}

// lacks reports whether a glyph could be added to the legend.
func (l legend) lacks(glyph rune) bool { return l[glyph] == unknown && visible(glyph) }

// visible reports whether a glyph can be shown in a message, and typed in a legend.
func visible(glyph rune) bool { return unicode.IsGraphic(glyph) && !unicode.IsSpace(glyph) }
