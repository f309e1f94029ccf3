package picture

import (
	"iter"

	"example.com/snake"
)

// steps lead to the cells that touch a cell, by a side first and then by a corner.
var steps = []snake.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}}

// stepBack returns the cell from which step leads to p, whatever lies there.
func stepBack(b snake.Board, p, step snake.Point) snake.Point {
	p = snake.Point{X: p.X - step.X, Y: p.Y - step.Y}
	if b.Wraps() {
		p = snake.Point{X: (p.X + b.Width()) % b.Width(), Y: (p.Y + b.Height()) % b.Height()}
	}
	return p
}

// SlideThings sets the Shift of each mark and food that has left one cell and
// appeared in the next, given where they were one step earlier.
func (p *Picture) SlideThings(marks iter.Seq[snake.Mark], food iter.Seq[snake.Food]) {
	left := map[snake.Point]string{} // the kind that was in each cell
	for _, m := range MarksOf(marks) {
		left[m.At] = m.Kind
	}
	slide(p.Board, left, len(p.Marks), func(i int) (snake.Point, string, *snake.Point) {
		return p.Marks[i].At, p.Marks[i].Kind, &p.Marks[i].Shift
	})

	clear(left)
	for _, f := range FoodOf(food, 0) {
		left[f.At] = f.Kind
	}
	for _, s := range p.Snakes {
		if len(s.Segments) > 0 {
			delete(left, s.Segments[0].At) // that food was eaten
		}
	}
	slide(p.Board, left, len(p.Food), func(i int) (snake.Point, string, *snake.Point) {
		return p.Food[i].At, p.Food[i].Kind, &p.Food[i].Shift
	})
}

// slide pairs each of n things that is new in its cell with one of its kind that has
// left a cell beside it. It uses up left.
func slide(b snake.Board, left map[snake.Point]string, n int, thing func(i int) (snake.Point, string, *snake.Point)) {
	take := func(at snake.Point, kind string) bool {
		was, ok := left[at]
		if ok && was == kind {
			delete(left, at)
		}
		return ok && was == kind
	}
	var arrived []int
	for i := range n {
		if at, kind, _ := thing(i); !take(at, kind) {
			arrived = append(arrived, i)
		}
	}
	for _, step := range steps {
		for _, i := range arrived {
			if at, kind, shift := thing(i); *shift == (snake.Point{}) && take(stepBack(b, at, step), kind) {
				*shift = step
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
			for _, step := range steps[:4] {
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
			s.Trail = link(b, tail.At, dir, oldTail)
			return
		}
	}
}
