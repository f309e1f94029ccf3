// Package driver calls arena bots, which may be late, may never answer, and may
// panic. No caller ever waits for one past a deadline.
//
// A [Driver] makes the calls of one bot, and a [Team] asks all the bots of a game
// at once. The type of the game is a parameter, so that package arena can use them.
package driver

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"

	"example.com/snake"
)

// WatcherLimit is the least time that a bot gets for Start and for End.
const WatcherLimit = 5 * time.Second

// A Bot is an arena.Bot.
type Bot[G any] interface {
	Move(ctx context.Context, g G, me int) snake.Direction
}

// A watcher is an arena.Watcher.
type watcher[G any] interface {
	Start(ctx context.Context, g G, me int) error
	End(ctx context.Context, g G, me int)
}

// A remote is a bot that asks a server for its moves, and so needs no processor.
type remote interface {
	ThinksElsewhere()
	Err() error // why its last move was not the server's
}

// An Answer is the outcome of one call.
type Answer struct {
	Move    snake.Direction // Straight if the call was late or failed
	Latency time.Duration
	Late    bool
	Err     error // a [*Panic], [ErrGoexit], or what Start returned
	Lapse   error // why a server gave no move, so that its bot made one up
}

// A Panic is a panic in a bot.
type Panic struct {
	Value string
	Stack []byte
}

func (p *Panic) Error() string { return fmt.Sprintf("panic: %s\n\n%s", p.Value, p.Stack) }

// ErrGoexit is the failure of a bot that ended its goroutine.
var ErrGoexit = errors.New("it called runtime.Goexit, as t.Fatal does")

// A Driver makes the calls of one bot in one game, one at a time, so a bot that is
// still busy with an earlier call is late for the next one too. Its methods return
// at once, and the bot runs on a goroutine of its own.
type Driver[G any] struct {
	bot      Bot[G]
	me       int
	busy     chan struct{} // full during a call
	watching atomic.Bool   // Start has succeeded, and End has not been called
}

// New returns the driver of the bot that plays snake me.
func New[G any](bot Bot[G], me int) *Driver[G] {
	return &Driver[G]{bot: bot, me: me, busy: make(chan struct{}, 1)}
}

// Start calls the bot's Start, if it has one.
func (d *Driver[G]) Start(ctx context.Context, g G) *Call {
	return d.call(ctx, func() Answer {
		w, ok := d.bot.(watcher[G])
		if !ok {
			return Answer{}
		}
		ctx, cancel := context.WithTimeout(ctx, watcherLimit(ctx))
		defer cancel()
		err := w.Start(ctx, g, d.me)
		d.watching.Store(err == nil)
		return Answer{Err: err}
	})
}

// Move asks the bot to move by a deadline. If ctx ends before the bot is free, it
// is not asked at all.
func (d *Driver[G]) Move(ctx context.Context, g G, deadline time.Time) *Call {
	return d.call(ctx, func() Answer {
		ctx, cancel := context.WithDeadline(ctx, deadline)
		defer cancel()
		a := Answer{Move: d.bot.Move(ctx, g, d.me)}
		if r, ok := d.bot.(remote); ok {
			a.Lapse = r.Err()
		}
		return a
	})
}

// End calls the bot's End if its Start succeeded. That happens once the bot is
// free, however long it takes, and even if ctx has ended.
func (d *Driver[G]) End(ctx context.Context, g G) *Call {
	ctx = context.WithoutCancel(ctx)
	return d.call(ctx, func() Answer {
		if d.watching.Swap(false) {
			ctx, cancel := context.WithTimeout(ctx, watcherLimit(ctx))
			defer cancel()
			d.bot.(watcher[G]).End(ctx, g, d.me)
		}
		return Answer{}
	})
}

// call runs f when the bot is free, unless ctx ends first.
func (d *Driver[G]) call(ctx context.Context, f func() Answer) *Call {
	c := &Call{made: time.Now(), done: make(chan struct{})}
	// A free bot is claimed here and now, so that no later call can get ahead.
	claimed := false
	select {
	case d.busy <- struct{}{}:
		claimed = true
	default:
	}
	go func() {
		defer close(c.done)
		c.answer.Late = true // unless f gets to run
		if !claimed {
			select {
			case d.busy <- struct{}{}:
			case <-ctx.Done():
				return
			}
		}
		defer func() { <-d.busy }()
		if ctx.Err() == nil {
			c.run(f)
		}
	}()
	return c
}

// A Call is one call of a bot's method, which may still be under way.
type Call struct {
	made   time.Time
	done   chan struct{}
	answer Answer // may be read once done is closed
}

func (c *Call) run(f func() Answer) {
	defer func() {
		if value := recover(); value != nil {
			c.answer.Err = &Panic{fmt.Sprint(value), debug.Stack()}
		}
		c.answer.Latency = time.Since(c.made)
	}()
	c.answer = Answer{Err: ErrGoexit} // it stands if f neither returns nor panics
	c.answer = f()
}

// Wait returns the answer, which is late if it has not come by the end of ctx.
func (c *Call) Wait(ctx context.Context) Answer {
	select {
	case <-c.done:
	case <-ctx.Done():
	}
	select {
	case <-c.done:
		if !c.answer.Late {
			return c.answer
		}
	default:
	}
	return Answer{Latency: time.Since(c.made), Late: true}
}

// waitUntil is Wait with a deadline.
func (c *Call) waitUntil(ctx context.Context, deadline time.Time) Answer {
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	a := c.Wait(ctx)
	// Where a busy goroutine holds up the timers, only the clock can tell.
	if a.Latency > deadline.Sub(c.made) {
		a.Move, a.Late = snake.Straight, true
	}
	return a
}

type limitKey struct{}

func withLimit(ctx context.Context, limit time.Duration) context.Context {
	return context.WithValue(ctx, limitKey{}, limit)
}

// Limit returns the time for each move, if a [Team] made ctx.
func Limit(ctx context.Context) (time.Duration, bool) {
	limit, ok := ctx.Value(limitKey{}).(time.Duration)
	return limit, ok
}

func watcherLimit(ctx context.Context) time.Duration {
	limit, _ := Limit(ctx)
	return max(limit, WatcherLimit)
}
