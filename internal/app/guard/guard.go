// Package guard runs an app's code, which may panic, end its goroutine or never
// return. Each of those becomes an error, so that the terminal can be given back,
// the game can be saved, and a server can go on.
package guard

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"runtime/debug"
	"sync/atomic"
	"time"

	"example.com/snake/internal/app/words"
)

// Limits on the time for a call.
const (
	Patience               = 10 * time.Second // for one that a player expects at once
	Forever  time.Duration = math.MaxInt64    // for one that only its context ends
)

// A Panic is a call of an app's code that did not return.
type Panic struct {
	What  string // like "a rule"
	How   string // like "panicked: oops"; safe to show
	Stack []byte // nil if the call is still under way
}

func (p *Panic) Error() string { return p.What + " " + p.How }

// IsPanic reports whether err holds a [*Panic].
func IsPanic(err error) bool { return errors.As(err, new(*Panic)) }

// IsStuck reports whether err is of a call that may still be under way.
func IsStuck(err error) bool {
	var p *Panic
	return errors.As(err, &p) && p.Stack == nil
}

// Caught returns the [Panic] for a value that recover gave, which is nil after
// [runtime.Goexit].
func Caught(what string, value any, stack []byte) *Panic {
	if value == nil {
		return &Panic{what, "called runtime.Goexit, as t.Fatal does", stack}
	}
	return &Panic{what, "panicked: " + words.Printable(fmt.Sprint(value), 200), stack}
}

type abort struct{ err error }

// AbortOn ends the guarded call that is under way with err, unless that is nil.
func AbortOn(err error) {
	if err != nil {
		panic(abort{err})
	}
}

// Call is like [Get] for a function that gives no value.
func Call(what string, f func() error) error {
	_, err := Get(what, func() (struct{}, error) { return struct{}{}, f() })
	return err
}

// Get calls f, which runs an app's code, and returns what that does or a [*Panic]. It
// gives up after [Patience].
func Get[T any](what string, f func() (T, error)) (T, error) {
	return Within(context.Background(), Patience, what, f)
}

// Within is like [Get] with another limit. It also gives up when ctx ends, and then
// returns ctx's error.
func Within[T any](ctx context.Context, limit time.Duration, what string, f func() (T, error)) (T, error) {
	var value, none T
	var err error
	if failure := new(Watch).Run(ctx, &Callee{what, limit}, func() { value, err = f() }); failure != nil {
		return none, cmp.Or(ctx.Err(), failure)
	}
	return value, err
}

// A Callee is a part of an app's code, and the time that one call of it may take.
type Callee struct {
	Name  string
	Limit time.Duration
}

// A Watch guards a function that calls an app's code many times, and tells the watch of
// each. So the watch knows whom to blame, and can tell many slow calls from one that hangs.
type Watch struct {
	Grace  time.Duration // how long the function has to return once its context has ended
	callee atomic.Pointer[Callee]
	waited atomic.Int64 // for the present call, in seconds
}

// Calling notes the start of a call.
func (w *Watch) Calling(c *Callee) {
	w.callee.Store(c)
	w.waited.Store(0)
}

// Run calls f. The error is a [*Panic], or from [AbortOn]. Go cannot stop a goroutine, so
// an f that is given up runs on, and nobody else may touch what it changes.
func (w *Watch) Run(ctx context.Context, first *Callee, f func()) error {
	w.Calling(first)
	done := make(chan error, 1)
	go func() {
		returned := false
		defer func() {
			value := recover()
			if aborted, ok := value.(abort); ok {
				done <- aborted.err
			} else if !returned {
				done <- Caught(w.callee.Load().Name, value, appStack())
			}
		}()
		f()
		returned = true
		done <- nil
	}()

	// Seconds are counted one by one, so that the time in which the whole program
	// stands still, as at a breakpoint or after Ctrl-Z, is not held against f.
	seconds := time.NewTicker(time.Second)
	defer seconds.Stop()
	ended := ctx.Done()
	var givenUp <-chan time.Time
	for {
		select {
		case err := <-done:
			return err
		case <-ended:
			ended, givenUp = nil, time.After(w.Grace)
		case <-givenUp:
			return &Panic{What: w.callee.Load().Name, How: "did not return"}
		case <-seconds.C:
			waited := time.Duration(w.waited.Add(1)) * time.Second
			if c := w.callee.Load(); waited >= c.Limit {
				return &Panic{What: c.Name, How: fmt.Sprint("did not return within ", c.Limit)}
			}
		}
	}
}

// appStack returns the stack without the frames from a session down. They are the same
// each time, and would push the cause off a terminal's screen.
func appStack() []byte {
	stack, _, _ := bytes.Cut(debug.Stack(), []byte("/internal/session."))
	return stack[:bytes.LastIndexByte(stack, '\n')+1]
}
