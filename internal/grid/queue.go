package grid

import "slices"

const (
	pageMoves  = 4 * pathMoves
	shelfPages = 64
	shelfMoves = shelfPages * pageMoves
)

// A page holds moves, the oldest first.
type page [pageMoves / pathMoves]path

// A queue is a queue of moves, of which a plain copy is a snapshot. New moves go
// on the open page, which the queue holds itself. A full page goes on a shelf
// and is never written to again, so copies share it.
type queue struct {
	full       *bookcase // nil until a page is full
	start, end int32     // counted in moves from the start of the first shelf
	open       page
}

// A bookcase is immutable. Each of its shelves but the last has shelfPages pages.
type bookcase struct{ shelves [][]*page }

func (q *queue) len() int { return int(q.end - q.start) }

// stored returns the stored path that holds the move at position pos.
func (q *queue) stored(pos uint32) path {
	p := &q.open
	if pos/pageMoves < uint32(q.end)/pageMoves {
		p = q.full.shelves[pos/shelfMoves][pos/pageMoves%shelfPages]
	}
	return p[pos%pageMoves/pathMoves]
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

// shelve moves the open page to the last shelf. It copies that shelf and the
// list of shelves, since other queues share them, and leaves out spent pages.
func (q *queue) shelve() {
	var old [][]*page
	if q.full != nil {
		old = q.full.shelves[q.start/shelfMoves:]
	}
	q.rebase(q.start / shelfMoves * shelfMoves)
	shelves := make([][]*page, q.end/shelfMoves+1)
	copy(shelves, old)
	if len(shelves) == 1 {
		shelves[0] = shelves[0][q.start/pageMoves:]
		q.rebase(q.start / pageMoves * pageMoves)
	}
	last, filled := &shelves[len(shelves)-1], q.open
	*last = slices.Concat(*last, []*page{&filled})
	q.full, q.open = &bookcase{shelves}, page{}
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
