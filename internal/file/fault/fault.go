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

// New returns an error that wraps kind without repeating its text.
func New(kind error, format string, args ...any) error {
	return &fault{kind, fmt.Sprintf(format, args...)}
}

type fault struct {
	kind error
	text string
}

func (f *fault) Error() string { return f.text }
func (f *fault) Unwrap() error { return f.kind }
