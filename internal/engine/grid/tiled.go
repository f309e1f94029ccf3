package grid

import (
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

// flip adds p, a cell of the board that lies in the tile, or takes it out.
func (t *tile) flip(p Point) { t[p.Y&tileMask] ^= 1 << (p.X & tileMask) }

// blank is the tile that all empty sets share. It is never written to.
var blank tile

// A band is a row of tiles.
type band struct {
	tiles []*tile
	count int // cells in the set, so that a search can skip the band
}

// A tiled is the cells of a large [Set]. A changed copy shares every tile that
// the change did not touch.
type tiled []band

func newTiled(width, height int) tiled {
	across, down := (width+tileMask)>>tileShift, (height+tileMask)>>tileShift
	return slices.Repeat(tiled{{tiles: slices.Repeat([]*tile{&blank}, across)}}, down)
}

func (t tiled) has(p Point) bool {
	return t[p.Y>>tileShift].tiles[p.X>>tileShift][p.Y&tileMask]&(1<<(p.X&tileMask)) != 0
}

func (t tiled) all(yield func(Point) bool) {
	for i, b := range t {
		for y := 0; y < tileSide && b.count > 0; y++ {
			for j, tile := range b.tiles {
				for row := tile[y]; row != 0; row &= row - 1 {
					if !yield(Point{j<<tileShift + bits.TrailingZeros32(row), i<<tileShift + y}) {
						return
					}
				}
			}
		}
	}
}

func (t tiled) nthAbsent(n, width int) Point {
	i := 0
	for ; n >= width*tileSide-t[i].count; i++ {
		n -= width*tileSide - t[i].count
	}
	for y := 0; ; y++ {
		for j, tile := range t[i].tiles {
			onBoard := uint32(1)<<uint(width-j*tileSide) - 1
			absent := onBoard &^ tile[y&tileMask]
			count := bits.OnesCount32(absent)
			if n < count {
				return Point{j<<tileShift + nthBit(uint64(absent), n), i<<tileShift + y}
			}
			n -= count
		}
	}
}
