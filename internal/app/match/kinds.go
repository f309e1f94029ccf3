package match

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/session"
	"example.com/snake/play"
)

// This file tells a session how each kind of game is played, with the app's code under watch.

// These are the parts of the app's code that play calls.
var (
	aRule         = &guard.Callee{Name: "a rule", Limit: guard.Patience}
	anEvent       = &guard.Callee{Name: "an event's String method", Limit: guard.Patience}
	appStatus     = &guard.Callee{Name: "App.Status", Limit: guard.Patience}
	rulesetStatus = &guard.Callee{Name: "Ruleset.Status", Limit: guard.Patience}
	theBot        = &guard.Callee{Name: "the bot", Limit: guard.Forever} // it may think for as long as the player waits
)

func survives(f func()) (ok bool) {
	defer func() { ok = recover() == nil }()
	f()
	return true
}

// watched returns a kind of game that tells w of each step, and checks what comes of it.
func watched[G interface{ IsZero() bool }](plain session.Kind[G], w *guard.Watch) session.Kind[G] {
	kind := plain
	kind.Step = func(g G, moves []snake.Direction) (G, []snake.Event) {
		w.Calling(aRule)
		next, events := plain.Step(g, moves)
		if next.IsZero() {
			guard.AbortOn(errors.New("a rule returned the zero Game"))
		}
		guard.AbortOn(setup.CheckSnakes(kind.Seats(next), kind.Seats(g)))
		return next, events
	}
	// This tries moves that may never be made, so a panic here ends nothing.
	kind.Steers = func(g G, seat int, queued []snake.Direction, dir snake.Direction) (steers bool) {
		w.Calling(aRule)
		tried := survives(func() {
			steers = plain.Steers(g, seat, queued, dir)
			if !steers && kind.TurnBased(g) {
				kind.Step(g, []snake.Direction{dir}) // if every key leads to a fault, one must go through to show it
			}
		})
		return steers || !tried
	}
	return kind
}

func positionsOnTheWay(events []snake.Event) (games []snake.Game) {
	for _, event := range events {
		if via, ok := event.(play.Via); ok && !via.Game.IsZero() {
			games = append(games, via.Game)
		}
	}
	return games
}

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
