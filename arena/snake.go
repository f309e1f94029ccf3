package arena

import (
	"iter"
	"slices"

	"example.com/snake"
)

// A Snake is one snake of a [Game] at one moment. It is immutable too.
//
// A dead snake blocks nothing. It keeps the body that it had before the fatal
// move, so no segment is ever off the board, and heads the way of that move.
//
// The zero Snake has no segments and is not alive.
type Snake struct {
	terrain *terrain // nil if it has no segments
	grave   *grave   // nil while it lives
	body    body
	cells   cells
}

// Snake returns snake i, or the zero Snake if the game has no such index.
func (g Game) Snake(i int) Snake {
	if g.alive.has(i) {
		return Snake{g.world.terrain, nil, *g.bodies.at(i), g.cells}
	}
	for d := g.dead; d != nil; d = d.earlier {
		if d.index == i && d.empty {
			return Snake{grave: d}
		} else if d.index == i {
			return Snake{g.world.terrain, d, d.body, d.cells}
		}
	}
	return Snake{}
}

// Alive reports whether the snake is still in the game.
func (s Snake) Alive() bool { return s.terrain != nil && s.grave == nil }

// Health returns the health that is left, up to [MaxHealth]. It is 0 once the
// snake is dead.
func (s Snake) Health() int {
	if !s.Alive() {
		return 0
	}
	return int(s.body.health)
}

// Cause returns why the snake died, or "" if it is not dead.
func (s Snake) Cause() snake.Cause {
	if s.grave == nil {
		return ""
	}
	return s.grave.cause
}

// KilledBy returns the snake that this one ran into, which is itself for
// [snake.HitSelf]. If there is none, it returns -1 and false.
func (s Snake) KilledBy() (int, bool) {
	if s.grave == nil {
		return nobody, false
	}
	return s.grave.by, s.grave.by != nobody
}

// Len returns the number of segments, stacked ones included.
func (s Snake) Len() int {
	if s.terrain == nil {
		return 0
	}
	return s.body.length()
}

// Head returns the cell of the snake's head.
func (s Snake) Head() snake.Point {
	if s.terrain == nil {
		return snake.Point{}
	}
	return s.terrain.point(s.body.head)
}

// Tail returns the last cell that the snake covers.
func (s Snake) Tail() snake.Point {
	if s.terrain == nil {
		return snake.Point{}
	}
	return s.terrain.point(s.body.tail)
}

// Heading returns the way that the snake faces: away from its neck, or
// [snake.Up] if it is on one cell.
func (s Snake) Heading() snake.Direction {
	switch {
	case s.grave != nil:
		return s.grave.facing.direction()
	case s.terrain != nil:
		return s.body.heading.direction()
	}
	return snake.Straight
}

// Body yields [Snake.Len] points, head first. Stacked segments repeat the tail's
// cell. Each cell is joined to the next by [snake.Board.Next]; they need not touch.
func (s Snake) Body() iter.Seq[snake.Point] {
	return func(yield func(snake.Point) bool) {
		if s.terrain == nil {
			return
		}
		w := s.body.walk()
		for n := range s.body.length() {
			if n > 0 && n <= int(s.body.links) {
				w.back(s.cells.blocks(), s.terrain)
			}
			if !yield(s.terrain.point(w.at)) {
				return
			}
		}
	}
}

// Segments yields one [snake.Segment] for each cell that the snake covers, head
// first.
func (s Snake) Segments() iter.Seq[snake.Segment] {
	return func(yield func(snake.Segment) bool) {
		if s.terrain == nil {
			return
		}
		w, front := s.body.walk(), s.Heading()
		for range s.body.links {
			if !yield(snake.Segment{At: s.terrain.point(w.at), Front: front, Back: w.entered.opposite().direction()}) {
				return
			}
			front = w.entered.direction()
			w.back(s.cells.blocks(), s.terrain)
		}
		yield(snake.Segment{At: s.terrain.point(w.at), Front: front})
	}
}

func (s Snake) diedLike(o Snake) bool {
	return s.grave == o.grave || s.Cause() == o.Cause() && s.grave.by == o.grave.by && s.Heading() == o.Heading() &&
		slices.Equal(slices.Collect(s.Body()), slices.Collect(o.Body()))
}
