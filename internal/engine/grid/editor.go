package grid

import "slices"

// An Editor changes a [Set], and leaves the set's earlier copies as they were.
// However many changes it makes, it copies each word and each tile at most once.
type Editor struct {
	set    *Set
	shared []*band // what the earlier copies of a large set still use
}

// Edit returns an Editor for s. Do not copy s until the editing is done.
func (s *Set) Edit() Editor {
	s.words = slices.Clone(s.words)
	return s.editOwnWords()
}

// editOwnWords is Edit for a set whose words, if it is small, are not shared.
func (s *Set) editOwnWords() Editor {
	shared := s.bands
	s.bands = slices.Clone(shared)
	return Editor{s, shared}
}

// own returns what is in slot, fit to be written to: a copy, if it is still shared.
func own[T any](slot **T, shared *T) *T {
	if *slot == shared {
		copied := *shared
		*slot = &copied
	}
	return *slot
}

// Put adds p to the set, or takes it out. It returns the change in the number of
// cells, which is 0 if there was nothing to do.
func (e *Editor) Put(p Point, in bool) (change int) {
	i := e.set.number(p)
	change = -int(e.set.word(i) >> (i % 64) & 1)
	if in {
		change++
	}
	if change != 0 {
		e.flipBits(i, 1<<(i%64), change)
	}
	return change
}

// flip adds an absent p for a change of 1, and takes out a present one for -1.
func (e *Editor) flip(p Point, change int) {
	i := e.set.number(p)
	e.flipBits(i, 1<<(i%64), change)
}

// flipBits flips some bits of the word that holds bit i, which adds change cells.
func (e *Editor) flipBits(i uint, mask uint64, change int) {
	if e.shared == nil {
		e.set.words[i/64] ^= mask
		return
	}
	t, band := e.ownTile(i)
	t[i/MaxSide%tileRows] ^= mask
	band.count += change
}

// ownTile returns the tile that holds bit i, and its band, fit to be written to.
func (e *Editor) ownTile(i uint) (*tile, *band) {
	shared, column := e.shared[i/bandBits], i%MaxSide/64
	band := own(&e.set.bands[i/bandBits], shared)
	return own(&band.tiles[column], shared.tiles[column]), band
}

// flipPath flips n cells of a snake's path from p on, and returns the last. n is at least 1.
func (e *Editor) flipPath(b *Board, p Point, moves path, n, change int) Point {
	if b.Wraps || b.ends != nil {
		for ; n > 1; n-- {
			e.flip(p, change)
			p, moves = b.follow(p, moves.first()), moves.skip(1)
		}
		e.flip(p, change)
		return p
	}

	// On the usual board, a move only adds to the number of the bit.
	stride := uint(e.set.stride)
	strides := [4]uint{Up: -stride, Right: 1, Down: stride, Left: ^uint(0)}
	i := e.set.number(p)
	if e.shared == nil {
		for words := e.set.words; n > 1; n-- {
			words[i/64] ^= 1 << (i % 64)
			i, moves = i+strides[moves.first()], moves.skip(1)
		}
	}
	for n > 1 {
		t, band := e.ownTile(i)
		first, left := i, n
		for ; n > 1 && sameTile(i, first); n-- {
			t[i/MaxSide%tileRows] ^= 1 << (i % 64)
			i, moves = i+strides[moves.first()], moves.skip(1)
		}
		band.count += change * (left - n)
	}
	e.flipBits(i, 1<<(i%64), change)
	return e.set.point(i)
}

// sameTile reports whether two bits differ only in their row and column within a tile.
func sameTile(i, j uint) bool { return (i^j)&^((tileRows-1)*MaxSide+63) == 0 }
