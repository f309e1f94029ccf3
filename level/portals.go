package level

import (
	"slices"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/engine/grid"
)

// readPortals pairs up the ends of the portals, which checkGlyphs has counted.
// Those drawn with digits come first and in order, as [snake.Game.String] numbers
// them. The rest follow as they appear in the map.
func (l *layout) readPortals() error {
	var glyphs []rune
	byGlyph := map[rune][]snake.Point{}
	for p, glyph := range l.cells() {
		if l.means(glyph).tile != portalTile {
			continue
		}
		byGlyph[glyph] = append(byGlyph[glyph], p)
		if len(byGlyph[glyph]) == 1 {
			glyphs = append(glyphs, glyph)
		}
	}
	rank := func(glyph rune) int { return strings.IndexRune("987654321", glyph) }
	slices.SortStableFunc(glyphs, func(a, b rune) int { return rank(b) - rank(a) })

	for _, glyph := range glyphs {
		l.portals = append(l.portals, snake.Portal{A: byGlyph[glyph][0], B: byGlyph[glyph][1]})
	}
	if i, err := l.checkPortals(false); err != nil {
		return l.where(l.portals[i].A).errorf("the portal %q: %v", glyphs[i], err)
	}
	if i, err := l.checkPortals(l.wrap); err != nil {
		return l.where(l.portals[i].A).keyErrorf("wrap", "the portal %q, on a board that wraps: %v", glyphs[i], err)
	}
	return nil
}

// checkPortals adds the portals to a board one at a time, and returns the index of
// the first that the board refuses.
func (l *layout) checkPortals(wrap bool) (int, error) {
	var board grid.Board
	board.Init(l.size.X, l.size.Y, wrap)
	for i, portal := range l.portals {
		if err := board.AddPortals(grid.Portal{A: grid.Point(portal.A), B: grid.Point(portal.B)}); err != nil {
			return i, err
		}
	}
	return 0, nil
}
