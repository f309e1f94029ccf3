// Package grid stores a snake and the cells that are taken, so that a move is
// cheap and leaves every earlier position intact.
//
// A position has two parts. A [Grid] holds the snake as it lay at the last
// commit: a set of taken cells and a queue of moves from tail to head, both
// persistent. A [Trail] holds up to 32 moves made since then, in three words.
// Most moves change only the Trail and do not touch the tail, whose place
// follows from the number of moves. When the Trail is full, or the snake's
// length changes, a commit writes it to a copy of the Grid. A snake of up to 32
// segments fits in the Trail, and moves for ever without a commit.
//
// The package does not know why a cell is taken, and checks no rule.
package grid

import "iter"

// A Grid is the committed part of a position. Methods that change it replace
// its fields and never write through them, so a plain copy is a snapshot.
type Grid struct {
	taken  Set   // the snake's committed cells, and those given to Take
	links  queue // the moves that lead from the tail to the head
	tailX  int16
	tailY  int16
	cells  int32 // covered by the snake at the commit
	length int32 // those and the coiled segments
	shape  Shape
}

// New returns a grid with the given cells taken. It needs a snake from
// [Grid.Lay] before any other use.
func New(s Shape, taken Set) Grid { return Grid{shape: s, taken: taken} }

// Len returns the number of segments, coiled ones included.
func (g *Grid) Len() int { return int(g.length) }

// Cells returns the number of cells that the snake covers.
func (g *Grid) Cells(t Trail) int { return min(int(g.cells)+t.made(), int(g.length)) }

// Reverses reports whether d leads from the head back along the body.
func (g *Grid) Reverses(t Trail, d Dir) bool { return d == t.back(0) && g.Cells(t) > 1 }

// Full reports whether the trail needs a [Grid.Commit] before the next move.
func (g *Grid) Full(t Trail) bool { return t.made() >= wordMoves && g.length > wordMoves }

// Glide moves the head by d, or straight on if d is a reversal or no move at
// all. It does so only if a glance shows that the cell is free and the trail
// has room. A false result proves nothing: the caller must look for itself.
func (g *Grid) Glide(t Trail, d Dir) (Trail, bool) {
	if d > Left || g.Reverses(t, d) {
		d = t.Heading()
	}
	p := t.Head()
	p = Point{p.X + d.dx(), p.Y + d.dy()}
	if !g.shape.Contains(p) {
		if !g.shape.Wrap {
			return t, false
		}
		p = Point{fold(p.X, int(g.shape.Width)), fold(p.Y, int(g.shape.Height))}
	}
	if t.seen&mark(p) != 0 || g.Full(t) || g.taken.Has(p) {
		return t, false
	}
	return t.entering(p, d), true
}

// Advance moves the head by d into a free cell, or the one that the tail is
// leaving. The trail must not be full.
func (g *Grid) Advance(t Trail, d Dir) Trail {
	p := g.shape.next(t.Head(), d)
	if t.seen&mark(p) != 0 && t.made() == maxMade {
		t.seen = g.marks(t)
	}
	return t.entering(p, d)
}

// marks returns the filter for a snake that fits in the trail, without the
// cells that its tail has left.
func (g *Grid) marks(t Trail) (seen uint64) {
	at, shape := t.Head(), g.shape
	for i := range g.Len() {
		seen |= mark(at)
		at = shape.next(at, t.back(i))
	}
	return seen
}

// Taken reports whether p is under the snake or was given to [Grid.Take].
func (g *Grid) Taken(t Trail, p Point) bool {
	if g.taken.Has(p) && !g.vacated(t, p) {
		return true
	}
	const opposites = 0xaaaaaaaaaaaaaaaa
	return t.seen&mark(p) != 0 && g.shape.passes(t.Head(), t.moves^opposites, min(t.made(), g.Cells(t)), p)
}

// left returns how many committed cells a snake that covers the given number
// of cells has left behind.
func (g *Grid) left(t Trail, cells int) int { return int(g.cells) - max(cells-t.made(), 0) }

func (g *Grid) committedTail() Point { return Point{int(g.tailX), int(g.tailY)} }

// vacated reports whether the tail has left p since the commit.
func (g *Grid) vacated(t Trail, p Point) bool {
	n, tail := g.left(t, g.Cells(t)), g.committedTail()
	return g.shape.distance(tail, p) < n && g.shape.passes(tail, reverse(g.links.path(0)), n, p)
}

// Tail returns the last cell that the snake covers.
func (g *Grid) Tail(t Trail) Point {
	cells := g.Cells(t)
	if cells <= t.made() {
		return g.behindHead(t, cells-1)
	}
	n := g.left(t, cells)
	dx, dy := displacement(g.links.path(0)>>(64-2*n), n)
	return g.shape.shift(g.committedTail(), dx, dy)
}

// behindHead returns the cell where the head was n moves ago, for n up to 32.
func (g *Grid) behindHead(t Trail, n int) Point {
	dx, dy := displacement(t.moves, n)
	return g.shape.shift(t.Head(), -dx, -dy)
}

// Backs yields, from the head on, the move from each of the snake's cells to
// the next, and the cell that it leads to.
func (g *Grid) Backs(t Trail) iter.Seq2[Dir, Point] {
	return func(yield func(Dir, Point) bool) {
		at := t.Head()
		for i := range g.Cells(t) - 1 {
			d := t.back(i)
			if i >= t.made() {
				d = g.links.at(g.links.len() - 1 - (i - t.made())).Opposite()
			}
			at = g.shape.next(at, d)
			if !yield(d, at) {
				return
			}
		}
	}
}

// SameSnake reports whether two positions have the same snake, however much of
// each is committed.
func SameSnake(a Grid, at Trail, b Grid, bt Trail) bool {
	if at.Head() != bt.Head() || at.Heading() != bt.Heading() || a.length != b.length || a.Cells(at) != b.Cells(bt) {
		return false
	}
	a.commitLinks(at, a.Cells(at))
	b.commitLinks(bt, b.Cells(bt))
	return a.links.equal(&b.links)
}
