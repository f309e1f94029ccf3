package level

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/snake"
)

// maxGuesses bounds the glyphs in a legend that an error suggests.
const maxGuesses = 40

// lightShade is floor in some maps of block characters, and wall in others.
const lightShade = '░'

// A census counts the glyphs of a map, to find those whose meaning is not clear.
type census struct {
	rows   []row
	legend legend
	counts map[rune]int
	tiles  map[tile]int // how many different glyphs stand for each
}

// checkGlyphs refuses a map with a glyph that it would have to guess at. The error
// is at the first such glyph, and shows a legend that would settle them all.
func (src source) checkGlyphs(l legend) error {
	if src.nsnake {
		return nil
	}
	c := census{src.rows, l, map[rune]int{}, map[tile]int{}}
	for _, glyph := range src.cells() {
		c.counts[glyph]++
		if c.counts[glyph] == 1 {
			c.tiles[l.meaning(glyph).tile]++
		}
	}
	var first snake.Point
	var unclear []rune
	for p, glyph := range src.cells() {
		if c.doubt(glyph) == "" || slices.Contains(unclear, glyph) {
			continue
		}
		unclear = append(unclear, glyph)
		if len(unclear) == 1 {
			first = p
		} else if len(unclear) == maxGuesses {
			break
		}
	}
	if len(unclear) == 0 {
		return nil
	}

	at, glyph := src.where(first), unclear[0]
	doubt := c.doubt(glyph)
	if _, defined := l[glyph]; defined || !visible(glyph) {
		return at.errorf("%s", doubt)
	}
	if first.Y == 0 && unicode.IsLetter(glyph) {
		doubt += `: a key needs a colon, and a comment opens with ";"`
		if words := strings.Fields(string(src.rows[0].cells)); slices.Contains(keyNames, strings.ToLower(words[0])) {
			return at.errorf("%s", doubt)
		}
	}
	if src.separated() {
		return at.errorf("%s: a map has one character for each cell, so take out what stands between them", doubt)
	}
	// Where one digit is no portal, those that happen to be drawn twice may not be either.
	if slices.ContainsFunc(unclear, unicode.IsDigit) {
		for _, digit := range "123456789" {
			if c.counts[digit] == 2 {
				unclear = append(unclear, digit)
			}
		}
	}
	line := append(strings.Fields(src.keys["legend"].value), c.guesses(unclear)...)
	return at.keyErrorf(src.given("legend"), "%s. To say what a glyph means, put a line like this before the map: legend: %s", doubt, strings.Join(line, " "))
}

// doubt returns what is unclear about a glyph of the map, or "".
func (c census) doubt(glyph rune) string {
	_, defined := c.legend[glyph]
	switch t, n := c.legend.meaning(glyph).tile, c.counts[glyph]; {
	case t == unknownTile:
		return fmt.Sprintf("unknown glyph %q", glyph)
	case t == portalTile && n == 1:
		return fmt.Sprintf("a portal has two ends, but %q is drawn once", glyph)
	case t == portalTile && n > 2:
		return fmt.Sprintf("a portal has two ends, but %q is drawn %d times", glyph, n)
	case glyph == lightShade && !defined && c.tiles[floorTile] == 0 && c.tiles[wallTile] > 1:
		return fmt.Sprintf("%q is a wall, but then this map has no floor", glyph)
	}
	return ""
}

// visible reports whether a glyph can be shown in a message, and typed in a legend.
func visible(glyph rune) bool { return unicode.IsGraphic(glyph) && !unicode.IsSpace(glyph) }
