package snake

import (
	"fmt"

	"example.com/snake/internal/file/fault"
)

// Errors to test for with [errors.Is]. The errors that wrap them name the cause.
var (
	// ErrInvalid marks a wrong option, argument or file.
	ErrInvalid = fault.ErrInvalid
	// ErrOccupied marks an edit of a cell that is not empty.
	ErrOccupied = fault.ErrOccupied
	// ErrVersion marks a file in a format newer than this release reads.
	ErrVersion = fault.ErrVersion
)

func invalidf(format string, args ...any) error {
	return named(fault.New(ErrInvalid, format, args...))
}

// named puts the package's name before an error, if there is one.
func named(err error) error { return fault.From("snake", err) }

func coords(p Point) string { return fmt.Sprintf("(%d,%d)", p.X, p.Y) }
