package picture

import (
	"iter"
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

// A Grid is a picture laid out cell by cell. Keep one from frame to frame: while
// the board stays the same, [Grid.Show] touches only the cells that hold something
// other than a wall. The zero Grid has no cells.
type Grid struct {
	board snake.Board

	// slots has an entry for each cell, row by row: bare, wall, or one more than
	// the cell's place in things.
	slots  []int32
	things []thing

	// before is the things of the picture before, with the cells where a wall
	// has come or gone since. fresh reports that its board had another size.
	before []thing
	fresh  bool
	spare  []int32 // room for the slots of the next board
}

const (
	bare = 0
	wall = -1
)

// A thing is a cell that holds more than floor or a wall.
type thing struct {
	at    snake.Point
	cell  Cell
	under int32 // what its slot held before: bare or wall
}

// NewGrid returns a grid that shows p.
func NewGrid(p Picture) *Grid {
	g := new(Grid)
	g.Show(p)
	return g
}

// Width returns the number of columns.
func (g *Grid) Width() int { return g.board.Width() }

// Height returns the number of rows.
func (g *Grid) Height() int { return g.board.Height() }

// At returns the cell at p. Off the board it is bare floor.
func (g *Grid) At(p snake.Point) Cell {
	switch slot := g.slot(p); {
	case slot == nil || *slot == bare:
		return Cell{}
	case *slot == wall:
		return Cell{Part: PartWall}
	default:
		return g.things[*slot-1].cell
	}
}

// Show replaces what the grid holds with p.
func (g *Grid) Show(p Picture) {
	g.erase(p.Board)
	for _, h := range p.Hazards {
		g.cell(h.At).Hazard = true
	}
	for _, m := range p.Marks {
		g.cell(m.At).Mark = m.Kind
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
}

// Changed yields the cells that differ from the picture before the latest, each
// once. That is all of them if the board has a new size.
func (g *Grid) Changed() iter.Seq[snake.Point] {
	return func(yield func(snake.Point) bool) {
		if g.fresh {
			for i := range g.slots {
				if !yield(snake.Point{X: i % g.Width(), Y: i / g.Width()}) {
					return
				}
			}
			return
		}
		known := make([]bool, len(g.things))
		for _, old := range g.before {
			if slot := *g.slot(old.at); slot > 0 {
				known[slot-1] = true
			}
			if g.At(old.at) != old.cell && !yield(old.at) {
				return
			}
		}
		for i, t := range g.things {
			if !known[i] && !yield(t.at) {
				return
			}
		}
	}
}

// erase leaves the grid with the walls of b alone.
func (g *Grid) erase(b snake.Board) {
	g.fresh = b.Width() != g.Width() || b.Height() != g.Height()
	if b == g.board {
		for _, t := range g.things {
			*g.slot(t.at) = t.under
		}
	} else {
		g.rebuild(b)
	}
	g.before, g.things = g.things, g.before[:0]
}

// rebuild lays out the walls of b. It adds the cells where a wall has come or gone
// to the things, which are about to become those of the picture before.
func (g *Grid) rebuild(b snake.Board) {
	size := b.Width() * b.Height()
	slots := slices.Grow(g.spare[:0], size)[:size]
	clear(slots)
	for p := range b.Walls() {
		slots[p.Y*b.Width()+p.X] = wall
	}
	if !g.fresh {
		for i, old := range g.slots {
			if old <= 0 && old != slots[i] {
				g.cell(snake.Point{X: i % b.Width(), Y: i / b.Width()})
			}
		}
	}
	g.board, g.slots, g.spare = b, slots, g.slots
}

func (g *Grid) putSnake(index int, s Snake) {
	for i, segment := range slices.Backward(s.Segments) { // a head that bit its own body lies on top
		c := Cell{Part: PartBody, Front: segment.Front, Back: segment.Back.Dir, Dead: s.Dead, Index: index}
		if i == 0 {
			c.Part = PartHead
		}
		g.put(segment.At, c)
	}
}

// put lays c over any mark or hazard at p.
func (g *Grid) put(p snake.Point, c Cell) {
	cell := g.cell(p)
	c.Mark, c.Hazard = cell.Mark, cell.Hazard
	*cell = c
}

// cell returns the cell at p, to be changed. Off the board the change is lost.
func (g *Grid) cell(p snake.Point) *Cell {
	slot := g.slot(p)
	if slot == nil {
		return new(Cell)
	}
	if *slot <= 0 {
		g.things = append(g.things, thing{p, g.At(p), *slot})
		*slot = int32(len(g.things))
	}
	return &g.things[*slot-1].cell
}

func (g *Grid) slot(p snake.Point) *int32 {
	if p.X < 0 || p.Y < 0 || p.X >= g.Width() || p.Y >= g.Height() {
		return nil
	}
	return &g.slots[p.Y*g.Width()+p.X]
}
