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
	headings [MaxSnakes]compass
	crashed  snakeSet // the snakes that ran into a wall
	onFood   snakeSet // those whose heads are on food
	starved  snakeSet // those that hunger has left with no health
	unshared bool
	events   []snake.Event
}

func (t *turn) unshare() {
	if !t.unshared {
		t.cells.unshare()
		t.bodies.unshare()
		t.unshared = true
	}
}

func (t *turn) report(e snake.Event) {
	if t.events == nil {
		t.events = make([]snake.Event, 0, 2) // Events often come in pairs.
	}
	t.events = append(t.events, e)
}

// kill takes snake i off the board, and keeps it as it was before the turn.
func (t *turn) kill(before *Game, i int, cause snake.Cause, by int) {
	last, heading := before.bodies.at(i), t.headings[i]
	at, _ := t.state.board.Next(t.state.point(last.head), heading.direction())
	died := Died{Snake: i, At: at, Cause: cause, By: by}
	t.bury(&corpse{Died: died, cells: before.cells, body: *last, facing: heading})
	t.report(died)
}

// landHeads marks the cells that the heads have entered. If any has not found a
// cell to itself, it marks none, and reports false.
func (t *turn) landHeads() bool {
	bodies, blocks := t.bodies.all(), t.cells.blocks()
	for i := range t.alive.all {
		// A snake of one segment that eats has its new tail under its head.
		s := &bodies[i]
		head := s.head
		if !blocks.hasBody(head) && (head != s.tail || s.coil == 0) {
			blocks.addBody(head)
			continue
		}
		for landed := range (t.alive & (1<<i - 1)).all {
			blocks.removeBody(bodies[landed].head)
		}
		return false
	}
	return true
}

// longest returns the longest of some snakes, and the first if several tie.
func (t *turn) longest(among snakeSet) int {
	longest := among.first()
	for i := range among.all {
		if t.bodies.at(i).length() > t.bodies.at(longest).length() {
			longest = i
		}
	}
	return longest
}

// A snakeSet has one bit for the index of each snake.
type snakeSet uint16

func (g snakeSet) has(i int) bool { return g>>uint(i)&1 != 0 }
func (g *snakeSet) add(i int)     { *g |= 1 << (i & (MaxSnakes - 1)) }
func (g *snakeSet) remove(i int)  { *g &^= 1 << (i & (MaxSnakes - 1)) }
func (g snakeSet) first() int     { return bits.TrailingZeros16(uint16(g)) }
func (g snakeSet) single() bool   { return g != 0 && g&(g-1) == 0 }

func (g snakeSet) all(yield func(int) bool) {
	for ; g != 0; g &= g - 1 {
		if !yield(g.first() & (MaxSnakes - 1)) {
			return
		}
	}
}
