package snake

import (
	"cmp"
	"fmt"
	"iter"
	"strings"

	"example.com/snake/internal/engine/grid"
)

// A Point is a cell of a board. (0,0) is the top left; X grows to the right and
// Y downward.
type Point struct{ X, Y int }

// Add returns p moved by q. It knows nothing of walls, wrapping or portals; for
// a cell's neighbour on a board, use [Board.Next].
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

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

// Action is the player's one extra key. It keeps the heading, as [Straight]
// does, but a [Rule] receives it and may give it a meaning: a dash, a bomb, a wait.
const Action Direction = 128

// Opposite returns the direction that undoes d. [Straight] and [Action] are
// their own.
func (d Direction) Opposite() Direction {
	if !d.isCompass() {
		return d.orStraight()
	}
	return fromGrid(d.toGrid().Opposite())
}

// Delta returns how a move in direction d changes X and Y. It is zero for
// [Straight] and [Action].
func (d Direction) Delta() Point {
	if !d.isCompass() {
		return Point{}
	}
	return Point(d.toGrid().Delta())
}

// String returns "straight", "up", "right", "down", "left" or "action".
func (d Direction) String() string {
	switch {
	case d == Action:
		return "action"
	case d > Left:
		return fmt.Sprintf("Direction(%d)", uint8(d))
	}
	return [...]string{"straight", "up", "right", "down", "left"}[d]
}

// ParseDirection returns the direction whose [Direction.String] is s, in any
// letter case.
func ParseDirection(s string) (Direction, error) {
	for _, d := range [...]Direction{Straight, Up, Right, Down, Left, Action} {
		if strings.EqualFold(strings.TrimSpace(s), d.String()) {
			return d, nil
		}
	}
	return Straight, invalidf("unknown direction %.40q: want up, right, down, left, straight or action", s)
}

// MarshalText returns the direction's name, or an error if it has none.
func (d Direction) MarshalText() ([]byte, error) {
	if !d.isKnown() {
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

func (d Direction) orStraight() Direction {
	if d.isKnown() {
		return d
	}
	return Straight
}

func (d Direction) isKnown() bool    { return d <= Left || d == Action }
func (d Direction) isCompass() bool  { return Up <= d && d <= Left }
func (d Direction) toGrid() grid.Dir { return grid.Dir(d - Up) }
func fromGrid(d grid.Dir) Direction  { return Direction(d + 1) }

// A Cell is what lies at a point.
type Cell uint8

// The kinds of cell.
const (
	CellEmpty Cell = iota
	CellWall
	CellFood
	CellSnake
)

// String returns "empty", "wall", "food" or "snake".
func (c Cell) String() string {
	if c > CellSnake {
		return fmt.Sprintf("Cell(%d)", uint8(c))
	}
	return [...]string{"empty", "wall", "food", "snake"}[c]
}

// Food is something to eat. An apple scores a point and makes the snake grow.
// Other kinds do nothing until a [Rule] gives them a meaning.
type Food struct {
	At        Point
	Kind      string // "" for an apple
	ExpiresAt int    // the value of [Game.Steps] at which it goes; 0 for never
}

func (f Food) isApple() bool { return f.Kind == "" }

func (f Food) describe() string { return cmp.Or(f.Kind, "apple") + " at " + coords(f.At) }

// A Mark is a label on a cell, such as "ice" or "mine", to which only a [Rule]
// gives a meaning. It lies under whatever else is there, and [Game.At] and
// [Game.Safe] ignore it. New apples avoid marked cells while others are empty.
type Mark struct {
	At   Point
	Kind string
}

// A Portal is two walls, its ends, that lead to each other. A move into one end
// comes out on the far side of the other, going the same way:
//
//	. > 1 . . . 1 . .   leads to   . o 1 . . . 1 > .
//
// Any two ends on a board are at least four moves apart, counting moves across
// an edge that wraps. So no two cells are joined both directly and by a portal.
type Portal struct{ A, B Point }

func (p Portal) toGrid() grid.Portal { return grid.Portal{A: grid.Point(p.A), B: grid.Point(p.B)} }

// A Board is where a game is played, and is immutable: its size, its walls and portals,
// and whether its edges wrap. The zero Board has no cells.
//
// Boards that are == are alike. A game keeps its Board until an edit changes a
// wall or a portal, so != tells a front-end when to draw the walls again.
type Board struct{ board *grid.Board }

// noBoard is what the zero Board reads from. It is never written to.
var noBoard grid.Board

func (b Board) view() *grid.Board {
	if b.board == nil {
		return &noBoard
	}
	return b.board
}

// Width returns the number of columns.
func (b Board) Width() int { return b.view().Width }

// Height returns the number of rows.
func (b Board) Height() int { return b.view().Height }

// Wraps reports whether a snake that leaves by one edge enters by the opposite.
func (b Board) Wraps() bool { return b.view().Wraps }

// Walls yields the cells that are walls, row by row. The ends of portals are
// among them.
func (b Board) Walls() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		b.view().Walls.All(func(p grid.Point) bool { return yield(Point(p)) })
	}
}

// Portals yields the portals, in the order in which they were added.
func (b Board) Portals() iter.Seq[Portal] {
	return func(yield func(Portal) bool) {
		for _, p := range b.view().Portals {
			if !yield(Portal{Point(p.A), Point(p.B)}) {
				return
			}
		}
	}
}

// OpenCells returns the number of cells that are not walls or ends of portals.
func (b Board) OpenCells() int { return b.view().OpenCells() }

// Next returns the neighbour of p in direction d: across the edge if the board
// wraps, and beyond the other end if a [Portal] is there. It reports false if
// that cell is a wall or off the board. The neighbour for [Straight] and
// [Action] is p itself.
func (b Board) Next(p Point, d Direction) (Point, bool) {
	if !d.isCompass() {
		return p, b.view().IsOpen(grid.Point(p))
	}
	next, open := b.view().Next(grid.Point(p), d.toGrid())
	return Point(next), open
}

func (b Board) contains(p Point) bool { return b.view().Contains(grid.Point(p)) }
