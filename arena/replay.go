package arena

import (
	"iter"
	"time"

	"example.com/snake"
)

// A Replay is a game as its start and its moves. Everything else follows.
type Replay struct {
	_     struct{}
	Start Game
	Moves [][]snake.Direction // by turn, and then by snake, as for [Game.Step]

	// The rest is for a viewer, and may be left out.

	Names     []string        // who played, by snake
	Intervals []time.Duration // the wait before each turn; the last holds for any later turns
}

// All yields the result of each turn, until the moves run out or the game is
// over. It does not yield Start.
func (r Replay) All() iter.Seq2[Game, []snake.Event] {
	return func(yield func(Game, []snake.Event) bool) {
		g := r.Start
		for _, moves := range r.Moves {
			if g.Over() {
				return
			}
			var events []snake.Event
			g, events = g.Step(moves...)
			if !yield(g, events) {
				return
			}
		}
	}
}

// End returns the game after the last turn.
func (r Replay) End() Game {
	end := r.Start
	for g := range r.All() {
		end = g
	}
	return end
}
