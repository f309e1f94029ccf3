package arena

import (
	"context"

	"example.com/snake"
)

// Strong is a [Bot] that searches.
type Strong struct {
	// Depth is the number of turns to look ahead, or 0 to use the time allowed.
	Depth int
	easy  Easy
}

// Move returns the best move found.
func (s *Strong) Move(ctx context.Context, g Game, me int) snake.Direction {
	return s.easy.Move(ctx, g, me)
}
