package env

import (
	"slices"

	"example.com/snake"
	"example.com/snake/arena"
)

// drawTurn is the fast path, which most turns take. It brings the observations of
// a whole board up to date with g, after a turn in which snakes only moved and
// ate. It touches only their ends, however long they are.
//
// Of the spots, it changes only the ways. Their other fields still show an earlier
// game, which the next call of draw erases.
func (c *arenaCanvas) drawTurn(views []uint8, g *arena.Game, actions []snake.Direction, events []snake.Event) {
	plain := !c.settings.Constrictor && !slices.ContainsFunc(events, isMeal)
	// All leave their cells before any enters one, since a head may follow a tail.
	for _, i := range c.living {
		ends := &c.snakes[i]
		neck, oldTail, oldWay := c.cell(ends.head), c.cell(ends.tail), int(ends.way)
		if !plain || !c.followPlainMove(ends, actions[i]) {
			s := g.Snake(i)
			ends.read(&s)
		}
		c.drawLeaving(views, i, neck, oldTail, oldWay)
	}
	for _, i := range c.living {
		c.drawEntering(views, i)
	}
	for _, event := range events {
		food, value, _ := foodChange(event)
		for _, me := range c.living {
			views[(me*arenaPlaneCount+foodPlane(food))*len(c.spots)+c.cell(food.At)] = value
		}
	}
}

// followPlainMove works out where a snake's ends are after a move with no meal, which
// is several times faster than asking the game. If there is more to the move, it
// changes nothing and reports false.
func (c *arenaCanvas) followPlainMove(ends *snakeEnds, action snake.Direction) bool {
	if action == snake.Straight || action == snake.Action {
		action = planeWay(ends.way)
	}
	head, _ := c.board.Next(ends.head, action)
	if ends.length == 1 || c.spots[c.cell(head)].hazards > 0 {
		return false
	}
	if ends.covered == ends.length {
		ends.tail, _ = c.board.Next(ends.tail, planeWay(c.spots[c.cell(ends.tail)].way))
	}
	ends.head, ends.way = head, uint8(wayPlane(action))
	ends.health -= bit(c.settings.Hunger)
	return true
}

// drawLeaving erases the old ends of snake i from every view. The neck is its old head.
func (c *arenaCanvas) drawLeaving(views []uint8, i, neck, oldTail, oldWay int) {
	ends, size := &c.snakes[i], len(c.spots)
	stays := bit(c.cell(ends.tail) == oldTail) // A coiled segment may take the old tail's place.
	ends.covered += int32(stays)
	c.spots[neck].way = ends.way // The old head turns the way that the snake goes.
	way, tailWay := int(ends.way), int(c.spots[oldTail].way)
	for _, me := range c.living {
		neck, oldTail := me*arenaPlaneCount*size+neck, me*arenaPlaneCount*size+oldTail
		views[PlaneHealth*size+neck] = 0
		views[oldWay*size+neck] = 0
		views[way*size+neck] = 1
		views[tailWay*size+oldTail] = stays
		if i == me {
			views[PlaneHead*size+neck] = 0
			views[PlaneBody*size+oldTail] = stays
			views[PlaneTail*size+oldTail] = 0
		} else {
			views[PlaneThreat*size+neck] = 0
			views[PlanePrey*size+neck] = 0
			views[PlaneRival*size+oldTail] = stays
			views[PlaneRivalTail*size+oldTail] = 0
		}
	}
}

func (c *arenaCanvas) drawEntering(views []uint8, i int) {
	ends, size := &c.snakes[i], len(c.spots)
	head, tail := c.cell(ends.head), c.cell(ends.tail)
	for _, me := range c.living {
		head, tail := me*arenaPlaneCount*size+head, me*arenaPlaneCount*size+tail
		views[PlaneHealth*size+head] = ends.health
		views[int(ends.way)*size+head] = 1
		if i == me {
			views[PlaneHead*size+head] = 1
			views[PlaneBody*size+head] = 1
			views[PlaneTail*size+tail] = 1
		} else {
			views[PlaneThreat*size+head], views[PlanePrey*size+head] = meeting(c.snakes[me].length, ends.length)
			views[PlaneRival*size+head] = 1
			views[PlaneRivalTail*size+tail] = 1
		}
	}
}
