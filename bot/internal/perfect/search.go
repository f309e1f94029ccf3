package perfect

import "slices"

// The weights were tuned on 10x10 and 30x30 boards, with seeds from 1,000,000.
const (
	// detour is how many moves longer than the shortest a path may be.
	detour = 24

	// Costs are in hundredths of a move. A path pays for each post that the body
	// would not be touching anyway, because a snake that is spread out gets in
	// the way of later paths.
	moveCost = 100
	postCost = 140
	rimCost  = 5 * postCost // A snake on the rim cannot be passed on that side.

	// maxWork bounds the time of one search. It counts the words of the bitsets
	// that are copied, since that is where the time goes.
	maxWork = 4 << 20
)

// A search grows many paths at once, a move at a time. Of those that reach a
// cell on the same move, it keeps the one that holds the snake most compact.
// Paths that wait for the tail, or fill a gap on the way, arise by themselves.
type search struct {
	nodes []node
	// slots holds two indexes into nodes for each cell. The first is the latest
	// path there whose loops will be gone by the time that it can reach an apple.
	// The second is the latest one that will have to waste moves before it eats.
	slots []int32
	// touched holds one bitset for each node of the current move. It has a bit
	// for each cell on the node's path, and after those a bit for each post. The
	// bitsets of the next move are built in spare, and then the two are swapped.
	touched, spare []uint64
}

// A node is the last move of a path. Its parent is the move before.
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

// explore searches for paths to an apple, and hands each one to judge. It gives up
// on a path that would be much longer than known, or than the shortest it finds.
//
// Each turn of the outer loop makes every path one move longer. The nodes from
// first to end are the paths so far, and their children are appended after them.
func (p *Planner) explore(known int32) {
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
					// The move is not allowed, or the meal would come too late.
				case !p.isApple[e.to]:
					s.offer(child, move+p.distance[e.to], end)
				case child.loopsUntil <= move:
					p.judge(child, move)
					limit = min(limit, move+detour)
				}
			}
		}
		// Each child that was kept gets its parent's bitset, with its own move added.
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

// extend returns the path of parent with e added, as move number move. It reports
// false if that hits the snake, or if the path would cross itself or close a loop
// with itself. A loop with the body is allowed, and puts off the meal.
func (p *Planner) extend(parent int32, e exit, move int32, touched bitset) (node, bool) {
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
	// The longer the body would have stayed at this post, the less it costs.
	heldFor := max(p.gates[e.enters].openAt-move, 0)
	child.cost += weight * (p.length - heldFor) / p.length
	return child, true
}

// offer keeps n, unless its slot has a better node of the same move. The nodes of
// this move are those from index first on.
func (s *search) offer(n node, soonestMeal int32, first int) {
	slot := &s.slots[2*n.to]
	n.rank = n.cost
	if n.loopsUntil > soonestMeal {
		slot = &s.slots[2*n.to+1]
		n.rank += moveCost * (n.loopsUntil - soonestMeal)
	}
	if int(*slot) < first {
		*slot, s.nodes = int32(len(s.nodes)), append(s.nodes, n)
	} else if n.rank < s.nodes[*slot].rank {
		s.nodes[*slot] = n
	}
}

// judge keeps the path to n if it is the cheapest yet, counting the way to the next apple.
func (p *Planner) judge(n node, moves int32) {
	cost := int64(n.cost) + moveCost*int64(moves)
	if cost >= p.bestCost {
		return
	}
	p.pushPath(n)
	cost += p.forecast.nextMeal(&p.trace)
	if cost < p.bestCost {
		p.bestCost = cost
		p.best = append(p.best[:0], p.path...)
	}
	p.backTo(0)
}

func (p *Planner) pushPath(n node) {
	if n.parent > 0 {
		p.pushPath(p.search.nodes[n.parent])
	}
	p.push(n.exit)
}

// cleared returns n zeros, in the memory of s if it has room.
func cleared[E any](s []E, n int) []E {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}
