// Package driver calls arena bots, which may be late, may never answer, and may
// panic. No caller ever waits for one past a deadline.
//
// A [Driver] makes the calls of one bot, and a [Team] asks all the bots of a game
// at once. The type of the game is a parameter, so that package arena can use a team.
package driver

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"example.com/snake"
)

// WatcherLimit is the least time that a bot gets for Start and for End.
const WatcherLimit = 5 * time.Second

// An Answer is the outcome of one call.
type Answer struct {
	Move    snake.Direction // Straight if the call was late or failed
	Latency time.Duration
	Late    bool
	Err     error // a [*Panic], errGoexit, or what Start returned
	Lapse   error // why a server gave no move, so that its bot made one up
}

// A Panic is a panic in a bot.
type Panic struct {
	Value string
	Stack []byte
}

func (p *Panic) Error() string { return fmt.Sprintf("panic: %s\n\n%s", p.Value, p.Stack) }

var errGoexit = errors.New("it called runtime.Goexit, as t.Fatal does")

// A Driver makes the calls of one bot in one game, one at a time, so a bot that is
// still busy with an earlier call is late for the next one too. Its methods return
// at once, and the bot runs on a goroutine of its own.
type Driver struct {
	busy chan struct{} // full during a call
}

// New returns a driver whose bot is free.
func New() Driver { return Driver{make(chan struct{}, 1)} }

// Watch runs f, which calls the bot's Start or End. Its time counts from when the bot is free.
func (d Driver) Watch(ctx context.Context, f func(context.Context) error) *Call {
	return d.Do(ctx, func() Answer {
		ctx, cancel := context.WithTimeout(ctx, watcherLimit(ctx))
		defer cancel()
		return Answer{Err: f(ctx)}
	})
}

// Do runs f when the bot is free. If ctx ends first, the call is never answered.
func (d Driver) Do(ctx context.Context, f func() Answer) *Call {
	c := &Call{made: time.Now(), done: make(chan struct{})}
	run := func() {
		if ctx.Err() != nil {
			<-d.busy
			return
		}
		defer func() {
			if value := recover(); value != nil {
				c.answer.Err = &Panic{fmt.Sprint(value), debug.Stack()}
			}
			c.answer.Latency = time.Since(c.made)
			<-d.busy
			close(c.done)
		}()
		c.answer.Err = errGoexit // It stands if f neither returns nor panics.
		c.answer = f()
	}
	select {
	case d.busy <- struct{}{}: // A free bot is claimed here and now, so that no later call can get ahead.
		go run()
	default:
		go func() {
			select {
			case d.busy <- struct{}{}:
				run()
			case <-ctx.Done():
			}
		}()
	}
	return c
}

// A Call is one call of a bot's method, which may still be under way.
type Call struct {
	made   time.Time
	done   chan struct{}
	answer Answer // may be read once done is closed
}

// Wait returns the answer, which is late if it has not come by the end of ctx.
func (c *Call) Wait(ctx context.Context) Answer {
	select {
	case <-c.done:
	case <-ctx.Done():
	}
	select {
	case <-c.done:
		return c.answer
	default:
		return Answer{Latency: time.Since(c.made), Late: true}
	}
}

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

// Limit returns the time for each move, or 0 unless a [Team] made ctx.
func Limit(ctx context.Context) time.Duration {
	limit, _ := ctx.Value(limitKey{}).(time.Duration)
	return limit
}

func watcherLimit(ctx context.Context) time.Duration { return max(Limit(ctx), WatcherLimit) }
