package bot

import (
	"errors"
	"fmt"

	"example.com/snake"
)

// Perfect returns a bot that always wins g, or an error that says why it cannot
// promise to.
//
// It accepts a new game with a coiled start and no rules, whose open cells form
// a rectangle with an even side, with any growth and apple count from 1 up,
// wrapped or not. A corridor one cell wide is refused unless it has two cells or
// wraps into a ring, since a snake cannot turn round in it. Other games are
// accepted if the snake already meets the invariant below.
//
// # Why it wins
//
// Cut the floor into 2x2 blocks and make every row and column one-way, so that
// traffic circles each block. Walking round any spanning tree of the blocks then
// visits every cell once. A snake that keeps to these streets fixes some edges
// of the tree: it uses an edge where it crosses between blocks, and rules one
// out where it runs along a block's side. If the used edges close no loop, and
// the ruled-out ones cut off no block, a spanning tree agrees with them all. The
// snake then lies along a cycle through every cell.
//
// The invariant is that this holds at the start and after each meal. The cell
// ahead on the cycle is free until the board is full, so a path to the next
// apple always exists that keeps the invariant, however much the snake grows.
// Apples spawn only at meals, so nothing can upset a path on the way. The bot
// searches for a better path, but takes one only if no move collides and the
// invariant holds at its end. Each meal adds a segment, so the board fills.
//
// Handed a game that does not follow from its last move, the bot plans afresh.
// While it finds no path that restores the invariant, it plays as [Greedy].
func Perfect(g snake.Game) (Bot, error) {
	b := &perfect{}
	err := b.prepare(g)
	if err == nil {
		if b.planner.load(g); b.planner.loopsUntil > 0 {
			err = errors.New("the snake does not lie along a cycle that the bot knows; start it coiled")
		}
	}
	if err != nil {
		return nil, fmt.Errorf("bot: cannot promise to win: %w", err)
	}
	return b, nil
}

type perfect struct {
	route    route
	board    snake.Board
	planner  *planner // for board; nil if it has no streets
	unfit    error    // why not
	fallback greedy
}

// prepare checks all but the snake, and lays the streets if the board is new.
func (b *perfect) prepare(g snake.Game) error {
	switch {
	case g.Over():
		return errors.New("the game is over")
	case len(g.Rules()) > 0:
		return fmt.Errorf("the game has rules %q, which could do anything", g.Rules())
	case g.Growth() == 0:
		return errors.New("the growth is 0, so the snake never fills the board")
	case g.AppleCount() == 0 && !g.WinOnClear():
		return errors.New("the apple count is 0, so no apple spawns")
	}
	if g.Board() != b.board {
		var s *streets
		b.board, b.planner = g.Board(), nil
		if s, b.unfit = newStreets(b.board); b.unfit == nil {
			b.planner = newPlanner(s)
		}
	}
	if b.unfit != nil {
		return b.unfit
	}
	apples := 0
	for f := range g.Food() {
		if apples++; f.Kind != "" || f.ExpiresAt != 0 {
			return errors.New("the board has food that expires or is not an apple")
		}
	}
	empty := g.Board().OpenCells() - (g.Len() - g.Coiled()) - apples
	if apples == 0 || apples < g.AppleCount() && empty > 0 && !g.WinOnClear() {
		return errors.New("an apple is missing, and would spawn between meals")
	}
	return nil
}

func (b *perfect) Move(g snake.Game) snake.Direction {
	if dir, ok := b.route.next(g); ok {
		return dir
	}
	if b.prepare(g) == nil {
		if path := b.planner.plan(g); len(path) > 0 {
			return b.route.start(g, path)
		}
	}
	return b.fallback.Move(g)
}
