package env

import (
	"example.com/snake"
	"example.com/snake/arena"
)

// A snakeMove is what one snake did in a turn.
type snakeMove struct {
	snake    int
	from, to snakeEnds
	tailWay  uint8 // the plane of the way that the old tail led
}

// drawTurn is the fast path, which most turns take. It brings the observations of
// a whole board up to date with g, after a turn in which snakes only moved and
// ate. It touches only their ends, however long they are.
//
// Of the spots, it changes only the ways. Their other fields still show an earlier
// game, which the next call of draw erases.
func (c *arenaCanvas) drawTurn(views []uint8, g *arena.Game, events []snake.Event) {
	moves := make([]snakeMove, 0, 4)
	for i, from := range c.snakes {
		if !from.alive() {
			continue
		}
		c.noteEnds(g, i)
		to := c.snakes[i]
		c.spots[from.head].way = to.way // The old head turns the way that the snake goes.
		moves = append(moves, snakeMove{i, from, to, c.spots[from.tail].way})
	}
	size := int32(len(c.spots))
	for i := range moves {
		me := &moves[i]
		planes := views[me.snake*arenaPlaneCount*int(size):]

		// All leave their cells before any enters one, since a head may follow a tail.
		for j := range moves {
			moves[j].leave(planes, size, i == j)
		}
		for j := range moves {
			moves[j].enter(planes, size, me)
		}
		for _, event := range events {
			switch e := event.(type) {
			case arena.Ate:
				planes[int32(foodPlane(e.Food))*size+c.cell(e.Food.At)] = 0
			case snake.Spawned:
				planes[int32(foodPlane(e.Food))*size+c.cell(e.Food.At)] = 1
			}
		}
	}
}

// leave erases the old ends of a snake, in planes of the given size.
func (m *snakeMove) leave(planes []uint8, size int32, mine bool) {
	neck, tail := m.from.head, m.from.tail
	planes[PlaneHealth*size+neck] = 0
	planes[int32(m.from.way)*size+neck] = 0
	planes[int32(m.to.way)*size+neck] = 1

	stays := bit(tail == m.to.tail) // A coiled segment takes the tail's place.
	planes[int32(m.tailWay)*size+tail] = stays
	if mine {
		planes[PlaneHead*size+neck] = 0
		planes[PlaneBody*size+tail] = stays
		planes[PlaneTail*size+tail] = 0
	} else {
		planes[PlaneThreat*size+neck] = 0
		planes[PlanePrey*size+neck] = 0
		planes[PlaneRival*size+tail] = stays
		planes[PlaneRivalTail*size+tail] = 0
	}
}

// enter draws the new ends of a snake, as the one that made the move me sees them.
func (m *snakeMove) enter(planes []uint8, size int32, me *snakeMove) {
	head, tail := m.to.head, m.to.tail
	planes[PlaneHealth*size+head] = m.to.health
	planes[int32(m.to.way)*size+head] = 1
	if m == me {
		planes[PlaneHead*size+head] = 1
		planes[PlaneBody*size+head] = 1
		planes[PlaneTail*size+tail] = 1
	} else {
		planes[PlaneThreat*size+head], planes[PlanePrey*size+head] = meeting(me.to.length, m.to.length)
		planes[PlaneRival*size+head] = 1
		planes[PlaneRivalTail*size+tail] = 1
	}
}
