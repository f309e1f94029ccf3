package grid

import "slices"

const (
	pagePaths = 4
	pageMoves = pagePaths * pathMoves
)

// A queue is a queue of moves, of which a plain copy is a snapshot. New moves go
// on the open page, which the queue holds itself. A full page goes in an
// archive, which is never written to, so copies share it.
type queue struct {
	full       *archive // nil until a page is full
	start, end uint32   // counted in moves from the start of the first page
	open       [pagePaths]path
}

// An archive has its pages in two lists, so that a new page copies only the short one.
type archive struct{ old, recent []path }

func (q *queue) len() int { return int(q.end - q.start) }

// stored returns the stored path that holds the move at position pos.
func (q *queue) stored(pos uint32) path {
	switch i := int(pos / pathMoves); {
	case pos/pageMoves >= q.end/pageMoves:
		return q.open[i%pagePaths]
	case i < len(q.full.old):
		return q.full.old[i]
	default:
		return q.full.recent[i-len(q.full.old)]
	}
}

// from returns the 32 moves that begin with the ith oldest. Those past the end
// of the queue mean nothing.
func (q *queue) from(i int) path {
	pos := q.start + uint32(i)
	skipped := 2 * (pos % pathMoves)
	return q.stored(pos)>>skipped | q.stored(pos+pathMoves)<<(64-skipped)
}

// push adds n moves. The rest of the path must be zero.
func (q *queue) push(moves path, n int) {
	for n > 0 {
		used := q.end % pathMoves
		fit := min(n, pathMoves-int(used))
		q.open[q.end%pageMoves/pathMoves] |= moves << (2 * used)
		q.end += uint32(fit)
		if q.end%pageMoves == 0 {
			q.closePage()
		}
		moves, n = moves.skip(fit), n-fit
	}
}

// closePage moves the open page to a new archive. Once copying the short list has
// cost about as much as copying both, it joins them and drops what is spent.
func (q *queue) closePage() {
	var next archive
	if q.full != nil {
		next = *q.full
	}
	next.recent = slices.Concat(next.recent, q.open[:])
	if n := len(next.recent); n*n > 2*pagePaths*len(next.old) {
		spent := q.start / pageMoves * pagePaths
		next = archive{old: slices.Concat(next.old, next.recent)[spent:]}
		q.start, q.end = q.start-spent*pathMoves, q.end-spent*pathMoves
	}
	q.full, q.open = &next, [pagePaths]path{}
}

func (q *queue) pop(n int) { q.start += uint32(n) }
