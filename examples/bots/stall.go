package main

import "example.com/snake"

// A game has stalled when it gets no nearer to a win for patience steps, or for
// patienceLaps steps for each open cell if that is more.
//
// A bot that follows a cycle needs one lap at most. But the greedy bot leaves a
// rut by chance, and has been seen to circle for 25,000 steps and then win.
const (
	patience     = 100_000
	patienceLaps = 10
)

// A stallWatch decides when to give up on a game.
type stallWatch struct {
	maxSteps      int // if not 0, this is the only limit
	length, score int // the best so far
	since         int // the step on which one of those last rose
}

// stalled must be shown every position of the game, in order.
func (w *stallWatch) stalled(g snake.Game) bool {
	if w.maxSteps > 0 {
		return g.Steps() >= w.maxSteps
	}
	if g.Len() > w.length {
		w.length, w.since = g.Len(), g.Steps()
	}
	// Points count only where they lead to a win. Elsewhere a snake that does not
	// grow could go on scoring for ever.
	if g.Score() > w.score && (g.Goal() > 0 || g.WinOnClear()) {
		w.score, w.since = g.Score(), g.Steps()
	}
	return g.Steps()-w.since >= max(patience, patienceLaps*g.Board().OpenCells())
}
