package arena

import (
	"math/bits"

	"example.com/snake"
)

// nobody stands in for the index of a snake where there is none.
const nobody = -1

// A turn is the next game while Step is making it. Its field is a private copy,
// so it may be changed in place.
type turn struct {
	Game
	before  *field // as it was when the turn began
	ways    [MaxSnakes]way
	crashed group // the snakes that ran into a wall
	events  []snake.Event
}

func (t *turn) begin(g *Game) {
	t.world, t.dead, t.steps, t.alive = g.world, g.dead, g.steps, g.alive
	t.before = &g.field
	t.field.copyFrom(t.before)
}

func (t *turn) report(e snake.Event) { t.events = append(t.events, e) }

// kill takes snake i off the field, and keeps it as it was before the turn.
func (t *turn) kill(i int, cause snake.Cause, by int) {
	last := t.before.snakes[i]
	t.dead = &grave{
		earlier: t.dead, index: i, body: last, blocks: t.before.blocks,
		cause: cause, by: by, facing: t.ways[i],
	}
	t.field.erase(last, t.before.blocks, t.world.terrain)
	t.field.snakes[i] = body{}
	t.alive.remove(i)

	at, _ := t.world.board.Next(t.world.point(last.head), t.ways[i].direction())
	t.report(Died{Snake: i, At: at, Cause: cause, By: by})
}

// crowded returns the living snakes whose heads share a cell with anything but
// food. In most turns there is none, and no body needs to be walked.
func (t *turn) crowded() (crowded group) {
	for rest := t.alive; rest != 0; {
		i := rest.first()
		rest.remove(i)
		s := &t.field.snakes[i]
		if t.field.hasBody(s.head) || s.head == s.tail && s.length() > 1 {
			crowded.add(i)
		}
		for j := range rest.all {
			if t.field.snakes[j].head == s.head {
				crowded.add(i)
				crowded.add(j)
			}
		}
	}
	return crowded
}

// meeting returns the snakes that have a segment behind the head on the cell
// of snake i's head, and the other snakes that have their heads there.
func (t *turn) meeting(i int) (bodies, heads group) {
	at := t.field.snakes[i].head
	covered := t.field.hasBody(at)
	for j := range t.alive.all {
		s := t.field.snakes[j]
		if s.head == at && j != i {
			heads.add(j)
		}
		if s.tail == at && s.length() > 1 || covered && s.trails(at, t.field.blocks, t.world.terrain) {
			bodies.add(j)
		}
	}
	return bodies, heads
}

// longest returns the longest snake of a group, and the first if several tie.
func (t *turn) longest(among group) int {
	longest := among.first()
	for i := range among.all {
		if t.field.snakes[i].length() > t.field.snakes[longest].length() {
			longest = i
		}
	}
	return longest
}

// A grave is a dead snake as it last lived. It keeps the blocks of that moment,
// which hold the shape of its body.
type grave struct {
	earlier *grave
	index   int
	blocks  []block
	cause   snake.Cause
	by      int
	body    body
	facing  way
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
