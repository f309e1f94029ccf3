package level

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"example.com/snake"
	"example.com/snake/internal/file/savefile"
)

// Paint gives a cell a meaning, as a legend spells it: "wall", "food:key" and so on.
// If no glyph has that meaning, the legend gets one. The error is an [*Error].
//
// A "portal" is the other end of one that lacks it, or else a new one. A "start" moves
// the snake's head: to a cell beside it the snake grows, to one of its own it shrinks,
// and at any other it begins anew. All else cuts the snake short, but spares its head.
func (d *Draft) Paint(p snake.Point, what string) error {
	m, err := parseMeaning(what)
	if width, height := d.Size(); p.X < 0 || p.Y < 0 || p.X >= width || p.Y >= height {
		return position{}.errorf("%d,%d is off the %dx%d board", p.X, p.Y, width, height)
	} else if err != nil || strings.ContainsAny(what, ",=") || strings.ContainsFunc(what, unicode.IsSpace) {
		return position{}.errorf("%.40q cannot be painted: want %s", what, legendWords)
	}
	g := d.Snake()
	cells := cellsOf(g)
	switch i := slices.Index(cells, p); {
	case i == 0, m != start && m == d.at(p):
		return nil
	case m == start && i > 0:
		d.laySnake(g, cells[i:])
	case m == start && wayTo(g.Board(), g.Head(), p) != snake.Straight:
		d.laySnake(g, slices.Insert(cells, 0, p))
	case m == start:
		d.laySnake(g, []snake.Point{p})
	case i > 0:
		d.laySnake(g, cells[:i])
		fallthrough
	default:
		d.put(m, snake.Straight, p)
	}
	d.writeRows()
	return nil
}

// cellsOf returns the cells that a snake covers, head first.
func cellsOf(g snake.Game) []snake.Point { return slices.Compact(slices.Collect(g.Body())) }

// wayTo returns the direction from a cell to its neighbour, or Straight if it is none.
func wayTo(b snake.Board, from, to snake.Point) snake.Direction {
	for dir := snake.Up; dir <= snake.Left; dir++ {
		if next, ok := b.Next(from, dir); ok && next == to {
			return dir
		}
	}
	return snake.Straight
}

// laySnake draws a snake on some cells, in place of that of old.
func (d *Draft) laySnake(old snake.Game, cells []snake.Point) {
	for p := range d.cells {
		if d.at(p) == body || d.at(p) == start && (old.IsZero() || p == old.Head()) {
			d.rows[p.Y].cells[p.X] = ' '
		}
	}
	var links []snake.Direction
	for i, p := range cells[1:] {
		links = append(links, wayTo(old.Board(), cells[i], p))
	}
	heading := cmp.Or(old.Heading(), snake.Right)
	if len(links) > 0 {
		heading = links[0].Opposite()
		d.put(body, snake.Straight, cells[1:]...)
		d.setKey("length", "")
	}
	d.put(start, heading, cells[0])
	for _, key := range []string{"start", "heading", "body"} {
		d.setKey(key, "")
	}
	if !slices.Equal(cellsOf(d.Snake()), cells) {
		d.setKey("body", savefile.MoveLetters(links))
	}
}

// Resize adds or drops columns on the right and rows below. A wall round the whole
// board moves with the edge. The error is an [*Error], also if the snake is in the way.
func (d *Draft) Resize(width, height int) error {
	if min(width, height) < 2 || max(width, height) > maxSide {
		return position{}.errorf("want a width and a height from 2 to %d", maxSide)
	}
	oldWidth, oldHeight := d.Size()
	onEdge := func(p snake.Point, w, h int) bool { return p.X == 0 || p.Y == 0 || p.X == w-1 || p.Y == h-1 }
	frame := 1
	for p := range d.cells {
		if onEdge(p, oldWidth, oldHeight) && d.at(p) != wall {
			frame = 0
		}
	}
	stays := func(p snake.Point) bool {
		return p.X < min(width, oldWidth)-frame && p.Y < min(height, oldHeight)-frame
	}
	for p, glyph := range d.cells {
		if d.isSnake(glyph) && !stays(p) {
			return position{}.errorf("the snake is in the way of a %dx%d board: move it first", width, height)
		}
	}
	d.redraw(width, height, func(p snake.Point) rune {
		if stays(p) {
			return d.glyph(p)
		} else if frame == 1 && onEdge(p, width, height) {
			return d.glyph(snake.Point{})
		}
		return ' '
	})
	if d.Key("size") != "" {
		d.setKey("size", fmt.Sprintf("%dx%d", width, height))
	}
	d.writeRows()
	return nil
}

func (d *Draft) put(m meaning, heading snake.Direction, cells ...snake.Point) {
	glyph := d.glyphFor(m, heading)
	for _, p := range cells {
		d.rows[p.Y].cells[p.X] = glyph
	}
}

// writeRows never leaves the floor blank, since a reader drops blanks round a map.
func (d *Draft) writeRows() {
	dot := string(d.glyphFor(floor, snake.Straight))
	if last := len(d.head) - 1; d.rest == nil && last >= 0 && d.head[last] != "" {
		d.head = append(d.head, "")
	}
	d.rest = nil
	for y := range max(len(d.rows), len(d.comments)) {
		if y < len(d.rows) {
			d.rest = append(d.rest, strings.ReplaceAll(string(d.rows[y].cells), " ", dot))
		}
		d.rest = append(d.rest, d.comments[y]...)
	}
}

// glyphFor prefers a glyph that is on the map, then one that is in the legend, and then a
// stock one. Failing those, it gives the meaning to a free letter: one of the kind's, if it can.
func (d *Draft) glyphFor(m meaning, heading snake.Direction) rune {
	drawn, uses := d.glyphs()
	for _, glyph := range slices.Concat(drawn, slices.Sorted(maps.Keys(d.legend)), []rune(".#*^>v<o123456789")) {
		fits := d.legend.meaning(glyph) == m && d.legend.heading(glyph) == heading
		if fits && visible(glyph) && (m != portal || uses[glyph] < 2) {
			return glyph
		}
	}
	if heading != snake.Straight { // the legend has taken the arrow
		return d.glyphFor(m, snake.Straight)
	}

	_, kind := m.split()
	taken := func(r rune) bool { return !unicode.IsLetter(r) || d.legend.meaning(r) != unknown || uses[r] > 0 }
	letters := slices.DeleteFunc([]rune(strings.ToUpper(kind)), taken)
	glyph := append(letters, 'A')[0]
	for taken(glyph) && glyph < unicode.MaxRune {
		glyph++
	}
	d.legend = d.legend.and(legend{glyph: m})
	d.setKey("legend", strings.TrimSpace(fmt.Sprintf("%s %c=%s", d.Key("legend"), glyph, m)))
	return glyph
}
