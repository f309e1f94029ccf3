package grid

// Commit writes t to the grid, and empties it.
func (g *Grid) Commit(t *Trail) {
	if t.made() > 0 {
		g.Resize(t, int(g.length))
	}
}

// Resize commits t with a snake of the given length, which is at least 1. New
// segments are coiled, and coiled ones are the first to go.
func (g *Grid) Resize(t *Trail, length int) {
	e := g.taken.editOwnWords()
	*t = g.commit(&e, *t, min(g.Cells(*t), length), length)
}

// Swallow moves the head by d to p, a cell that was given to [Grid.Take]. It
// commits with a snake of the given length, which is no shorter than before.
func (g *Grid) Swallow(t *Trail, d Dir, p Point, length int) {
	if g.Full(*t) {
		g.Commit(t)
	}
	e := g.taken.editOwnWords()
	e.flip(p, -1)
	*t = g.commit(&e, t.entering(pack(p), d, int32(length)), min(g.Cells(*t)+1, length), length)
}

// Take commits t, and makes a cell off the snake taken or free.
func (g *Grid) Take(t *Trail, p Point, taken bool) {
	g.Commit(t)
	e := g.taken.editOwnWords()
	e.Put(p, taken)
}

// Rebuild commits t, and goes on with a board that differs from the old one in
// the given cells, which are off the snake.
func (g *Grid) Rebuild(t *Trail, b *Board, changed ...Point) {
	for _, p := range changed {
		g.Take(t, p, !b.IsOpen(p))
	}
	g.board = b
	g.Resize(t, min(g.Len(), b.open))
}

// TakenCells returns the taken cells, to be read. The grid must be committed.
func (g *Grid) TakenCells() *Set { return &g.taken }

// commit writes t to the grid, for a snake that covers the given number of
// cells back from the head. It returns the empty trail.
func (g *Grid) commit(e *Editor, t Trail, cells, length int) Trail {
	// The vacated cells go first, since the head may have entered one of them.
	vacated, entered := g.vacated(t, cells), min(t.made(), cells)
	tail := g.erase(e, vacated)
	var oldestEntered Point
	if entered > 0 {
		oldestEntered = e.flipPath(g.board, t.Head(), t.backs, entered, 1)
	}
	if entered == cells { // The whole snake is in the trail.
		tail, g.links = oldestEntered, queue{}
	} else {
		g.links.pop(vacated)
	}
	newLinks := min(entered, cells-1)
	g.links.push(t.backs.backward(newLinks), newLinks)

	g.tail, g.cells, g.length = pack(tail), int32(cells), int32(length)
	return t.emptied(cells)
}

// erase frees the last n committed cells of the snake, and returns the next, if it has one.
func (g *Grid) erase(e *Editor, n int) Point {
	at := unpack(g.tail)
	for done := 0; done < n; {
		moves, count := g.links.from(done), min(n-done, pathMoves)
		at = e.flipPath(g.board, at, moves, count, -1)
		done += count
		if done < int(g.cells) {
			at = g.board.follow(at, moves.skip(count-1).first())
		}
	}
	return at
}

// Lay replaces the snake with one that has passed [Body.Check], on cells that
// nothing else takes.
func (g *Grid) Lay(t *Trail, body Body) {
	e := g.taken.editOwnWords()
	g.erase(&e, int(g.cells))
	tail := body.Head
	e.flip(tail, 1)
	for _, d := range body.Backs {
		tail = g.board.follow(tail, d)
		e.flip(tail, 1)
	}

	// The snake crawls into place from its tail, 32 moves at a time.
	g.links, t.backs = queue{}, 0
	for i := len(body.Backs) - 1; i >= 0; i-- {
		t.backs = t.backs<<2 | path(body.Backs[i])
		if i%pathMoves == 0 {
			n := min(pathMoves, len(body.Backs)-i)
			g.links.push(t.backs.backward(n), n)
		}
	}

	cells := len(body.Backs) + 1
	g.tail, g.cells, g.length = pack(tail), int32(cells), int32(body.Length)
	t.head = pack(body.Head)
	*t = t.facing(body.Heading).emptied(cells)
}
