// Package arenarules lets a session run arena games. It is apart from package
// session so that package play does not depend on package arena.
package arenarules

import (
	"cmp"
	"slices"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
)

// Rules are the session.Rules of an arena.Game.
type Rules struct {
	// Pace returns the wait before the next turn, since an arena has no speed of
	// its own. It must not be nil.
	Pace func(g arena.Game) time.Duration
}

// Seats returns the number of snakes.
func (Rules) Seats(g arena.Game) int { return g.Snakes() }

// Step plays one turn.
func (Rules) Step(g arena.Game, moves []snake.Direction) (arena.Game, []snake.Event) {
	return g.Step(moves...)
}

// Over reports whether g is over.
func (Rules) Over(g arena.Game) bool { return g.Over() }

// Interval returns the pace, but at least a millisecond.
func (r Rules) Interval(g arena.Game) time.Duration { return max(r.Pace(g), time.Millisecond) }

// Alive reports whether a seat's snake is still in the game.
func (Rules) Alive(g arena.Game, seat int) bool { return g.Snake(seat).Alive() }

// Steers refuses a repeat and a reversal. The arena itself would let a reversal kill.
func (Rules) Steers(g arena.Game, seat int, queued []snake.Direction, dir snake.Direction) bool {
	s := g.Snake(seat)
	heading, hasNeck := s.Heading(), s.Head() != s.Tail()
	for _, move := range queued {
		heading, hasNeck = cmp.Or(move, heading), s.Len() > 1
	}
	return dir != heading && !(hasNeck && dir == heading.Opposite())
}

// Relocated reports false, because an arena's snakes only ever move ahead.
func (Rules) Relocated(_, _ arena.Game) bool { return false }

// Waited reports false, because they move in every turn.
func (Rules) Waited(_, _ arena.Game) bool { return false }

// Flatten returns a replay's moves as session.Watch takes them.
func Flatten(r arena.Replay) []snake.Direction {
	seats := r.Start.Snakes()
	moves := make([]snake.Direction, len(r.Moves)*seats)
	for i, turn := range r.Moves {
		copy(moves[i*seats:][:seats], turn) // a missing move stays Straight
	}
	return moves
}

// Replay turns what a session's Replay method returns into an arena's replay.
func Replay(start arena.Game, moves []snake.Direction) arena.Replay {
	return arena.Replay{Start: start, Moves: slices.Collect(slices.Chunk(moves, max(start.Snakes(), 1)))}
}
