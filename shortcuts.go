package snake

import (
	"slices"
	"sync"
	"sync/atomic"

	"example.com/snake/internal/engine/grid"
	"example.com/snake/internal/engine/items"
)

// This file holds what is only there for speed. The rules are in snake.go, and
// nothing here changes what they give.
//
// Most steps are quiet: the snake slides into an empty cell, and nothing is due,
// such as a win, food that expires or an apple that is missing. Such a step needs
// no draft, and allocates nothing.

// quickStep is fullStep, but quicker for a quiet step.
func (g Game) quickStep(dir Direction) (Game, []Event) {
	if g.nothingIsDue() {
		if g.state.move != nil {
			return g.quickStepInsideRules(dir)
		}
		trail, slid := g.state.grid.Slide(g.trail, g.Course(dir).toGrid())
		if slid {
			return Game{state: g.state, trail: trail.Tick()}, nil
		}
		g.trail = trail // It is unchanged, and so need not be kept through the call.
	}
	return g.fullStep(dir)
}

// quickStepInsideRules has to run the rules to learn whether the step is quiet.
func (g Game) quickStepInsideRules(dir Direction) (Game, []Event) {
	moved, events := g.state.move(Game{state: g.state, trail: g.trail.Tick()}, dir.orStraight())
	if moved.state == g.state && moved.nothingIsDue() && len(events) == 0 {
		return moved, nil
	}
	var d draft
	d.resume(moved, events)
	d.settle(g.state)
	return d.finish(), d.events
}

// innermostMove is the next of the last rule: the snake's own move, but quicker
// for a slide.
func innermostMove(g Game, dir Direction) (Game, []Event) {
	if g.Over() {
		return g, nil
	}
	if trail, slid := g.state.grid.Slide(g.trail, g.Course(dir).toGrid()); slid {
		return Game{state: g.state, trail: trail}, nil
	}
	var d draft
	d.begin(g)
	d.move(dir)
	return d.finish(), slices.Clip(d.events)
}

func (g Game) nothingIsDue() bool {
	return g.state != nil && !g.trail.Crashed() && g.trail.Ticks() < int(g.state.quietSteps)
}

// planQuietSteps works out how many steps may follow before anything is due.
func (d *draft) planQuietSteps() {
	s := d.state
	mayFill := s.grid.Len() == s.grid.Board().OpenCells()
	if s.ending == nil && !mayFill && !d.hasWon() && !d.lacksApples() {
		s.quietSteps = int32(min(max(s.food.NextExpiry()-s.steps-1, 0), grid.MaxTicks))
	}
}

// Putting an event in an interface allocates. An event is immutable, so those of
// a plain apple on a small board are made once for each cell, and then shared.
// That saves a tenth of a game with many meals.
var appleEventsByCell [32][32]atomic.Pointer[appleEvents]

type appleEvents struct{ ate, spawned Event }

func sharedEvents(at Point) *appleEvents {
	if at.X >= len(appleEventsByCell) || at.Y >= len(appleEventsByCell) {
		return nil
	}
	slot := &appleEventsByCell[at.Y][at.X]
	if slot.Load() == nil {
		slot.Store(&appleEvents{Ate{Food{At: at}}, Spawned{Food{At: at}}})
	}
	return slot.Load()
}

func ate(at Point, food items.Food) Event {
	if shared := sharedEvents(at); shared != nil && food.Kind == apple && food.ExpiresAt == 0 {
		return shared.ate
	}
	return Ate{foodAt(at, food)}
}

func spawned(at Point) Event {
	if shared := sharedEvents(at); shared != nil {
		return shared.spawned
	}
	return Spawned{Food{At: at}}
}

// Programs that train start many games alike. So a setup is used again, and a new
// game shares its settings and board with the last one if they are the same. That
// saves a tenth of a step in a batch of short games.
var spareSetups = sync.Pool{New: func() any { return new(setup) }}

// lastKept is what the last game of a setup was given.
type lastKept struct {
	settings *settings
	board    *grid.Board
}

func blankSetup() *setup {
	s := spareSetups.Get().(*setup)
	s.choices = choices{}
	return s
}

func (s *setup) recycle() { spareSetups.Put(s) }

// keepSettings returns a copy of the settings that will never change.
func (s *setup) keepSettings() *settings {
	holdsCode := len(s.rules) > 0 || stockCurve(s.speed) == nil // Code cannot be compared.
	if holdsCode || s.kept.settings == nil || !s.kept.settings.equal(&s.settings) {
		settings := s.settings
		s.kept.settings = &settings
	}
	return s.kept.settings
}

// keepBoard returns a copy of the board that will never change.
func (s *setup) keepBoard() *grid.Board {
	if s.kept.board == nil || !s.kept.board.Equal(&s.board) {
		board := s.board
		s.kept.board = &board
	}
	return s.kept.board
}
