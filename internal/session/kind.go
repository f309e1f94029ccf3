// Package session is the one clock, history and turn queue. It runs a game of
// either kind in real time: a [Kind] says all that it needs to know of one.
//
// Each snake has a seat, which is steered by a player's queue of turns or by a
// pilot. A session has no lock and no goroutine: package play gives it both for one
// seat, and describes how time, turns and the history behave.
package session

import (
	"time"

	"example.com/snake"
)

// A Kind is what a session needs to know about games of type G.
type Kind[G any] struct {
	Seats     func(g G) int // the number of snakes, which never changes during a game
	Alive     func(g G, seat int) bool
	Over      func(g G) bool
	Interval  func(g G) time.Duration // the wait before the next step
	TurnBased func(g G) bool          // a player's snake moves only at a key

	// Step takes a move for each seat. It must not keep the slice.
	Step func(g G, moves []snake.Direction) (G, []snake.Event)
	// Steers reports whether dir would make any difference to a seat's snake,
	// once it has made the queued moves.
	Steers func(g G, seat int, queued []snake.Direction, dir snake.Direction) bool
	// Relocated reports whether a step put a seat's head where no move leads, so
	// that the turns that were meant for it are void.
	Relocated func(before, after G, seat int) bool
	// Waited reports whether a step left the snakes just as they were.
	Waited func(before, after G) bool
	// Via returns the positions that a step with these events passed through. It may be nil.
	Via func([]snake.Event) []G
}

// Solo is the [Kind] of a snake.Game.
var Solo = Kind[snake.Game]{
	Seats:     func(snake.Game) int { return 1 },
	Alive:     func(g snake.Game, _ int) bool { return g.Cause() == "" },
	Over:      snake.Game.Over,
	Interval:  snake.Game.Interval,
	TurnBased: snake.Game.TurnBased,
	Step:      func(g snake.Game, moves []snake.Direction) (snake.Game, []snake.Event) { return g.Step(moves[0]) },
	Steers:    steers,
	Relocated: relocated,
	Waited:    waited,
}

// steers tries the move on a copy, and compares that with pressing no key. The
// heading alone cannot tell, because a rule may give any key any meaning, or
// refuse a queued move.
func steers(g snake.Game, _ int, queued []snake.Direction, dir snake.Direction) bool {
	if g.TurnBased() {
		return doesSomething(g, dir)
	}
	for _, move := range queued {
		g, _ = g.Step(move)
	}
	steered, _ := g.Step(dir)
	if n := len(queued); n > 0 && queued[n-1] == dir && waited(g, steered) {
		return false // a key held against a wall would fill the queue, and shut out the next
	}
	unsteered, _ := g.Step(snake.Straight)
	return !steered.Equal(unsteered)
}

// doesSomething reports whether a key is worth a turn. There the key for straight
// on counts, but not another key that the game only takes for it.
func doesSomething(g snake.Game, dir snake.Direction) bool {
	steered, events := g.Step(dir)
	if len(events) == 0 && steered.Hash() == g.Hash() && steered.Score() == g.Score() {
		return false
	}
	unsteered, _ := g.Step(snake.Straight)
	return dir == g.Heading() || !steered.Equal(unsteered)
}

// relocated also counts a snake that a rule has turned end for end.
func relocated(before, after snake.Game, _ int) bool {
	ahead, _ := before.Board().Next(before.Head(), after.Heading())
	reversed := before.Course(after.Heading()) != after.Heading()
	return reversed || after.Head() != ahead && after.Head() != before.Head()
}

// waited is true where zen holds the snake at a wall, but never of a turn-based step, which took a key.
func waited(before, after snake.Game) bool {
	return !before.TurnBased() && after.Head() == before.Head() && after.Heading() == before.Heading() &&
		after.Len() == before.Len() && after.Score() == before.Score() && !after.Over()
}
