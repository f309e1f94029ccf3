// Package grid stores a board, a snake and the cells that are taken, so that a
// move is cheap and leaves every earlier position intact.
//
// A position has two parts. A [Grid] holds the snake as it lay some moves ago:
// the set of taken cells, and the queue of moves that lead from its tail to its
// head. Many positions share one Grid. A [Trail] is three words that belong to
// one position alone, and holds up to 32 moves made since.
//
// Here a snake of seven cells has made three moves since its Grid was written:
//
//	in the Grid    o o o o o o o
//	in the Trail                 o o >
//	the snake            o o o o o o >
//	               -----         -----
//	               vacated       entered
//
// A move only adds to the Trail. It does not touch the tail, whose place follows
// from the number of moves. So a cell is taken if it was entered, or if it is in
// the Grid and was not vacated.
//
// A commit brings a copy of the Grid up to date: it takes out the vacated cells,
// puts in the entered ones, and empties the Trail. One is needed when the Trail
// is full, and when anything but a move changes the cells. A snake of up to 32
// segments fits in the Trail, and can move for ever without one.
//
// The package does not know why a cell is taken, and decides no rule of the game.
package grid

import (
	"iter"

	"example.com/snake/internal/engine/mix"
)

// A Grid is the committed part of a position. A plain copy is a snapshot, and
// may be changed after a call of [Grid.Own].
type Grid struct {
	board  *Board
	tail   uint32 // packed like Trail.head
	cells  int32  // covered by the snake at the commit
	length int32  // those and the coiled segments
	taken  Set    // the snake's cells, the walls, and those given to Take
	links  queue  // the moves that lead from the tail to the head
}

// Init makes g a grid with only the walls of b. It needs [Grid.Own], and then
// a snake from [Grid.Lay].
func (g *Grid) Init(b *Board) { g.board, g.taken = b, b.Walls }

// Board returns the board.
func (g *Grid) Board() *Board { return g.board }

// Len returns the number of segments, coiled ones included.
func (g *Grid) Len() int { return int(g.length) }

// Cells returns the number of cells that the snake covers. Each move unrolls a
// coiled segment, until none is left.
func (g *Grid) Cells(t Trail) int { return min(int(g.cells)+t.made(), int(g.length)) }

// Full reports whether the trail needs a [Grid.Commit] before the next move.
func (g *Grid) Full(t Trail) bool { return t.made() == pathMoves && g.length > pathMoves }

// Slide is [Grid.Advance] for a caller that has not looked ahead. It returns t
// and false if the trail is full, or the cell ahead is not open and vacant.
func (g *Grid) Slide(t Trail, d Dir) (Trail, bool) {
	ahead := t.head + packedDelta[d&3]
	if p := unpack(ahead); !g.board.Contains(p) || g.taken.Has(p) || t.filter&filterBit(p) != 0 || g.Full(t) {
		return g.slideWithCare(t, d)
	}
	return t.withRoom().entering(ahead, d, g.length), true
}

// slideWithCare is the rest of Slide, for when a glance at the cell is not enough.
func (g *Grid) slideWithCare(t Trail, d Dir) (Trail, bool) {
	p, open := t.Head().step(d), true
	if !g.board.Contains(p) || g.board.ends != nil { // Any other wall is simply taken.
		p, open = g.board.Next(t.Head(), d)
	}
	if g.Full(t) || !open || !g.Vacant(t, p) {
		return t, false
	}
	return g.Advance(t, d, p), true
}

// Advance moves the head by d to p, a cell that is [Grid.Vacant], and the tail
// after it. It does not change the grid. The trail must not be full.
func (g *Grid) Advance(t Trail, d Dir, p Point) Trail {
	if t.made() == pathMoves && t.filter&filterBit(p) != 0 {
		// No commit comes to empty the filter of a short snake, so it is made anew.
		t.filter = 0
		for i, at := 0, t.Head(); i < g.Len()-1; i++ {
			t.filter |= filterBit(at)
			at = g.board.follow(at, t.backs.skip(i).first())
		}
	}
	return t.withRoom().entering(pack(p), d, g.length)
}

// Taken reports whether p, a cell of the board, is under the snake, is a wall or
// was given to [Grid.Take].
func (g *Grid) Taken(t Trail, p Point) bool { return g.takenBy(t, g.length, p) }

// Vacant reports whether p will be free once the tail has made its next move.
func (g *Grid) Vacant(t Trail, p Point) bool { return !g.takenBy(t, g.length-1, p) }

// takenBy is Taken for a snake cut down to the given length.
func (g *Grid) takenBy(t Trail, length int32, p Point) bool {
	cells := min(int(g.cells)+t.made(), int(length))
	if g.taken.Has(p) {
		n, tail := g.vacated(t, cells), unpack(g.tail)
		tooFar := g.board.ends == nil && g.board.distance(tail, p) >= n
		if tooFar || !g.board.passes(tail, g.links.from(0), n, p) {
			return true
		}
	}
	return t.filter&filterBit(p) != 0 && g.board.passes(t.Head(), t.backs, min(t.made(), cells), p)
}

// vacated counts the committed cells that the snake has left, given how many it covers.
func (g *Grid) vacated(t Trail, cells int) int { return int(g.cells) - max(cells-t.made(), 0) }

// Tail returns the last cell that the snake covers.
func (g *Grid) Tail(t Trail) Point {
	cells := g.Cells(t)
	if cells <= t.made()+1 {
		return g.board.walk(t.Head(), t.backs, cells-1)
	}
	return g.board.walk(unpack(g.tail), g.links.from(0), g.vacated(t, cells))
}

// backs returns the moves toward the tail from the snake's ith cell on: 32 of
// them, or as many as there are. i must be a multiple of 32.
func (g *Grid) backs(t Trail, i int) path {
	n := min(pathMoves, g.Cells(t)-1-i)
	if i == 0 {
		return t.backs.keep(n)
	}
	return g.links.from(g.links.len() + t.made() - i - n).backward(n)
}

// Backs yields, from the head on, the move from each of the snake's cells to
// the next, and the cell that it leads to.
func (g *Grid) Backs(t Trail) iter.Seq2[Dir, Point] {
	return func(yield func(Dir, Point) bool) {
		at, moves := t.Head(), path(0)
		for i := range g.Cells(t) - 1 {
			moves = moves.skip(1)
			if i%pathMoves == 0 {
				moves = g.backs(t, i)
			}
			at = g.board.follow(at, moves.first())
			if !yield(moves.first(), at) {
				return
			}
		}
	}
}

// MixInto returns h with the snake mixed in, however much of it is committed.
func (g *Grid) MixInto(h mix.Hash, t Trail) mix.Hash {
	cells := g.Cells(t)
	h = h.Word(uint64(t.head)<<8 | uint64(t.Heading())).Word(uint64(cells)<<32 | uint64(g.length))
	for i := 0; i < cells-1; i += pathMoves {
		h = h.Word(uint64(g.backs(t, i)))
	}
	return h
}

// Equal reports whether two positions have the same board and snake, however
// much of each is committed.
func Equal(a *Grid, at Trail, b *Grid, bt Trail) bool {
	same := at.head == bt.head && at.Heading() == bt.Heading() && a.length == b.length && a.Cells(at) == b.Cells(bt)
	for i := 0; same && i < a.Cells(at)-1; i += pathMoves {
		same = a.backs(at, i) == b.backs(bt, i)
	}
	return same && a.board.Equal(b.board)
}
