package arena

import (
	"iter"
	"math/bits"
	"slices"
)

// A field stores the living snakes and the food. Every turn copies it, so it is
// small and holds no pointers for the garbage collector to follow: four snakes
// on 11 by 11 take 104 bytes, however long they are.
//
// No snake has a list of its cells. It knows only its two ends, and each cell
// between them holds a bend: the way by which the snake entered that cell, XOR
// the way by which it left. Knowing either way gives the other, so the same two
// bits lead from the head to the tail and from the tail to the head:
//
//	a > b > c      the tail a has the exit right
//	        v      b has the bend right^right, and c has right^down
//	        d      the head d has the heading down
//
// A move therefore writes to the two ends alone. Every other cell has a bend of
// zero, so that equal positions are stored as equal bits.
type field struct {
	snakes []body  // by index; a dead snake's is zero
	blocks []block // all the cells, row by row
}

// A body is the two ends of a snake.
type body struct {
	head, tail cell
	links      uint16 // the moves from the tail to the head
	coil       uint16 // the segments stacked under the tail
	heading    way    // into the head's cell; up for a snake on one cell
	exit       way    // out of the tail's cell; likewise
	health     uint8
}

func (s *body) length() int { return int(s.links) + 1 + int(s.coil) }

// A block is 64 cells. The lowest bits are those of its first cell.
type block struct {
	body, food uint64    // one bit for each cell
	bends      [2]uint64 // two bits for each cell
}

const blockCells = 64

func (c cell) bit() uint64 { return 1 << (c % blockCells) }

// bendWord returns the word that holds c's bend, and how far up in it that is.
func bendWord(blocks []block, c cell) (word *uint64, shift cell) {
	return &blocks[c/blockCells].bends[c/32%2], c % 32 * 2
}

func (f *field) hasBody(c cell) bool { return f.blocks[c/blockCells].body&c.bit() != 0 }
func (f *field) addBody(c cell)      { f.blocks[c/blockCells].body |= c.bit() }
func (f *field) removeBody(c cell)   { f.blocks[c/blockCells].body &^= c.bit() }
func (f *field) hasFood(c cell) bool { return f.blocks[c/blockCells].food&c.bit() != 0 }
func (f *field) addFood(c cell)      { f.blocks[c/blockCells].food |= c.bit() }
func (f *field) removeFood(c cell)   { f.blocks[c/blockCells].food &^= c.bit() }

func (f *field) setBend(c cell, bend way) {
	word, shift := bendWord(f.blocks, c)
	*word |= uint64(bend) << shift
}

// takeBend returns c's bend, and leaves zero in its place.
func (f *field) takeBend(c cell) way {
	word, shift := bendWord(f.blocks, c)
	bend := *word >> shift & 3
	*word ^= bend << shift
	return way(bend)
}

func newField(snakes int, t *terrain) field {
	return field{make([]body, snakes), make([]block, len(t.open))}
}

// copyFrom makes f a copy of old. The usual sizes take a single allocation.
func (f *field) copyFrom(old *field) {
	const fewSnakes, fewBlocks = 4, 2
	if len(old.snakes) > fewSnakes || len(old.blocks) > fewBlocks {
		f.snakes, f.blocks = slices.Clone(old.snakes), slices.Clone(old.blocks)
		return
	}
	both := new(struct {
		blocks [fewBlocks]block
		snakes [fewSnakes]body
	})
	f.snakes, f.blocks = both.snakes[:len(old.snakes)], both.blocks[:len(old.blocks)]
	copy(f.snakes, old.snakes)
	copy(f.blocks, old.blocks)
}

// advance moves s one cell, or reports false if a wall is in the way. The cell
// that the head enters is not marked as a body until landHeads, so that the
// caller can see what is there already.
func (f *field) advance(s *body, w way, t *terrain) bool {
	to := t.next(s.head, w)
	if to == s.head {
		return false
	}
	switch {
	case s.links > 0:
		f.setBend(s.head, s.heading^w)
	case s.coil > 0:
		s.exit = w
	default: // The only segment is both the head and the tail.
		f.removeBody(s.head)
		s.head, s.tail = to, to
		return true
	}
	s.head, s.heading = to, w
	if s.coil > 0 {
		s.coil--
		s.links++
		return true
	}
	f.removeBody(s.tail)
	s.tail = t.next(s.tail, s.exit)
	s.exit ^= f.takeBend(s.tail)
	return true
}

// landHeads ends the moves that advance began.
func (f *field) landHeads(alive group) {
	for i := range alive.all {
		f.addBody(f.snakes[i].head)
	}
}

// erase clears the cells that s covered in blocks.
func (f *field) erase(s body, blocks []block, t *terrain) {
	for w := s.walk(); ; w.back(blocks, t) {
		f.removeBody(w.at)
		f.takeBend(w.at)
		if w.at == s.tail {
			return
		}
	}
}

// A walker follows a body from its head to its tail.
type walker struct {
	at      cell
	entered way // the way by which the snake came to that cell
}

func (s *body) walk() walker { return walker{s.head, s.heading} }

// back goes one cell toward the tail.
func (w *walker) back(blocks []block, t *terrain) {
	w.at = t.next(w.at, w.entered.opposite())
	word, shift := bendWord(blocks, w.at)
	w.entered ^= way(*word >> shift & 3)
}

// trails reports whether s covers the cell c anywhere behind its head.
func (s *body) trails(c cell, blocks []block, t *terrain) bool {
	w := s.walk()
	for range s.links {
		if w.back(blocks, t); w.at == c {
			return true
		}
	}
	return false
}

func (f *field) clearFood() {
	for i := range f.blocks {
		f.blocks[i].food = 0
	}
}

func (f *field) countFood() (n int) {
	for i := range f.blocks {
		n += bits.OnesCount64(f.blocks[i].food)
	}
	return n
}

// cellsIn yields the cells whose bits are set in a word of block i.
func cellsIn(i int, word uint64) iter.Seq[cell] {
	return func(yield func(cell) bool) {
		for w := word; w != 0; w &= w - 1 {
			if !yield(cell(i*blockCells + bits.TrailingZeros64(w))) {
				return
			}
		}
	}
}
