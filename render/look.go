package render

import (
	"slices"

	"example.com/snake"
)

type part uint8

const (
	ground part = iota
	wall
	food
	body
	head
)

// A look is all that decides how a cell is drawn.
type look struct {
	kind        string // of food
	part        part
	front, back snake.Direction
	dead        bool
}

// looks returns the look of each cell, row by row. It reuses buffer if it can.
func looks(g snake.Game, buffer []look) []look {
	width, height := g.Board().Width(), g.Board().Height()
	cells := slices.Grow(buffer[:0], width*height)[:width*height]
	clear(cells)
	for p := range g.Board().Walls() {
		cells[p.Y*width+p.X] = look{part: wall}
	}
	for f := range g.Food() {
		cells[f.At.Y*width+f.At.X] = look{part: food, kind: f.Kind}
	}
	for s := range g.Segments() {
		l := look{part: body, front: s.Front, back: s.Back}
		if s.At == g.Head() {
			l.part, l.dead = head, g.Cause() != ""
		}
		cells[s.At.Y*width+s.At.X] = l
	}
	return cells
}
