package grid

// A Trail is what has happened since a [Grid] was last committed.
//
// It must stay at three words and four fields. With one pointer beside it, that
// is the largest struct that the compiler keeps in registers.
type Trail struct {
	// backs leads from the head toward the tail. Moves from before the commit
	// stay in it until new ones push them out.
	backs path

	// filter has the bit of each cell entered since the commit. Cells share
	// bits, so a clear bit proves that a cell was not entered, and a set bit
	// calls for a closer look.
	filter uint64

	head   uint32 // X in the low half, and Y in the high
	status uint32 // see below
}

// The fields of Trail.status, from the low bits up. The heading is stored plus 1,
// so that the zero Trail has None.
//
//	heading:3  has a neck:1  crashed:1  made:6  ticks:21
const (
	dirMask    = 1<<3 - 1
	neckBit    = 1 << 3
	crashedBit = 1 << 4
	madeShift  = 5
	madeMask   = 1<<6 - 1
	ticksShift = 11

	// MaxTicks is the most that [Trail.Ticks] can be.
	MaxTicks = 1<<(32-ticksShift) - 1
)

// filterBit returns the bit of p in the filter. With this multiplier, two cells
// that share a bit are at least ten moves apart, so false alarms are rare.
func filterBit(p Point) uint64 { return 1 << (uint(p.X+27*p.Y) & 63) }

func pack(p Point) uint32   { return uint32(p.X | p.Y<<16) }
func unpack(p uint32) Point { return Point{int(uint16(p)), int(p >> 16)} }

// packedDelta is what each move adds to a packed cell. A move over the top or the
// left edge overflows, to a cell that is far off any board.
var packedDelta = [4]uint32{Up: 1<<32 - 1<<16, Right: 1, Down: 1 << 16, Left: 1<<32 - 1}

// Head returns the cell of the snake's head.
func (t Trail) Head() Point { return unpack(t.head) }

// Heading returns the way that the head faces.
func (t Trail) Heading() Dir { return Dir(t.status&dirMask) - 1 }

// Reverses reports whether the move d leads from the head to the snake's second cell.
func (t Trail) Reverses(d Dir) bool { return d == t.backs.first() && t.status&neckBit != 0 }

func (t Trail) facing(d Dir) Trail {
	t.status = t.status&^dirMask | uint32(d+1)
	return t
}

// Ticks returns the number of calls to [Trail.Tick]. The count is the caller's
// own. It is kept here so that counting a step needs no allocation.
func (t Trail) Ticks() int { return int(t.status >> ticksShift) }

// Tick returns t with one more tick.
func (t Trail) Tick() Trail {
	t.status += 1 << ticksShift
	return t
}

// Crash returns t with the head turned to d, and a note that it ran into
// something there.
func (t Trail) Crash(d Dir) Trail {
	t.status |= crashedBit
	return t.facing(d)
}

// Crashed reports whether t has the note of [Trail.Crash].
func (t Trail) Crashed() bool { return t.status&crashedBit != 0 }

// WithoutNotes returns t with no ticks and no crash.
func (t Trail) WithoutNotes() Trail {
	t.status &= (1<<ticksShift - 1) &^ crashedBit
	return t
}

// made returns the number of moves since the commit that the trail remembers.
func (t Trail) made() int { return int(t.status >> madeShift & madeMask) }

// withRoom returns t with room for one more move. Only a short snake gets here
// with 32, and its tail has passed the oldest, which can then be forgotten.
func (t Trail) withRoom() Trail {
	if t.made() == pathMoves {
		t.status -= 1 << madeShift
	}
	return t
}

// entering returns t after the move d, which leads to the packed cell head,
// for a snake of the given length.
func (t Trail) entering(head uint32, d Dir, length int32) Trail {
	status := (t.status+1<<madeShift)&^dirMask | uint32(d+1)
	if length > 1 {
		status |= neckBit
	}
	return Trail{t.backs<<2 | path(d.Opposite()), t.filter | filterBit(unpack(head)), head, status}
}

// emptied returns t after a commit, given how many cells the snake covers.
func (t Trail) emptied(cells int) Trail {
	t.filter, t.status = 0, t.status&^(neckBit|madeMask<<madeShift)
	if cells > 1 {
		t.status |= neckBit
	}
	return t
}
