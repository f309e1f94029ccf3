package picture

import (
	"iter"
	"maps"
	"slices"

	"example.com/snake"
)

// A Part is the uppermost thing in a cell.
type Part uint8

// The parts.
const (
	PartFloor Part = iota // which may bear a mark or a hazard
	PartWall
	PartPortal
	PartFood
	PartBody // the tail too, whose Back is Straight
	PartHead
)

// A Cell is all that decides how one cell is drawn. Cells that are == look alike.
type Cell struct {
	Part        Part
	Front, Back snake.Direction // of a snake, as in [Segment]
	Dead        bool            // of a snake
	Index       int             // the place of a snake or a portal in its list
	Kind        string          // of food

	// These lie under the part, unless the look of the mark is OnTop.
	Mark   string
	Hazard bool
}

// A Grid is a picture laid out cell by cell. The zero Grid has no cells.
type Grid struct {
	board  snake.Board
	walls  []bool               // row by row
	things map[snake.Point]Cell // the cells that hold more than floor or a wall
}

// NewGrid returns the grid of p.
func NewGrid(p Picture) Grid { return Grid{}.Next(p) }

// Next is like [NewGrid], but shares the walls of g if the board is the same. Then
// its cost follows what lies on the board, and not the board's size.
func (g Grid) Next(p Picture) Grid {
	if g.board != p.Board {
		g.board, g.walls = p.Board, make([]bool, p.Board.Width()*p.Board.Height())
		for at := range p.Board.Walls() {
			g.walls[at.Y*g.Width()+at.X] = true
		}
	}
	g.things = make(map[snake.Point]Cell, len(g.things))
	for _, h := range p.Hazards {
		c := g.At(h.At)
		c.Hazard = true
		g.things[h.At] = c
	}
	for _, m := range p.Marks {
		c := g.At(m.At)
		c.Mark = m.Kind
		g.things[m.At] = c
	}
	for i, portal := range p.Portals {
		g.put(portal.A, Cell{Part: PartPortal, Index: i})
		g.put(portal.B, Cell{Part: PartPortal, Index: i})
	}
	for _, f := range p.Food {
		g.put(f.At, Cell{Part: PartFood, Kind: f.Kind})
	}
	for _, dead := range []bool{true, false} { // the living lie on top
		for i, s := range p.Snakes {
			if s.Dead == dead {
				g.putSnake(i, s)
			}
		}
	}
	return g
}

func (g Grid) putSnake(index int, s Snake) {
	for i, segment := range slices.Backward(s.Segments) { // a head that bit its own body lies on top
		c := Cell{Part: PartBody, Front: segment.Front, Back: segment.Back.Dir, Dead: s.Dead, Index: index}
		if i == 0 {
			c.Part = PartHead
		}
		g.put(segment.At, c)
	}
}

// put lays c over any mark or hazard at p.
func (g Grid) put(p snake.Point, c Cell) {
	under := g.things[p]
	c.Mark, c.Hazard = under.Mark, under.Hazard
	g.things[p] = c
}

// Width returns the number of columns.
func (g Grid) Width() int { return g.board.Width() }

// Height returns the number of rows.
func (g Grid) Height() int { return g.board.Height() }

// At returns the cell at p. Off the board it is bare floor.
func (g Grid) At(p snake.Point) Cell {
	c, isThing := g.things[p]
	onBoard := 0 <= p.X && p.X < g.Width() && 0 <= p.Y && p.Y < g.Height()
	if !isThing && onBoard && g.walls[p.Y*g.Width()+p.X] {
		c.Part = PartWall
	}
	return c
}

// ChangedFrom yields the cells that differ from old, each once and in no fixed
// order. That is all of them if old has another size.
func (g Grid) ChangedFrom(old Grid) iter.Seq[snake.Point] {
	if g.Width() != old.Width() || g.Height() != old.Height() {
		return g.all
	}
	suspects := []iter.Seq[snake.Point]{maps.Keys(g.things), maps.Keys(old.things)}
	if g.board != old.board {
		suspects = append(suspects, g.board.Walls(), old.board.Walls())
	}
	changed := map[snake.Point]bool{}
	for _, cells := range suspects {
		for p := range cells {
			if g.At(p) != old.At(p) {
				changed[p] = true
			}
		}
	}
	return maps.Keys(changed)
}

func (g Grid) all(yield func(snake.Point) bool) {
	for i := range g.Width() * g.Height() {
		if !yield(snake.Point{X: i % g.Width(), Y: i / g.Width()}) {
			return
		}
	}
}
