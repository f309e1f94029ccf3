package paint

import "example.com/snake"

// A spot is a place in a cell, measured from its centre in 64ths of its side.
// Whole numbers give the same picture on every platform.
type spot struct{ x, y int }

const (
	halfCell   = 32
	bodyRadius = 23
)

// facing turns the cell so that x runs along d, and y is the distance from that line.
func (s spot) facing(d snake.Direction) spot {
	delta := d.Delta()
	return spot{s.x*delta.X + s.y*delta.Y, abs(s.x*delta.Y - s.y*delta.X)}
}

func (s spot) within(x, y, radius int) bool {
	return (s.x-x)*(s.x-x)+(s.y-y)*(s.y-y) <= radius*radius
}

func abs(n int) int { return max(n, -n) }

// A shape reports whether it covers a spot.
type shape func(spot) bool

func whole(spot) bool     { return true }
func diamond(s spot) bool { return abs(s.x)+abs(s.y) <= 29 }

// stripes are diagonal, and meet those of the next cell.
func stripes(s spot) bool { return (s.x+s.y+2*halfCell)%halfCell < 10 }

func disc(radius int) shape {
	return func(s spot) bool { return s.within(0, 0, radius) }
}

// square has rounded corners, and reaches so far from the centre.
func square(reach int) shape {
	const corner = 8
	past := func(n int) int { return max(abs(n)-(reach-corner), 0) }
	return func(s spot) bool { return spot{past(s.x), past(s.y)}.within(0, 0, corner) }
}

// link is the stretch of body that leaves toward d.
func link(d snake.Direction) shape {
	return func(s spot) bool { return d != snake.Straight && s.facing(d).x >= 0 && s.facing(d).y <= bodyRadius }
}

// eyes are two discs, which lie so far toward d.
func eyes(d snake.Direction, ahead, radius int) shape {
	return func(s spot) bool { return s.facing(d).within(ahead, 13, radius) }
}
