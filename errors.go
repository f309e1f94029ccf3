package snake

import (
	"errors"
	"fmt"
)

// Errors to test for with [errors.Is]. The errors that wrap them name the cause.
var (
	// ErrInvalid marks a wrong option, argument or file.
	ErrInvalid = errors.New("snake: invalid input")
	// ErrOccupied marks an edit of a cell that is not empty.
	ErrOccupied = errors.New("snake: cell is occupied")
	// ErrVersion marks a file in a format newer than this release reads.
	ErrVersion = errors.New("snake: file is from a newer version")
)

// A failure wraps one of the errors above without repeating its text.
type failure struct {
	kind error
	text string
}

func (f *failure) Error() string { return "snake: " + f.text }
func (f *failure) Unwrap() error { return f.kind }

func invalidf(format string, args ...any) error {
	return &failure{ErrInvalid, fmt.Sprintf(format, args...)}
}

// coords formats p for a message.
func coords(p Point) string { return fmt.Sprintf("(%d,%d)", p.X, p.Y) }
