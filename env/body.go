package env

import "example.com/snake"

// A body is a canvas's note of where it has drawn the snake. With it, a move
// touches only the two ends, however long the snake is.
type body struct {
	// The ring runs from the tail to the head. Its length is a power of two, so
	// that at can find any index with a mask.
	ring         []link
	head, length int
}

// A link is a cell of the snake, and the plane of the way that it leads.
type link struct{ cell, way int32 }

// linkStride is the length of a row, when cells are numbered for a window. It is
// more than any board's width, and quick to divide by.
const linkStride = 1 << 16

// point returns the coordinates of a link that is numbered for a window.
func (l link) point() (x, y int) {
	return int(uint32(l.cell) % linkStride), int(uint32(l.cell) / linkStride)
}

// at returns the link that is i cells behind the head.
func (b *body) at(i int) *link { return &b.ring[(b.head-i)&(len(b.ring)-1)] }

// lengthen makes room for one more link. A full ring is doubled: two copies side by
// side leave each link in its place under the longer mask.
func (b *body) lengthen() {
	if b.length == len(b.ring) {
		b.ring = append(b.ring, b.ring...)
	}
	b.length++
}

// paintSnake draws the body with 1, or erases it with 0, on the whole board.
func (c *canvas) paintSnake(value uint8) {
	b, planes, size := &c.body, c.planes, int32(c.cells)
	if c.window != nil || b.length == 0 {
		return
	}
	for i := range b.length {
		l := b.at(i)
		planes[PlaneBody*size+l.cell] = value
		planes[l.way*size+l.cell] = value
	}
	planes[PlaneHead*size+b.at(0).cell] = value
	planes[PlaneTail*size+b.at(b.length-1).cell] = value
}

func (c *canvas) drawSnake(g snake.Game) {
	c.paintSnake(0)
	b := &c.body
	b.length = 0
	for s := range g.Segments() {
		b.lengthen()
		*b.at(b.length - 1) = link{int32(c.cell(s.At)), wayPlane(s.Front)}
	}
	c.paintSnake(1)
	if c.window != nil {
		c.window.cut(b)
	}
}

func (c *canvas) showsSnake(g snake.Game) bool {
	b, seen := &c.body, 0
	for s := range g.Segments() {
		if *b.at(seen) != (link{int32(c.cell(s.At)), wayPlane(s.Front)}) {
			return false
		}
		seen++
	}
	return seen == b.length
}

// drawMove brings the snake up to date with g, which is one plain move later. After
// any other change, it draws a wrong snake that drawSnake can still erase.
func (c *canvas) drawMove(g snake.Game) {
	b := &c.body
	head, neck := link{int32(c.cell(g.Head())), wayPlane(g.Heading())}, *b.at(0)
	b.at(0).way = head.way // the old head turns the way that the snake goes
	oldTail, stays := *b.at(b.length - 1), uint8(1)
	if head.cell != neck.cell { // A crash goes no further.
		if b.length < g.Len() { // A coiled segment takes the tail's place.
			b.lengthen()
		} else {
			stays = 0
		}
		b.head++
		*b.at(0) = head
	}
	if c.window != nil {
		c.window.cut(b)
		return
	}

	// The order matters: the head may enter the cell that the tail leaves, and
	// a snake of one cell is both.
	planes, size, tail := c.planes, int32(c.cells), b.at(b.length-1)
	planes[neck.way*size+neck.cell] = 0
	planes[head.way*size+neck.cell] = 1
	planes[PlaneHead*size+neck.cell] = 0
	planes[PlaneTail*size+oldTail.cell] = 0
	planes[PlaneBody*size+oldTail.cell] = stays
	planes[oldTail.way*size+oldTail.cell] = stays
	planes[PlaneHead*size+head.cell] = 1
	planes[PlaneBody*size+head.cell] = 1
	planes[head.way*size+head.cell] = 1
	planes[PlaneTail*size+tail.cell] = 1
}
