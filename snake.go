package snake

import (
	"slices"

	"example.com/snake/internal/grid"
)

// A Game is one moment in a game of Snake. It is a small, immutable value:
// pass it by value, keep it, step it again, share it between goroutines.
//
// The zero Game is over and has no cells; no method panics on it. Games do not
// support ==. Use [Game.Equal]. To store one, use [Game.Save]: package json
// sees no fields in it.
type Game struct {
	_     [0]func()  // forbids ==
	state *state     // all that a plain move leaves alone; nil in the zero Game
	trail grid.Trail // the latest moves
}

// New returns a game that is ready for its first step. With no options it is a
// snake of length 3 and one apple, on a board of 20 by 20 cells.
//
// A wrong set-up gets an error that names the option and wraps [ErrInvalid].
func New(opts ...Option) (Game, error) {
	d, err := collect(opts).build()
	if err != nil {
		return Game{}, err
	}
	d.topUpApples(nil)
	g := d.game()
	for _, rule := range d.rules {
		if rule.Start == nil {
			continue
		}
		if g = rule.Start(g); g.state == nil {
			return Game{}, invalidf("WithRules: the Start of rule %q returned the zero Game", rule.Name)
		}
	}
	return g, nil
}

// Step moves the snake one cell, and returns the next game and what happened.
// The events are nil if nothing did. g itself does not change.
//
// [Straight] and an unknown direction keep the heading. So does a reversal: a
// move back along the neck. A snake on one cell, as at the start, has no neck
// and may turn any way.
//
// A game that is over returns itself. The package overview lists the order of a step.
func (g Game) Step(dir Direction) (Game, []Event) {
	// Most steps enter an empty cell while nothing else is due.
	if s := g.state; s != nil && g.trail.Ticks < s.glideFor {
		if trail, ok := s.grid.Glide(g.trail, dir.toGrid()); ok {
			trail.Ticks++
			return Game{state: s, trail: trail}, nil
		}
	}
	return g.step(dir)
}

// step is the whole of a step, in order.
func (g Game) step(dir Direction) (Game, []Event) {
	if g.Over() {
		return g, nil
	}
	before := g
	g.trail.Ticks++
	if dir > Left {
		dir = Straight
	}

	g, events := g.state.move(g, dir) // move, inside any rules
	events = slices.Clip(events)      // a rule may have returned a slice that it keeps

	if !g.Over() && !g.calm() {
		d := g.draft()
		if d.won = d.hasWon(); !d.won {
			events = d.expireFood(events)
			events = d.topUpApples(events)
		}
		g = d.game()
	}

	if g.fasterThan(before) {
		events = append(events, SpedUp{g.Interval()})
	}
	switch {
	case g.Won():
		events = append(events, Won{})
	case g.Over() && g.state != nil:
		events = append(events, g.death())
	case len(events) == 0:
		events = nil
	}
	return g, events
}

// move is the innermost [StepFunc].
func move(g Game, dir Direction) (Game, []Event) {
	if g.Over() {
		return g, nil
	}
	if trail, ok := g.state.grid.Glide(g.trail, dir.toGrid()); ok {
		return Game{state: g.state, trail: trail}, nil
	}
	if !dir.isCompass() || g.reverses(dir) {
		dir = g.Heading()
	}
	to, _ := g.Board().Next(g.Head(), dir)
	switch g.meets(to) {
	case CellWall, CellSnake:
		return g.crash(dir), nil
	case CellFood:
		food, _ := g.state.food.at(to)
		return g.eat(dir, food), []Event{Ate{food}}
	}
	return g.advance(dir), nil
}

// meets returns what the head finds on moving to p. The tail has left its cell
// by then, unless a coiled segment is there to take its place.
func (g Game) meets(p Point) Cell {
	cell := g.At(p)
	if cell == CellSnake && g.Coiled() == 0 && p == g.Tail() {
		return CellEmpty
	}
	return cell
}

func (g Game) reverses(dir Direction) bool { return g.state.grid.Reverses(g.trail, dir.toGrid()) }

// crash leaves the snake dead where it last lived, facing what it hit.
func (g Game) crash(dir Direction) Game {
	g.trail = g.trail.Crash(dir.toGrid())
	return g
}

// death returns where and why the snake died. The cause is "" if it did not.
func (g Game) death() Died {
	if !g.trail.Crashed() {
		return g.view().died
	}
	at, open := g.Board().Next(g.Head(), g.Heading())
	if open {
		return Died{at, HitSelf}
	}
	return Died{at, HitWall}
}

// eat moves the head onto food. An apple scores, and coils new segments.
func (g Game) eat(dir Direction, food Food) Game {
	d := g.draft()
	d.food.remove(food)
	length := g.Len()
	if food.isApple() {
		d.addScore(1)
		length = min(length+d.growth, d.board.OpenCells())
	}
	d.trail = d.grid.Swallow(d.trail, dir.toGrid(), length)
	return d.game()
}

// advance moves the head to an empty cell. A coiled segment unrolls, or else
// the tail follows.
func (g Game) advance(dir Direction) Game {
	if g.state.grid.Full(g.trail) {
		s := *g.state
		g.state, g.trail = &s, s.grid.Commit(g.trail)
	}
	g.trail = g.state.grid.Advance(g.trail, dir.toGrid())
	return g
}

// fasterThan spares the curve a call when its answer cannot have changed.
func (g Game) fasterThan(before Game) bool {
	s := g.state
	changed := s != nil && (s.score != before.state.score || s.settings != before.state.settings)
	return changed && g.Interval() < before.Interval()
}
