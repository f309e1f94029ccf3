package arena

import (
	"errors"
	"fmt"

	"example.com/snake"
	"example.com/snake/internal/file/fault"
)

var (
	errZeroGame = errors.New("the game is the zero Game")
	errZeroStep = errors.New("a rule returned the zero Game")
)

// named puts this package's name before err, if there is one.
func named(err error) error { return fault.From("arena", err) }

// invalid returns err, if there is one, as a snake.ErrInvalid from this package.
func invalid(err error) error {
	if err == nil {
		return nil
	}
	return named(fault.New(fault.ErrInvalid, "%v", err))
}

func coords(p snake.Point) string { return fmt.Sprintf("(%d,%d)", p.X, p.Y) }
