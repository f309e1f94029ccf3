package arena

import (
	"math/bits"

	"example.com/snake"
)

// nobody stands in for the index of a snake where there is none.
const nobody = -1

// A turn is the next game while Step is making it. It is a private copy, so it
// may be changed in place.
type turn struct {
	Game
	before struct { // as they were when the turn began
		cells  cells
		bodies bodies
	}
	ways    [MaxSnakes]way
	crashed group // the snakes that ran into a wall
	fed     group // those whose heads are on food
	starved group // those that hunger has left with no health
	events  []snake.Event
}

func (t *turn) begin(g *Game) {
	t.Game = *g
	t.before.cells, t.before.bodies = g.cells, g.bodies
	t.cells.unshare()
	t.bodies.unshare()
}

func (t *turn) report(e snake.Event) {
	if t.events == nil {
		t.events = make([]snake.Event, 0, 2) // Events often come in pairs.
	}
	t.events = append(t.events, e)
}

// kill takes snake i off the board, and keeps it as it was before the turn.
func (t *turn) kill(i int, cause snake.Cause, by int) {
	last := t.before.bodies.at(i)
	t.dead = &grave{
		earlier: t.dead, index: i, body: *last, cells: t.before.cells,
		cause: cause, by: by, facing: t.ways[i],
	}
	last.erase(t.cells.blocks(), t.before.cells.blocks(), t.world.terrain)
	*t.bodies.at(i) = body{}
	t.alive.remove(i)

	at, _ := t.world.board.Next(t.world.point(last.head), t.ways[i].direction())
	t.report(Died{Snake: i, At: at, Cause: cause, By: by})
}

// landHeads marks the cells that the heads have entered. If any has not found a
// cell to itself, it marks none, and reports false.
func (t *turn) landHeads() bool {
	bodies, blocks := t.bodies.all(), t.cells.blocks()
	for i := range t.alive.all {
		// A snake of one segment that eats has its new tail under its head.
		if s := &bodies[i]; !blocks.hasBody(s.head) && (s.head != s.tail || s.coil == 0) {
			blocks.addBody(s.head)
			continue
		}
		for landed := range (t.alive & (1<<i - 1)).all {
			blocks.removeBody(bodies[landed].head)
		}
		return false
	}
	return true
}

// meeting returns the snakes that have a segment behind the head on the cell
// of snake i's head, and the other snakes that have their heads there.
func (t *turn) meeting(i int) (bodies, heads group) {
	at := t.bodies.at(i).head
	covered := t.cells.blocks().hasBody(at)
	if covered && t.bodies.at(i).trails(at, t.cells.blocks(), t.world.terrain) {
		return 1 << i, 0 // Its own body decides, so the others need not be walked.
	}
	for j := range t.alive.all {
		s := t.bodies.at(j)
		if s.head == at && j != i {
			heads.add(j)
		}
		if s.tail == at && s.length() > 1 || covered && s.trails(at, t.cells.blocks(), t.world.terrain) {
			bodies.add(j)
		}
	}
	return bodies, heads
}

// longest returns the longest snake of a group, and the first if several tie.
func (t *turn) longest(among group) int {
	longest := among.first()
	for i := range among.all {
		if t.bodies.at(i).length() > t.bodies.at(longest).length() {
			longest = i
		}
	}
	return longest
}

// A grave is a dead snake as it last lived. It keeps the cells of that moment,
// which hold the shape of its body.
type grave struct {
	earlier *grave
	index   int
	cells   cells
	cause   snake.Cause
	by      int
	body    body
	facing  way
	empty   bool // laid out by hand with no segments
}

// A group is a set of snakes, with one bit for each index.
type group uint16

func (g group) has(i int) bool { return g>>uint(i)&1 != 0 }
func (g *group) add(i int)     { *g |= 1 << (i & (MaxSnakes - 1)) }
func (g *group) remove(i int)  { *g &^= 1 << (i & (MaxSnakes - 1)) }
func (g group) first() int     { return bits.TrailingZeros16(uint16(g)) }
func (g group) single() bool   { return g != 0 && g&(g-1) == 0 }

// all yields the indexes in order.
func (g group) all(yield func(int) bool) {
	for ; g != 0; g &= g - 1 {
		if !yield(g.first() & (MaxSnakes - 1)) {
			return
		}
	}
}
