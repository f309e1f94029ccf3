package match

import (
	"errors"
	"time"

	"example.com/snake"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/session"
)

// grace is how long the app's code has to return once the player has left.
const grace = 2 * time.Second

// These are the parts of the app's code that play calls.
var (
	aRule         = &guard.Callee{Name: "a rule", Limit: guard.Patience}
	anEvent       = &guard.Callee{Name: "an event's String method", Limit: guard.Patience}
	appStatus     = &guard.Callee{Name: "App.Status", Limit: guard.Patience}
	rulesetStatus = &guard.Callee{Name: "Ruleset.Status", Limit: guard.Patience}
	theBot        = &guard.Callee{Name: "the bot", Limit: guard.Forever} // it may think for as long as the player waits
)

// survives calls f, and reports whether it did so without a panic.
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
			panic(guard.Abort{Err: errors.New("a rule returned the zero Game")})
		} else if err := setup.CheckSnakes(kind.Seats(next), kind.Seats(g)); err != nil {
			panic(guard.Abort{Err: err})
		}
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
