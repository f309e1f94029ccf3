package snake

import (
	"slices"
	"sync/atomic"

	"example.com/snake/internal/engine/grid"
)

// This file holds what is only there for speed. The rules are in snake.go, and
// nothing here changes what they give.
//
// Most steps are quiet: the snake slides into an empty cell, and nothing is due,
// such as a win, food that expires or an apple that is missing. Such a step needs
// no draft, and allocates nothing.

// quickStep takes a step if nothing is due, and either the snake only slides or
// rules wrap its move. Otherwise it reports false, and its game means nothing.
func (g Game) quickStep(dir Direction) (Game, []Event, bool) {
	if !g.nothingIsDue() {
		return g, nil, false
	}
	if g.state.move != nil {
		return g.quickStepInsideRules(dir)
	}
	trail, slid := g.state.grid.Slide(g.trail, g.Course(dir).toGrid())
	return Game{state: g.state, trail: trail.Tick()}, nil, slid
}

// quickStepInsideRules has to run the rules to learn whether the step is quiet, and
// so finishes it either way.
func (g Game) quickStepInsideRules(dir Direction) (Game, []Event, bool) {
	moved, events := g.state.move(Game{state: g.state, trail: g.trail.Tick()}, dir.orStraight())
	if len(events) == 0 && moved.nothingIsDue() && moved.state.hasPaceOf(g.state) {
		return moved, nil, true
	}
	var d draft
	d.resume(moved, events)
	d.settle(g.state)
	return d.finish(), d.events, true
}

// innermostMove is what the last rule gets as next. It spares a slide the draft.
func innermostMove(g Game, dir Direction) (Game, []Event) {
	if g.Over() {
		return g, nil
	}
	if trail, slid := g.state.grid.Slide(g.trail, g.Course(dir).toGrid()); slid {
		return Game{state: g.state, trail: trail}, nil
	}
	d := draft{Game: g}
	d.move(dir)
	return d.finish(), slices.Clip(d.events)
}

func (g Game) nothingIsDue() bool {
	return g.state != nil && !g.trail.Crashed() && g.trail.Ticks() < int(g.state.quietSteps)
}

func (d *draft) planQuietSteps() {
	s := d.state
	mayFill := s.grid.Len() == s.grid.Board().OpenCells()
	if s.ending == nil && !mayFill && !s.goalIsMet() && !d.lacksApples() {
		s.quietSteps = int32(min(max(s.food.NextExpiry()-s.steps-1, 0), grid.MaxTicks))
	}
}

// An eventCache makes one kind of event about food.
//
// Putting an event in an interface allocates, which is up to a fifth of a game with
// many meals. An event never changes, so that of a plain apple on a small board is
// made once for each cell, and then shared.
type eventCache struct {
	newEvent func(Food) Event
	byCell   [32][32]atomic.Pointer[Event]
}

var (
	ate     = eventCache{newEvent: func(f Food) Event { return Ate{f} }}
	spawned = eventCache{newEvent: func(f Food) Event { return Spawned{f} }}
)

func (c *eventCache) of(f Food) Event {
	if !f.isApple() || f.ExpiresAt != 0 || max(f.At.X, f.At.Y) >= len(c.byCell) {
		return c.newEvent(f)
	}
	slot := &c.byCell[f.At.Y][f.At.X]
	if slot.Load() == nil {
		event := c.newEvent(f)
		slot.Store(&event)
	}
	return *slot.Load()
}
