package grid

import "slices"

const (
	pageMoves  = 8 * wordMoves
	shelfPages = 64
	shelfMoves = shelfPages * pageMoves
)

// A page holds moves, the oldest in the highest bits of its first word.
type page [pageMoves / wordMoves]uint64

// A queue is an immutable queue of moves. Most pushes change only the open
// page; one that fills it copies one shelf and the list of shelves.
type queue struct {
	shelves    [][]*page // the full pages
	open       page
	start, end int32 // counted in moves from the start of the first shelf
}

func (q *queue) len() int { return int(q.end - q.start) }

// word returns the stored word that holds the move at position pos.
func (q *queue) word(pos uint32) uint64 {
	p := &q.open
	if pos/pageMoves < uint32(q.end)/pageMoves {
		p = q.shelves[pos/shelfMoves][pos/pageMoves%shelfPages]
	}
	return p[pos%pageMoves/wordMoves]
}

// at returns the ith oldest move.
func (q *queue) at(i int) Dir {
	pos := uint32(q.start) + uint32(i)
	return Dir(q.word(pos) >> (62 - 2*(pos%wordMoves)) & 3)
}

// path returns up to 32 moves from the ith oldest on, in the high bits of a
// word. Past the end of the queue the bits are zero.
func (q *queue) path(i int) uint64 {
	if i >= q.len() {
		return 0
	}
	pos := uint32(q.start) + uint32(i)
	skip := pos % wordMoves
	path := q.word(pos) << (2 * skip)
	if rest := pos - skip + wordMoves; skip > 0 && rest < uint32(q.end) {
		path |= q.word(rest) >> (64 - 2*skip)
	}
	return path
}

// push adds the n moves in the low bits of path, the highest first.
func (q *queue) push(path uint64, n int) {
	path <<= 64 - 2*n
	for n > 0 {
		used := int(uint32(q.end) % pageMoves)
		i, skip := used/wordMoves, used%wordMoves
		q.open[i] |= path >> (2 * skip)
		if i+1 < len(q.open) {
			q.open[i+1] = path << (64 - 2*skip)
		}
		fit := min(n, pageMoves-used)
		if used+fit == pageMoves {
			q.shelve()
		}
		q.end += int32(fit)
		path <<= 2 * fit
		n -= fit
	}
}

// shelve moves the open page to the shelves.
func (q *queue) shelve() {
	last := int(q.end) / shelfMoves
	shelves := make([][]*page, last+1)
	copy(shelves, q.shelves)
	full := q.open
	shelves[last] = slices.Concat(shelves[last], []*page{&full})
	if last == 0 { // a short queue would otherwise hold on to a shelf of spent pages
		clear(shelves[0][:q.start/pageMoves])
	}
	q.shelves, q.open = shelves, page{}
}

// pop drops the n oldest moves.
func (q *queue) pop(n int) {
	q.start += int32(n)
	spent := q.start / shelfMoves
	q.shelves = q.shelves[spent:]
	q.start -= spent * shelfMoves
	q.end -= spent * shelfMoves
}

func (q *queue) equal(o *queue) bool {
	if q.len() != o.len() {
		return false
	}
	for i := 0; i < q.len(); i += wordMoves {
		if q.path(i) != o.path(i) {
			return false
		}
	}
	return true
}
