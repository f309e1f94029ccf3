package bot

import (
	"math"

	"example.com/snake"
)

const (
	unreached = math.MaxInt32 / 2

	// maxSearchCells is the largest floor on which the search for a better
	// path fits well within a tick. Larger ones get only the sure path.
	maxSearchCells = 64 * 64
)

// A planner finds paths to an apple that keep the invariant of [Perfect].
type planner struct {
	trace
	apples   []int32
	isApple  []bool  // by cell
	distance []int32 // by cell: moves to the nearest apple
	queue    []int32

	best     []snake.Direction
	bestCost int64

	search   search
	forecast forecast
}

func newPlanner(s *streets) *planner {
	return &planner{trace: newTrace(s), isApple: make([]bool, len(s.cells)), distance: make([]int32, len(s.cells))}
}

// plan returns the best path that it finds. There always is one if the snake
// meets the invariant.
func (p *planner) plan(g snake.Game) []snake.Direction {
	p.load(g)
	clear(p.isApple)
	p.apples = p.apples[:0]
	for f := range g.Food() {
		p.apples, p.isApple[p.index(f.At)] = append(p.apples, p.index(f.At)), true
	}

	p.best, p.bestCost = nil, math.MaxInt64
	longest := int32(len(p.cells))
	if p.loopsUntil == 0 {
		p.measure(false)
		p.sweep()
		p.keep()
		longest = p.now()
		p.undo()
	}
	if len(p.cells) <= maxSearchCells {
		p.measure(true)
		p.explore(longest)
	}
	return p.best
}

// keep makes the path of the trace the best one.
func (p *planner) keep() {
	p.best = p.best[:0]
	from := p.start
	for _, s := range p.path {
		p.best, from = append(p.best, p.direction(from, s.to)), s.to
	}
}

// measure finds the distances along the streets, as if the snake were not
// there, or else round it as far as its head.
func (p *planner) measure(ignoreSnake bool) {
	for i := range p.distance {
		p.distance[i] = unreached
	}
	p.queue = append(p.queue[:0], p.apples...)
	for _, cell := range p.apples {
		p.distance[cell] = 0
	}
	for i := 0; i < len(p.queue); i++ {
		cell := p.queue[i]
		for _, from := range p.cells[cell].entrances {
			if from == noCell || p.distance[from] != unreached {
				continue
			}
			if ignoreSnake || p.freeAt[from] == 0 && p.loop(from, p.exitTo(from, cell)) == 0 {
				p.distance[from], p.queue = p.distance[cell]+1, append(p.queue, from)
			} else if from == p.start {
				return
			}
		}
	}
}

// sweep finds the sure path. It acts as if the tail never moved, and closes no
// loop. The snake and its path then always lie along a cycle through every
// cell, so a move is always left, and an apple comes before the cells run out.
func (p *planner) sweep() {
	for at := p.start; !p.isApple[at]; at = p.head() {
		best := exit{to: noCell}
		for _, e := range p.cells[at].exits {
			legal := e.to != noCell && p.freeAt[e.to] == 0 && p.loop(at, e) == 0
			if legal && (best.to == noCell || p.distance[e.to] < p.distance[best.to]) {
				best = e
			}
		}
		p.push(best)
	}
}
