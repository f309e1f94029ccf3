package grid

// An Editor changes a [Set] in place, and leaves the set's earlier copies as
// they were. However many changes it makes, it copies each tile at most once.
type Editor struct {
	set     *Set
	shared  []band // the bands that the earlier copies still use
	ignored int    // stands in for the count of a band, on a small board
}

// Edit returns an Editor for s. Do not copy s until the editing is done.
func (s *Set) Edit() Editor { return Editor{set: s, shared: s.bands} }

// own returns the tile that holds p and the count of its band, fit to be
// written to.
func (e *Editor) own(p Point) (*tile, *int) {
	if e.shared == nil {
		return &e.set.small, &e.ignored
	}
	return e.unshare(p.Y>>tileShift, p.X>>tileShift)
}

// unshare copies the way down to tile j of band i, as far as it is still shared.
func (e *Editor) unshare(i, j int) (*tile, *int) {
	if &e.set.bands[0] == &e.shared[0] {
		e.set.bands = clone(e.shared)
	}
	b, shared := &e.set.bands[i], e.shared[i].tiles
	if b.tiles[j] == shared[j] {
		if &b.tiles[0] == &shared[0] {
			b.tiles = clone(shared)
		}
		own := *shared[j]
		b.tiles[j] = &own
	}
	return b.tiles[j], &b.count
}

// clone is slices.Clone without the cost of append.
func clone[E any](s []E) []E {
	own := make([]E, len(s))
	copy(own, s)
	return own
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
	t, count := e.own(p)
	t[p.Y&tileMask] ^= 1 << (p.X & tileMask)
	*count += change
	return change
}

// flip goes over the n cells that begin at p and follow a snake's path, and
// returns the last. With a change of 1 it adds them, and none may be in the set.
// With -1 it takes them out, and all must be.
func (e *Editor) flip(b *Board, p Point, moves path, n, change int) Point {
	if e.shared == nil && !b.wrap && b.ends == nil {
		return e.set.small.flip(p, moves, n)
	}
	for {
		t, count := e.own(p)
		corner := Point{p.X &^ tileMask, p.Y &^ tileMask}
		width, height := min(tileSide, b.width-corner.X), min(tileSide, b.height-corner.Y)
		if b.ends != nil {
			width = 0 // Any move may enter a portal, so each goes through follow.
		}

		// This loop stays within the tile, where a move is only an addition.
		x, y, before := p.X&tileMask, p.Y&tileMask, n
		for {
			t[y&tileMask] ^= 1 << (x & tileMask)
			n--
			nextX, nextY := x+moves.first().dx(), y+moves.first().dy()
			if n == 0 || uint(nextX) >= uint(width) || uint(nextY) >= uint(height) {
				break
			}
			x, y, moves = nextX, nextY, moves.skip(1)
		}
		*count += change * (before - n)

		p = Point{corner.X + x, corner.Y + y}
		if n == 0 {
			return p
		}
		p, moves = b.follow(p, moves.first()), moves.skip(1)
	}
}

// flip is [Editor.flip] for the usual board, where no path leaves the tile.
func (t *tile) flip(p Point, moves path, n int) Point {
	for {
		t[p.Y&tileMask] ^= 1 << (p.X & tileMask)
		if n--; n == 0 {
			return p
		}
		p.X, p.Y, moves = p.X+moves.first().dx(), p.Y+moves.first().dy(), moves.skip(1)
	}
}
