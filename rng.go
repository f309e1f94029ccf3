package snake

import (
	"example.com/snake/internal/engine/items"
	"example.com/snake/internal/engine/random"
)

// A game carries its own stream of random numbers, which a seed starts. To draw
// from it is to change the game, like any other edit. So a game that is stepped
// twice draws the same both times, and a replay needs only the moves.
//
// Seeds and replays depend on every draw here, so none of it may change.

// WithSeed fixes the game's random numbers. The same options, seed and moves
// give the same game on every platform and in every later release. By default
// the seed is random; [Game.Seed] tells it.
func WithSeed(seed uint64) Option { return func(s *setup) { s.seed = seed } }

// Seed returns the seed of the game's random numbers. See [WithSeed].
func (g Game) Seed() uint64 { return g.view().seed }

// Reseed returns the game with its random numbers restarted from seed. A search
// that steps a reseeded copy cannot see where the real apples will fall.
// Food that is on the board stays; for a fresh game, use [New] and [WithSeed].
func (g Game) Reseed(seed uint64) Game {
	return g.edit(func(s *state) { s.reseed(seed) })
}

func (s *state) reseed(seed uint64) { s.seed, s.random = seed, random.New(seed) }

// RandomInt returns a random number in [0, n), or 0 if n is less than 1. Go on
// with the game that it returns: g itself would draw the same number again.
func (g Game) RandomInt(n int) (Game, int) {
	drawn := 0
	if n >= 1 {
		g = g.edit(func(s *state) { drawn = s.random.IntN(n) })
	}
	return g, drawn
}

// RandomCell returns a random empty cell, each equally likely, and false if
// there is none. It picks a cell with a [Mark] only if all the empty ones have
// one. As with [Game.RandomInt], go on with the game that it returns.
func (g Game) RandomCell() (Game, Point, bool) {
	d := draft{Game: g}
	cell, ok := d.randomCell()
	return d.finish(), cell, ok
}

func (d *draft) dropApple() (Point, bool) {
	at, ok := d.randomCell()
	if ok {
		d.addFood(at, items.Food{}, nil)
	}
	return at, ok
}

// randomCell numbers the empty cells row by row, and draws one. It leaves out
// the marked ones, unless no others are left.
func (d *draft) randomCell() (Point, bool) {
	count := d.Board().OpenCells() - d.covered() - d.view().food.Len()
	if count == 0 {
		return Point{}, false
	}
	s := d.own()
	s.grid.Commit(&d.trail)
	leftOut := s.grid.TakenCells()
	if s.marks != nil {
		if union, marked := leftOut.Union(s.marks.Cells()); marked < count {
			leftOut, count = &union, count-marked
		}
	}
	return Point(leftOut.NthAbsent(s.random.IntN(count))), true
}
