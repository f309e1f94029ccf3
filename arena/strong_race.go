package arena

// All the snakes race outward from their heads, and each cell goes to the one that
// gets there first. A body gives way from the tail, as it will in the game.

// A claim is one snake, and what it wins in the race.
type claim struct {
	snake, length, health int
	head                  uint16
	body                  []uint16 // the cells behind the head, tail first
	stacked               int      // the segments under the tail
	winnings
}

type winnings struct {
	moves    int // how many it made before it was stopped
	cells    int // those without hazards
	edges    int // how many of them lie along a wall
	links    int // the pairs of them that touch
	hazards  int // the cells with hazards
	meals    int // the sum of mealWorth for the apples
	foodGap  int // the moves to the first apple, or 0 for none
	foodCost int // the health that those cost
}

// wholeMeal is the worth of an apple that has been eaten. One that is further off
// is less sure, and is worth 15% less for each move.
const wholeMeal = 256

var mealWorth = [...]int{wholeMeal, 218, 185, 157, 134, 114, 97, 82, 70, 59, 50, 43, 36, 31, 26, 22}

// eat notes some apples that are so many moves away.
func (w *winnings) eat(apples, moves, cost int) {
	w.meals += apples * mealWorth[min(moves, len(mealWorth)-1)]
	if w.foodGap == 0 {
		w.foodGap, w.foodCost = moves, cost
	}
}

// lineUp returns an empty claim for each living snake. The longest come first, since
// the longer wins a cell that two reach together. To be safe, the judge's own snake
// comes after its equals.
func (j *judge) lineUp(ply int) []claim {
	var ranks [MaxSnakes]int
	living, snakes := 0, &j.snakes[ply]
	for i := range j.count {
		if snakes[i].length == 0 {
			continue
		}
		rank, place := 2*int(snakes[i].length), living
		if i == j.me {
			rank--
		}
		for ; place > 0 && ranks[place-1] < rank; place-- {
			ranks[place], j.claims[place].snake = ranks[place-1], j.claims[place-1].snake
		}
		ranks[place], j.claims[place].snake = rank, i
		living++
	}
	for i := range living {
		c := &j.claims[i]
		s := &snakes[c.snake]
		c.length, c.health, c.head = int(s.length), int(s.health), s.head
		c.body, c.stacked = j.cells[s.from:s.to-1], int(s.length-(s.to-s.from))
		c.winnings = winnings{}
	}
	return j.claims[:living]
}

// A queueRace is a breadth-first search from all the heads at once. It runs on any
// board, and a runner keeps out of a hazard that would take the last of its health.
type queueRace struct {
	queue []runner
	gates []gate // by cell
}

// A runner is a snake that has reached a cell.
type runner struct {
	at     uint16
	claim  uint8
	health int8
}

// A gate is a cell's state in a race.
type gate struct {
	opens int16 // the first move on which a head may enter it
	dries int16 // the first move on which a snail's trail there does no harm
}

// A cell that opens at never stays shut. A runner shuts each of its cells with
// never + 1 + the index of its claim, which also tells whose the cell is.
const never = 30_000

func (r *queueRace) begin(cells int) {
	if len(r.gates) != cells {
		r.queue, r.gates = make([]runner, cells), make([]gate, cells)
	}
}

func (r *queueRace) run(g *Game, a *atlas, claims []claim, horizon int) {
	const mostCells = 2048 // enough to steer by on a large board
	r.shutGates(g, a, claims)
	markApples(g, a, true)
	queue, next := r.queue[:0], 0
	for i := range claims {
		queue = append(queue, runner{claims[i].head, uint8(i), int8(claims[i].health)})
	}
	for moves := 1; moves <= horizon && next < min(len(queue), mostCells); moves++ {
		for _, from := range queue[next:] {
			next++
			for _, to := range &a.tiles[from.at].next {
				if int(r.gates[to].opens) > moves {
					continue
				}
				if health, ok := r.enter(a, &claims[from.claim], from, to, moves); ok {
					queue = append(queue, runner{to, from.claim, int8(health)})
				}
			}
		}
	}
	markApples(g, a, false)
}

func markApples(g *Game, a *atlas, there bool) {
	for f := range g.Food() {
		a.tiles[a.index(f.At)].apple = there && f.Kind == ""
	}
}

// shutGates notes when each body and each snail's trail will be gone.
func (r *queueRace) shutGates(g *Game, a *atlas, claims []claim) {
	clear(r.gates)
	if a.snail {
		for p, count := range g.Hazards() {
			r.gates[a.index(p)].dries = int16(min(count+1, never))
		}
	}
	for i := range claims {
		c := &claims[i]
		for k, at := range c.body {
			opens := c.stacked + k + 1
			if a.settings.Constrictor {
				opens = never
			}
			r.gates[at] = gate{int16(min(opens, never)), int16(min(opens+1+c.length, never))}
		}
		r.gates[c.head].opens = never
	}
}

// enter gives an open cell to a runner, and returns the health that it has there.
// It reports false if a hazard would kill it.
func (r *queueRace) enter(a *atlas, c *claim, from runner, to uint16, moves int) (health int, ok bool) {
	here, gate := &a.tiles[to], &r.gates[to]
	damage := int(here.damage)
	if a.snail && int(gate.opens) != moves { // A head right behind a tail meets no trail.
		damage += max(int(gate.dries)-moves, 0) * a.settings.HazardDamage
	}
	health, harmful := min(int(from.health)-damage, MaxHealth), damage > a.hunger
	switch {
	case here.apple:
		c.eat(1, moves, c.health-int(from.health)+a.hunger)
		health = MaxHealth
	case harmful && health <= 0:
		return 0, false
	}

	c.moves = moves
	if harmful {
		c.hazards++
		gate.opens = never
		return health, true
	}
	c.cells++
	if here.edge {
		c.edges++
	}
	mine := never + 1 + int16(from.claim)
	for _, beside := range &here.next {
		if r.gates[beside].opens == mine {
			c.links++
		}
	}
	gate.opens = mine
	return health, true
}
