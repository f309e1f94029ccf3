package grid

import "math/bits"

// A Set is a set of a board's cells, with a bit for each. Points given to it
// must be on the board. Use an [Editor] to change it.
//
// Most boards are small, and their bits are a few words, row after row. A board
// of more than 1024 cells is cut into tiles, so that a change need not copy it all.
type Set struct {
	words []uint64 // on a small board
	tiled tiled    // on a large one
	width int
}

const maxWords = 1024 / 64

// noWords is what all small, empty sets share. It is never written to.
var noWords [maxWords]uint64

// NewSet returns the empty set for a board.
func NewSet(b *Board) Set {
	if n := (b.Width*b.Height + 63) / 64; n <= maxWords {
		return Set{words: noWords[:n], width: b.Width}
	}
	return Set{tiled: newTiled(b.Width, b.Height), width: b.Width}
}

// Has reports whether p is in the set.
func (s *Set) Has(p Point) bool {
	if s.tiled != nil {
		return s.tiled.has(p)
	}
	i := p.Y*s.width + p.X
	return s.words[i>>6]&(1<<(i&63)) != 0
}

// Len returns the number of cells in the set.
func (s *Set) Len() (n int) {
	for _, band := range s.tiled {
		n += band.count
	}
	for _, word := range s.words {
		n += bits.OnesCount64(word)
	}
	return n
}

// All yields the cells in the set, row by row.
func (s *Set) All(yield func(Point) bool) {
	s.tiled.all(yield)
	for i, word := range s.words {
		for ; word != 0; word &= word - 1 {
			if !yield(s.point(i*64 + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

// point returns the cell of the ith bit of a small set.
func (s *Set) point(i int) Point {
	y := int(uint32(i) / uint32(s.width))
	return Point{i - y*s.width, y}
}

// within reports whether o has every cell of s.
func (s *Set) within(o *Set) bool {
	for p := range s.All {
		if !o.Has(p) {
			return false
		}
	}
	return true
}

// Union returns the cells that are in either of two sets of one board.
func (s *Set) Union(o *Set) Set {
	union := *s
	e := union.Edit()
	for i, word := range o.words {
		union.words[i] |= word
	}
	e.addTiles(o.tiled)
	return union
}

// NthAbsent returns the cell, counting row by row from 0, that is the nth of
// those not in the set. There must be one.
func (s *Set) NthAbsent(n int) Point {
	if s.tiled != nil {
		return s.tiled.nthAbsent(n, s.width)
	}
	for i := 0; ; i++ {
		absent := ^s.words[i]
		count := bits.OnesCount64(absent)
		if n < count {
			return s.point(i*64 + nthBit(absent, n))
		}
		n -= count
	}
}

// nthBit returns the position of the nth bit that is set, counting from 0. It
// halves the bits in question six times.
func nthBit(word uint64, n int) (position int) {
	for half := 32; half > 0; half /= 2 {
		if bits.OnesCount64(word&(1<<((position+half)&63)-1)) <= n {
			position += half
		}
	}
	return position
}
