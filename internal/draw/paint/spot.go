package paint

import "example.com/snake"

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

// inSquare reports whether s is in a square with rounded corners, which reaches
// so far from the centre.
func (s spot) inSquare(reach int) bool {
	const corner = 8
	past := func(n int) int { return max(n, -n, reach-corner) - (reach - corner) }
	return spot{past(s.x), past(s.y)}.within(0, 0, corner)
}
