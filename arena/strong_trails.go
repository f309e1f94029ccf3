package arena

import "slices"

// A judge needs every body at every leaf of the search, and to walk them there
// would cost more than the rest of its work. But a body is only the latest stretch
// of the trail that its head has left. So each snake has a trail, tail first, with
// room to spare. A turn writes one cell on the end, and each ply keeps its own place.
type trails struct {
	count  int // of the snakes, dead ones included
	cells  []uint16
	snakes [maxDepth + 1][MaxSnakes]stretch // by ply
}

// A stretch is a snake at one ply. It is zero if the snake is dead.
type stretch struct {
	from, to int32 // it covers cells[from:to]
	length   int32 // more than that if segments are stacked under its tail
	head     uint16
	health   int16
}

// read lays the trails afresh.
func (j *judge) read(g *Game, ply int) {
	j.count, j.cells = g.Snakes(), j.cells[:0]
	for i := range j.count {
		j.snakes[ply][i] = stretch{}
		s, from := g.Snake(i), len(j.cells)
		if !s.Alive() {
			continue
		}
		for p := range s.Body() {
			j.cells = append(j.cells, j.index(p))
			if p == s.Tail() {
				break
			}
		}
		slices.Reverse(j.cells[from:])
		j.snakes[ply][i] = stretch{
			int32(from), int32(len(j.cells)), int32(s.Len()), j.index(s.Head()), int16(s.Health()),
		}
		j.cells = append(j.cells, make([]uint16, maxDepth)...)
	}
}

// follow notes where the snakes are in g, one turn after the ply before.
func (j *judge) follow(g *Game, ply int) {
	if j.unknownRules {
		j.read(g, ply) // A rule may have put a snake anywhere.
		return
	}
	for i := range j.count {
		before, now := &j.snakes[ply-1][i], &j.snakes[ply][i]
		*now = stretch{}
		if before.length == 0 {
			continue
		}
		if s := g.Snake(i); s.Alive() {
			now.from, now.to = before.from, before.to+1
			if before.to-before.from == before.length {
				now.from++ // Nothing was stacked under the tail, so it has moved.
			}
			now.length, now.head, now.health = int32(s.Len()), j.index(s.Head()), int16(s.Health())
			j.cells[before.to] = now.head
		}
	}
}
