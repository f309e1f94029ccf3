package grid

const (
	pageMoves  = 4 * pathMoves
	shelfPages = 16
	shelfMoves = shelfPages * pageMoves
)

// A page holds moves, the oldest first.
type page [pageMoves / pathMoves]path

// A queue is a queue of moves, of which a plain copy is a snapshot. New moves go
// on the open page, which the queue holds itself. A full page goes in a
// bookcase, which is never written to, so copies share it.
type queue struct {
	full       *bookcase // nil until a page is full
	start, end int32     // counted in moves from the start of the first shelf
	open       page
}

// A bookcase keeps its pages on shelves, so that a new page copies only the last.
type bookcase struct {
	shelves []*[shelfPages]page
	last    []page // the shelf that is not full yet
}

func (q *queue) len() int { return int(q.end - q.start) }

// stored returns the stored path that holds the move at position pos.
func (q *queue) stored(pos uint32) path {
	i := pos % pageMoves / pathMoves
	if pos/pageMoves >= uint32(q.end)/pageMoves {
		return q.open[i]
	}
	if shelf := int(pos / shelfMoves); shelf < len(q.full.shelves) {
		return q.full.shelves[shelf][pos/pageMoves%shelfPages][i]
	}
	return q.full.last[pos/pageMoves%shelfPages][i]
}

// from returns the 32 moves that begin with the ith oldest. Those past the end
// of the queue mean nothing.
func (q *queue) from(i int) path {
	pos := uint32(q.start) + uint32(i)
	skipped := 2 * (pos % pathMoves)
	return q.stored(pos)>>skipped | q.stored(pos+pathMoves)<<1<<(63-skipped)
}

// push adds n moves. The rest of the path must be zero.
func (q *queue) push(moves path, n int) {
	for n > 0 {
		used := uint32(q.end) % pageMoves
		i, skipped := used/pathMoves, 2*(used%pathMoves)
		q.open[i] |= moves << skipped
		if int(i+1) < len(q.open) {
			q.open[i+1] = moves >> 1 >> (63 - skipped)
		}
		fit := min(n, pageMoves-int(used))
		if int(used)+fit == pageMoves {
			q.shelve()
		}
		q.end += int32(fit)
		moves, n = moves.skip(fit), n-fit
	}
}

// shelve moves the open page to a new bookcase, and leaves out what is spent.
func (q *queue) shelve() {
	next := new(bookcase)
	if q.full != nil {
		*next = *q.full
	}
	spent := q.start / shelfMoves
	next.shelves = next.shelves[spent:]
	q.rebase(spent * shelfMoves)
	if len(next.shelves) == 0 {
		spent = q.start / pageMoves
		next.shelves, next.last = nil, next.last[spent:]
		q.rebase(spent * pageMoves)
	}
	next.last = appendToCopy(next.last, q.open)
	if len(next.last) == shelfPages {
		next.shelves, next.last = appendToCopy(next.shelves, (*[shelfPages]page)(next.last)), nil
	}
	q.full, q.open = next, page{}
}

// appendToCopy is an append that never writes to s, and leaves no spare capacity.
func appendToCopy[E any](s []E, e E) []E {
	own := make([]E, len(s)+1)
	own[copy(own, s)] = e
	return own
}

// rebase counts positions from the given one.
func (q *queue) rebase(pos int32) { q.start, q.end = q.start-pos, q.end-pos }

// pop drops the n oldest moves.
func (q *queue) pop(n int) {
	q.start += int32(n)
	if spent := q.start / pathMoves; spent > 0 && q.end < pageMoves {
		// A short queue moves back to the start of its page, and so never fills it.
		clear(q.open[copy(q.open[:], q.open[spent:]):])
		q.rebase(spent * pathMoves)
	}
}
