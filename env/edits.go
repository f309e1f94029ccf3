package env

import (
	"slices"

	"example.com/snake"
)

// A rule may edit anything, and edits report no events. Yet most steps under rules
// only move the snake, and it is quicker to check that than to draw them afresh.

// A thing is a food or a mark, as a canvas draws it.
type thing struct{ plane, x, y int32 }

// drawGround replaces all but the snake of one game with that of another, which may
// differ from it in any way.
func (c *canvas) drawGround(from, to snake.Game) {
	c.noteThings(to)
	if from.Board() == to.Board() && slices.Equal(c.things, c.oldThings) {
		return
	}
	c.paintThings(c.oldThings, 0)
	if from.Board() != to.Board() {
		paintBoard(c.put, from.Board(), 0)
		if c.window != nil && c.window.wraps != to.Board().Wraps() {
			c.window.drawBorder(to.Board().Wraps())
		}
		paintBoard(c.put, to.Board(), 1)
	}
	c.paintThings(c.things, 1)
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

// showsSnake reports whether the snake that is drawn is that of g.
func (c *canvas) showsSnake(g snake.Game) bool {
	b, seen := &c.body, 0
	for s := range g.Segments() {
		if *b.at(seen) != (link{int32(c.cell(s.At)), wayPlane(s.Front)}) {
			return false
		}
		seen++
	}
	return seen == b.length
}
