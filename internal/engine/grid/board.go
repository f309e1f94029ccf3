package grid

import (
	"fmt"
	"slices"

	"example.com/snake/internal/engine/mix"
)

const (
	// MaxPortals is the most portals that a board has.
	MaxPortals = 256

	// Ends that were nearer could join two cells both directly and by a portal.
	minEndDistance = 4
)

// A Portal is two walls that lead to each other.
type Portal struct{ A, B Point }

// A Board is where a game is played. The zero Board has no cells. Its fields are
// for reading. Methods that change a Board never write to what it shares, so a
// plain copy is a snapshot.
type Board struct {
	Width, Height int
	Wraps         bool
	Walls         Set      // the ends of portals too
	Portals       []Portal // in the order in which they were added

	ends               map[int]Point // from the key of an end to the other end; nil without portals
	open               int
	wallSum, portalSum mix.Sum
}

// Init makes a zero Board an empty one, whose sides are at most [MaxSide].
func (b *Board) Init(width, height int, wraps bool) {
	b.Width, b.Height, b.Wraps, b.open = width, height, wraps, width*height
	b.Walls = NewSet(b)
}

// OpenCells returns the number of cells that are not walls.
func (b *Board) OpenCells() int { return b.open }

// Contains reports whether p is a cell of the board.
func (b *Board) Contains(p Point) bool {
	return uint(p.X) < uint(b.Width) && uint(p.Y) < uint(b.Height)
}

// IsOpen reports whether p is a cell of the board, and no wall.
func (b *Board) IsOpen(p Point) bool { return b.Contains(p) && !b.Walls.Has(p) }

// OtherEnd returns where the end of a portal at p leads, if there is one.
func (b *Board) OtherEnd(p Point) (other Point, ok bool) {
	if b.ends != nil && b.Contains(p) {
		other, ok = b.ends[p.Key()]
	}
	return other, ok
}

// IsPlainWall reports whether p is a wall on the board, and not the end of a portal.
func (b *Board) IsPlainWall(p Point) bool {
	_, isEnd := b.OtherEnd(p)
	return b.Contains(p) && b.Walls.Has(p) && !isEnd
}

// Beside returns the cell that touches p in direction d, across the edge if the
// board wraps. It does not pass through a portal.
func (b *Board) Beside(p Point, d Dir) Point {
	if b.Wraps && b.Contains(p) {
		return b.fold(p.step(d))
	}
	return p.step(d)
}

// Next returns the cell that a move leads to, and whether it is open.
func (b *Board) Next(p Point, d Dir) (Point, bool) {
	q := p.step(d)
	if open := b.Contains(q) && !b.Walls.Has(q); open || !b.Wraps && b.ends == nil {
		return q, open
	}
	p = b.Beside(p, d)
	if other, ok := b.OtherEnd(p); ok {
		p = b.Beside(other, d)
	}
	return p, b.IsOpen(p)
}

// follow is Next for a move that a snake has made, and so is known to be open.
func (b *Board) follow(p Point, d Dir) Point {
	p = b.fold(p.step(d))
	if b.ends != nil && b.Walls.Has(p) {
		return b.Beside(b.ends[p.Key()], d)
	}
	return p
}

// fold brings p on to the board, across the edges.
func (b *Board) fold(p Point) Point {
	if b.Contains(p) {
		return p
	}
	return Point{(p.X%b.Width + b.Width) % b.Width, (p.Y%b.Height + b.Height) % b.Height}
}

// distance returns the fewest moves from p to q, walls and portals aside.
func (b *Board) distance(p, q Point) int {
	dx, dy := max(p.X-q.X, q.X-p.X), max(p.Y-q.Y, q.Y-p.Y)
	if b.Wraps {
		dx, dy = min(dx, b.Width-dx), min(dy, b.Height-dy)
	}
	return dx + dy
}

// CheckOnBoard returns an error that names p, if it is off the board.
func (b *Board) CheckOnBoard(p Point) error {
	if !b.Contains(p) {
		return fmt.Errorf("(%d,%d) is off the %dx%d board", p.X, p.Y, b.Width, b.Height)
	}
	return nil
}

// CheckOpen returns an error that names p, if it is a wall or off the board.
func (b *Board) CheckOpen(p Point) error {
	if b.Contains(p) && b.Walls.Has(p) {
		return fmt.Errorf("(%d,%d) is a wall", p.X, p.Y)
	}
	return b.CheckOnBoard(p)
}

// PutWalls turns cells of the board into walls, or into floor.
func PutWalls[P ~struct{ X, Y int }](b *Board, wall bool, cells ...P) {
	walls := b.Walls.Edit()
	for _, cell := range cells {
		p := Point(cell)
		if change := walls.Put(p, wall); change != 0 {
			b.open -= change
			b.wallSum = b.wallSum.Put(mix.Hash(0).Int(p.Key()), wall)
		}
	}
}

// AddPortals adds portals, and makes walls of their ends. After an error the
// board is as it was.
func (b *Board) AddPortals(portals ...Portal) error {
	if len(portals) == 0 {
		return nil
	}
	if n := len(b.Portals) + len(portals); n > MaxPortals {
		return fmt.Errorf("%d portals are past the limit of %d", n, MaxPortals)
	}
	all := slices.Concat(b.Portals, portals)
	var ends []Point
	for _, portal := range all {
		ends = append(ends, portal.A, portal.B)
	}
	for i := 2 * len(b.Portals); i < len(ends); i++ {
		p := ends[i]
		if err := b.CheckOnBoard(p); err != nil {
			return err
		}
		for _, q := range ends[:i] {
			if apart := b.distance(p, q); apart < minEndDistance {
				return fmt.Errorf("the ends (%d,%d) and (%d,%d) are %d apart, and must be at least %d",
					q.X, q.Y, p.X, p.Y, apart, minEndDistance)
			}
		}
	}
	PutWalls(b, true, ends...)
	b.setPortals(all)
	return nil
}

// RemovePortal leaves floor in place of the portal that has an end at p.
func (b *Board) RemovePortal(p Point) {
	PutWalls(b, false, p, b.ends[p.Key()])
	endsThere := func(portal Portal) bool { return portal.A == p || portal.B == p }
	b.setPortals(slices.DeleteFunc(slices.Clone(b.Portals), endsThere))
}

func (b *Board) setPortals(portals []Portal) {
	b.Portals, b.ends, b.portalSum = portals, nil, 0
	if len(portals) > 0 {
		b.ends = make(map[int]Point, 2*len(portals))
	}
	for _, portal := range portals {
		i, j := portal.A.Key(), portal.B.Key()
		b.ends[i], b.ends[j] = portal.B, portal.A
		b.portalSum = b.portalSum.Put(mix.Hash(0).Int(min(i, j)).Int(max(i, j)), true) // Either end may be A.
	}
}

// Hash sums up the board.
func (b *Board) Hash() mix.Hash {
	shape := Point{b.Width - 1, b.Height - 1}.Key() << 1
	if b.Wraps {
		shape++
	}
	return mix.Hash(0).Int(shape).Word(uint64(b.wallSum + b.portalSum))
}

// Equal reports whether two boards are alike, with their portals in one order.
func (b *Board) Equal(o *Board) bool {
	same := b.Width == o.Width && b.Height == o.Height && b.Wraps == o.Wraps && b.open == o.open
	if b == o || !same {
		return same
	}
	_, lacking := b.Walls.Union(&o.Walls)
	return lacking == 0 && slices.Equal(b.Portals, o.Portals)
}
