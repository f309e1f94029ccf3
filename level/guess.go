package level

import (
	"slices"
	"strings"
)

// unsure stands in a suggested legend for a meaning that the author must fill in.
// It is no meaning, so the legend does not load until they have.
const unsure = "?"

// guesses returns entries of a legend for the glyphs.
func (c census) guesses(glyphs []rune) (entries []string) {
	byWord := map[string]string{}
	for _, glyph := range glyphs {
		if _, defined := c.legend[glyph]; !defined && visible(glyph) {
			byWord[c.guess(glyph)] += string(glyph)
		}
	}
	for _, word := range []string{"floor", "wall", "start", "apple"} {
		if byWord[word] != "" {
			entries = append(entries, byWord[word]+"="+word)
		}
	}
	for _, glyph := range byWord[unsure] {
		entries = append(entries, string(glyph)+"="+unsure)
	}
	return entries
}

// guess returns what a glyph means, if the custom of other games and the shape of
// this map agree on it. A wrong guess would load a wrong board without a word.
func (c census) guess(glyph rune) string {
	const starts = "SsPpHh🐍"
	top, count := c.rows[0].cells, c.counts[glyph]
	fillsTop := !slices.ContainsFunc(top, func(r rune) bool { return r != glyph })
	opensRow := slices.ContainsFunc(c.rows, func(r row) bool { return slices.Index(r.cells, glyph) == 0 })
	// A map that draws its floor has rows of one width, unless some are not map at all.
	ragged := slices.ContainsFunc(c.rows, func(r row) bool { return len(r.cells) != len(top) })
	switch {
	case glyph == '-' && c.counts['+'] > 0 && c.counts['|'] > 0: // part of a box like +--+
		return "wall"
	case strings.ContainsRune("-_0·⬜░", glyph):
		if !fillsTop && !ragged && c.counts[' '] == 0 {
			return "floor"
		}
	case fillsTop && len(top) > 1, strings.ContainsRune("+|🧱", glyph) && opensRow:
		return "wall"
	case strings.ContainsRune(starts, glyph) && c.tiles[startTile] == 0 && c.total(starts) == 1:
		return "start"
	case glyph == '🍎', strings.ContainsRune("Aa", glyph) && count <= len(c.rows):
		return "apple"
	}
	return unsure
}

// total counts the cells that have any of the glyphs.
func (c census) total(glyphs string) (n int) {
	for _, glyph := range glyphs {
		n += c.counts[glyph]
	}
	return n
}

// separated reports whether the map looks like a table, with commas or the like
// between its cells. No legend could make it the board that was meant.
func (src source) separated() bool {
	rows := 0
	for _, r := range src.rows {
		text := string(r.cells)
		fields := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(`,;| []{}"'`, r) })
		switch {
		case len(fields) == 0:
		case len(fields) == 1, len(fields) == 2 && !strings.Contains(text, ","):
			return false
		default:
			rows++
		}
	}
	return rows > 1
}
