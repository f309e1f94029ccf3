package grid

import (
	"iter"
	"math/bits"
	"slices"
)

const (
	tileShift = 5
	tileSide  = 1 << tileShift
	tileMask  = tileSide - 1
)

// A tile is a square of cells: a word for each row, and a bit for each cell.
type tile [tileSide]uint32

// blank is the tile that all empty sets share. It is never written to.
var blank tile

// A band is a row of tiles.
type band struct {
	tiles []*tile
	count int // cells in the set, so that a search can skip the band
}

// A Set is a set of a board's cells. A plain copy is a snapshot. Points given to
// it must be on the board.
//
// Most boards fit in one tile, which the Set holds itself, so that a change
// needs no allocation. On a larger board it points to bands of tiles, and a
// change copies only the tiles that it touches.
type Set struct {
	bands []band // nil on a small board
	small tile
}

// NewSet returns the empty set for a board.
func NewSet(b *Board) Set { return Set{bands: blankBands(b.width, b.height)} }

func blankBands(width, height int) []band {
	if width <= tileSide && height <= tileSide {
		return nil
	}
	across, down := (width+tileMask)>>tileShift, (height+tileMask)>>tileShift
	return slices.Repeat([]band{{tiles: slices.Repeat([]*tile{&blank}, across)}}, down)
}

// Has reports whether p is in the set.
func (s *Set) Has(p Point) bool {
	t := &s.small
	if s.bands != nil {
		t = s.bands[p.Y>>tileShift].tiles[p.X>>tileShift]
	}
	return t[p.Y&tileMask]&(1<<(p.X&tileMask)) != 0
}

// Len returns the number of cells in the set.
func (s *Set) Len() int {
	n := s.small.count()
	for _, b := range s.bands {
		n += b.count
	}
	return n
}

func (t *tile) count() (n int) {
	for _, row := range t {
		n += bits.OnesCount32(row)
	}
	return n
}

// All yields the cells in the set, row by row.
func (s *Set) All() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		bands := s.bands
		if bands == nil {
			bands = []band{{[]*tile{&s.small}, s.small.count()}}
		}
		for i, b := range bands {
			for y := 0; y < tileSide && b.count > 0; y++ {
				for j, t := range b.tiles {
					for row := t[y]; row != 0; row &= row - 1 {
						if !yield(Point{j<<tileShift + bits.TrailingZeros32(row), i<<tileShift + y}) {
							return
						}
					}
				}
			}
		}
	}
}

func (s *Set) equal(o *Set) bool {
	return s.small == o.small && slices.EqualFunc(s.bands, o.bands, func(a, b band) bool {
		return slices.EqualFunc(a.tiles, b.tiles, func(a, b *tile) bool { return a == b || *a == *b })
	})
}

// Union returns the cells that are in either of two sets of one board.
func (s *Set) Union(o *Set) Set {
	union := *s
	union.small.add(&o.small)
	e := union.Edit()
	for i, b := range o.bands {
		for j, t := range b.tiles {
			if t != &blank {
				own, count := e.own(Point{j << tileShift, i << tileShift})
				*count += own.add(t)
			}
		}
	}
	return union
}

// add puts the cells of o in t, and returns how many of them are new.
func (t *tile) add(o *tile) (added int) {
	for y, row := range o {
		added += bits.OnesCount32(row &^ t[y])
		t[y] |= row
	}
	return added
}

// NthAbsent returns the cell, counting row by row from 0, that is the nth of
// those not in the set. There must be one.
func (s *Set) NthAbsent(n, width int) Point {
	if s.bands == nil {
		for y, columns := 0, firstColumns(width); ; y++ {
			absent := columns &^ s.small[y&tileMask]
			count := bits.OnesCount32(absent)
			if n < count {
				return Point{nthBit(absent, n), y}
			}
			n -= count
		}
	}
	i := 0
	for ; n >= width*tileSide-s.bands[i].count; i++ {
		n -= width*tileSide - s.bands[i].count
	}
	for y := 0; ; y++ {
		for j, t := range s.bands[i].tiles {
			absent := firstColumns(width-j*tileSide) &^ t[y&tileMask]
			count := bits.OnesCount32(absent)
			if n < count {
				return Point{j<<tileShift + nthBit(absent, n), i<<tileShift + y}
			}
			n -= count
		}
	}
}

// firstColumns returns a row with the first n cells in it.
func firstColumns(n int) uint32 { return 1<<uint(n) - 1 }

// nthBit returns the position of the nth bit that is set, counting from 0.
func nthBit(word uint32, n int) int {
	for range n {
		word &= word - 1
	}
	return bits.TrailingZeros32(word)
}
