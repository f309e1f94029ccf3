package arena

import (
	"fmt"
	"slices"

	"example.com/snake"
	"example.com/snake/internal/engine/grid"
	"example.com/snake/internal/engine/mix"
)

// A cell is a point as one number: the cells of a board are counted row by row.
type cell uint16

const maxCells = MaxSide * MaxSide

// A compass is a direction in two bits: up, right, down or left, from 0 to 3.
type compass uint8

const up compass = 0

func isCompass(d snake.Direction) bool         { return snake.Up <= d && d <= snake.Left }
func toCompass(d snake.Direction) compass      { return compass(d - snake.Up) }
func (way compass) direction() snake.Direction { return snake.Up + snake.Direction(way) }
func (way compass) opposite() compass          { return way ^ 2 }

// A graph is a board with its neighbours worked out in advance, so that edges,
// walls and portals all cost one look at a table. It never changes.
type graph struct {
	board         snake.Board
	width, height int
	places        []place  // by cell
	open          []uint64 // by block, a bit for each cell that is not a wall
	hash          mix.Hash
	outline       grid.Board // of the same size and empty, for what stores marks
}

// A place is what a graph knows of one cell.
type place struct {
	next [4]cell // by compass; the cell itself where a wall is in the way
	x, y uint8
}

func (gr *graph) next(c cell, way compass) cell { return gr.places[c].next[way&3] }
func (gr *graph) cell(p snake.Point) cell       { return cell(p.Y*gr.width + p.X) }

func (gr *graph) point(c cell) snake.Point {
	return snake.Point{X: int(gr.places[c].x), Y: int(gr.places[c].y)}
}

func (gr *graph) gridPoint(c cell) grid.Point { return grid.Point(gr.point(c)) }

func (gr *graph) contains(p snake.Point) bool {
	return uint(p.X) < uint(gr.width) && uint(p.Y) < uint(gr.height)
}

func (gr *graph) isOpen(c cell) bool { return gr.open[c/blockCells]&c.bit() != 0 }

// openCell returns the cell at p, unless that is a wall or off the board.
func (gr *graph) openCell(p snake.Point) (cell, bool) {
	return gr.cell(p), gr.contains(p) && gr.isOpen(gr.cell(p))
}

func (gr *graph) hasWalls() bool { return gr.board.OpenCells() < len(gr.places) }

func (gr *graph) equal(o *graph) bool {
	return gr == o || specOf(gr.board).fits(o.board) && slices.Equal(gr.open, o.open) &&
		slices.Equal(slices.Collect(gr.board.Portals()), slices.Collect(o.board.Portals()))
}

func newGraph(b snake.Board) *graph {
	cells := b.Width() * b.Height()
	gr := &graph{
		board: b, width: b.Width(), height: b.Height(),
		places: make([]place, cells), open: make([]uint64, (cells+blockCells-1)/blockCells),
	}
	gr.outline.Init(gr.width, gr.height, false)
	for i := range gr.places {
		gr.link(snake.Point{X: i % gr.width, Y: i / gr.width})
	}
	gr.rehash()
	return gr
}

// link reads the place at p from the board.
func (gr *graph) link(p snake.Point) {
	c := gr.cell(p)
	gr.places[c] = place{next: [4]cell{c, c, c, c}, x: uint8(p.X), y: uint8(p.Y)}
	if _, open := gr.board.Next(p, snake.Straight); !open {
		gr.open[c/blockCells] &^= c.bit()
		return
	}
	gr.open[c/blockCells] |= c.bit()
	for way := range compass(4) {
		if to, ok := gr.board.Next(p, way.direction()); ok {
			gr.places[c].next[way] = gr.cell(to)
		}
	}
}

func (gr *graph) rehash() {
	var h mix.Hash
	for i, word := range gr.open {
		for c := range cellsIn(i, word) {
			for _, next := range gr.places[c].next {
				h = h.Word(uint64(c)<<16 | uint64(next))
			}
		}
	}
	gr.hash = h.Word(uint64(gr.width)<<16 | uint64(gr.height))
}

// withWalls returns the graph with walls on some cells, or with floor there. No
// cell may be the end of a portal.
func (gr *graph) withWalls(wall bool, cells ...snake.Point) (*graph, error) {
	walls := slices.Collect(gr.board.Walls())
	if wall {
		walls = append(walls, cells...)
	} else {
		cleared := make(map[snake.Point]bool)
		for _, p := range cells {
			cleared[p] = true
		}
		walls = slices.DeleteFunc(walls, func(p snake.Point) bool { return cleared[p] })
	}
	board, err := specOf(gr.board).newBoard(walls, slices.Collect(gr.board.Portals()))
	if err != nil {
		return nil, err
	}
	next := *gr
	next.board, next.places, next.open = board, slices.Clone(gr.places), slices.Clone(gr.open)
	for _, p := range cells {
		next.link(p)
		for dir := snake.Up; dir <= snake.Left; dir++ {
			if beside, open := board.Next(p, dir); open {
				next.link(beside)
			}
		}
	}
	next.rehash()
	return &next, nil
}

// isPlainWall reports whether p is a wall on the board, and not the end of a portal.
func (gr *graph) isPlainWall(p snake.Point) bool {
	if !gr.contains(p) || gr.isOpen(gr.cell(p)) {
		return false
	}
	for portal := range gr.board.Portals() {
		if p == portal.A || p == portal.B {
			return false
		}
	}
	return true
}

// locate returns the cell at p, or says why nothing can lie there.
func (gr *graph) locate(p snake.Point) (cell, error) {
	c, open := gr.openCell(p)
	switch {
	case open:
		return c, nil
	case gr.contains(p):
		return 0, fmt.Errorf("%s is a wall", coords(p))
	}
	return 0, gr.errOffBoard(p)
}

func (gr *graph) errOffBoard(p snake.Point) error {
	return fmt.Errorf("%s is off the %dx%d board", coords(p), gr.width, gr.height)
}
