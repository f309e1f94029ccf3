package arena

import (
	"slices"

	"example.com/snake"
	"example.com/snake/internal/engine/grid"
	"example.com/snake/internal/engine/mix"
)

// A cell is a point as one number: the cells of a board are counted row by row.
type cell uint16

const maxCells, maxSpawned = MaxSide * MaxSide, 1024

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
	plan          grid.Board // the same board, as the packages of internal/engine take it
	width, height int
	places        []place // by cell
	hash          mix.Hash

	// Putting an event in an interface allocates, so that of a new apple is ready
	// made for each of the first maxSpawned cells.
	spawned []snake.Event
}

// A place is what a graph knows of one cell.
type place struct {
	next [4]cell // by compass; the cell itself where a wall is in the way
	x, y uint8
	open bool
}

func (gr *graph) next(c cell, way compass) cell { return gr.places[c].next[way&3] }
func (gr *graph) cell(p snake.Point) cell       { return cell(p.Y*gr.width + p.X) }

func (gr *graph) point(c cell) snake.Point {
	return snake.Point{X: int(gr.places[c].x), Y: int(gr.places[c].y)}
}

func (gr *graph) gridPoint(c cell) grid.Point { return grid.Point(gr.point(c)) }

func (gr *graph) contains(p snake.Point) bool { return gr.plan.Contains(grid.Point(p)) }

func (gr *graph) isOpen(c cell) bool { return gr.places[c].open }

// openCell returns the cell at p, unless that is a wall or off the board.
func (gr *graph) openCell(p snake.Point) (cell, bool) {
	return gr.cell(p), gr.contains(p) && gr.isOpen(gr.cell(p))
}

func (gr *graph) hasWalls() bool { return gr.board.OpenCells() < len(gr.places) }
func (gr *graph) blocks() int    { return (len(gr.places) + blockCells - 1) / blockCells }

func newGraph(b snake.Board) *graph {
	gr := &graph{board: b, width: b.Width(), height: b.Height(), places: make([]place, b.Width()*b.Height())}
	gr.plan.Init(gr.width, gr.height, b.Wraps())
	grid.PutWalls(&gr.plan, true, slices.Collect(b.Walls())...)
	var portals []grid.Portal
	for p := range b.Portals() {
		portals = append(portals, grid.Portal{A: grid.Point(p.A), B: grid.Point(p.B)})
	}
	_ = gr.plan.AddPortals(portals...) // They have passed this check in b.
	for i := range gr.places {
		p := snake.Point{X: i % gr.width, Y: i / gr.width}
		gr.link(p)
		if i < maxSpawned {
			gr.spawned = append(gr.spawned, snake.Spawned{Food: snake.Food{At: p}})
		}
	}
	gr.rehash()
	return gr
}

// link reads the place at p from the board.
func (gr *graph) link(p snake.Point) {
	c, open := gr.cell(p), gr.plan.IsOpen(grid.Point(p))
	gr.places[c] = place{next: [4]cell{c, c, c, c}, x: uint8(p.X), y: uint8(p.Y), open: open}
	for way := range compass(4) {
		if to, ok := gr.board.Next(p, way.direction()); ok && open {
			gr.places[c].next[way] = gr.cell(to)
		}
	}
}

func (gr *graph) rehash() {
	var h mix.Hash
	for c := range gr.openCells {
		for _, next := range gr.places[c].next {
			h = h.Word(uint64(c)<<16 | uint64(next))
		}
	}
	gr.hash = h.Word(uint64(gr.width)<<16 | uint64(gr.height))
}

// openCells yields the cells that are not walls, row by row.
func (gr *graph) openCells(yield func(cell) bool) {
	for i := range gr.places {
		if gr.places[i].open && !yield(cell(i)) {
			return
		}
	}
}

// withWalls returns the graph with walls on some cells, or with floor there. No
// cell may be the end of a portal.
func (gr *graph) withWalls(wall bool, cells ...snake.Point) *graph {
	if len(cells) == 0 {
		return gr
	}
	next := *gr
	grid.PutWalls(&next.plan, wall, cells...)
	var walls []snake.Point
	for p := range next.plan.Walls.All {
		walls = append(walls, snake.Point(p))
	}
	// Only walls on the board have changed, so this cannot fail.
	next.board, _ = snake.NewBoard(snake.WithSize(gr.width, gr.height), snake.WithWrap(gr.plan.Wraps),
		snake.WithWalls(walls...), snake.WithPortals(slices.Collect(gr.board.Portals())...))
	next.places = slices.Clone(gr.places)
	for _, p := range cells {
		next.link(p)
		for dir := snake.Up; dir <= snake.Left; dir++ {
			if beside, open := next.board.Next(p, dir); open {
				next.link(beside)
			}
		}
	}
	next.rehash()
	return &next
}

// locate returns the cell at p, or says why nothing can lie there.
func (gr *graph) locate(p snake.Point) (cell, error) {
	return gr.cell(p), gr.plan.CheckOpen(grid.Point(p))
}
