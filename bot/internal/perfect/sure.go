package perfect

import "math"

// unreached is the distance of a cell from which no apple can be reached. It
// leaves room to add to it.
const unreached = math.MaxInt32 / 2

// measure finds how many moves along the streets each cell is from an apple. It
// searches backward from the apples. Unless it ignores the snake, it keeps clear
// of the body and of loops with it, and stops once it gets to the head.
func (p *Planner) measure(ignoreSnake bool) {
	p.distance = cleared(p.distance, len(p.cells))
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

// sweep pushes the sure path, for a snake that meets the invariant. It acts as if
// the tail never moved, and closes no loop. The snake and its path then always
// lie along a tour, so a move is always left, and an apple comes before the cells
// run out. Where it has a choice, it takes the exit that is nearer to an apple.
func (p *Planner) sweep() {
	p.measure(false)
	for at := p.start; !p.isApple[at]; at = p.head() {
		best := noExit
		for _, e := range p.cells[at].exits {
			legal := e.to != noCell && p.freeAt[e.to] == 0 && p.loop(at, e) == 0
			if legal && (best.to == noCell || p.distance[e.to] < p.distance[best.to]) {
				best = e
			}
		}
		p.push(best)
	}
}
