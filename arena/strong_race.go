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
	var ranks [MaxSnakes]int32
	snakes, living := j.snakes[ply][:j.count], 0
	for i := range snakes {
		ranks[i] = (2*snakes[i].length-int32(oneIf(i == j.me)))*MaxSnakes - int32(i)
	}
	for i, s := range snakes {
		if s.length == 0 {
			continue
		}
		place := 0
		for _, rank := range ranks[:len(snakes)] {
			place += oneIf(rank > ranks[i])
		}
		c := &j.claims[place]
		c.snake, c.length, c.health, c.head = i, int(s.length), int(s.health), s.head
		c.body, c.stacked = j.cells[s.from:s.to-1], int(s.length-(s.to-s.from))
		c.winnings = winnings{}
		living++
	}
	return j.claims[:living]
}

// A queueRace is a breadth-first search from all the heads at once. It runs on any
// board, and a runner drops out where a hazard would take the last of its health.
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
	opens       int16 // the first move on which a head may enter it
	wets, dries int16 // a snail's trail lies there from the one move until the other
}

// A cell that opens at never stays shut. A runner shuts each of its cells with
// a number past that, which also tells whose the cell is.
const never = 30_000

func (r runner) seal() int16 { return never + 1 + int16(r.claim) }

func (r *queueRace) run(g *Game, a *atlas, claims []claim, horizon int) {
	const mostCells = 2048 // enough to steer by on a large board
	r.shutGates(g, a, claims)
	markApples(g, a, true)
	queue, gates, next, end := r.queue, r.gates, 0, len(claims)
	for i := range claims {
		queue[i] = runner{claims[i].head, uint8(i), int8(claims[i].health)}
	}
	for moves := 0; next < end; moves++ {
		last := moves == horizon || next >= mostCells
		for _, from := range queue[next:end] {
			next++
			here, c := &a.tiles[from.at], &claims[from.claim]
			if moves > 0 {
				damage := int(here.damage)
				if gate := &gates[from.at]; moves < int(gate.dries) && moves >= int(gate.wets) {
					damage += (int(gate.dries) - moves) * a.settings.HazardDamage
				}
				health := min(int(from.health)-damage, MaxHealth)
				if here.apple {
					c.eat(1, moves, c.health-int(from.health)+a.hunger)
					health = MaxHealth
				}
				if damage > a.hunger {
					gates[from.at].opens = never
					if health <= 0 {
						continue
					}
					c.hazards++
				}
				c.moves, from.health = moves, int8(health)
			}
			if !last {
				end = spread(from, &here.next, int16(moves+1), gates, queue, end)
			}
		}
	}
	markApples(g, a, false)
	r.tally(a, claims, queue[len(claims):end])
}

// spread sends a runner on to the cells that are open at a move, and returns the new
// end of the queue. The runner is always written, and kept only if the cell is open.
// That compiles without a branch, which the processor could not predict.
func spread(r runner, cells *[4]uint16, move int16, gates []gate, queue []runner, end int) int {
	seal := r.seal()
	for _, to := range cells {
		opens, step := gates[to].opens, 0
		if opens <= move {
			opens, step = seal, 1
		}
		r.at = to
		gates[to].opens, queue[end] = opens, r
		end += step
	}
	return end
}

// tally counts the cells without hazards that the runners have won.
func (r *queueRace) tally(a *atlas, claims []claim, runners []runner) {
	for _, at := range runners {
		seal := at.seal()
		if r.gates[at.at].opens != seal {
			continue
		}
		here, c := &a.tiles[at.at], &claims[at.claim]
		c.cells++
		c.edges += oneIf(here.edge)
		for _, beside := range here.next[:2] { // The other two will count this one.
			c.links += oneIf(beside != at.at) & oneIf(r.gates[beside].opens == seal)
		}
	}
}

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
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
			opens := min(c.stacked+k+1, never)
			if a.settings.Constrictor {
				opens = never
			}
			r.gates[at] = gate{opens: int16(opens)}
			if a.snail { // A head right behind a tail meets no trail.
				r.gates[at].wets, r.gates[at].dries = int16(opens+1), int16(min(opens+1+c.length, never))
			}
		}
		r.gates[c.head].opens = never
	}
}
