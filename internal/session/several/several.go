// Package several lets a session run arena games. It is apart from package
// session so that package play does not depend on package arena.
package several

import (
	"cmp"
	"slices"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
)

// Kind is the session.Kind of an arena.Game.
type Kind struct {
	// Pace returns the wait before the next turn, since an arena has no speed of
	// its own. It must not be nil.
	Pace func(g arena.Game) time.Duration
}

// Seats returns the number of snakes.
func (Kind) Seats(g arena.Game) int { return g.Snakes() }

// Step plays one turn.
func (Kind) Step(g arena.Game, moves []snake.Direction) (arena.Game, []snake.Event) {
	return g.Step(moves...)
}

// Over reports whether g is over.
func (Kind) Over(g arena.Game) bool { return g.Over() }

// Interval returns the pace, but at least a millisecond.
func (k Kind) Interval(g arena.Game) time.Duration { return max(k.Pace(g), time.Millisecond) }

// Alive reports whether a seat's snake is still in the game.
func (Kind) Alive(g arena.Game, seat int) bool { return g.Snake(seat).Alive() }

// TurnBased reports false, because no one's key can wait for another's.
func (Kind) TurnBased(arena.Game) bool { return false }

// Steers refuses a repeat and a reversal. The arena itself would let a reversal kill.
// What the action key does is up to the rules, so that is tried on a copy.
func (Kind) Steers(g arena.Game, seat int, queued []snake.Direction, dir snake.Direction) bool {
	if dir == snake.Action {
		moves := make([]snake.Direction, g.Snakes())
		unsteered, _ := g.Step(moves...)
		moves[seat] = dir
		steered, _ := g.Step(moves...)
		return !slices.Contains(queued, dir) && !steered.Equal(unsteered)
	}
	s := g.Snake(seat)
	heading, hasNeck := s.Heading(), s.Head() != s.Tail()
	for _, move := range queued {
		if move != snake.Action {
			heading = cmp.Or(move, heading)
		}
		hasNeck = s.Len() > 1
	}
	return dir != heading && !(hasNeck && dir == heading.Opposite())
}

// Relocated reports whether a snake died, or a rule moved its head elsewhere.
func (Kind) Relocated(before, after arena.Game, seat int) bool {
	s := after.Snake(seat)
	ahead, _ := before.Board().Next(before.Snake(seat).Head(), s.Heading())
	return !s.Alive() || s.Head() != ahead
}

// Waited reports false, because the snakes move in every turn.
func (Kind) Waited(_, _ arena.Game) bool { return false }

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
