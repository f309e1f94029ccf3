package level

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/snake"
)

// This file changes the map of a draft.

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
	} else if err != nil || strings.ContainsAny(m.kind, " \t\r\n,=") {
		return position{}.errorf("%.40q cannot be painted: want %s", what, legendWords)
	}
	g := d.Snake()
	body := cellsOf(g)
	i := slices.Index(body, p)
	switch {
	case m.tile == startTile:
		return d.moveHead(g, p)
	case i == 0 || d.meaningAt(p) == m:
		return nil
	case i > 0:
		if err := d.laySnake(g, body[:i]); err != nil {
			return err
		}
	}
	return d.put(p, m)
}

// cellsOf returns the cells that a snake covers, head first.
func cellsOf(g snake.Game) []snake.Point { return slices.Compact(slices.Collect(g.Body())) }

func (d *Draft) meaningAt(p snake.Point) meaning { return d.legend.meaning(d.cells[p.Y][p.X]) }

func (d *Draft) moveHead(g snake.Game, p snake.Point) error {
	body := cellsOf(g)
	switch i := slices.Index(body, p); {
	case i == 0:
		return nil
	case i > 0:
		return d.laySnake(g, body[i:])
	case len(body) > 0 && wayTo(g.Board(), body[0], p) != snake.Straight:
		return d.laySnake(g, slices.Insert(body, 0, p))
	}
	return d.laySnake(g, []snake.Point{p})
}

// wayTo returns the direction from a cell to its neighbour, or Straight if it is none.
func wayTo(b snake.Board, from, to snake.Point) snake.Direction {
	for dir := snake.Up; dir <= snake.Left; dir++ {
		if next, ok := b.Next(from, dir); ok && next == to {
			return dir
		}
	}
	return snake.Straight
}

// laySnake draws a body in place of the snake of old.
func (d *Draft) laySnake(old snake.Game, body []snake.Point) (err error) {
	for c := range d.Cells() {
		if t := d.meaningAt(c.At).tile; t == bodyTile || t == startTile && (old.IsZero() || c.At == old.Head()) {
			err = cmp.Or(err, d.put(c.At, meaning{tile: floorTile}))
		}
	}
	heading := cmp.Or(old.Heading(), snake.Right)
	var links []snake.Direction
	for i, p := range body[1:] {
		links = append(links, wayTo(old.Board(), body[i], p))
		err = cmp.Or(err, d.put(p, meaning{tile: bodyTile}))
	}
	if len(body) > 1 {
		heading = links[0].Opposite()
		d.setKey("length", "")
	}
	err = cmp.Or(err, d.put(body[0], meaning{tile: startTile, heading: heading}))
	for _, key := range []string{"start", "heading", "body"} {
		d.setKey(key, "")
	}
	if !slices.Equal(cellsOf(d.Snake()), body) {
		d.setKey("body", spellLinks(links))
	}
	return err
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
	for c := range d.Cells() {
		if t := d.meaningAt(c.At).tile; onEdge(c.At, oldWidth, oldHeight) && t != wallTile {
			frame = 0
		}
	}
	stays := func(p snake.Point) bool {
		return p.X < min(width, oldWidth)-frame && p.Y < min(height, oldHeight)-frame
	}
	for c := range d.Cells() {
		if snakeGlyphs[d.meaningAt(c.At)] != 0 && !stays(c.At) {
			return position{}.errorf("the snake is in the way of a %dx%d board: move it first", width, height)
		}
	}
	cells := make([][]rune, height)
	for y := range cells {
		cells[y] = slices.Repeat([]rune{' '}, width)
		for x := range width {
			if p := (snake.Point{X: x, Y: y}); stays(p) {
				cells[y][x] = d.cells[y][x]
			} else if frame == 1 && onEdge(p, width, height) {
				cells[y][x] = d.cells[0][0]
			}
		}
	}
	d.cells = cells
	if d.Key("size") != "" {
		d.setKey("size", fmt.Sprintf("%dx%d", width, height))
	}
	return d.writeRows()
}

func (d *Draft) put(p snake.Point, m meaning) error {
	glyph, err := d.glyphFor(m)
	if err != nil {
		return err
	}
	d.cells[p.Y][p.X] = glyph
	return d.writeRows()
}

// writeRows makes the text of the map anew. Its floor is never blank, since a reader
// drops blanks round a map.
func (d *Draft) writeRows() error {
	floor, err := d.glyphFor(meaning{tile: floorTile})
	if err != nil {
		return err
	}
	if last := len(d.head) - 1; d.rest == nil && last >= 0 && d.head[last] != "" {
		d.head = append(d.head, "")
	}
	d.rest = nil
	for y := range max(len(d.cells), len(d.comments)) {
		if y < len(d.cells) {
			d.rest = append(d.rest, strings.ReplaceAll(string(d.cells[y]), " ", string(floor)))
		}
		if y < len(d.comments) {
			d.rest = append(d.rest, d.comments[y]...)
		}
	}
	return nil
}

// glyphFor prefers a glyph that is on the map, and then one that is in the legend.
func (d *Draft) glyphFor(m meaning) (rune, error) {
	drawn := string(slices.Concat(d.cells...))
	for _, glyph := range drawn + string(slices.Sorted(maps.Keys(d.legend))) + ".#*^>v<o123456789" {
		if d.legend.meaning(glyph) != m || !visible(glyph) {
			continue
		}
		if m.tile != portalTile || strings.Count(drawn, string(glyph)) < 2 {
			return glyph, nil
		}
	}
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	for _, glyph := range strings.ToUpper(m.kind) + letters {
		free := d.legend.meaning(glyph).tile == unknownTile && !strings.ContainsRune(drawn, glyph)
		if free && strings.ContainsRune(letters, glyph) && m.heading == snake.Straight {
			d.legend[glyph] = m
			d.setKey("legend", strings.TrimSpace(fmt.Sprintf("%s %c=%v", d.Key("legend"), glyph, m)))
			return glyph, nil
		}
	}
	return 0, position{}.errorf("the legend leaves no glyph for %.40q", m)
}
