// Package guard catches the panics of an app's code, so that the terminal can be
// given back and a server can go on.
package guard

import (
	"errors"
	"fmt"
	"runtime/debug"

	"example.com/snake/internal/app/words"
)

// A Panic is a panic in an app's code.
type Panic struct {
	What  string // like "a rule"
	Value string // safe to show
	Stack []byte
}

func (p *Panic) Error() string { return p.What + " panicked: " + p.Value }

// IsPanic reports whether err holds a [*Panic].
func IsPanic(err error) bool { return errors.As(err, new(*Panic)) }

// Caught returns the [Panic] for a value that recover gave.
func Caught(what string, value any, stack []byte) *Panic {
	return &Panic{what, words.Printable(fmt.Sprint(value), 200), stack}
}

// Call calls f, which runs an app's code, and returns its error or a [*Panic].
func Call(what string, f func() error) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = Caught(what, value, debug.Stack())
		}
	}()
	return f()
}

// Get is like [Call] for a function that gives a value.
func Get[T any](what string, f func() (T, error)) (value T, err error) {
	err = Call(what, func() error {
		value, err = f()
		return err
	})
	return value, err
}
