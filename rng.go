package snake

import (
	"math/bits"
	"math/rand/v2"
)

// A source is a game's random numbers. It is held by value, so that each game
// has its own and drawing from one leaves the others as they were.
//
// Seeds and replays depend on every detail here: see docs/formats.md.
type source struct {
	seed uint64
	pcg  rand.PCG
}

func newSource(seed uint64) source { return source{seed, *rand.NewPCG(seed, 0)} }

func randomSeed() uint64 { return rand.Uint64() }

// intN returns a number in [0, n), each equally likely, for n of 1 or more.
// Package rand has such a method, but this one is part of the file format.
func (s *source) intN(n int) int {
	bound := uint64(n)
	for {
		hi, lo := bits.Mul64(s.pcg.Uint64(), bound)
		if lo >= bound || lo >= -bound%bound {
			return int(hi)
		}
	}
}
