package grid

import "math/bits"

// An Editor changes a [Set], and leaves the set's earlier copies as they were.
// However many changes it makes, it copies each word and each tile at most once.
type Editor struct {
	set    *Set
	shared tiled // what the earlier copies of a large set still use
}

// Edit returns an Editor for s. Do not copy s until the editing is done.
func (s *Set) Edit() Editor {
	s.words = clone(s.words)
	return Editor{s, s.tiled}
}

// clone is slices.Clone without the cost of append.
func clone[E any](s []E) []E {
	own := make([]E, len(s))
	copy(own, s)
	return own
}

// ownTile returns the tile that holds p and the count of its band, fit to be
// written to. It copies the way down to them, as far as that is still shared.
func (e *Editor) ownTile(p Point) (*tile, *int) {
	if &e.set.tiled[0] == &e.shared[0] {
		e.set.tiled = clone(e.shared)
	}
	i, j := p.Y>>tileShift, p.X>>tileShift
	b, shared := &e.set.tiled[i], e.shared[i].tiles
	if b.tiles[j] == shared[j] {
		if &b.tiles[0] == &shared[0] {
			b.tiles = clone(shared)
		}
		own := *shared[j]
		b.tiles[j] = &own
	}
	return b.tiles[j], &b.count
}

// Put adds p to the set, or takes it out. It returns the change in the number of
// cells, which is 0 if there was nothing to do.
func (e *Editor) Put(p Point, in bool) (change int) {
	if e.set.Has(p) == in {
		return 0
	}
	change = -1
	if in {
		change = 1
	}
	e.flip(p, change)
	return change
}

// flip adds p, which is not in the set, with a change of 1. With -1 it takes out
// p, which is.
func (e *Editor) flip(p Point, change int) {
	if e.shared == nil {
		i := p.Y*e.set.width + p.X
		e.set.words[i>>6] ^= 1 << (i & 63)
		return
	}
	t, count := e.ownTile(p)
	t.flip(p)
	*count += change
}

// flipPath flips the n cells that begin at p and follow a snake's path, and
// returns the last. n is at least 1.
func (e *Editor) flipPath(b *Board, p Point, moves path, n, change int) Point {
	if e.shared == nil && !b.Wraps && b.ends == nil {
		return e.set.flipPlainPath(p, moves, n)
	}
	for {
		if e.shared == nil || b.ends != nil {
			e.flip(p, change)
			n--
		} else {
			p, moves, n = e.flipWithinTile(b, p, moves, n, change)
		}
		if n == 0 {
			return p
		}
		p, moves = b.follow(p, moves.first()), moves.skip(1)
	}
}

// flipPlainPath is flipPath for the usual board, where a move is only an addition.
func (s *Set) flipPlainPath(p Point, moves path, n int) Point {
	words, strides := s.words, [4]int{Up: -s.width, Right: 1, Down: s.width, Left: -1}
	for i := p.Y*s.width + p.X; ; moves = moves.skip(1) {
		words[i>>6] ^= 1 << (i & 63)
		n--
		if n == 0 {
			return s.point(i)
		}
		i += strides[moves.first()]
	}
}

// flipWithinTile is flipPath as far as the path stays in the tile of p. It also
// returns the rest of the path, and how many cells are left.
func (e *Editor) flipWithinTile(b *Board, p Point, moves path, n, change int) (Point, path, int) {
	t, count := e.ownTile(p)
	corner := Point{p.X &^ tileMask, p.Y &^ tileMask}
	width, height := min(tileSide, b.Width-corner.X), min(tileSide, b.Height-corner.Y)
	at := pack(Point{p.X & tileMask, p.Y & tileMask})
	for left := n - 1; ; left-- {
		t.flip(unpack(at))
		next := at + packedDelta[moves.first()]
		if left == 0 || unpack(next).X >= width || unpack(next).Y >= height {
			*count += change * (n - left)
			return unpack(pack(corner) + at), moves, left
		}
		at, moves = next, moves.skip(1)
	}
}

// addTiles adds the cells of another large set.
func (e *Editor) addTiles(o tiled) {
	for i, b := range o {
		for j, t := range b.tiles {
			if t == &blank {
				continue
			}
			own, count := e.ownTile(Point{j << tileShift, i << tileShift})
			for y, row := range t {
				*count += bits.OnesCount32(row &^ own[y])
				own[y] |= row
			}
		}
	}
}
