// Package ask calls a bot that may be late, may never answer, or may panic.
package ask

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"example.com/snake"
)

// An Answer is the outcome of one call.
type Answer struct {
	Move    snake.Direction // Straight if the call was late or panicked
	Latency time.Duration
	Late    bool
	Panic   error // what the call panicked with, and where
}

// A Line leads to one bot. It makes one call at a time, so a bot that is still
// busy with an earlier call is late for the next one too.
type Line struct{ busy chan struct{} }

// NewLine returns a line that is free.
func NewLine() Line { return Line{make(chan struct{}, 1)} }

// Call runs f in a goroutine, with a context that ends after limit. It waits for
// the answer until grace after that, or until ctx ends. The grace lets a bot use
// all of its time, and answer when its context tells it to.
func (l Line) Call(ctx context.Context, limit, grace time.Duration, f func(context.Context) snake.Direction) Answer {
	start := time.Now()
	wait, stopWaiting := context.WithTimeout(ctx, limit+grace)
	defer stopWaiting()
	select {
	case l.busy <- struct{}{}:
	case <-wait.Done():
		return Answer{Latency: time.Since(start), Late: true}
	}

	answers := make(chan Answer, 1)
	go func() {
		var a Answer
		defer func() {
			if v := recover(); v != nil {
				a.Panic = fmt.Errorf("panic: %v\n\n%s", v, debug.Stack())
			}
			a.Latency = time.Since(start)
			<-l.busy
			answers <- a
		}()
		ctx, cancel := context.WithDeadline(ctx, start.Add(limit))
		defer cancel()
		a.Move = f(ctx)
	}()

	select {
	case a := <-answers:
		// Where a busy goroutine holds up the timers, only the clock can tell.
		if a.Late = a.Latency > limit+grace; a.Late {
			a.Move = snake.Straight
		}
		return a
	case <-wait.Done():
		return Answer{Latency: time.Since(start), Late: true}
	}
}

type limitKey struct{}

// WithLimit returns a context that tells a bot the time limit for each move.
func WithLimit(ctx context.Context, limit time.Duration) context.Context {
	return context.WithValue(ctx, limitKey{}, limit)
}

// Limit returns what [WithLimit] put in ctx, or false.
func Limit(ctx context.Context) (time.Duration, bool) {
	limit, ok := ctx.Value(limitKey{}).(time.Duration)
	return limit, ok
}
