package snake

import (
	"fmt"
	"math"
	"sync/atomic"

	"example.com/snake/internal/engine/mix"
	"example.com/snake/internal/engine/watch"
)

// This file serves bot.Solve. A search ends only if it can tell that it has been
// somewhere before, though at an earlier step. That is sound only if the rules
// ignore the step count, and the one way to know is to watch them play.

func init() {
	watch.New = func() any { return new(watcher) }
}

// A watcher is a [watch.Watcher].
type watcher struct {
	stepsMatter atomic.Bool

	// Games that are met in a row mostly share a state, so its sum is kept.
	lastState *state
	lastSum   mix.Hash
}

func (w *watcher) Watch(g Game) Game {
	if g.view().watcher == w {
		return g
	}
	return g.edit(func(s *state) {
		text := fmt.Sprintf("%d %d %d %t %v %q",
			s.growth, s.appleCount, s.goal, s.winOnClear, recordSpeed(s.speed), g.Rules())
		settings := *s.settings
		settings.watcher, settings.watchSum = w, mix.Hash(0).Text(text)
		s.settings = &settings
	})
}

func (w *watcher) StepsMatter() bool { return w.stepsMatter.Load() }

// Key adds what [Game.Hash] leaves out.
func (w *watcher) Key(g Game) uint64 {
	if g.state != w.lastState {
		w.lastState, w.lastSum = g.state, w.Watch(g).state.hiddenSum()
	}
	h := w.lastSum.Word(g.Hash())
	if w.StepsMatter() || g.state.food.NextExpiry() != math.MaxInt64 { // A rule may read ExpiresAt.
		h = h.Word(uint64(g.steps()))
	}
	return uint64(h)
}

// hiddenSum sums up what a rule can learn of a watched state, besides the position.
func (s *state) hiddenSum() mix.Hash {
	h := s.random.MixInto(s.watchSum.Word(s.seed))
	for _, p := range s.grid.Board().Portals { // A rule may go by their order.
		h = h.Int(p.A.Key())
	}
	return h
}

// noteStepsMatter tells the game's watcher, if it has one. Every method whose
// result gives the step count away must call it.
func (g Game) noteStepsMatter() {
	if w := g.view().watcher; w != nil {
		w.stepsMatter.Store(true)
	}
}
