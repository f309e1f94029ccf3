package snake

import (
	"fmt"
	"iter"
	"strings"

	"example.com/snake/internal/grid"
)

// A Point is a cell of a board. (0,0) is the top left; X grows to the right and
// Y downward.
type Point struct{ X, Y int }

// A Direction is a way to move.
type Direction uint8

// The directions. Straight, the zero value, keeps the snake's heading. To try
// the other four, count from Up to Left.
const (
	Straight Direction = iota
	Up
	Right
	Down
	Left
)

// Opposite returns the direction that undoes d. [Straight] is its own.
func (d Direction) Opposite() Direction {
	if !d.isCompass() {
		return Straight
	}
	return fromGrid(d.toGrid().Opposite())
}

// Delta returns how a move in direction d changes X and Y. It is zero for
// [Straight].
func (d Direction) Delta() Point {
	switch d {
	case Up:
		return Point{0, -1}
	case Right:
		return Point{1, 0}
	case Down:
		return Point{0, 1}
	case Left:
		return Point{-1, 0}
	}
	return Point{}
}

// String returns "straight", "up", "right", "down" or "left".
func (d Direction) String() string {
	if d > Left {
		return fmt.Sprintf("Direction(%d)", uint8(d))
	}
	return [...]string{"straight", "up", "right", "down", "left"}[d]
}

// ParseDirection returns the direction whose [Direction.String] is s, in any
// letter case.
func ParseDirection(s string) (Direction, error) {
	for d := Straight; d <= Left; d++ {
		if strings.EqualFold(strings.TrimSpace(s), d.String()) {
			return d, nil
		}
	}
	return Straight, invalidf("unknown direction %.40q: want up, right, down, left or straight", s)
}

// MarshalText returns the direction's name, or an error if it has none.
func (d Direction) MarshalText() ([]byte, error) {
	if d > Left {
		return nil, invalidf("unknown direction %d", uint8(d))
	}
	return []byte(d.String()), nil
}

// UnmarshalText sets d as [ParseDirection] reads text.
func (d *Direction) UnmarshalText(text []byte) error {
	parsed, err := ParseDirection(string(text))
	if err == nil {
		*d = parsed
	}
	return err
}

func (d Direction) isCompass() bool  { return Up <= d && d <= Left }
func (d Direction) toGrid() grid.Dir { return grid.Dir(d - Up) }
func fromGrid(d grid.Dir) Direction  { return Direction(d) + Up }

// A Cell is what lies at a point.
type Cell uint8

// The kinds of cell.
const (
	CellEmpty Cell = iota
	CellWall
	CellFood
	CellSnake
)

// A Board is the immutable ground of a game: its size, its walls, and whether
// its edges wrap. The zero Board has no cells.
//
// Boards that are == are alike. A game keeps its Board until an edit changes a
// wall, so != tells a front-end when to draw the walls again.
type Board struct{ layout *layout }

type layout struct {
	shape grid.Shape
	walls grid.Set
	open  int
}

func newBoard(shape grid.Shape, walls grid.Set) Board {
	return Board{&layout{shape, walls, int(shape.Width)*int(shape.Height) - walls.Len()}}
}

func (b Board) shape() grid.Shape {
	if b.layout == nil {
		return grid.Shape{}
	}
	return b.layout.shape
}

// Width returns the number of columns.
func (b Board) Width() int { return int(b.shape().Width) }

// Height returns the number of rows.
func (b Board) Height() int { return int(b.shape().Height) }

// Wraps reports whether a snake that leaves by one edge enters by the opposite.
func (b Board) Wraps() bool { return b.shape().Wrap }

// Walls yields the cells that are walls, row by row.
func (b Board) Walls() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		if b.layout == nil {
			return
		}
		for p := range b.layout.walls.All() {
			if !yield(Point(p)) {
				return
			}
		}
	}
}

// OpenCells returns the number of cells that are not walls.
func (b Board) OpenCells() int {
	if b.layout == nil {
		return 0
	}
	return b.layout.open
}

// Next returns the neighbour of p in direction d, across the edge if the board
// wraps. It reports false if that neighbour is a wall or off the board. The
// neighbour for [Straight] is p itself.
func (b Board) Next(p Point, d Direction) (Point, bool) {
	delta := d.Delta()
	next := Point{p.X + delta.X, p.Y + delta.Y}
	if !b.contains(next) && b.Wraps() && b.contains(p) {
		next = Point{(next.X + b.Width()) % b.Width(), (next.Y + b.Height()) % b.Height()}
	}
	return next, b.isOpen(next)
}

func (b Board) contains(p Point) bool { return b.shape().Contains(grid.Point(p)) }
func (b Board) isOpen(p Point) bool   { return b.contains(p) && !b.layout.walls.Has(grid.Point(p)) }

func (b Board) withWall(p Point, wall bool) Board {
	return newBoard(b.layout.shape, b.layout.walls.With(grid.Point(p), wall))
}

func (b Board) equal(o Board) bool {
	return b == o || b.shape() == o.shape() && b.layout.walls.Equal(o.layout.walls)
}
