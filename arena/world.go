package arena

import "example.com/snake/internal/engine/random"

// A world is the part of a game that most turns leave alone. Many games share
// one, so only a fresh copy is ever written to.
type world struct {
	Settings
	*terrain
	hazards hazards
	seed    uint64
	key     uint64 // the seed's first draw, from which all others follow
}

func (w *world) setSeed(seed uint64) {
	draws := random.New(seed)
	w.seed, w.key = seed, draws.Uint64()
}

// hunger returns the health that a move costs.
func (w *world) hunger() uint8 {
	if w.Hunger {
		return 1
	}
	return 0
}

// A purpose tells the draws of one turn apart.
type purpose uint64

const (
	forStart purpose = iota + 1
	forFood
	forShrinking
)

// draws returns the random numbers for one purpose in one turn. They depend on
// nothing else, so a game carries no random state from turn to turn, and games
// with one seed shrink alike whatever the snakes do.
//
// Seeds and replays depend on every draw: see docs/arena.md.
func (w *world) draws(p purpose, steps int32) random.Source {
	return random.New(w.key + uint64(p)<<32 + uint64(steps))
}
