package render

import (
	"image/color"

	"example.com/snake"
)

// A spot is a place in a cell, measured from its centre in 64ths of its side.
// Whole numbers give the same picture on every platform.
type spot struct{ x, y int }

const (
	halfCell   = 32
	bodyRadius = 23
)

func (s spot) within(x, y, radius int) bool {
	return (s.x-x)*(s.x-x)+(s.y-y)*(s.y-y) <= radius*radius
}

// facing turns the cell so that x runs along d, and y is the distance from
// that line.
func (s spot) facing(d snake.Direction) spot {
	delta := d.Delta()
	across := s.x*delta.Y - s.y*delta.X
	return spot{s.x*delta.X + s.y*delta.Y, max(across, -across)}
}

// onLink reports whether s is on the stretch of body that leaves toward d.
func (s spot) onLink(d snake.Direction) bool {
	s = s.facing(d)
	return d != snake.Straight && s.x >= 0 && s.y <= bodyRadius
}

// colourAt returns the colour of one spot of a cell.
func (t *Theme) colourAt(s spot, l look, floor color.RGBA) color.RGBA {
	switch l.part {
	case wall:
		return t.Wall
	case food:
		diamond := max(s.x, -s.x)+max(s.y, -s.y) <= 29
		if l.kind == "" && s.within(0, 0, 24) || l.kind != "" && diamond {
			return t.foodColour(l.kind)
		}
	case body:
		if s.within(0, 0, bodyRadius) || s.onLink(l.front) || s.onLink(l.back) {
			return t.Body
		}
	case head:
		switch face := s.facing(l.front); {
		case face.within(10, 13, 5):
			return t.Pupil
		case face.within(7, 13, 10):
			return t.Eye
		case s.within(0, 0, 30) && l.dead:
			return t.Dead
		case s.within(0, 0, 30):
			return t.Head
		case s.onLink(l.back):
			return t.Body
		}
	}
	return floor
}

// pixel returns the colour of one pixel of a cell, smoothed over 16 spots.
func (t *Theme) pixel(x, y, size int, l look, floor color.RGBA) color.RGBA {
	if size < 4 { // too small for shapes: the centre stands for the cell
		return t.colourAt(spot{}, l, floor)
	}
	var samples [16]color.RGBA
	place := func(pixel, quarter int) int { return (8*pixel + 2*quarter + 1 - 4*size) * halfCell / (4 * size) }
	for i := range samples {
		samples[i] = t.colourAt(spot{place(x, i%4), place(y, i/4)}, l, floor)
	}
	return average(samples[:])
}
