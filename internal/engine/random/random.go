// Package random draws the numbers that a seed stands for.
//
// Seeds and replays depend on every detail here, so none of it may change.
// docs/formats.md describes it.
package random

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"math/bits"
	"math/rand/v2"

	"example.com/snake/internal/engine/mix"
)

// A Source is a stream of random numbers. A game holds it by value, so drawing
// from one game leaves its copies as they were. Sources may be compared with ==.
type Source struct{ pcg rand.PCG }

// New returns the stream for a seed.
func New(seed uint64) Source { return Source{*rand.NewPCG(seed, 0)} }

// Uint64 returns the next 64 random bits.
func (s *Source) Uint64() uint64 { return s.pcg.Uint64() }

// IntN returns a number in [0, n), each equally likely, for n of 1 or more.
// Package rand has such a method, but this one is part of the file format.
func (s *Source) IntN(n int) int {
	bound := uint64(n)
	for {
		hi, lo := bits.Mul64(s.pcg.Uint64(), bound)
		if lo >= bound || lo >= -bound%bound {
			return int(hi)
		}
	}
}

// MixInto returns h with the state of the stream mixed in. Two outputs stand for
// the state, which package rand does not show as cheaply.
func (s Source) MixInto(h mix.Hash) mix.Hash { return h.Word(s.pcg.Uint64()).Word(s.pcg.Uint64()) }

const pcgPrefix = "pcg:"

// MarshalText returns the state of the stream as 32 hexadecimal digits.
func (s Source) MarshalText() ([]byte, error) {
	state, err := s.pcg.MarshalBinary()
	return hex.AppendEncode(nil, bytes.TrimPrefix(state, []byte(pcgPrefix))), err
}

// UnmarshalText undoes [Source.MarshalText].
func (s *Source) UnmarshalText(text []byte) error {
	state, err := hex.AppendDecode([]byte(pcgPrefix), text)
	if err != nil || s.pcg.UnmarshalBinary(state) != nil {
		return fmt.Errorf("the random state %.40q is not 32 hexadecimal digits", text)
	}
	return nil
}
