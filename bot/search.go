package bot

import "slices"

// The weights were tuned on 10x10 and 30x30 boards, with seeds from 1,000,000.
const (
	// detour is how many moves longer than the shortest a path may be.
	detour = 24

	// Costs are in hundredths of a move. Touching a post that the snake would
	// not otherwise hold spreads it out, which gets in the way of later paths.
	moveCost = 100
	postCost = 140
	rimCost  = 5 * postCost // a snake on the rim cannot be passed on that side

	// maxWork bounds the time of one search, in words of bitsets copied.
	maxWork = 4 << 20
)

// A search grows many paths at once, a move at a time. Of those that reach a
// cell on the same move, it keeps the one that holds the snake most compact.
// Paths that wait for the tail, or fill a gap on the way, arise by themselves.
type search struct {
	nodes []node
	// slots holds, twice for each cell, the latest node there: one whose
	// loops will be gone by the time it can eat, and one that must dawdle.
	slots []int32
	// touched and spare hold a bitset for each node of one move: the cells,
	// and then the posts, on its path.
	touched, spare []uint64
	steps          []exit
}

// A node is the end of a path.
type node struct {
	exit
	parent     int32
	loopsUntil int32 // the first move on which it may eat
	cost       int32 // of the posts that it has touched
	rank       int32 // the cost, and the moves that it has yet to waste
}

type bitset []uint64

func (b bitset) add(i int32)      { b[i>>6] |= 1 << (i & 63) }
func (b bitset) has(i int32) bool { return b[i>>6]>>(i&63)&1 != 0 }

// explore offers to judge the paths that it finds, given that one of the stated
// length is known.
func (p *planner) explore(known int32) {
	s, cells := &p.search, int32(len(p.cells))
	words := (len(p.cells)+p.posts)/64 + 1
	s.nodes = append(s.nodes[:0], node{exit: exit{to: p.start}, loopsUntil: p.loopsUntil})
	s.slots, s.touched = cleared(s.slots, 2*len(p.cells)), cleared(s.touched, words)
	bitset(s.touched).add(p.start)

	limit, first := known+detour, 0
	for move := int32(1); move <= limit && first < len(s.nodes) && len(s.nodes)*words < maxWork; move++ {
		end := len(s.nodes)
		for i := first; i < end; i++ {
			for _, e := range p.cells[s.nodes[i].to].exits {
				child, ok := p.extend(int32(i), e, move, s.touched[(i-first)*words:][:words])
				switch {
				case !ok || max(child.loopsUntil, move+p.distance[e.to]) > limit:
				case !p.isApple[e.to]:
					s.offer(child, move+p.distance[e.to], end)
				case child.loopsUntil <= move:
					p.judge(child)
					limit = min(limit, move+detour)
				}
			}
		}
		s.spare = s.spare[:0]
		for _, n := range s.nodes[end:] {
			s.spare = append(s.spare, s.touched[(int(n.parent)-first)*words:][:words]...)
			own := bitset(s.spare[len(s.spare)-words:])
			own.add(n.to)
			own.add(cells + n.leaves)
			own.add(cells + n.enters)
		}
		s.touched, s.spare, first = s.spare, s.touched, end
	}
}

// extend returns the path of parent with e as the given move. It reports false
// if that hits the snake, or if the path would cross or loop on itself.
func (p *planner) extend(parent int32, e exit, move int32, touched bitset) (node, bool) {
	from := &p.search.nodes[parent]
	if e.to == noCell || p.freeAt[e.to] > move || touched.has(e.to) {
		return node{}, false
	}
	child := node{exit: e, parent: parent, loopsUntil: from.loopsUntil, cost: from.cost}
	if e.enters == noPost {
		return child, true
	}
	if touched.has(int32(len(p.cells)) + e.enters) {
		return child, touched.has(p.cells[from.to].partner)
	}
	child.loopsUntil = max(child.loopsUntil, p.loop(from.to, e))
	weight := int32(postCost)
	if e.enters == rimPost {
		weight = rimCost
	}
	heldFor := max(p.gates[e.enters].openAt-move, 0)
	child.cost += weight * (p.length - heldFor) / p.length
	return child, true
}

// offer keeps n unless its slot has a better node, among those from index first on.
func (s *search) offer(n node, soonestMeal int32, first int) {
	slot := &s.slots[2*n.to]
	if n.rank = n.cost; n.loopsUntil > soonestMeal {
		slot = &s.slots[2*n.to+1]
		n.rank += moveCost * (n.loopsUntil - soonestMeal)
	}
	if int(*slot) < first {
		*slot, s.nodes = int32(len(s.nodes)), append(s.nodes, n)
	} else if n.rank < s.nodes[*slot].rank {
		s.nodes[*slot] = n
	}
}

// judge keeps the path to n if it is the cheapest yet, counting the moves that
// the next apple will take.
func (p *planner) judge(n node) {
	s := &p.search
	s.steps = append(s.steps[:0], n.exit)
	for i := n.parent; i > 0; i = s.nodes[i].parent {
		s.steps = append(s.steps, s.nodes[i].exit)
	}
	cost := int64(n.cost) + moveCost*int64(len(s.steps))
	if cost >= p.bestCost {
		return
	}
	for _, e := range slices.Backward(s.steps) {
		p.push(e)
	}
	if cost += p.forecast.nextMeal(&p.trace); cost < p.bestCost {
		p.bestCost = cost
		p.keep()
	}
	p.undo()
}

// cleared returns n zeros, in the memory of s if it has room.
func cleared[E any](s []E, n int) []E {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}
