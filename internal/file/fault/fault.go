// Package fault makes errors that have a kind to test for and a text to read.
package fault

import (
	"errors"
	"fmt"
)

// The kinds of error. Package snake exports them, and says what each means.
var (
	ErrInvalid  = errors.New("snake: invalid input")
	ErrOccupied = errors.New("snake: cell is occupied")
	ErrVersion  = errors.New("snake: file is from a newer version")
)

// New returns an error that wraps kind without repeating its text. If the format gives
// a reason with %w, [errors.As] can find that too.
func New(kind error, format string, args ...any) error {
	return &fault{kind, fmt.Errorf(format, args...)}
}

type fault struct{ kind, text error }

func (f *fault) Error() string      { return f.text.Error() }
func (f *fault) Unwrap() error      { return f.kind }
func (f *fault) As(target any) bool { return errors.As(f.text, target) }

// MarshalText keeps package json from writing the error as {}.
func (f *fault) MarshalText() ([]byte, error) { return []byte(f.Error()), nil }

// From puts the name of a public package before err, if there is an error.
func From(pkg string, err error) error {
	if err == nil {
		return nil
	}
	return &named{pkg, err}
}

// Cause returns err without the names that [From] put before it, which mean
// nothing to a player.
func Cause(err error) error {
	if n, ok := err.(*named); ok {
		return Cause(n.err)
	}
	return err
}

type named struct {
	pkg string
	err error
}

func (n *named) Error() string { return n.pkg + ": " + n.err.Error() }
func (n *named) Unwrap() error { return n.err }
