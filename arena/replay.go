package arena

import (
	"fmt"
	"iter"
	"time"

	"example.com/snake"
)

// A Replay is a game as its start and its moves. Everything else follows. To
// store one, use [Replay.Save]: package json sees no fields in its Start.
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
	end, _ := r.play()
	return end
}

// play returns the last game, and an error if turns were left over.
func (r Replay) play() (Game, error) {
	end, played := r.Start, 0
	for end = range r.All() {
		played++
	}
	if played < len(r.Moves) {
		return end, fmt.Errorf("the game is over after %d turns, but the replay has %d", played, len(r.Moves))
	}
	return end, nil
}
