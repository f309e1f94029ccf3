package arena

import (
	"math/bits"

	"example.com/snake"
)

// A bitSet has a bit for each cell of a small board, row by row. It is a struct and
// not an array, because Go then keeps it in two registers.
type bitSet struct{ low, high uint64 }

const bitSetCells = 128

func (a bitSet) or(b bitSet) bitSet      { return bitSet{a.low | b.low, a.high | b.high} }
func (a bitSet) and(b bitSet) bitSet     { return bitSet{a.low & b.low, a.high & b.high} }
func (a bitSet) without(b bitSet) bitSet { return bitSet{a.low &^ b.low, a.high &^ b.high} }
func (a bitSet) empty() bool             { return a.low|a.high == 0 }
func (a bitSet) count() int              { return bits.OnesCount64(a.low) + bits.OnesCount64(a.high) }

// ahead and back move each cell by n places, from 1 to 63. So 1 is a step to the
// right or the left, and the width of the board is a step down or up.
func (a bitSet) ahead(n uint) bitSet {
	return bitSet{a.low << (n % 64), a.high<<(n%64) | a.low>>(-n%64)}
}
func (a bitSet) back(n uint) bitSet {
	return bitSet{a.low>>(n%64) | a.high<<(-n%64), a.high >> (n % 64)}
}

// farAhead and farBack are slower, and take any n. A shift by 64 or more gives 0.
func (a bitSet) farAhead(n uint) bitSet {
	return bitSet{a.low << n, a.high<<n | a.low>>(64-n) | a.low<<(n-64)}
}
func (a bitSet) farBack(n uint) bitSet {
	return bitSet{a.low>>n | a.high<<(64-n) | a.high>>(n-64), a.high >> n}
}

// A bitRace finds what a queueRace does, but moves all the runners of a snake at
// once, by shifting a set of cells. It knows nothing of hazards or portals.
type bitRace struct {
	board             snake.Board
	fits              bool
	width, lastRow    uint // lastRow is the number of that row's first cell
	open, edges       bitSet
	middle            bitSet // the cells that are three moves or more from the edges
	hasLeft, hasRight bitSet // the cells that are not in the first column, or the last
	only              [bitSetCells]bitSet

	// The latest race leaves these for the network.
	empty, unclaimed   bitSet            // the cells that were free at the start, and at the end
	bodies, early, won [MaxSnakes]bitSet // by claim; early is what the first moves won
}

func (r *bitRace) begin(a *atlas) {
	if r.board == a.board {
		return
	}
	*r = bitRace{board: a.board, width: uint(a.width), lastRow: uint(len(a.tiles) - a.width)}
	for range a.board.Portals() {
		return
	}
	if len(a.tiles) > bitSetCells || a.width >= 64 {
		return
	}
	r.fits = true
	for c, here := range a.tiles {
		only := bitSet{low: 1}.farAhead(uint(c))
		r.only[c], r.open = only, r.open.or(only)
		if here.edge {
			r.edges = r.edges.or(only)
		}
		if here.x > 0 {
			r.hasLeft = r.hasLeft.or(only)
		}
		if int(here.x) < a.width-1 {
			r.hasRight = r.hasRight.or(only)
		}
	}
	for p := range a.board.Walls() {
		r.open = r.open.without(r.cell(a.index(p)))
	}
	r.middle = r.open.without(r.flood(r.edges, r.open, 2))
}

func (r *bitRace) cell(c uint16) bitSet { return r.only[c%bitSetCells] }

func (r *bitRace) run(g *Game, a *atlas, claims []claim, horizon int) {
	var apples bitSet
	for f := range g.Food() {
		if f.Kind == "" {
			apples = apples.or(r.cell(a.index(f.At)))
		}
	}
	var fronts [MaxSnakes]bitSet // a front is the cells that were won by the latest move
	free, won := r.open, &r.won
	for i := range claims {
		body := r.cell(claims[i].head)
		fronts[i], won[i], r.early[i] = body, bitSet{}, bitSet{}
		for _, c := range claims[i].body {
			body = body.or(r.cell(c))
		}
		r.bodies[i], free = body, free.without(body)
	}
	r.empty = free

	for moves, going := 1, true; moves <= horizon && going; moves++ {
		for i := range claims {
			c := &claims[i]
			if k := moves - 1 - c.stacked; uint(k) < uint(len(c.body)) && !a.settings.Constrictor {
				free = free.or(r.cell(c.body[k]))
			}
		}
		going = false
		for i := range claims {
			from := fronts[i] // This is beside, which is too long for Go to inline.
			front := from.ahead(1).and(r.hasLeft).or(from.back(1).and(r.hasRight))
			front = front.or(from.ahead(r.width)).or(from.back(r.width))
			if a.wraps {
				front = front.or(r.overEdges(from))
			}
			front = front.and(free)
			fronts[i] = front
			if front.empty() {
				continue
			}
			won[i], free = won[i].or(front), free.without(front)
			claims[i].moves, going = moves, true
			if moves <= 8 {
				r.early[i] = won[i]
			}
			if found := front.and(apples); !found.empty() {
				claims[i].eat(found.count(), moves, moves*a.hunger)
			}
		}
	}

	r.unclaimed = free
	for i := range claims {
		c, cells := &claims[i], won[i]
		c.cells, c.edges = cells.count(), cells.and(r.edges).count()
		c.links = cells.ahead(1).and(r.hasLeft).and(cells).count() + cells.ahead(r.width).and(cells).count()
		if a.wraps {
			c.links += cells.without(r.hasLeft).ahead(r.width - 1).and(cells).count()
			c.links += cells.farBack(r.lastRow).and(cells).count()
		}
	}
}

// beside returns the cells one move from some others, on a board that does not wrap.
func (r *bitRace) beside(from bitSet) bitSet {
	across := from.ahead(1).and(r.hasLeft).or(from.back(1).and(r.hasRight))
	return across.or(from.ahead(r.width)).or(from.back(r.width))
}

// flood adds to some cells the free ones that are within so many moves of them.
func (r *bitRace) flood(cells, free bitSet, moves int) bitSet {
	for range moves {
		cells = cells.or(r.beside(cells).and(free))
	}
	return cells
}

// overEdges returns the cells that lie across the board's edges from some others.
func (r *bitRace) overEdges(from bitSet) bitSet {
	across := from.without(r.hasLeft).ahead(r.width - 1).or(from.without(r.hasRight).back(r.width - 1))
	return across.or(from.farAhead(r.lastRow)).or(from.farBack(r.lastRow))
}
