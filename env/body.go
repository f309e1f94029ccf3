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

// at returns the link that is i cells behind the head.
func (b *body) at(i int) *link { return &b.ring[(b.head-i)&(len(b.ring)-1)] }

// grow doubles the ring. Two copies side by side leave each link in its place
// under the longer mask.
func (b *body) grow() {
	if b.ring == nil {
		b.ring = make([]link, 4)
	}
	b.ring = append(b.ring, b.ring...)
}

func (c *canvas) paintLink(l link, value uint8) {
	c.put(PlaneBody, int(l.cell), value)
	if c.planes != nil {
		c.planes[int(l.way)*c.cells+int(l.cell)] = value
	} else {
		c.ways[l.cell] = uint8(l.way)
	}
}

func (c *canvas) paintEnds(value uint8) {
	c.put(PlaneHead, int(c.body.at(0).cell), value)
	c.put(PlaneTail, int(c.body.at(c.body.length-1).cell), value)
}

func (c *canvas) eraseSnake() {
	if c.body.length > 0 {
		c.paintEnds(0)
	}
	for i := range c.body.length {
		c.paintLink(*c.body.at(i), 0)
	}
	c.body.length = 0
}

// drawSnake draws the snake of g on a canvas that has none.
func (c *canvas) drawSnake(g snake.Game) {
	b := &c.body
	for s := range g.Segments() {
		if b.length == len(b.ring) {
			b.grow()
		}
		l := link{int32(c.cell(s.At)), wayPlane(s.Front)}
		*b.at(b.length) = l
		b.length++
		c.paintLink(l, 1)
	}
	c.paintEnds(1)
}

// drawMove brings the snake up to date with g, which is one plain move later.
func (c *canvas) drawMove(g snake.Game) {
	b := &c.body
	head, neck := link{int32(c.cell(g.Head())), wayPlane(g.Heading())}, *b.at(0)
	b.at(0).way = head.way // the old head turns the way that the snake goes

	if head.cell == neck.cell { // a crash goes no further
		c.paintLink(neck, 0)
		c.paintLink(head, 1)
		return
	}
	// The tail leaves its cell, unless a coiled segment is there to take its place.
	oldTail, stays := *b.at(b.length - 1), uint8(0)
	if b.length < g.Len() {
		stays = 1
		b.length++
		if b.length > len(b.ring) {
			b.grow()
		}
	}
	b.head++
	*b.at(0) = head
	tail := b.at(b.length - 1)

	// The order matters: the head may enter the cell that the tail leaves, and
	// a snake of one cell is both. Nearly every step comes here, so this does
	// the work of put without asking each time what kind of canvas it has.
	if packed := c.packed; packed != nil {
		c.ways[neck.cell], c.ways[head.cell] = uint8(head.way), uint8(head.way)
		packed[neck.cell] &^= 1 << PlaneHead
		packed[oldTail.cell] = packed[oldTail.cell]&^(1<<PlaneTail|1<<PlaneBody) | stays<<PlaneBody
		packed[head.cell] |= 1<<PlaneHead | 1<<PlaneBody
		packed[tail.cell] |= 1 << PlaneTail
		return
	}
	planes, size := c.planes, int32(c.cells)
	planes[PlaneHead*size+neck.cell] = 0
	planes[neck.way*size+neck.cell] = 0
	planes[head.way*size+neck.cell] = 1
	planes[PlaneTail*size+oldTail.cell] = 0
	planes[PlaneBody*size+oldTail.cell] = stays
	planes[oldTail.way*size+oldTail.cell] = stays
	planes[PlaneHead*size+head.cell] = 1
	planes[PlaneBody*size+head.cell] = 1
	planes[head.way*size+head.cell] = 1
	planes[PlaneTail*size+tail.cell] = 1
}
