package arena

import (
	"example.com/snake"
	"example.com/snake/internal/engine/random"
)

// RandomInt returns a random number in [0, n), or 0 if n is less than 1. Go on
// with the game that it returns: g itself would draw the same number again.
func (g Game) RandomInt(n int) (Game, int) {
	if g.state == nil || n < 1 {
		return g, 0
	}
	draws := g.takeDraws()
	return g, draws.IntN(n)
}

// RandomCell returns a random empty cell, each equally likely, and false if
// there is none. It picks a cell with a mark only if all the empty ones have one,
// and heeds [WithSafeFood]. As with [Game.RandomInt], go on with the game that it
// returns.
func (g Game) RandomCell() (Game, snake.Point, bool) {
	at, found := snake.Point{}, false
	if g.state != nil {
		draws := g.takeDraws()
		g.drawCells(1, 0, &draws, func(c cell) { at, found = g.state.point(c), true })
	}
	return g, at, found
}

// Reseed returns g with another seed for the turns to come. A search can use it
// to try several futures, or to avoid knowing the real one.
func (g Game) Reseed(seed uint64) Game {
	if g.state != nil {
		st := g.copyState()
		st.setSeed(seed)
		st.drawn = 0
	}
	return g
}

func (st *state) setSeed(seed uint64) {
	draws := random.New(seed)
	st.seed, st.key = seed, draws.Uint64()
}

// A purpose tells the draws of one turn apart.
type purpose uint64

const (
	forStart purpose = iota + 1
	forFood
	forShrinking
	forRules
)

// draws returns the random numbers for one purpose in one turn. They depend on
// nothing else, so games with one seed shrink alike whatever the snakes do.
//
// Seeds and replays depend on every draw: see docs/arena.md.
func (st *state) draws(p purpose, steps int32) random.Source {
	return random.New(st.key + uint64(p)<<32 + uint64(steps))
}

// takeDraws returns random numbers for a rule, and moves g on to the next ones.
func (g *Game) takeDraws() random.Source {
	st := g.copyState()
	st.drawn++
	turn := st.draws(forRules, g.steps)
	return random.New(turn.Uint64() + st.drawn)
}

// take returns a random cell, and puts the last in its place, so the caller can shorten the list.
func take(list []cell, draws *random.Source) cell {
	i := draws.IntN(len(list))
	taken := list[i]
	list[i] = list[len(list)-1]
	return taken
}
