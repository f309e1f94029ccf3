package env

import (
	"slices"

	"example.com/snake"
	"example.com/snake/arena"
)

// A snakeMove is what one snake did in a turn.
type snakeMove struct {
	snake                     int
	neck, head, oldTail, tail int // cells; the neck is the old head
	neckWas, neckIs, headIs   int // places in the planes of the ways
	oldTailWas                int // likewise
	length                    int32
	health                    uint8
	tailStays                 uint8 // 1 if a coiled segment takes the old tail's place
}

// drawTurn is the fast path, which most turns take. It brings the observations of
// a whole board up to date with g, after a turn in which snakes only moved and
// ate. It touches only their ends, however long they are.
//
// Of the spots, it changes only the ways. Their other fields still show an earlier
// game, which the next call of draw erases. moves has room for a move of each snake.
func (c *arenaCanvas) drawTurn(
	views []uint8, g *arena.Game, actions []snake.Direction, events []snake.Event, moves []snakeMove,
) {
	plain := !c.settings.Constrictor && !slices.ContainsFunc(events, isArenaMeal)
	moves = moves[:0]
	for i := range c.snakes {
		ends := &c.snakes[i]
		if !ends.alive() {
			continue
		}
		moves = moves[:len(moves)+1]
		m := &moves[len(moves)-1]
		c.beginMove(m, i)
		if !plain || !c.followPlainMove(ends, actions[i]) {
			c.noteEnds(g, i)
		}
		c.finishMove(m)
	}
	size := len(c.spots)
	for i := range moves {
		planes := views[moves[i].snake*arenaPlaneCount*size:]
		// All leave their cells before any enters one, since a head may follow a tail.
		drawLeaving(planes, size, moves, i)
		drawEntering(planes, size, moves, i)
	}
	for _, event := range events {
		food, value := snake.Food{}, uint8(0)
		switch e := event.(type) {
		case arena.Ate:
			food = e.Food
		case snake.Spawned:
			food, value = e.Food, 1
		}
		for i := range moves {
			views[(moves[i].snake*arenaPlaneCount+foodPlane(food))*size+c.cell(food.At)] = value
		}
	}
}

func isArenaMeal(e snake.Event) bool {
	_, ate := e.(arena.Ate)
	return ate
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

// beginMove notes in m where snake i is before its move.
func (c *arenaCanvas) beginMove(m *snakeMove, i int) {
	ends := &c.snakes[i]
	m.snake, m.neck, m.oldTail = i, c.cell(ends.head), c.cell(ends.tail)
	m.neckWas = int(ends.way)*len(c.spots) + m.neck
}

// finishMove notes in m where its snake is now.
func (c *arenaCanvas) finishMove(m *snakeMove) {
	ends, size := &c.snakes[m.snake], len(c.spots)
	m.head, m.tail, m.length, m.health = c.cell(ends.head), c.cell(ends.tail), ends.length, ends.health
	m.tailStays = bit(m.tail == m.oldTail)
	ends.covered += int32(m.tailStays)

	c.spots[m.neck].way = ends.way // The old head turns the way that the snake goes.
	m.neckIs, m.headIs = int(ends.way)*size+m.neck, int(ends.way)*size+m.head
	m.oldTailWas = int(c.spots[m.oldTail].way)*size + m.oldTail
}

// drawLeaving erases the snakes' old ends from the planes of the one that made
// moves[me]. Each plane has the given size.
func drawLeaving(planes []uint8, size int, moves []snakeMove, me int) {
	for i := range moves {
		m := &moves[i]
		planes[PlaneHealth*size+m.neck] = 0
		planes[m.neckWas] = 0
		planes[m.neckIs] = 1
		planes[m.oldTailWas] = m.tailStays
		if i == me {
			planes[PlaneHead*size+m.neck] = 0
			planes[PlaneBody*size+m.oldTail] = m.tailStays
			planes[PlaneTail*size+m.oldTail] = 0
		} else {
			planes[PlaneThreat*size+m.neck] = 0
			planes[PlanePrey*size+m.neck] = 0
			planes[PlaneRival*size+m.oldTail] = m.tailStays
			planes[PlaneRivalTail*size+m.oldTail] = 0
		}
	}
}

// drawEntering is drawLeaving for the new ends.
func drawEntering(planes []uint8, size int, moves []snakeMove, me int) {
	myLength := moves[me].length
	for i := range moves {
		m := &moves[i]
		planes[PlaneHealth*size+m.head] = m.health
		planes[m.headIs] = 1
		if i == me {
			planes[PlaneHead*size+m.head] = 1
			planes[PlaneBody*size+m.head] = 1
			planes[PlaneTail*size+m.tail] = 1
		} else {
			planes[PlaneThreat*size+m.head], planes[PlanePrey*size+m.head] = meeting(myLength, m.length)
			planes[PlaneRival*size+m.head] = 1
			planes[PlaneRivalTail*size+m.tail] = 1
		}
	}
}
