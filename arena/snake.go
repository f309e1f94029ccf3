package arena

import (
	"iter"

	"example.com/snake"
)

// A Snake is one snake of a [Game] at one moment. It is immutable too.
//
// A dead snake blocks nothing. It keeps the body that it had before the fatal
// move, so no segment is ever off the board, and heads the way of that move.
//
// The zero Snake has no segments and is not alive.
type Snake struct {
	graph  *graph  // nil if it has no segments
	corpse *corpse // nil while it lives
	body   body
	cells  cells
}

// Snake returns snake i, or the zero Snake if the game has no such index.
func (g Game) Snake(i int) Snake {
	if g.alive.has(i) {
		return Snake{g.state.graph, nil, *g.bodies.at(i), g.cells}
	}
	if c := g.corpse(i); c != nil {
		return Snake{c.graph, c, c.body, c.cells}
	}
	return Snake{}
}

// Alive reports whether the snake is still in the game.
func (s Snake) Alive() bool { return s.graph != nil && s.corpse == nil }

// Health returns the health that is left, up to [MaxHealth]. It is 0 once the
// snake is dead.
func (s Snake) Health() int { return int(s.body.health) }

// Cause returns why the snake died, or "" if it is not dead.
func (s Snake) Cause() snake.Cause {
	if s.corpse == nil {
		return ""
	}
	return s.corpse.Cause
}

// KilledBy returns the snake that this one ran into, which is itself for
// [snake.HitSelf]. If there is none, it returns -1 and false.
func (s Snake) KilledBy() (int, bool) {
	if s.corpse == nil {
		return nobody, false
	}
	return s.corpse.By, s.corpse.By != nobody
}

// Len returns the number of segments, stacked ones included.
func (s Snake) Len() int {
	if s.graph == nil {
		return 0
	}
	return s.body.length()
}

// Head returns the cell of the snake's head.
func (s Snake) Head() snake.Point { return s.point(s.body.head) }

// Tail returns the last cell that the snake covers.
func (s Snake) Tail() snake.Point { return s.point(s.body.tail) }

func (s *Snake) point(c cell) snake.Point {
	if s.graph == nil {
		return snake.Point{}
	}
	return s.graph.point(c)
}

// Heading returns the way that the snake faces: away from its neck. On one cell
// it is [snake.Up], unless the snake's start or an edit has turned it.
func (s Snake) Heading() snake.Direction {
	switch {
	case s.corpse != nil:
		return s.corpse.facing.direction()
	case s.graph != nil:
		return s.body.heading.direction()
	}
	return snake.Straight
}

// Body yields [Snake.Len] points, head first. Stacked segments repeat the tail's
// cell. Each cell is joined to the next by [snake.Board.Next]; they need not touch.
func (s Snake) Body() iter.Seq[snake.Point] {
	return func(yield func(snake.Point) bool) {
		w := s.body.walk()
		for n := range s.Len() {
			if n > 0 && n <= int(s.body.links) {
				w.back(s.cells.blocks(), s.graph)
			}
			if !yield(s.graph.point(w.at)) {
				return
			}
		}
	}
}

// Segments yields one [snake.Segment] for each cell that the snake covers, head
// first.
func (s Snake) Segments() iter.Seq[snake.Segment] {
	return func(yield func(snake.Segment) bool) {
		if s.graph == nil {
			return
		}
		w, front := s.body.walk(), s.Heading()
		for range s.body.links {
			if !yield(snake.Segment{At: s.graph.point(w.at), Front: front, Back: w.entered.opposite().direction()}) {
				return
			}
			front = w.entered.direction()
			w.back(s.cells.blocks(), s.graph)
		}
		yield(snake.Segment{At: s.graph.point(w.at), Front: front})
	}
}
