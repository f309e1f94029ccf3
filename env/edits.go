package env

import (
	"slices"

	"example.com/snake"
)

// A rule may edit anything, and edits report no events. Yet most steps under rules
// only move the snake, and it is quicker to check that than to draw them afresh.

// A thing is a food or a mark, as a canvas draws it.
type thing struct{ plane, cell int32 }

// drawEdited replaces one game with another, which may differ from it in any way.
func (c *canvas) drawEdited(from, to snake.Game) {
	if changed := c.noteThings(to); changed || from.Board() != to.Board() {
		c.drawBoardAndMarks(from, to)
		c.drawFood(from, to)
	}
	if c.isOneMoveBehind(to) {
		c.drawMove(to)
	} else {
		c.drawSnake(to)
	}
}

// noteThings keeps the food and marks of g, and reports whether they have changed.
func (c *canvas) noteThings(g snake.Game) (changed bool) {
	// The new ones go after the old, and then take their place.
	things, old := c.things, len(c.things)
	for f := range g.Food() {
		things = append(things, thing{int32(foodPlane(f)), int32(c.cell(f.At))})
	}
	for mark := range g.Marks() {
		things = append(things, thing{PlaneMark, int32(c.cell(mark.At))})
	}
	if slices.Equal(things[:old], things[old:]) {
		c.things = things[:old]
		return false
	}
	c.things = slices.Delete(things, 0, old)
	return true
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
