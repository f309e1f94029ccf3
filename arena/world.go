package arena

import (
	"math/bits"

	"example.com/snake/internal/random"
)

// A world is the part of a game that most turns leave alone. Many games share
// one, so only a fresh copy is ever written to.
type world struct {
	Settings
	*terrain
	hazards hazards
	seed    uint64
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
	return random.New(mix(mix(0, w.seed), uint64(p)<<32|uint64(steps)))
}

// mix returns a hash of the hash h and the word that follows it. The draws
// depend on it, so it may not change.
func mix(h, word uint64) uint64 {
	const golden, odd = 0x9e3779b97f4a7c15, 0xd1342543de82ef95
	hi, lo := bits.Mul64((h^word)+golden, odd)
	return hi ^ lo
}
