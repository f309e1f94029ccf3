package setup

import (
	"fmt"
	"runtime/debug"

	"example.com/snake/internal/app/words"
)

// A Panic is a panic in an app's code, caught so that the terminal can be given
// back and a server can go on.
type Panic struct {
	What  string // like "a rule"
	Value string // safe to show
	Stack []byte
}

func (p *Panic) Error() string { return p.What + " panicked: " + p.Value }

// Guard calls f, which runs an app's code, and returns its error or a [*Panic].
func Guard(what string, f func() error) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = &Panic{what, words.Printable(fmt.Sprint(value), 200), debug.Stack()}
		}
	}()
	return f()
}

// plain returns err without the name of the package that made it.
func plain(err error) error { return plainError{err} }

type plainError struct{ err error }

func (e plainError) Error() string { return words.Cause(e.err) }
func (e plainError) Unwrap() error { return e.err }
