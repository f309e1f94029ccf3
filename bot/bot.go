// Package bot has computer players.
//
// [Greedy] plays any game fairly well. [Perfect] plays open boards, and always
// fills them. Both are deterministic, and neither peeks at future apples.
// [Solve] finds the shortest win of a puzzle, or shows that there is none.
package bot

import (
	"context"

	"example.com/snake"
	"example.com/snake/internal/file/fault"
)

// A Bot chooses moves. It may keep a plan between calls, so give each goroutine
// its own. It must cope with any game that it is handed next, whether or not
// that follows from the last.
type Bot interface {
	Move(g snake.Game) snake.Direction
}

// Func lets a function serve as a [Bot].
type Func func(snake.Game) snake.Direction

// Move returns f(g), or [snake.Straight] if f is nil.
func (f Func) Move(g snake.Game) snake.Direction {
	if f == nil {
		return snake.Straight
	}
	return f(g)
}

// Play lets b play g until the game is over or maxSteps moves are made, and
// returns the last game. If that is not over, the bot stalled. For no limit,
// pass [math.MaxInt]. The error is that of ctx, or names a rule that returned the
// zero Game. It comes with the game so far.
func Play(ctx context.Context, g snake.Game, b Bot, maxSteps int) (snake.Game, error) {
	for i := 0; i < maxSteps && b != nil && !g.Over(); i++ {
		if ctx.Err() != nil {
			return g, ctx.Err()
		}
		next, events := g.Step(b.Move(g))
		if next.IsZero() {
			return g, brokenRule(events)
		}
		g = next
	}
	return g, nil
}

// brokenRule words the one event of a step that gave the zero Game.
func brokenRule(events []snake.Event) error {
	return fault.From("bot", fault.New(snake.ErrInvalid, "%s", events[0].(snake.Died).Cause))
}
