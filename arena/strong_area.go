package arena

import (
	"math"
	"slices"

	"example.com/snake"
)

// A judge scores a position without looking ahead. All the snakes race outward
// from their heads, and each cell goes to the one that gets there first.
type judge struct {
	board    snake.Board
	width    int
	settings Settings
	tiles    []tile  // by cell, row by row
	opens    []int32 // by cell: the first move on which a head may enter it
	food     []snake.Point
	runners  []runner // the queue of the race
	claims   [MaxSnakes]claim
}

// A tile is what the race needs to know of a cell.
type tile struct {
	next   [4]uint16 // the neighbours; the cell itself where a wall is in the way
	damage int8      // the health that it costs to enter
	worth  uint8     // as area
	food   bool
}

// A runner is a snake that has reached a cell.
type runner struct {
	at     uint16
	snake  uint8
	health int8
}

// A claim is one snake, and what it wins in the race.
type claim struct {
	head           snake.Point
	length, health int // both 0 if it is dead

	cells   int
	area    int   // the worth of those cells
	food    int   // how many of them have food
	foodGap int   // the moves to the nearest of those
	wayOut  int32 // the first move on which one of the bodies round them gives way
}

// What each thing is worth. To try a change, play many games against the old
// weights at a fixed depth.
const (
	edgeWorth, innerWorth, hazardWorth = 4, 6, 1 // of a cell, as area

	areaWeight    = 1800 // for all the area
	roomWeight    = 500  // for enough cells to turn round in
	trapWeight    = 2000 // against a space that will be full before it opens
	foodWeight    = 150  // for each food, up to a few
	scentWeight   = 1600 // for being near the nearest
	hungerWeight  = 40   // against each point of health that is lacking to get there safely
	segmentWeight = 600  // for each segment more than the longest rival
	leadWeight    = 3500 // for being the longer at all, which wins meetings of heads
	rivalWeight   = 2500 // against each rival after the first
)

// score returns how good g is for snake me, which is alive in it.
func (j *judge) score(g Game, me int) score {
	j.race(g, me)
	claims, allArea := j.claims[:g.Snakes()], 1
	for i := range claims {
		allArea += claims[i].area
	}
	rivals, theirs, longest := 0, 0, 0
	for i := range claims {
		if c := &claims[i]; i != me && c.length > 0 {
			rivals, theirs, longest = rivals+1, theirs+j.worth(c, allArea), max(longest, c.length)
		}
	}
	total := j.worth(&claims[me], allArea)
	if rivals > 0 {
		lead := claims[me].length - longest
		total += segmentWeight*lead + leadWeight*lead/(2+max(lead, -lead))
		total -= theirs/rivals + rivalWeight*(rivals-1)
	}
	return score(total)
}

// worth returns how well placed one snake is.
func (j *judge) worth(c *claim, allArea int) int {
	const fewCells, fewFoods, spareHealth, detour, farAway = 8, 4, 25, 10, 30
	total := areaWeight*c.area/allArea + roomWeight*c.cells/(c.cells+fewCells)
	if c.cells < c.length && int(c.wayOut) > c.cells+1 {
		total -= trapWeight
	}
	gap := c.foodGap
	switch {
	case c.food > 0:
		total += foodWeight*min(c.food, fewFoods) + scentWeight/(gap+2)
	case len(j.food) == 0:
		gap = farAway
	default: // All the food is a rival's, or beyond the horizon.
		gap = math.MaxInt
		for _, at := range j.food {
			gap = min(gap, j.gap(c.head, at)+detour)
		}
	}
	return total - gap - hungerWeight*max(gap+spareHealth-c.health, 0)
}

// begin learns the board and its hazards, and reports whether there was time to.
// If not, it goes on from where it stopped when it is next called.
func (j *judge) begin(g Game, t *timer) bool {
	b := g.Board()
	cells := b.Width() * b.Height()
	if b != j.board {
		j.board, j.width = b, b.Width()
		j.tiles, j.opens, j.runners = make([]tile, 0, cells), make([]int32, cells), make([]runner, cells+1)
	}
	for c := len(j.tiles); c < cells; c++ {
		var here tile
		for i := range here.next {
			here.next[i] = uint16(c)
			if to, open := b.Next(j.point(c), snake.Up+snake.Direction(i)); open {
				here.next[i] = uint16(j.index(to))
			}
		}
		if j.tiles = append(j.tiles, here); !t.spend(len(here.next)) {
			return false
		}
	}

	j.settings = g.Settings()
	hunger := 0
	if j.settings.Hunger && !j.settings.Constrictor {
		hunger = 1
	}
	for c := range j.tiles {
		here := &j.tiles[c]
		here.damage, here.worth = int8(hunger), innerWorth
		if slices.Contains(here.next[:], uint16(c)) {
			here.worth = edgeWorth
		}
	}
	damage := min(max(j.settings.HazardDamage, -MaxHealth), MaxHealth)
	for p, depth := range g.Hazards() {
		here := &j.tiles[j.index(p)]
		here.damage = int8(min(max(hunger+depth*damage, -MaxHealth), MaxHealth))
		if damage > 0 {
			here.worth = hazardWorth
		}
	}
	return t.spend(cells)
}

func (j *judge) index(p snake.Point) int { return p.Y*j.width + p.X }
func (j *judge) point(c int) snake.Point { return snake.Point{X: c % j.width, Y: c / j.width} }

// gap returns the moves from p to q if nothing were in the way.
func (j *judge) gap(p, q snake.Point) int {
	dx, dy := max(p.X-q.X, q.X-p.X), max(p.Y-q.Y, q.Y-p.Y)
	if j.board.Wraps() {
		dx, dy = min(dx, j.width-dx), min(dy, j.board.Height()-dy)
	}
	return dx + dy
}

// never is when a cell opens that is taken for good.
const never = math.MaxInt32

// lineUp marks when each body cell comes free, and returns the number of living
// snakes. Their heads start the queue, longest first, since the longer snake wins
// a cell that two reach together. To be safe, snake me loses ties.
func (j *judge) lineUp(g Game, me int) (living int) {
	clear(j.opens)
	var ranks [MaxSnakes]int
	for i := range g.Snakes() {
		s := g.Snake(i)
		if !s.Alive() {
			j.claims[i] = claim{}
			continue
		}
		j.claims[i] = claim{head: s.Head(), length: s.Len(), health: s.Health(), wayOut: never}
		left := int32(s.Len())
		for p := range s.Body() {
			c := j.index(p)
			if j.opens[c] = max(j.opens[c], left); j.settings.Constrictor {
				j.opens[c] = never
			}
			left--
		}
		j.opens[j.index(s.Head())] = never
		rank, place := 2*s.Len(), living
		if i == me {
			rank--
		}
		for ; place > 0 && ranks[place-1] < rank; place-- {
			ranks[place], j.runners[place] = ranks[place-1], j.runners[place-1]
		}
		ranks[place], j.runners[place] = rank, runner{uint16(j.index(s.Head())), uint8(i), int8(s.Health())}
		living++
	}
	return living
}

// race fills in the claims by a breadth-first search from all the heads at once.
// A runner may enter a body's cell once that has moved on, and drops out where
// its health would run out.
func (j *judge) race(g Game, me int) {
	const horizon = 2048 // cells; enough to steer by on a large board
	j.food = j.food[:0]
	for f := range g.Food() {
		j.food = append(j.food, f.At)
		j.tiles[j.index(f.At)].food = true
	}
	queue, opens := j.runners, j.opens
	next, end := 0, j.lineUp(g, me)
	for move := int32(1); next < end && next < horizon; move++ {
		for _, r := range queue[next:end] {
			next++
			here, c := &j.tiles[r.at], &j.claims[r.snake%MaxSnakes]
			if move > 1 {
				if here.food {
					r.health = MaxHealth
					if c.food++; c.food == 1 {
						c.foodGap = int(move - 1)
					}
				} else if r.health = int8(min(int(r.health)-int(here.damage), MaxHealth)); r.health <= 0 {
					continue
				}
				c.cells++
				c.area += int(here.worth)
			}
			wayOut := c.wayOut
			for _, to := range here.next {
				// The runner is always written, and kept only if the cell is open. That
				// compiles without a branch, which the processor could not predict.
				open, step := opens[to], 0
				if open <= move {
					open, step = never, 1
				}
				r.at = to
				opens[to], queue[end] = open, r
				end += step
				wayOut = min(wayOut, open)
			}
			c.wayOut = wayOut
		}
	}
	for _, at := range j.food {
		j.tiles[j.index(at)].food = false
	}
}
