package env

import (
	"math"
	"math/bits"

	"example.com/snake"
	"example.com/snake/arena"
)

// An arenaCanvas holds a game of several snakes, cell by cell and from no snake's
// side. Each snake's observation is read off it, so the bodies are walked once
// for all, and a window costs the same on any board.
type arenaCanvas struct {
	shown         arena.Game     // what the spots show
	board         snake.Board    // that of shown, which is slow to ask
	settings      arena.Settings // likewise
	spots         []spot         // what lies on each cell
	pieces        []int32        // the cells in which food or a snake was drawn
	snakes        []snakeEnds
	living        []int // the numbers of the snakes that are alive
	width, height int
}

type spot struct {
	planes  uint8 // a bit for each of the first eight, as the owner would see them
	hazards uint8
	owner   uint8 // the snake that covers the cell, if one does
	way     uint8 // and the plane of the way that it leads there
}

// snakeEnds are all that a turn changes of a snake.
type snakeEnds struct {
	head, tail  snake.Point
	length      int32
	covered     int32 // the cells under it; the rest of its length is coiled
	way, health uint8 // of the head
}

func (e *snakeEnds) read(s *arena.Snake) {
	e.head, e.tail, e.length = s.Head(), s.Tail(), int32(s.Len())
	e.way, e.health = uint8(wayPlane(s.Heading())), uint8(s.Health())
}

func newArenaCanvas(g arena.Game) arenaCanvas {
	width, height := g.Board().Width(), g.Board().Height()
	return arenaCanvas{
		spots: make([]spot, width*height), snakes: make([]snakeEnds, g.Snakes()),
		width: width, height: height,
	}
}

func (c *arenaCanvas) cell(p snake.Point) int { return p.Y*c.width + p.X }

// put sets a cell to 1 or 0, in one of the first eight planes.
func (c *arenaCanvas) put(plane int, p snake.Point, value uint8) {
	s := &c.spots[c.cell(p)]
	s.planes = s.planes&^(1<<plane) | value<<plane
}

// draw shows g. Unless everything is set, only the snakes and food have changed.
func (c *arenaCanvas) draw(g *arena.Game, everything bool) {
	if everything {
		if c.board != g.Board() {
			clear(c.spots)
			paintBoard(c.put, g.Board())
		}
		c.paintMarksAndHazards(&c.shown, 0)
		c.paintMarksAndHazards(g, 1)
	}
	for _, cell := range c.pieces {
		c.spots[cell].planes &= 1<<PlaneWall | 1<<PlanePortal | 1<<PlaneMark
	}
	c.pieces, c.living = c.pieces[:0], c.living[:0]
	c.shown, c.board, c.settings = *g, g.Board(), g.Settings()
	for f := range g.Food() {
		c.putPiece(foodPlane(f), f.At)
	}
	for i := range c.snakes {
		if s := g.Snake(i); s.Alive() {
			c.drawSnake(i, &s)
		}
	}
}

func (c *arenaCanvas) paintMarksAndHazards(g *arena.Game, value uint8) {
	for mark := range g.Marks() {
		c.put(PlaneMark, mark.At, value)
	}
	for p, hazards := range g.Hazards() {
		c.spots[c.cell(p)].hazards = value * uint8(min(hazards, math.MaxUint8))
	}
}

// putPiece draws a food, or a cell of a snake, and returns its spot.
func (c *arenaCanvas) putPiece(plane int, p snake.Point) *spot {
	c.put(plane, p, 1)
	c.pieces = append(c.pieces, int32(c.cell(p)))
	return &c.spots[c.cell(p)]
}

func (c *arenaCanvas) drawSnake(i int, s *arena.Snake) {
	ends := &c.snakes[i]
	ends.read(s)
	ends.covered = 0
	for segment := range s.Segments() {
		ends.covered++
		under := c.putPiece(PlaneBody, segment.At)
		under.owner, under.way = uint8(i), uint8(wayPlane(segment.Front))
	}
	c.put(PlaneHead, ends.head, 1)
	c.put(PlaneTail, ends.tail, 1)
	c.living = append(c.living, i)
}

// view writes what the living snake me sees into an observation that is all 0.
func (c *arenaCanvas) view(observation []uint8, me, window int) {
	if window == 0 {
		c.viewRun(observation, me, c.spots, 0)
		return
	}
	// The board's top left corner lies at (left, top) in the window.
	head := c.snakes[me].head
	left, top := window/2-head.X, window/2-head.Y
	right, bottom := min(left+c.width, window), min(top+c.height, window)
	if c.board.Wraps() { // The board is repeated, from a corner at 0 or less.
		left, top = (left%c.width-c.width)%c.width, (top%c.height-c.height)%c.height
		right, bottom = window, window
	}
	fill(observation[:window*window], 1) // What the board does not cover stays wall.
	for y := max(top, 0); y < bottom; y++ {
		clear(observation[y*window+max(left, 0) : y*window+right])
		row := c.spots[(y-top)%c.height*c.width:][:c.width]
		for tile := left; tile < right; tile += c.width {
			from, to := max(tile, 0), min(tile+c.width, right)
			c.viewRun(observation, me, row[from-tile:to-tile], y*window+from)
		}
	}
}

// viewRun writes some spots into an observation, from the given cell of it on.
func (c *arenaCanvas) viewRun(observation []uint8, me int, spots []spot, cell int) {
	size := len(observation) / arenaPlaneCount
	for i := range spots {
		if s := &spots[i]; s.planes|s.hazards != 0 {
			c.viewSpot(observation[cell+i:], size, me, s)
		}
	}
}

// viewSpot writes a spot into the first cell of planes of the given size.
func (c *arenaCanvas) viewSpot(planes []uint8, size, me int, s *spot) {
	const head, body, tail = 1 << PlaneHead, 1 << PlaneBody, 1 << PlaneTail
	lit := uint32(s.planes)
	if lit&body != 0 {
		lit |= 1 << s.way
		owner := &c.snakes[s.owner]
		if lit&head != 0 {
			planes[PlaneHealth*size] = owner.health
		}
		if int(s.owner) != me {
			if lit&head != 0 {
				planes[PlaneThreat*size], planes[PlanePrey*size] = meeting(c.snakes[me].length, owner.length)
			}
			planes[PlaneRival*size], planes[PlaneRivalTail*size] = 1, bit(lit&tail != 0)
			lit &^= head | body | tail
		}
	}
	if s.hazards > 0 {
		planes[PlaneHazard*size] = s.hazards
	}
	for ; lit != 0; lit &= lit - 1 {
		planes[bits.TrailingZeros32(lit)*size] = 1
	}
}

// meeting compares two lengths, for [PlaneThreat] and [PlanePrey] on the rival's head.
func meeting(mine, rivals int32) (threat, prey uint8) {
	return bit(rivals >= mine), bit(rivals <= mine)
}

func bit(on bool) uint8 {
	if on {
		return 1
	}
	return 0
}
