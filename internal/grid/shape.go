package grid

import "math/bits"

// MaxSide is the most cells that a grid has along one side.
const MaxSide = 1 << coordBits

// A Point is a cell. X grows to the right and Y downward.
type Point struct{ X, Y int }

// A Dir is a move to a neighbouring cell. It fits two bits, so a word holds a
// path of 32 moves.
type Dir uint8

// The four moves, clockwise.
const (
	Up Dir = iota
	Right
	Down
	Left
)

const wordMoves = 32

// Opposite returns the move that undoes d.
func (d Dir) Opposite() Dir { return d ^ 2 }

// Strings serve as constant tables, which spares a branch on the direction.
func (d Dir) dx() int { return int(int8("\x00\x01\x00\xff"[d&3])) }
func (d Dir) dy() int { return int(int8("\xff\x00\x01\x00"[d&3])) }

// A Shape is the size of a grid, and whether its edges join.
type Shape struct {
	Width, Height int16
	Wrap          bool
}

// Contains reports whether p is a cell of the grid.
func (s Shape) Contains(p Point) bool {
	return uint(p.X) < uint(s.Width) && uint(p.Y) < uint(s.Height)
}

// next returns the neighbour of p. It always wraps: a move that the snake has
// made is known to stay on the grid.
func (s Shape) next(p Point, d Dir) Point {
	return Point{fold(p.X+d.dx(), int(s.Width)), fold(p.Y+d.dy(), int(s.Height))}
}

// fold brings v, which is at most one side away, into [0, side).
func fold(v, side int) int {
	if uint(v) < uint(side) {
		return v
	}
	if v < 0 {
		return v + side
	}
	return v - side
}

// displacement sums the n moves in the low bits of path.
func displacement(path uint64, n int) (dx, dy int) {
	used := uint64(0x5555555555555555) >> (64 - 2*n)
	sideways, backward := path&used, path>>1&used
	left := bits.OnesCount64(sideways & backward)
	right := bits.OnesCount64(sideways) - left
	down := bits.OnesCount64(backward) - left
	up := n - left - right - down
	return right - left, down - up
}

// reverse returns the moves of path in the opposite order.
func reverse(path uint64) uint64 {
	const pairs, nibbles = 0x3333333333333333, 0x0f0f0f0f0f0f0f0f
	path = path>>2&pairs | path&pairs<<2
	return bits.ReverseBytes64(path>>4&nibbles | path&nibbles<<4)
}

// distance returns the fewest moves from p to q on an empty grid.
func (s Shape) distance(p, q Point) int {
	dx, dy := max(p.X-q.X, q.X-p.X), max(p.Y-q.Y, q.Y-p.Y)
	if s.Wrap {
		dx, dy = min(dx, int(s.Width)-dx), min(dy, int(s.Height)-dy)
	}
	return dx + dy
}

// passes reports whether p is among the n cells that begin at start and follow
// the moves in the low bits of path, the lowest first. A cell that is k moves
// from p rules out the next k-1, so few cells are looked at.
func (s Shape) passes(start Point, path uint64, n int, p Point) bool {
	for i := s.distance(start, p); i < n; {
		dx, dy := displacement(path, i)
		away := s.distance(s.shift(start, dx, dy), p)
		if away == 0 {
			return true
		}
		i += away
	}
	return false
}

// shift returns p moved by any distance, wrapping.
func (s Shape) shift(p Point, dx, dy int) Point {
	p = Point{p.X + dx, p.Y + dy}
	if s.Contains(p) {
		return p
	}
	w, h := int(s.Width), int(s.Height)
	return Point{fold(p.X%w, w), fold(p.Y%h, h)}
}
