package match

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/session"
)

// grace is how long the app's code has to return once the player has left.
const grace = 2 * time.Second

// A callee is a part of the app's code that play calls.
type callee int32

const (
	aRule callee = iota
	theBot
	anEvent
	appStatus
	rulesetStatus
)

func (c callee) String() string {
	return [...]string{"a rule", "the bot", "an event's String method", "App.Status", "Ruleset.Status"}[c]
}

// A watch is the one guard round play. All that a command or a tick does runs on one
// goroutine, which tells the watch each time that it enters the app's code. So the watch
// knows whom to blame, and can tell many slow steps from one that hangs.
type watch struct {
	callee atomic.Int32
	calls  atomic.Int64
}

func (w *watch) calling(c callee) {
	w.callee.Store(int32(c))
	w.calls.Add(1)
}

// A fault is the value of a panic by which this package ends a round.
type fault struct{ error }

// run returns the error of f, or says how it failed. It gives up soon after ctx ends, or
// when one call takes too long; only a bot may think for as long as the player waits.
// Go cannot stop a goroutine, so f then runs on, and nobody else may touch what it changes.
func (w *watch) run(ctx context.Context, f func() error) error {
	blamed := func() string { return callee(w.callee.Load()).String() }
	w.calling(aRule)
	done := make(chan error, 1)
	go func() {
		var err error
		returned := false
		defer func() {
			value := recover()
			if own, ok := value.(fault); ok {
				err = own.error
			} else if !returned {
				err = guard.Caught(blamed(), value, appStack())
			}
			done <- err
		}()
		err = f()
		returned = true
	}()

	// Seconds are counted one by one, so that the time in which the whole program
	// stands still, as at a breakpoint or after Ctrl-Z, is not held against f.
	seconds := time.NewTicker(time.Second)
	defer seconds.Stop()
	left := ctx.Done()
	var givenUp <-chan time.Time
	for calls, waited := w.calls.Load(), time.Duration(0); waited < guard.Patience; {
		select {
		case err := <-done:
			return err
		case <-left:
			left, givenUp = nil, time.After(grace)
		case <-givenUp:
			return &guard.Panic{What: blamed(), How: "did not return"}
		case <-seconds.C:
			if now := w.calls.Load(); now != calls || callee(w.callee.Load()) == theBot {
				calls, waited = now, 0
			}
			waited += time.Second
		}
	}
	return &guard.Panic{What: blamed(), How: fmt.Sprint("did not return within ", guard.Patience)}
}

// appStack returns the stack without the frames from the session down. They are the same
// each time, and would push the cause off a terminal's screen.
func appStack() []byte {
	stack, _, _ := bytes.Cut(debug.Stack(), []byte("/internal/session."))
	return stack[:bytes.LastIndexByte(stack, '\n')+1]
}

func isStuck(err error) bool {
	var p *guard.Panic
	return errors.As(err, &p) && p.Stack == nil
}

// survives calls f, and reports whether it did so without a panic.
func survives(f func()) (ok bool) {
	defer func() { ok = recover() == nil }()
	f()
	return true
}

// A position is a game of either kind.
type position interface {
	snake.Game | arena.Game
	IsZero() bool
}

// watched is a kind of game that tells a watch of each step, and checks what comes of it.
type watched[G position] struct {
	session.Kind[G]
	*watch
}

func (k watched[G]) Step(g G, moves []snake.Direction) (G, []snake.Event) {
	k.calling(aRule)
	next, events := k.Kind.Step(g, moves)
	if next.IsZero() {
		panic(fault{errors.New("a rule returned the zero Game")})
	} else if err := setup.CheckSnakes(k.Seats(next), k.Seats(g)); err != nil {
		panic(fault{err})
	}
	return next, events
}

// Steers tries moves that may never be made, so a panic here ends nothing.
func (k watched[G]) Steers(g G, seat int, queued []snake.Direction, dir snake.Direction) (steers bool) {
	k.calling(aRule)
	tried := survives(func() {
		steers = k.Kind.Steers(g, seat, queued, dir)
		if !steers && k.TurnBased(g) {
			k.Step(g, []snake.Direction{dir}) // if every key leads to a fault, one must go through to show it
		}
	})
	return steers || !tried
}
