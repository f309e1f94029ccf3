package picture

import (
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
	Arena       bool            // of a snake: it is one of several
	Index       int             // the place of a snake or a portal in its list
	Kind        string          // of food

	// These lie under the part, unless the look of the mark is OnTop.
	Mark   string
	Hazard bool
	Odd    bool // the floor has the second colour of its checker
}

// A Grid is a picture laid out cell by cell. The zero Grid has no cells.
type Grid struct {
	snake.Board
	things map[snake.Point]Cell // those that hold more than floor or a wall
}

// NewGrid returns the grid of p. Its cost follows what lies on the board, and not
// the board's size.
func NewGrid(p Picture) Grid {
	g := Grid{p.Board, map[snake.Point]Cell{}}
	for _, h := range p.Hazards {
		g.things[h.At] = Cell{Hazard: true}
	}
	for _, m := range p.Marks {
		g.things[m.At] = Cell{Mark: m.Kind, Hazard: g.things[m.At].Hazard}
	}
	for i, portal := range p.Portals {
		g.layOver(portal.A, Cell{Part: PartPortal, Index: i})
		g.layOver(portal.B, Cell{Part: PartPortal, Index: i})
	}
	for _, f := range p.Food {
		g.layOver(f.At, Cell{Part: PartFood, Kind: f.Kind})
	}
	for _, dead := range []bool{true, false} { // the living lie on top
		for i, s := range p.Snakes {
			if s.Dead == dead {
				g.putSnake(s, Cell{Dead: dead, Arena: p.Arena, Index: i})
			}
		}
	}
	return g
}

func (g Grid) putSnake(s Snake, c Cell) {
	for i, segment := range slices.Backward(s.Segments) { // a head that bit its own body lies on top
		c.Part, c.Front, c.Back = PartBody, segment.Front, segment.Back.Dir
		if i == 0 {
			c.Part = PartHead
		}
		g.layOver(segment.At, c)
	}
}

func (g Grid) layOver(p snake.Point, c Cell) {
	c.Mark, c.Hazard = g.things[p].Mark, g.things[p].Hazard
	g.things[p] = c
}

func (g Grid) isWall(p snake.Point) bool {
	_, open := g.Next(p, snake.Straight)
	return !open && 0 <= p.X && p.X < g.Width() && 0 <= p.Y && p.Y < g.Height()
}

// At returns the cell at p. Off the board it is bare floor.
func (g Grid) At(p snake.Point) Cell {
	c := g.things[p]
	c.Odd = (p.X+p.Y)%2 == 1
	if c.Part == PartFloor && g.isWall(p) {
		c.Part = PartWall
	}
	return c
}

// ChangedFrom returns the cells that differ from old, each once and in no fixed
// order. That is all of them if old has another size.
func (g Grid) ChangedFrom(old Grid) []snake.Point {
	if width := g.Width(); width != old.Width() || g.Height() != old.Height() {
		all := make([]snake.Point, width*g.Height())
		for i := range all {
			all[i] = snake.Point{X: i % width, Y: i / width}
		}
		return all
	}
	suspects := maps.Clone(g.things)
	maps.Copy(suspects, old.things)
	if g.Board != old.Board {
		for _, p := range slices.AppendSeq(slices.Collect(g.Walls()), old.Walls()) {
			if g.isWall(p) != old.isWall(p) {
				suspects[p] = Cell{}
			}
		}
	}
	maps.DeleteFunc(suspects, func(p snake.Point, _ Cell) bool { return g.At(p) == old.At(p) })
	return slices.Collect(maps.Keys(suspects))
}
