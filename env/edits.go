package env

import (
	"slices"

	"example.com/snake"
)

// A rule may edit anything, and edits report no events. Yet most steps under rules
// only move the snake, and it is quicker to check that than to draw them afresh.

// A thing is a food or a mark, as a canvas draws it.
type thing struct{ plane, x, y int32 }

// drawEdited replaces one game with another, which may differ from it in any way.
func (c *canvas) drawEdited(from, to snake.Game) {
	c.noteThings(to)
	if from.Board() != to.Board() || !slices.Equal(c.things, c.oldThings) {
		c.paintThings(c.oldThings, 0)
		c.drawBoard(from.Board(), to.Board())
		c.paintThings(c.things, 1)
	}
	if c.isOneMoveBehind(to) {
		c.drawMove(to)
	} else {
		c.drawSnake(to)
	}
}

// noteThings lists the food and marks of g. The list before becomes the old one.
func (c *canvas) noteThings(g snake.Game) {
	things := c.oldThings[:0]
	for f := range g.Food() {
		things = append(things, thing{int32(foodPlane(f)), int32(f.At.X), int32(f.At.Y)})
	}
	for mark := range g.Marks() {
		things = append(things, thing{PlaneMark, int32(mark.At.X), int32(mark.At.Y)})
	}
	c.things, c.oldThings = things, c.things
}

func (c *canvas) paintThings(things []thing, value uint8) {
	for _, t := range things {
		c.put(int(t.plane), snake.Point{X: int(t.x), Y: int(t.y)}, value)
	}
}

// drawBoard replaces one board with another. Nothing else may be drawn in a window.
func (c *canvas) drawBoard(from, to snake.Board) {
	if from == to {
		return
	}
	paintBoard(c.put, from, 0)
	if c.window != nil && c.window.wraps != to.Wraps() {
		c.window.drawBorder(to.Wraps())
	}
	paintBoard(c.put, to, 1)
}

// isOneMoveBehind reports whether drawMove would give the snake of g.
func (c *canvas) isOneMoveBehind(g snake.Game) bool {
	b, seen := &c.body, 0
	if b.length == 0 || int32(c.cell(g.Head())) == b.at(0).cell {
		return false
	}
	want := link{int32(c.cell(g.Head())), wayPlane(g.Heading())}
	for s := range g.Segments() {
		if seen > b.length || want != (link{int32(c.cell(s.At)), wayPlane(s.Front)}) {
			return false
		}
		if seen == 0 {
			want.cell = b.at(0).cell // The neck leads the way that the head faces.
		} else {
			want = *b.at(seen)
		}
		seen++
	}
	return seen == b.length+int(bit(b.length < g.Len()))
}
