package picture

import (
	"iter"
	"slices"

	"example.com/snake"
)

// steps lead from a cell to itself, then to those that touch it by a side, and then by a corner.
var steps = []snake.Point{
	{}, {Y: -1}, {X: 1}, {Y: 1}, {X: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1},
}

// stepBack returns the cell from which step leads to p, whatever lies there.
func stepBack(b snake.Board, p, step snake.Point) snake.Point {
	p = snake.Point{X: p.X - step.X, Y: p.Y - step.Y}
	if b.Wraps() {
		p = snake.Point{X: (p.X + b.Width()) % b.Width(), Y: (p.Y + b.Height()) % b.Height()}
	}
	return p
}

// SlideThings sets the Shift of each mark and food that has left one cell and
// appeared in the next, given the picture one step earlier.
func (p *Picture) SlideThings(before Picture) {
	p.slide(p.Marks, before.Marks)
	uneaten := slices.Clone(before.Food)
	for _, s := range p.Snakes {
		isEaten := func(f Thing) bool { return len(s.Segments) > 0 && s.Segments[0].At == f.At }
		uneaten = slices.DeleteFunc(uneaten, isEaten)
	}
	p.slide(p.Food, uneaten)
}

// slide pairs each thing that is new in its cell with one of its kind that has left a cell beside it.
func (p *Picture) slide(things, before []Thing) {
	unpaired := map[Thing]bool{}
	for _, t := range before {
		unpaired[Thing{At: t.At, Kind: t.Kind}] = true
	}
	paired := make([]bool, len(things))
	for _, step := range steps {
		for i, t := range things {
			if was := (Thing{At: stepBack(p.Board, t.At, step), Kind: t.Kind}); !paired[i] && unpaired[was] {
				things[i].Shift, paired[i], unpaired[was] = step, true, false
			}
		}
	}
}

// SlideFrom sets Glides and Trail, or else Shift, given the segments one step earlier.
func (s *Snake) SlideFrom(b snake.Board, before iter.Seq[snake.Segment]) {
	if len(s.Segments) == 0 {
		return
	}
	head, tail := s.Segments[0], s.Segments[len(s.Segments)-1]
	var oldTail, shift snake.Point
	follows, rigid, n := false, false, 0
	for old := range before {
		if n == 0 {
			ahead, open := b.Next(old.At, head.Front)
			follows = open && ahead == head.At
			for _, step := range steps[1:5] {
				if stepBack(b, head.At, step) == old.At {
					shift, rigid = step, true
				}
			}
		}
		rigid = rigid && n < len(s.Segments) && stepBack(b, s.Segments[n].At, shift) == old.At
		oldTail, n = old.At, n+1
		follows = follows && (n >= len(s.Segments) || s.Segments[n].At == old.At)
	}
	if !follows {
		if rigid {
			s.Shift = shift
		}
		return
	}
	s.Glides = true

	// On a wrapped board two cells wide, two ways lead to the same cell, so
	// straight on is tried first.
	for _, dir := range []snake.Direction{tail.Front.Opposite(), snake.Up, snake.Right, snake.Down, snake.Left} {
		if behind, _ := b.Next(tail.At, dir); behind == oldTail && dir != tail.Front {
			s.Trail = link(tail.At, dir, oldTail)
			return
		}
	}
}
