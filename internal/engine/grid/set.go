package grid

import (
	"iter"
	"math/bits"
	"slices"
)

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
	if n := (b.width*b.height + 63) / 64; n <= maxWords {
		return Set{words: noWords[:n], width: b.width}
	}
	return Set{tiled: newTiled(b.width, b.height), width: b.width}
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
	if s.tiled != nil {
		return s.tiled.len()
	}
	for _, word := range s.words {
		n += bits.OnesCount64(word)
	}
	return n
}

// All yields the cells in the set, row by row.
func (s *Set) All() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		if s.tiled != nil {
			s.tiled.all(yield)
		}
		for i, word := range s.words {
			for ; word != 0; word &= word - 1 {
				if !yield(s.point(i*64 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// point returns the cell of the ith bit of a small set.
func (s *Set) point(i int) Point {
	y := int(uint32(i) / uint32(s.width))
	return Point{i - y*s.width, y}
}

// equal is for sets of boards of one size.
func (s *Set) equal(o *Set) bool {
	return slices.Equal(s.words, o.words) && s.tiled.equal(o.tiled)
}

// Union returns the cells that are in either of two sets of one board.
func (s *Set) Union(o *Set) Set {
	union := *s
	e := union.Edit()
	for i, word := range o.words {
		union.words[i] |= word
	}
	if o.tiled != nil {
		e.addTiles(o.tiled)
	}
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

// nthBit returns the position of the nth bit that is set, counting from 0.
// It has no loop over the bits, whose end the processor would guess wrong.
func nthBit(word uint64, n int) int {
	const eachByte, topBits = 0x0101010101010101, 0x8080808080808080

	// Count the bits of each pair, then of each four, and then of each byte.
	counts := word - word>>1&(0x55*eachByte)
	counts = counts&(0x33*eachByte) + counts>>2&(0x33*eachByte)
	counts = (counts + counts>>4) & (0x0f * eachByte)

	// The product has in each byte the sum of the counts up to it. Taking that
	// from n+128 leaves the top bit of the bytes that lie wholly before the bit.
	sums := counts * eachByte
	before := (((uint64(n)*eachByte | topBits) - sums) & topBits >> 7 * eachByte >> 56 * 8) & 63
	n -= int(sums << 8 >> before & 0xff)
	return int(before) + int(nthBitOfByte[word>>before&0xff][n&7])
}

var nthBitOfByte = func() (table [256][8]uint8) {
	for b := range table {
		for n, rest := 0, uint(b); rest != 0; n, rest = n+1, rest&(rest-1) {
			table[b][n] = uint8(bits.TrailingZeros(rest))
		}
	}
	return table
}()
