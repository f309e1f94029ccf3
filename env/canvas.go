package env

import "example.com/snake"

// A canvas draws one game into its observation. Each change to the game erases and
// draws only the cells that it concerns. Draw the snake last, since that is when a
// window is cut out.
type canvas struct {
	planes []uint8 // the observation
	window *window // nil if that shows the whole board
	stride int     // the cells in a row
	cells  int     // and in a plane
	body   body    // the snake that is drawn
	things []thing // what drawThings drew; they are quicker to erase from a list than from a game
}

// A thing is a food or a mark.
type thing struct {
	plane int
	at    snake.Point
}

func newCanvas(b snake.Board, observation []uint8, window int) canvas {
	c := canvas{planes: observation, stride: b.Width(), cells: b.Width() * b.Height()}
	c.body.ring = make([]link, 8)
	if window > 0 {
		c.window, c.stride = newWindow(observation, window, b), linkStride
	}
	return c
}

func (c *canvas) cell(p snake.Point) int { return p.Y*c.stride + p.X }

// put sets a cell to 1 or 0, in a plane that is not the snake's.
func (c *canvas) put(plane int, p snake.Point, value uint8) {
	if c.window == nil {
		c.planes[plane*c.cells+c.cell(p)] = value
	} else {
		c.window.put(plane, p, value)
	}
}

func (c *canvas) draw(g snake.Game) {
	clear(c.planes)
	if c.window != nil {
		c.window.wipe(g.Board())
	}
	paintBoard(c.put, g.Board())
	c.drawThings(g)
	c.drawSnake(g)
}

// drawThings replaces the food and marks that it last drew with those of g.
func (c *canvas) drawThings(g snake.Game) {
	for _, t := range c.things {
		c.put(t.plane, t.at, 0)
	}
	c.things = c.things[:0]
	for f := range g.Food() {
		c.things = append(c.things, thing{foodPlane(f), f.At})
	}
	for mark := range g.Marks() {
		c.things = append(c.things, thing{PlaneMark, mark.At})
	}
	for _, t := range c.things {
		c.put(t.plane, t.at, 1)
	}
}

// paintFood draws the food of g with 1, or erases it with 0.
func (c *canvas) paintFood(g snake.Game, value uint8) {
	for f := range g.Food() {
		c.put(foodPlane(f), f.At, value)
	}
}
