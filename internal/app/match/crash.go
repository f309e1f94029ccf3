package match

import (
	"context"
	"errors"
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

// A crash holds the first failure of the app's code in a round.
type crash struct {
	first   atomic.Pointer[error]
	waiting context.Context // ends when the round will wait no longer for that code
	giveUp  context.CancelFunc
}

func newCrash() *crash {
	c := &crash{}
	c.waiting, c.giveUp = context.WithCancel(context.Background())
	return c
}

func (c *crash) get() error {
	if err := c.first.Load(); err != nil {
		return *err
	}
	return nil
}

func (c *crash) set(err error) {
	if err != nil {
		c.first.CompareAndSwap(nil, &err)
	}
}

// try calls the app's code, unless that has already failed.
func try[T any](c *crash, limit time.Duration, what string, f func() T) (value T, err error) {
	if err := c.get(); err != nil {
		return value, err
	}
	value, err = guard.Within(c.waiting, limit, what, func() (T, error) { return f(), nil })
	if errors.Is(err, context.Canceled) {
		err = &guard.Panic{What: what, How: "did not return"}
	}
	if isStuck(err) {
		c.set(err)
	}
	return value, err
}

// must is like [try] for a call whose failure ends the round.
func must[T any](c *crash, what string, f func() T) T {
	value, err := try(c, guard.Patience, what, f)
	c.set(err)
	return value
}

func isStuck(err error) bool {
	var p *guard.Panic
	return errors.As(err, &p) && p.Stack == nil
}

// giveUpAfter gives up on the app's code if finished is not closed soon after ctx ends.
func (c *crash) giveUpAfter(ctx context.Context, finished <-chan struct{}) {
	<-ctx.Done()
	select {
	case <-finished:
	case <-time.After(grace):
		c.giveUp()
	}
}

var errZeroGame = errors.New("a rule returned the zero Game")

// A position is a game of either kind.
type position interface {
	snake.Game | arena.Game
	IsZero() bool
}

// guarded is a kind of game that ends when the app's code fails. The session then
// stops in good order, at the last position that was whole.
type guarded[G position] struct {
	session.Kind[G]
	crash   *crash
	void    atomic.Bool // the last step in the history was never made
	opening bool        // a record is being played through, under one guard for all of its steps
}

func (k *guarded[G]) Step(g G, moves []snake.Direction) (G, []snake.Event) {
	type step struct {
		next   G
		events []snake.Event
	}
	take := func() step {
		next, events := k.Kind.Step(g, moves)
		return step{next, events}
	}
	var taken step
	if k.opening {
		taken = take()
	} else {
		taken = must(k.crash, "a rule", take)
	}
	if taken.next.IsZero() {
		k.crash.set(errZeroGame) // unless the rule has failed in another way
	} else {
		k.crash.set(setup.CheckSnakes(k.Seats(taken.next), k.Seats(g)))
	}
	if k.crash.get() != nil {
		k.void.Store(true)
		return g, nil
	}
	return taken.next, taken.events
}

func (k *guarded[G]) Over(g G) bool { return k.Kind.Over(g) || k.crash.get() != nil }

// Steers tries moves that may never be made, so a panic here ends nothing.
func (k *guarded[G]) Steers(g G, seat int, queued []snake.Direction, dir snake.Direction) bool {
	steers, err := try(k.crash, guard.Patience, "a rule", func() bool {
		steers := k.Kind.Steers(g, seat, queued, dir)
		if steers || !k.TurnBased(g) {
			return steers
		}
		// If every key leads to the zero Game, one must go through for that to be reported.
		next, _ := k.Kind.Step(g, []snake.Direction{dir})
		return next.IsZero()
	})
	return steers || err != nil
}

// blameRules ends the round if one of the steps fails. Bots try moves out, so a
// rule gets the blame for a bot's panic if it panics without the bot's help.
func (c *crash) blameRules(steps func()) {
	must(c, "a rule", func() bool {
		steps()
		return true
	})
}
