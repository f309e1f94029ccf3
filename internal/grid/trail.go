package grid

// The fields of Trail.pose, from the low bits up: x, y, heading, crashed, moves
// made.
const (
	coordBits    = 10
	coordMask    = 1<<coordBits - 1
	headingShift = 2 * coordBits
	crashedBit   = 1 << (headingShift + 2)
	madeShift    = headingShift + 3

	// maxMade is where the count of moves stops. Only a snake that fits in
	// the trail gets there, and by then it has left every committed cell.
	maxMade = 2 * wordMoves
)

// A Trail is what has happened since a [Grid] was last committed.
//
// It must stay at three words and four fields. With one pointer beside it, that
// is the largest struct that the compiler keeps in registers.
type Trail struct {
	moves uint64 // the last 32, the newest in the low bits
	seen  uint64 // a filter with the mark of every cell entered, and maybe more
	pose  uint32

	// Ticks is the caller's own counter. It fills what would be padding.
	Ticks uint32
}

// mark returns the bit of p in the filter. With this multiplier, two cells that
// share a bit are at least ten moves apart, so false alarms are rare.
func mark(p Point) uint64 { return 1 << (uint(p.X+27*p.Y) & 63) }

func pose(head Point, heading Dir, made int) uint32 {
	return uint32(head.X | head.Y<<coordBits | int(heading)<<headingShift | made<<madeShift)
}

// Head returns the cell of the snake's head.
func (t Trail) Head() Point {
	return Point{int(t.pose & coordMask), int(t.pose >> coordBits & coordMask)}
}

// Heading returns the way that the head faces.
func (t Trail) Heading() Dir { return Dir(t.pose >> headingShift & 3) }

// Crash returns t with the head turned to d, and marked as having run into
// something. Its filter matches every cell, so [Grid.Glide] refuses it.
func (t Trail) Crash(d Dir) Trail {
	t.pose, t.seen = pose(t.Head(), d, t.made())|crashedBit, ^uint64(0)
	return t
}

// Crashed reports whether t bears the mark of [Trail.Crash].
func (t Trail) Crashed() bool { return t.pose&crashedBit != 0 }

// Unmarked returns t without the mark of [Trail.Crash].
func (t Trail) Unmarked() Trail {
	t.pose &^= crashedBit
	return t
}

// made returns the number of moves since the commit, up to maxMade.
func (t Trail) made() int { return int(t.pose >> madeShift) }

// back returns the way from the ith cell behind the head to the next.
func (t Trail) back(i int) Dir { return Dir(t.moves >> (2 * i & 63) & 3).Opposite() }

// entering returns t after the move d, which leads to p.
func (t Trail) entering(p Point, d Dir) Trail {
	return Trail{t.moves<<2 | uint64(d), t.seen | mark(p), pose(p, d, min(t.made()+1, maxMade)), t.Ticks}
}
