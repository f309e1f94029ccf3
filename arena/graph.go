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

func isCompass(d snake.Direction) bool       { return snake.Up <= d && d <= snake.Left }
func toCompass(d snake.Direction) compass    { return compass(d - snake.Up) }
func (w compass) direction() snake.Direction { return snake.Up + snake.Direction(w) }
func (w compass) opposite() compass          { return w ^ 2 }

// A graph is a board with its neighbours worked out in advance, so that edges,
// walls and portals all cost one look at a table. It never changes.
type graph struct {
	board         snake.Board
	width, height int
	places        []place  // by cell
	open          []uint64 // by block, a bit for each cell that is not a wall
	hash          mix.Hash
	outline       grid.Board // of the same size and empty, for what stores marks

	// spawned has the commonest event ready for the first cells, since putting
	// one in an interface allocates.
	spawned []snake.Event
}

// A place is what a graph knows of one cell.
type place struct {
	next [4]cell // by compass; the cell itself where a wall is in the way
	x, y uint8
}

func (t *graph) next(c cell, w compass) cell { return t.places[c].next[w&3] }
func (t *graph) cell(p snake.Point) cell     { return cell(p.Y*t.width + p.X) }

func (t *graph) point(c cell) snake.Point {
	return snake.Point{X: int(t.places[c].x), Y: int(t.places[c].y)}
}

func (t *graph) gridPoint(c cell) grid.Point { return grid.Point(t.point(c)) }

func (t *graph) contains(p snake.Point) bool {
	return uint(p.X) < uint(t.width) && uint(p.Y) < uint(t.height)
}

func (t *graph) isOpen(c cell) bool { return t.open[c/blockCells]&c.bit() != 0 }

// openCell returns the cell at p, unless that is a wall or off the board.
func (t *graph) openCell(p snake.Point) (cell, bool) {
	return t.cell(p), t.contains(p) && t.isOpen(t.cell(p))
}

func (t *graph) hasWalls() bool { return t.board.OpenCells() < len(t.places) }

func (t *graph) equal(o *graph) bool {
	return t == o || specOf(t.board).fits(o.board) && slices.Equal(t.open, o.open) &&
		slices.Equal(slices.Collect(t.board.Portals()), slices.Collect(o.board.Portals()))
}

func newGraph(b snake.Board) *graph {
	cells := b.Width() * b.Height()
	t := &graph{
		board: b, width: b.Width(), height: b.Height(),
		places: make([]place, cells), open: make([]uint64, (cells+blockCells-1)/blockCells),
	}
	t.outline.Init(t.width, t.height, false)
	for i := range t.places {
		t.link(snake.Point{X: i % t.width, Y: i / t.width})
	}
	t.rehash()
	const readyEvents = 128
	for c := range cell(min(cells, readyEvents)) {
		t.spawned = append(t.spawned, t.spawnedAt(c))
	}
	return t
}

// link reads the place at p from the board.
func (t *graph) link(p snake.Point) {
	c := t.cell(p)
	t.places[c] = place{next: [4]cell{c, c, c, c}, x: uint8(p.X), y: uint8(p.Y)}
	if _, open := t.board.Next(p, snake.Straight); !open {
		t.open[c/blockCells] &^= c.bit()
		return
	}
	t.open[c/blockCells] |= c.bit()
	for w := range compass(4) {
		if to, ok := t.board.Next(p, w.direction()); ok {
			t.places[c].next[w] = t.cell(to)
		}
	}
}

func (t *graph) rehash() {
	var h mix.Hash
	for i, word := range t.open {
		for c := range cellsIn(i, word) {
			for _, next := range t.places[c].next {
				h = h.Word(uint64(c)<<16 | uint64(next))
			}
		}
	}
	t.hash = h.Word(uint64(t.width)<<16 | uint64(t.height))
}

// withWalls returns the graph with walls on some cells, or with floor there. No
// cell may be the end of a portal.
func (t *graph) withWalls(wall bool, cells ...snake.Point) (*graph, error) {
	walls := slices.Collect(t.board.Walls())
	if wall {
		walls = append(walls, cells...)
	} else {
		cleared := make(map[snake.Point]bool)
		for _, p := range cells {
			cleared[p] = true
		}
		walls = slices.DeleteFunc(walls, func(p snake.Point) bool { return cleared[p] })
	}
	board, err := specOf(t.board).build(walls, slices.Collect(t.board.Portals()))
	if err != nil {
		return nil, err
	}
	next := *t
	next.board, next.places, next.open = board, slices.Clone(t.places), slices.Clone(t.open)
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
func (t *graph) isPlainWall(p snake.Point) bool {
	if !t.contains(p) || t.isOpen(t.cell(p)) {
		return false
	}
	for portal := range t.board.Portals() {
		if p == portal.A || p == portal.B {
			return false
		}
	}
	return true
}

// locate returns the cell at p, or says why nothing can lie there.
func (t *graph) locate(p snake.Point) (cell, error) {
	c, open := t.openCell(p)
	switch {
	case open:
		return c, nil
	case t.contains(p):
		return 0, fmt.Errorf("%s is a wall", coords(p))
	}
	return 0, t.errOffBoard(p)
}

func (t *graph) errOffBoard(p snake.Point) error {
	return fmt.Errorf("%s is off the %dx%d board", coords(p), t.width, t.height)
}
