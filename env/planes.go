package env

import "example.com/snake"

// The planes of an observation, in order.
//
// The last four give the order of the body. Each cell of the snake is in one of
// them: the way to the next cell toward the head, or for the head, its heading.
// So they lead from the tail to the head, and show where the tail will go.
const (
	PlaneWall   = iota // walls, but not the ends of portals
	PlanePortal        // the ends of portals
	PlaneMark          // marks of any kind, which may lie under other things
	PlaneHead          // the head
	PlaneBody          // every cell of the snake, with its head and its tail
	PlaneTail          // the last cell of the snake
	PlaneApple         // apples
	PlaneFood          // food of any other kind
	PlaneUp            // the cells of the snake that lead up
	PlaneRight         // those that lead right
	PlaneDown          // those that lead down
	PlaneLeft          // those that lead left

	planeCount = iota
)

// The observation of a snake among several has these planes after the twelve of
// a single snake. There, [PlaneHead], [PlaneBody] and [PlaneTail] show only the
// snake that observes, and [PlaneUp] to [PlaneLeft] show every snake.
//
// When two heads meet, the shorter snake dies, and both do if they are equally
// long. So a rival of equal length is in both PlaneThreat and PlanePrey.
const (
	PlaneRival     = planeCount + iota // every cell of the other snakes
	PlaneRivalTail                     // their last cells
	PlaneThreat                        // the heads of those that are at least as long
	PlanePrey                          // the heads of those that are at most as long
	PlaneHazard                        // not 0 or 1: the number of hazards, up to 255
	PlaneHealth                        // not 0 or 1: on each head, that snake's health

	arenaPlaneCount = planeCount + iota
)

// wayPlane returns the plane for the cells of the snake that lead in direction d.
func wayPlane(d snake.Direction) int32 { return PlaneUp + int32(d-snake.Up) }

func foodPlane(f snake.Food) int {
	if f.Kind == "" {
		return PlaneApple
	}
	return PlaneFood
}

// A canvas holds the planes of one whole board. It is never wiped: each change
// to the game erases and draws only the cells that it concerns.
type canvas struct {
	planes []uint8 // the observation itself; nil behind a window

	// Behind a window, whole planes would waste memory. The first eight are
	// packed there, a bit for each, with room to read a strip past the end. For
	// the other four, each cell of the snake notes the one that it is in.
	packed, ways []uint8

	width, cells int
	body         body // the snake that is drawn
}

// newCanvas returns an empty canvas of the size of b. With no window, it draws
// straight into the observation, which must be all 0.
func newCanvas(b snake.Board, observation []uint8, window int) canvas {
	c := canvas{width: b.Width(), cells: b.Width() * b.Height()}
	if window == 0 {
		c.planes = observation
	} else {
		c.packed, c.ways = make([]uint8, c.cells+strip), make([]uint8, c.cells)
	}
	return c
}

// cell returns the place of p in a plane.
func (c *canvas) cell(p snake.Point) int { return p.Y*c.width + p.X }

// put sets a cell to 1 or 0, in one of the first eight planes.
func (c *canvas) put(plane, cell int, value uint8) {
	if c.planes != nil {
		c.planes[plane*c.cells+cell] = value
	} else {
		c.packed[cell] = c.packed[cell]&^(1<<plane) | value<<plane
	}
}

func (c *canvas) putAt(plane int, p snake.Point, value uint8) { c.put(plane, c.cell(p), value) }

// paintBoard draws the walls and portals of b with 1, or erases them with 0.
func paintBoard(put func(plane int, p snake.Point, value uint8), b snake.Board, value uint8) {
	for p := range b.Walls() {
		put(PlaneWall, p, value)
	}
	for portal := range b.Portals() {
		for _, end := range [...]snake.Point{portal.A, portal.B} {
			put(PlaneWall, end, 0)
			put(PlanePortal, end, value)
		}
	}
}

// paintMarks is paintBoard for the marks.
func (c *canvas) paintMarks(g snake.Game, value uint8) {
	for mark := range g.Marks() {
		c.putAt(PlaneMark, mark.At, value)
	}
}

// paintFood is paintBoard for the food.
func (c *canvas) paintFood(g snake.Game, value uint8) {
	for f := range g.Food() {
		c.putAt(foodPlane(f), f.At, value)
	}
}

// drawBoardAndMarks replaces the walls, portals and marks of one game with another's.
func (c *canvas) drawBoardAndMarks(from, to snake.Game) {
	if from.Board() != to.Board() {
		paintBoard(c.putAt, from.Board(), 0)
		paintBoard(c.putAt, to.Board(), 1)
	}
	c.paintMarks(from, 0)
	c.paintMarks(to, 1)
}

// drawPieces replaces the food and the snake of one game with another's.
func (c *canvas) drawPieces(from, to snake.Game) {
	c.paintFood(from, 0)
	c.paintFood(to, 1)
	c.eraseSnake()
	c.drawSnake(to)
}

// drawMeals draws what the events of a step did to the food.
func (c *canvas) drawMeals(events []snake.Event) {
	for _, event := range events {
		switch e := event.(type) {
		case snake.Ate:
			c.putAt(foodPlane(e.Food), e.Food.At, 0)
		case snake.Expired:
			c.putAt(foodPlane(e.Food), e.Food.At, 0)
		case snake.Spawned:
			c.putAt(foodPlane(e.Food), e.Food.At, 1)
		}
	}
}
