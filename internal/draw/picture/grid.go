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
	walls  []bool // by [Grid.number]
	things []thing
	places map[int]int // in things, by [Grid.number]
}

// A thing is a cell that holds more than floor or a wall.
type thing struct {
	at snake.Point
	Cell
}

// NewGrid returns the grid of p.
func NewGrid(p Picture) Grid { return Grid{}.Next(p) }

// Next is like [NewGrid], but shares the walls of g if the board is the same. Then
// its cost follows what lies on the board, and not the board's size.
func (g Grid) Next(p Picture) Grid {
	if g.board != p.Board {
		g.board, g.walls = p.Board, make([]bool, p.Board.Width()*p.Board.Height())
		for at := range p.Board.Walls() {
			g.walls[g.number(at)] = true
		}
	}
	g.things, g.places = make([]thing, 0, len(g.things)), make(map[int]int, len(g.things))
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
	return g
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
	if !g.has(p) {
		return new(Cell)
	}
	place, isThing := g.places[g.number(p)]
	if !isThing {
		place = len(g.things)
		g.things = append(g.things, thing{p, g.At(p)})
		g.places[g.number(p)] = place
	}
	return &g.things[place].Cell
}

func (g Grid) has(p snake.Point) bool {
	return 0 <= p.X && p.X < g.Width() && 0 <= p.Y && p.Y < g.Height()
}

// number counts the cells row by row.
func (g Grid) number(p snake.Point) int { return p.Y*g.Width() + p.X }

// Width returns the number of columns.
func (g Grid) Width() int { return g.board.Width() }

// Height returns the number of rows.
func (g Grid) Height() int { return g.board.Height() }

// At returns the cell at p. Off the board it is bare floor.
func (g Grid) At(p snake.Point) Cell {
	if !g.has(p) {
		return Cell{}
	}
	if place, isThing := g.places[g.number(p)]; isThing {
		return g.things[place].Cell
	}
	if g.walls[g.number(p)] {
		return Cell{Part: PartWall}
	}
	return Cell{}
}

// ChangedFrom yields the cells that differ from old, each once and in no fixed
// order. That is all of them if old has another size.
func (g Grid) ChangedFrom(old Grid) iter.Seq[snake.Point] {
	if g.Width() != old.Width() || g.Height() != old.Height() {
		return g.all
	}
	changed := map[snake.Point]bool{}
	note := func(a, b Grid) {
		for _, t := range a.things {
			if t.Cell != b.At(t.at) {
				changed[t.at] = true
			}
		}
	}
	note(g, old)
	note(old, g)
	if g.board != old.board {
		for p := range g.all {
			if i := g.number(p); g.walls[i] != old.walls[i] && g.At(p) != old.At(p) {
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
