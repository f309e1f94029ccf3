package grid

import (
	"math/bits"
	"slices"
)

// A Set is a set of a board's cells, with a bit for each. Points given to it
// must be on the board. Use an [Editor] to change it.
//
// The bits are numbered row by row, and lie in words of 64. Most boards are small,
// and have a plain list of words. On a board of more than 1024 cells each row
// takes [MaxSide] numbers, and the words are kept in tiles, so that a changed copy
// shares every tile that the change did not touch.
type Set struct {
	words  []uint64 // on a small board
	bands  []*band  // on a large one
	width  uint16
	stride uint16 // the numbers that a row takes
	end    uint32 // the numbers that all rows take
}

const (
	maxSmall = 1024
	tileRows = 16
	bandBits = tileRows * MaxSide
)

// A tile is 64 columns of 16 rows: a word for each row.
type tile [tileRows]uint64

// A band is a row of tiles.
type band struct {
	tiles [MaxSide / 64]*tile
	count int // cells in the set, so that a search can skip the band
}

// All empty sets share these. They are never written to.
var (
	noWords   [maxSmall / 64]uint64
	blankBand = band{tiles: [MaxSide / 64]*tile(slices.Repeat([]*tile{{}}, MaxSide/64))}
)

// NewSet returns the empty set for a board.
func NewSet(b *Board) Set {
	width := uint16(b.Width)
	if cells := b.Width * b.Height; cells <= maxSmall {
		return Set{words: noWords[:(cells+63)/64], width: width, stride: width, end: uint32(cells)}
	}
	bands := slices.Repeat([]*band{&blankBand}, (b.Height+tileRows-1)/tileRows)
	return Set{bands: bands, width: width, stride: MaxSide, end: uint32(b.Height * MaxSide)}
}

// number returns the number of the bit for p.
func (s *Set) number(p Point) uint { return uint(p.Y*int(s.stride) + p.X) }

// point undoes number.
func (s *Set) point(i uint) Point {
	return Point{int(uint32(i) % uint32(s.stride)), int(uint32(i) / uint32(s.stride))}
}

// word returns the word that holds bit i.
func (s *Set) word(i uint) uint64 {
	if s.bands == nil {
		return s.words[i/64]
	}
	return s.bands[i/bandBits].tiles[i%MaxSide/64][i/MaxSide%tileRows]
}

// span returns how many cells the word that begins with bit i stands for, and
// where the next word begins.
func (s *Set) span(i uint) (cells, next uint) {
	if rest := uint(s.width) - i%MaxSide; s.bands != nil && rest <= 64 {
		return rest, i - i%MaxSide + MaxSide
	}
	return 64, i + 64
}

// Has reports whether p is in the set.
func (s *Set) Has(p Point) bool {
	i := s.number(p)
	return s.word(i)&(1<<(i%64)) != 0
}

// usedWords yields each word that may have a cell, after the number of its first bit.
func (s *Set) usedWords(yield func(uint, uint64) bool) {
	for i := uint(0); i < uint(s.end); {
		if s.bands != nil && s.bands[i/bandBits].count == 0 {
			i += bandBits
			continue
		}
		if !yield(i, s.word(i)) {
			return
		}
		_, i = s.span(i)
	}
}

// All yields the cells in the set, row by row.
func (s *Set) All(yield func(Point) bool) {
	for i, word := range s.usedWords {
		for ; word != 0; word &= word - 1 {
			if !yield(s.point(i + uint(bits.TrailingZeros64(word)))) {
				return
			}
		}
	}
}

// Union returns the cells that are in either of two sets of one board, and how many
// of them s lacks.
func (s *Set) Union(o *Set) (union Set, added int) {
	union = *s
	e := union.Edit()
	for i, word := range o.usedWords {
		if extra := word &^ s.word(i); extra != 0 {
			e.flipBits(i, extra, bits.OnesCount64(extra))
			added += bits.OnesCount64(extra)
		}
	}
	return union, added
}

// NthAbsent returns the cell, counting row by row from 0, that is the nth of
// those not in the set. There must be one.
func (s *Set) NthAbsent(n int) Point {
	i := uint(0)
	for _, band := range s.bands {
		absent := tileRows*int(s.width) - band.count
		if n < absent {
			break
		}
		i, n = i+bandBits, n-absent
	}
	for {
		cells, next := s.span(i)
		word := s.word(i)
		absent := int(cells) - bits.OnesCount64(word)
		if n < absent {
			return s.point(i + nthBit(^word, n))
		}
		i, n = next, n-absent
	}
}

// nthBit finds the nth bit that is set, counting from 0, by binary search.
func nthBit(word uint64, n int) (position uint) {
	for half := uint(32); half > 0; half /= 2 {
		if bits.OnesCount64(word&(1<<((position+half)%64)-1)) <= n {
			position += half
		}
	}
	return position
}
