package level

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/snake"
)

// isNSnake reports whether text is a level file of the game nSnake.
func isNSnake(text string) bool {
	for line := range strings.Lines(text) {
		if strings.EqualFold(strings.TrimSpace(line), "start") {
			return true
		}
	}
	return false
}

// fromLatin1 returns a line as it is if it is UTF-8, and else reads it as Latin-1,
// where each byte is the Unicode character of that number.
func fromLatin1(line string) string {
	if utf8.ValidString(line) {
		return line
	}
	var text []byte
	for _, b := range []byte(line) {
		text = utf8.AppendRune(text, rune(b))
	}
	return string(text)
}

// nsnakeGlyphs returns what the glyphs of an nSnake map stand for. nSnake itself
// knows only # and @, and takes anything else for floor. Here an apple keeps its
// meaning too, and so does an arrow unless there is an @ to start from.
func (src source) nsnakeGlyphs() func(rune) meaning {
	marked := slices.ContainsFunc(src.rows, func(r row) bool { return slices.Contains(r.cells, '@') })
	return func(glyph rune) meaning {
		m := basicMeaning(glyph)
		if m.tile == unknownTile || m.tile == startTile && marked && glyph != '@' {
			return meaning{tile: floorTile}
		}
		return m
	}
}

// teleporting returns the layout as nSnake's teleport setting plays it: without
// the outer ring, and wrapped. It reports whether all floor is then in reach.
func (l *layout) teleporting() (layout, bool) {
	inner := *l
	inner.size, inner.wrap = snake.Point{X: l.size.X - 2, Y: l.size.Y - 2}, true
	within := func(cells ...snake.Point) (kept []snake.Point) {
		for _, p := range cells {
			if p.X > 0 && p.Y > 0 && p.X <= inner.size.X && p.Y <= inner.size.Y {
				kept = append(kept, snake.Point{X: p.X - 1, Y: p.Y - 1})
			}
		}
		return kept
	}
	inner.starts = nil
	for _, s := range l.starts {
		for _, p := range within(s.At) {
			inner.starts = append(inner.starts, Start{p, s.Heading})
		}
	}
	start := within(l.start)
	inner.walls, inner.apples = within(l.walls...), within(l.apples...)
	lost := len(start) == 0 || len(inner.starts) < len(l.starts) || len(inner.apples) < len(l.apples)
	if lost || min(inner.size.X, inner.size.Y) < 2 {
		return layout{}, false
	}
	inner.start = start[0]
	reached, open := inner.flood()
	return inner, open+len(inner.walls) == len(reached)
}
