package bot

import (
	"fmt"

	"example.com/snake"
	"example.com/snake/bot/internal/perfect"
	"example.com/snake/internal/file/fault"
)

// Perfect returns a bot that always wins g, or an error that says why it cannot
// promise to.
//
// It accepts a new game with a coiled start, no rules and no portals, whose open
// cells form a rectangle that has an even side or wraps. The growth and the apple
// count may be anything from 1 up. A corridor one cell wide is refused unless it
// has two cells or wraps into a ring, since a snake cannot turn round in it.
//
// It accepts every later position of such a game that it has played, so a saved
// game resumes. Any other snake is accepted if the bot sees a safe way to its
// invariant: that after each meal, the snake lies along a cycle through every
// cell. The module's docs/bots.md explains why that wins.
//
// Handed a game that does not follow from its last move, the bot plans afresh.
// While it finds no path that restores the invariant, it plays as [Greedy].
func Perfect(g snake.Game) (Bot, error) {
	b := &perfectBot{}
	if err := b.planner.Check(g); err != nil {
		return nil, fault.From("bot", fmt.Errorf("cannot promise to win: %w", err))
	}
	return b, nil
}

type perfectBot struct {
	planner  perfect.Planner
	route    route
	fallback greedy
}

func (b *perfectBot) Move(g snake.Game) snake.Direction {
	if dir, ok := b.route.next(g); ok {
		return dir
	}
	if path := b.planner.Plan(g); len(path) > 0 {
		return b.route.start(g, path)
	}
	return b.fallback.Move(g)
}
