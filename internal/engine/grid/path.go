package grid

import "math/bits"

// MaxSide is the most cells that a board has along one side.
const MaxSide = 1024

// A Point is a cell. X grows to the right and Y downward.
type Point struct{ X, Y int }

// Key returns a number for a cell of a board. Keys sort row by row.
func (p Point) Key() int { return p.Y*MaxSide + p.X }

// PointOf undoes [Point.Key].
func PointOf(key int) Point { return Point{key % MaxSide, key / MaxSide} }

// A Dir is a move to a neighbouring cell.
type Dir uint8

// The four moves, clockwise, and None. Adding 1 gives a snake.Direction.
const (
	Up Dir = iota
	Right
	Down
	Left
	None Dir = 255
)

// Opposite returns the move that undoes d.
func (d Dir) Opposite() Dir { return d ^ 2 }

// A table spares a branch on the direction, which the processor would often guess wrong.
var deltas = [4]Point{Up: {0, -1}, Right: {1, 0}, Down: {0, 1}, Left: {-1, 0}}

// Delta returns how the move changes X and Y.
func (d Dir) Delta() Point { return deltas[d&3] }

// step returns p moved by d, whatever the board.
func (p Point) step(d Dir) Point { return Point{p.X + deltas[d&3].X, p.Y + deltas[d&3].Y} }

// A path is up to 32 moves of two bits each, the first in the lowest bits. It
// does not know its own length.
type path uint64

const pathMoves = 32

func (p path) first() Dir      { return Dir(p & 3) }
func (p path) skip(n int) path { return p >> uint(2*n) }
func (p path) keep(n int) path { return p & (1<<uint(2*n) - 1) }

// backward returns the path that undoes the first n moves of p.
func (p path) backward(n int) path {
	const pairs, nibbles, opposites = 0x3333333333333333, 0x0f0f0f0f0f0f0f0f, 0xaaaaaaaaaaaaaaaa
	p = p>>2&pairs | p&pairs<<2
	p = p>>4&nibbles | p&nibbles<<4
	return (path(bits.ReverseBytes64(uint64(p))) ^ opposites).skip(pathMoves - n)
}

// end adds the first n moves to start, without a loop. The high bit of a move says
// that it is Down or Left, and two unlike bits that it is Right or Down, so
// counting bits counts the moves of those kinds.
func (p path) end(start Point, n int) Point {
	lowBits := path(0x5555555555555555).keep(n)
	downOrLeft := bits.OnesCount64(uint64(p >> 1 & lowBits))
	rightOrDown := bits.OnesCount64(uint64((p ^ p>>1) & lowBits))
	return Point{start.X + rightOrDown - downOrLeft, start.Y + rightOrDown + downOrLeft - n}
}

// walk returns the cell that the first n moves of a snake's path lead to.
func (b *Board) walk(p Point, moves path, n int) Point {
	if b.ends != nil {
		// A portal breaks the sum, so the moves are made one by one.
		for i := range n {
			p = b.follow(p, moves.skip(i).first())
		}
		return p
	}
	return b.fold(moves.end(p, n))
}

// passes reports whether target is among n cells of a snake's path from start on.
func (b *Board) passes(start Point, moves path, n int, target Point) bool {
	if b.ends != nil {
		for ; n > 1 && start != target; n-- {
			start, moves = b.follow(start, moves.first()), moves.skip(1)
		}
		return n > 0 && start == target
	}
	// From a cell that is k moves away, the path cannot reach the target in
	// fewer than k. So most cells need no look. The far end is the best place to
	// begin: it is the tail that a snake chases, or else far from the target.
	for i, nearest := n-1, b.distance(start, target); i >= nearest; {
		away := b.distance(b.fold(moves.end(start, i)), target)
		if away == 0 {
			return true
		}
		i -= away
	}
	return false
}
