package arena

import (
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"example.com/snake"
	"example.com/snake/internal/engine/mix"
)

// A cell is a point as one number: the cells of a board are counted row by row.
type cell uint16

const maxCells = MaxSide * MaxSide

// A way is a direction in two bits: up, right, down or left, from 0 to 3.
type way uint8

func isCompass(d snake.Direction) bool   { return snake.Up <= d && d <= snake.Left }
func toWay(d snake.Direction) way        { return way(d - snake.Up) }
func (w way) direction() snake.Direction { return snake.Up + snake.Direction(w) }
func (w way) opposite() way              { return w ^ 2 }

// A terrain is a board with its neighbours worked out in advance, so that edges,
// walls and portals all cost one look at a table. It never changes.
type terrain struct {
	board         snake.Board
	width, height int
	places        []place  // by cell
	open          []uint64 // by block, a bit for each cell that is not a wall
	hash          mix.Hash

	// spawned has the commonest event ready for the first cells, since putting
	// one in an interface allocates.
	spawned []snake.Event
}

// A place is what a terrain knows of one cell.
type place struct {
	next [4]cell // by way; the cell itself where a wall is in the way
	x, y uint8
}

func (t *terrain) next(c cell, w way) cell { return t.places[c].next[w&3] }
func (t *terrain) cell(p snake.Point) cell { return cell(p.Y*t.width + p.X) }

func (t *terrain) point(c cell) snake.Point {
	return snake.Point{X: int(t.places[c].x), Y: int(t.places[c].y)}
}

func (t *terrain) contains(p snake.Point) bool {
	return uint(p.X) < uint(t.width) && uint(p.Y) < uint(t.height)
}

func (t *terrain) isOpen(c cell) bool { return t.open[c/blockCells]&c.bit() != 0 }

// openCell returns the cell at p, unless that is a wall or off the board.
func (t *terrain) openCell(p snake.Point) (cell, bool) {
	return t.cell(p), t.contains(p) && t.isOpen(t.cell(p))
}

func (t *terrain) hasWalls() bool { return t.board.OpenCells() < len(t.places) }

func (t *terrain) equal(o *terrain) bool {
	return t == o || groundOf(t.board).fits(o.board) && slices.Equal(t.open, o.open) &&
		slices.Equal(slices.Collect(t.board.Portals()), slices.Collect(o.board.Portals()))
}

// A ground is a board as the options describe it.
type ground struct {
	width, height int
	wrap          bool
	board         snake.Board // gives the walls and portals; zero if there is none
}

func groundOf(b snake.Board) ground { return ground{b.Width(), b.Height(), b.Wraps(), b} }

// latestTerrain lets games that are made one after another share their terrain,
// which takes longer to work out than a short game takes to play.
var latestTerrain atomic.Pointer[terrain]

func (g ground) terrain() (*terrain, error) {
	if t := latestTerrain.Load(); t != nil && g.describes(t) {
		return t, nil
	}
	if err := g.checkSize(); err != nil {
		return nil, err
	}
	board := g.board
	if !g.fits(board) {
		var err error
		if board, err = g.build(slices.Collect(board.Walls()), slices.Collect(board.Portals())); err != nil {
			return nil, fmt.Errorf("the board does not suit the size %dx%d with wrap %t: %w", g.width, g.height, g.wrap, err)
		}
	}
	t := newTerrain(board)
	latestTerrain.Store(t)
	return t, nil
}

func (g ground) fits(b snake.Board) bool {
	return b.Width() == g.width && b.Height() == g.height && b.Wraps() == g.wrap
}

func (g ground) describes(t *terrain) bool {
	return g.fits(t.board) && (g.board == t.board || g.board == snake.Board{} && !t.hasWalls())
}

func (g ground) checkSize() error {
	const minSide, minWrappedSide = 2, 3
	switch least := min(g.width, g.height); {
	case least < minSide || max(g.width, g.height) > MaxSide:
		return fmt.Errorf("the board is %dx%d, and each side must be %d to %d", g.width, g.height, minSide, MaxSide)
	case g.wrap && least < minWrappedSide:
		// Otherwise two cells are joined twice, and a body does not say by which way.
		return fmt.Errorf("the board is %dx%d, and one that wraps needs sides of %d or more", g.width, g.height, minWrappedSide)
	}
	return nil
}

// build makes a board in the only way that there is, as part of a snake.Game.
// That game's snake needs one open cell to start on.
func (g ground) build(walls []snake.Point, portals []snake.Portal) (snake.Board, error) {
	taken := make(map[snake.Point]bool, len(walls))
	for _, p := range walls {
		taken[p] = true
	}
	for _, p := range portals {
		taken[p.A], taken[p.B] = true, true
	}
	for i := range g.width * g.height {
		if start := (snake.Point{X: i % g.width, Y: i / g.width}); !taken[start] {
			host, err := snake.New(snake.WithSize(g.width, g.height), snake.WithWrap(g.wrap), snake.WithWalls(walls...),
				snake.WithPortals(portals...), snake.WithStart(start, snake.Up, 1), snake.WithAppleCount(0))
			return host.Board(), err
		}
	}
	return snake.Board{}, errors.New("every cell is a wall")
}

func newTerrain(b snake.Board) *terrain {
	cells := b.Width() * b.Height()
	t := &terrain{
		board: b, width: b.Width(), height: b.Height(),
		places: make([]place, cells), open: make([]uint64, (cells+blockCells-1)/blockCells),
	}
	for i := range t.places {
		c, p := cell(i), snake.Point{X: i % t.width, Y: i / t.width}
		t.places[i] = place{next: [4]cell{c, c, c, c}, x: uint8(p.X), y: uint8(p.Y)}
		if _, open := b.Next(p, snake.Straight); !open {
			continue
		}
		t.open[c/blockCells] |= c.bit()
		for w := range way(4) {
			if to, ok := b.Next(p, w.direction()); ok {
				t.places[i].next[w] = t.cell(to)
			}
			t.hash = t.hash.Word(uint64(c)<<16 | uint64(t.places[i].next[w]))
		}
	}
	t.hash = t.hash.Word(uint64(t.width)<<16 | uint64(t.height))
	const readyEvents = 128
	for c := range cell(min(cells, readyEvents)) {
		t.spawned = append(t.spawned, t.spawnedAt(c))
	}
	return t
}
