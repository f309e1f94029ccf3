// Package guard runs an app's code, which may panic, end its goroutine or never
// return. Each of those becomes an error, so that the terminal can be given back,
// the game can be saved, and a server can go on.
package guard

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime/debug"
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

// Caught returns the [Panic] for a value that recover gave, which is nil after
// [runtime.Goexit].
func Caught(what string, value any, stack []byte) *Panic {
	if value == nil {
		return &Panic{what, "called runtime.Goexit, as t.Fatal does", stack}
	}
	return &Panic{what, "panicked: " + words.Printable(fmt.Sprint(value), 200), stack}
}

// Call calls f, which runs an app's code, and returns its error or a [*Panic]. It
// gives up after [Patience].
func Call(what string, f func() error) error {
	_, err := Get(what, func() (struct{}, error) { return struct{}{}, f() })
	return err
}

// Get is like [Call] for a function that gives a value.
func Get[T any](what string, f func() (T, error)) (T, error) {
	return Within(context.Background(), Patience, what, f)
}

// Within is like [Get] with another limit. It also gives up when ctx ends, and then
// returns ctx's error. Go cannot stop a goroutine, so an f that is given up runs on:
// it should hand over its result by returning it.
func Within[T any](ctx context.Context, limit time.Duration, what string, f func() (T, error)) (T, error) {
	var value, none T
	done := make(chan error, 1)
	go func() {
		var err error
		returned := false
		defer func() {
			if !returned {
				err = Caught(what, recover(), debug.Stack())
			}
			done <- err
		}()
		value, err = f()
		returned = true
	}()

	// Seconds are counted one by one, so that the time in which the whole program
	// stands still, as at a breakpoint or after Ctrl-Z, is not held against f.
	for waited := time.Duration(0); waited < limit; waited += time.Second {
		select {
		case err := <-done:
			return value, err
		case <-ctx.Done():
			return none, ctx.Err()
		case <-time.After(time.Second):
		}
	}
	return none, &Panic{What: what, How: fmt.Sprint("did not return within ", limit)}
}
