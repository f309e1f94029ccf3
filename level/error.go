package level

import (
	"fmt"

	"example.com/snake"
	"example.com/snake/internal/file/fault"
)

// An Error is a mistake in a level. Get at it with [errors.As] and a variable
// of type *Error, to point at the place in an editor or the field in a form.
// Every Error that this package returns wraps [snake.ErrInvalid].
type Error struct {
	// Key is the key at fault, in lower case. It is empty for a mistake in the
	// map, or in the file as a whole.
	Key string
	// Line and Column count from 1, in characters. They are 0 where the mistake
	// has no place in the file, as for a wrong value given to [Level.With].
	Line, Column int
	// Err is the cause. Its text names the key, but not the place.
	Err error
}

// Error returns the place, if there is one, and the cause.
func (e *Error) Error() string {
	switch {
	case e == nil || e.Err == nil:
		return "level: invalid level"
	case e.Line > 0:
		return fmt.Sprintf("level: line %d, column %d: %v", e.Line, e.Column, e.Err)
	}
	return "level: " + e.Err.Error()
}

// Unwrap returns e.Err.
func (e *Error) Unwrap() error {
	if e == nil {
		return nil
	}
	return e.Err
}

// A position is a place in a file, counted from 1. It is zero for what came from no file.
type position struct{ line, column int }

// errorf returns an [*Error] at p that no key is to blame for.
func (p position) errorf(format string, args ...any) error {
	return p.keyErrorf("", format, args...)
}

func (p position) keyErrorf(key, format string, args ...any) error {
	return &Error{Key: key, Line: p.line, Column: p.column, Err: fault.New(snake.ErrInvalid, format, args...)}
}
