package grid

import "slices"

const (
	pageMoves  = 8 * pathMoves
	shelfPages = 64
	shelfMoves = shelfPages * pageMoves
)

// A page holds moves, the oldest first.
type page [pageMoves / pathMoves]path

// A queue is a queue of moves, of which a plain copy is a snapshot. New moves go
// on the open page, which the queue holds itself. A full page goes on a shelf
// and is never written to again, so copies share it.
type queue struct {
	shelves    [][]*page
	start, end int32 // counted in moves from the start of the first shelf
	open       page
}

func (q *queue) len() int { return int(q.end - q.start) }

// stored returns the stored path that holds the move at position pos.
func (q *queue) stored(pos uint32) path {
	p := &q.open
	if pos/pageMoves < uint32(q.end)/pageMoves {
		p = q.shelves[pos/shelfMoves][pos/pageMoves%shelfPages]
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
// list of shelves, since other queues share them.
func (q *queue) shelve() {
	last := int(q.end) / shelfMoves
	shelves := make([][]*page, last+1)
	copy(shelves, q.shelves)
	full := q.open
	shelves[last] = slices.Concat(shelves[last], []*page{&full})
	if last == 0 { // A short queue would otherwise hold on to a shelf of spent pages.
		clear(shelves[0][:q.start/pageMoves])
	}
	q.shelves, q.open = shelves, page{}
}

// pop drops the n oldest moves.
func (q *queue) pop(n int) {
	q.start += int32(n)
	if spent := q.start / shelfMoves; spent > 0 {
		q.shelves = q.shelves[spent:]
		q.start, q.end = q.start-spent*shelfMoves, q.end-spent*shelfMoves
	}
}
