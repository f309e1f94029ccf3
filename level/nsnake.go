package level

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/snake"
)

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

// asNSnake returns the drawing as an nSnake file means it. nSnake itself knows only
// # and @, and takes anything else for floor. Here an apple keeps its meaning too,
// and so does an arrow unless there is an @ to start from.
func (d drawing) asNSnake() drawing {
	known := "#*^>vV<"
	if slices.ContainsFunc(d.rows, func(r row) bool { return slices.Contains(r.cells, '@') }) {
		known = "#*@"
	}
	return d.only(func(glyph rune) bool { return strings.ContainsRune(known, glyph) })
}

// teleport changes the layout to how nSnake's teleport setting plays it: without the outer
// ring, and wrapped. It does so only if that loses no piece, and brings all floor in reach.
func (l *layout) teleport() bool {
	inner := *l
	inner.width, inner.height, inner.wrap = l.width-2, l.height-2, true
	inner.start = l.start.Add(snake.Point{X: -1, Y: -1})
	onRing := min(l.start.X, l.start.Y) == 0 || l.start.X > inner.width || l.start.Y > inner.height
	if onRing || min(inner.width, inner.height) < 2 {
		return false
	}
	inner.rows = withoutEnds(l.rows, l.height)
	for y, r := range inner.rows {
		inner.rows[y] = row{withoutEnds(r.cells, l.width), r.line, r.indent + 1}
	}
	inner.readMap()    // it has no more pieces than l, which kept to the limits
	inner.buildBoard() // and no portals
	_, count := inner.flood()
	if count < inner.open || len(inner.Starts) < len(l.Starts) || len(inner.Food) < len(l.Food) {
		return false
	}
	*l = inner
	return true
}

// withoutEnds returns a copy of a list without the first and the last of n places, which it need not fill.
func withoutEnds[T any](list []T, n int) []T {
	return slices.Clone(list[min(1, len(list)):min(n-1, len(list))])
}
