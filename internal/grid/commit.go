package grid

// Commit writes t to the grid, and returns the empty trail that goes with it.
func (g *Grid) Commit(t Trail) Trail {
	if t.made() == 0 {
		return t
	}
	return g.commit(t, g.Cells(t), g.Len())
}

// Resize commits t with a snake of the given length, which is at least 1. New
// segments are coiled, and coiled ones are the first to go.
func (g *Grid) Resize(t Trail, length int) Trail {
	return g.commit(t, min(g.Cells(t), length), length)
}

// Swallow moves the head by d into a cell that was given to [Grid.Take], and
// commits with a snake of the given length, which is no shorter than before.
func (g *Grid) Swallow(t Trail, d Dir, length int) Trail {
	if g.Full(t) {
		t = g.Commit(t)
	}
	cells := min(g.Cells(t)+1, length)
	return g.commit(t.entering(g.shape.next(t.Head(), d), d), cells, length)
}

// Take commits t, and marks a cell off the snake as taken or free.
func (g *Grid) Take(t Trail, p Point, taken bool) Trail {
	t = g.Commit(t)
	g.taken = g.taken.With(p, taken)
	return t
}

// Free returns the number of cells that are not taken. The grid must be
// committed.
func (g *Grid) Free() int { return int(g.shape.Width)*int(g.shape.Height) - g.taken.Len() }

// NthFree returns the nth free cell, counting row by row from 0. The grid must
// be committed, and n less than Free.
func (g *Grid) NthFree(n int) Point { return g.taken.nthAbsent(n, int(g.shape.Width)) }

// commit writes t to the grid, for a snake that covers the given number of
// cells back from the head.
func (g *Grid) commit(t Trail, cells, length int) Trail {
	e := g.taken.Edit()
	tail := g.erase(&e, g.left(t, cells))
	if cells <= t.made() {
		tail = g.behindHead(t, cells-1)
		e.Put(tail, true)
	}
	n := min(t.made(), cells-1)
	e.putPath(g.shape, g.behindHead(t, n), t.moves<<(64-2*n), n, true)

	g.commitLinks(t, cells)
	g.settle(e.Set, tail, cells, length)
	return Trail{moves: t.moves, pose: pose(t.Head(), t.Heading(), 0), Ticks: t.Ticks}
}

func (g *Grid) commitLinks(t Trail, cells int) {
	if cells <= t.made() {
		g.links = queue{}
	} else {
		g.links.pop(g.left(t, cells))
	}
	g.links.push(t.moves, min(t.made(), cells-1))
}

func (g *Grid) settle(taken Set, tail Point, cells, length int) {
	g.taken = taken
	g.tailX, g.tailY = int16(tail.X), int16(tail.Y)
	g.cells, g.length = int32(cells), int32(length)
}

// erase frees the last n committed cells of the snake. It returns the cell
// ahead of them, if the snake has one.
func (g *Grid) erase(e *Editor, n int) Point {
	at := g.committedTail()
	if n == 0 {
		return at
	}
	e.Put(at, false)
	for i := 0; i < n-1; i += wordMoves {
		at = e.putPath(g.shape, at, g.links.path(i), min(n-1-i, wordMoves), false)
	}
	return g.shape.next(at, Dir(g.links.path(n-1)>>62))
}

// Lay replaces the snake with one that runs from head along backs, which must
// not cross itself or leave the grid.
func (g *Grid) Lay(t Trail, head Point, heading Dir, backs []Dir, length int) Trail {
	e := g.taken.Edit()
	g.erase(&e, int(g.cells))
	tail := head
	e.Put(tail, true)
	for _, d := range backs {
		tail = g.shape.next(tail, d)
		e.Put(tail, true)
	}

	g.links = queue{}
	var moves uint64
	for i := len(backs) - 1; i >= 0; i-- {
		moves = moves<<2 | uint64(backs[i].Opposite())
		if i%wordMoves == 0 {
			g.links.push(moves, min(wordMoves, len(backs)-i))
		}
	}
	g.settle(e.Set, tail, len(backs)+1, length)
	return Trail{moves: moves, pose: pose(head, heading, 0), Ticks: t.Ticks}
}
