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

// A tile is a square of cells: a word for each row, a bit for each cell.
type tile [tileSide]uint32

// A band is a row of tiles.
type band struct {
	tiles []*tile
	count int // cells in the set, so that a search can skip the band
}

// A Set is an immutable set of cells. A changed copy shares every tile that
// the change did not touch. Points given to it must be on the grid.
type Set struct{ bands []band }

// NewSet returns the empty set for a grid of the given shape.
func NewSet(s Shape) Set {
	across, down := int(s.Width+tileMask)>>tileShift, int(s.Height+tileMask)>>tileShift
	blank := band{tiles: slices.Repeat([]*tile{new(tile)}, across)}
	return Set{slices.Repeat([]band{blank}, down)}
}

// Has reports whether p is in the set.
func (s Set) Has(p Point) bool {
	return s.bands[p.Y>>tileShift].tiles[p.X>>tileShift][p.Y&tileMask]>>(p.X&tileMask)&1 != 0
}

// Len returns the number of cells in the set.
func (s Set) Len() int {
	n := 0
	for i := range s.bands {
		n += s.bands[i].count
	}
	return n
}

// With returns the set with p in it, or out of it.
func (s Set) With(p Point, in bool) Set {
	e := s.Edit()
	e.Put(p, in)
	return e.Set
}

// All yields the cells in the set, row by row.
func (s Set) All() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for i, b := range s.bands {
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

// Equal reports whether two sets of one shape hold the same cells.
func (s Set) Equal(o Set) bool {
	return slices.EqualFunc(s.bands, o.bands, func(a, b band) bool {
		return slices.EqualFunc(a.tiles, b.tiles, func(a, b *tile) bool { return a == b || *a == *b })
	})
}

// nthAbsent returns the cell, counting row by row from 0, that is the nth of
// those not in the set. There must be one.
func (s Set) nthAbsent(n, width int) Point {
	i := 0
	for ; n >= width*tileSide-s.bands[i].count; i++ {
		n -= width*tileSide - s.bands[i].count
	}
	for y := 0; ; y++ {
		for j, t := range s.bands[i].tiles {
			absent := ^t[y] & (^uint32(0) >> max(0, (j+1)*tileSide-width))
			if count := bits.OnesCount32(absent); n >= count {
				n -= count
				continue
			}
			for range n {
				absent &= absent - 1
			}
			return Point{j<<tileShift + bits.TrailingZeros32(absent), i<<tileShift + y}
		}
	}
}

// An Editor makes many changes to a set, and copies each tile at most once.
// Its Set is the result, and is immutable once the Editor is dropped.
type Editor struct {
	Set
	original Set
}

// Edit returns an Editor that starts from s.
func (s Set) Edit() Editor {
	if len(s.bands) > 1 || len(s.bands[0].tiles) > 1 {
		return Editor{Set{clone(s.bands)}, s}
	}
	// Most boards are one tile, and one allocation serves for three.
	own := new(struct {
		bands [1]band
		tiles [1]*tile
		tile  tile
	})
	own.tile = *s.bands[0].tiles[0]
	own.tiles[0] = &own.tile
	own.bands[0] = band{own.tiles[:], s.bands[0].count}
	return Editor{Set{own.bands[:]}, s}
}

// clone is slices.Clone without the cost of append.
func clone[E any](s []E) []E {
	own := make([]E, len(s))
	copy(own, s)
	return own
}

// Put adds p to the set, or takes it out.
func (e *Editor) Put(p Point, in bool) {
	e.putRow(p, 1<<(p.X&tileMask), in)
}

// putRow is Put for the cells of mask, in the row of the tile that holds p.
func (e *Editor) putRow(p Point, mask uint32, in bool) {
	b, t := e.own(p)
	row := &t[p.Y&tileMask]
	if in {
		b.count += bits.OnesCount32(mask &^ *row)
		*row |= mask
	} else {
		b.count -= bits.OnesCount32(mask & *row)
		*row &^= mask
	}
}

// own returns the band and the tile that hold p, fit to be written to.
func (e *Editor) own(p Point) (*band, *tile) {
	i, j := p.Y>>tileShift, p.X>>tileShift
	b, shared := &e.bands[i], e.original.bands[i].tiles
	if b.tiles[j] == shared[j] {
		if &b.tiles[0] == &shared[0] {
			b.tiles = clone(shared)
		}
		own := *shared[j]
		b.tiles[j] = &own
	}
	return b, b.tiles[j]
}

// putPath is Put for the n cells that are reached from p by the moves in the
// high bits of path. It returns the last of them. A straight run is written a
// tile at a time.
func (e *Editor) putPath(s Shape, p Point, path uint64, n int, in bool) Point {
	for n > 0 {
		d := Dir(path >> 62)
		run := min(n, bits.LeadingZeros64(path^uint64(d)*0x5555555555555555)/2)
		p = s.next(p, d)
		switch d {
		case Right:
			run = min(run, tileSide-p.X&tileMask, int(s.Width)-p.X)
			e.putRow(p, (1<<run-1)<<(p.X&tileMask), in)
			p.X += run - 1
		case Left:
			run = min(run, p.X&tileMask+1)
			p.X -= run - 1
			e.putRow(p, (1<<run-1)<<(p.X&tileMask), in)
		case Down:
			run = min(run, tileSide-p.Y&tileMask, int(s.Height)-p.Y)
			e.putColumn(p, run, in)
			p.Y += run - 1
		case Up:
			run = min(run, p.Y&tileMask+1)
			p.Y -= run - 1
			e.putColumn(p, run, in)
		}
		path <<= 2 * run
		n -= run
	}
	return p
}

// putColumn is Put for n cells from p downward, all in one tile.
func (e *Editor) putColumn(p Point, n int, in bool) {
	b, t := e.own(p)
	x, want := p.X&tileMask, uint32(0)
	if in {
		want = 1
	}
	rows, had := t[p.Y&tileMask:][:n], 0
	for i, row := range rows {
		had += int(row >> x & 1)
		rows[i] = row&^(1<<x) | want<<x
	}
	b.count += n*int(want) - had
}
