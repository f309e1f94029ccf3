package match

import (
	"cmp"
	"slices"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/session"
)

// several returns the kind of session for an arena, which has no speed of its own.
func several(pace func(arena.Game) time.Duration) session.Kind[arena.Game] {
	return session.Kind[arena.Game]{
		Seats:     arena.Game.Snakes,
		Alive:     func(g arena.Game, seat int) bool { return g.Snake(seat).Alive() },
		Over:      arena.Game.Over,
		Interval:  func(g arena.Game) time.Duration { return max(pace(g), time.Millisecond) },
		TurnBased: func(arena.Game) bool { return false }, // no one's key can wait for another's
		Step:      func(g arena.Game, moves []snake.Direction) (arena.Game, []snake.Event) { return g.Step(moves...) },
		Steers:    steers,
		Relocated: relocated,
		Waited:    func(_, _ arena.Game) bool { return false },
	}
}

// steers refuses a repeat and a reversal. The arena itself would let a reversal kill.
// What the action key does is up to the rules, so that is tried on a copy.
func steers(g arena.Game, seat int, queued []snake.Direction, dir snake.Direction) bool {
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

// relocated reports whether a snake died, or a rule moved its head elsewhere.
func relocated(before, after arena.Game, seat int) bool {
	s := after.Snake(seat)
	ahead, _ := before.Board().Next(before.Snake(seat).Head(), s.Heading())
	return !s.Alive() || s.Head() != ahead
}

// flatten returns a replay's moves as session.Watch takes them.
func flatten(r arena.Replay) []snake.Direction {
	seats := r.Start.Snakes()
	moves := make([]snake.Direction, len(r.Moves)*seats)
	for i, turn := range r.Moves {
		copy(moves[i*seats:][:seats], turn) // a missing move stays Straight
	}
	return moves
}

// replayOf turns what a session's Replay method returns into an arena's replay.
func replayOf(start arena.Game, moves []snake.Direction) arena.Replay {
	return arena.Replay{Start: start, Moves: slices.Collect(slices.Chunk(moves, max(start.Snakes(), 1)))}
}
