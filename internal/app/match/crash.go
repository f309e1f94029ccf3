package match

import (
	"sync/atomic"

	"example.com/snake"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/session"
)

// A crash holds the first panic of the app's code in a round.
type crash struct{ first atomic.Pointer[error] }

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

// guard calls f, and notes a panic.
func (c *crash) guard(what string, f func()) {
	c.set(guard.Call(what, func() error {
		f()
		return nil
	}))
}

// guarded is a kind of game that ends when the app's code panics. The session then
// stops in good order, at the last position that was whole.
type guarded[G any] struct {
	session.Kind[G]
	crash *crash
	void  atomic.Bool // the last step in the history was never made
}

func (k *guarded[G]) Step(g G, moves []snake.Direction) (next G, events []snake.Event) {
	err := k.crash.get()
	if err == nil {
		err = guard.Call("a rule", func() error {
			next, events = k.Kind.Step(g, moves)
			return setup.CheckSnakes(k.Seats(next), k.Seats(g))
		})
	}
	if err != nil {
		k.crash.set(err)
		k.void.Store(true)
		return g, nil
	}
	return next, events
}

func (k *guarded[G]) Over(g G) bool { return k.Kind.Over(g) || k.crash.get() != nil }

// Steers tries moves that may never be made, so a panic here ends nothing.
func (k *guarded[G]) Steers(g G, seat int, queued []snake.Direction, dir snake.Direction) bool {
	steers, err := guard.Get("a rule", func() (bool, error) { return k.Kind.Steers(g, seat, queued, dir), nil })
	return steers || err != nil
}
