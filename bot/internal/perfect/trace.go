package perfect

import "example.com/snake"

// A trace is a snake on the streets, and a path that it might take. It knows
// when each cell and each post will be clear. Times are counted in moves, and the
// next move of the real game is move 1.
type trace struct {
	*streets
	length int32   // of the snake, coiled segments included
	freeAt []int32 // by cell: the first move that may enter it
	gates  []gate  // by post
	start  int32   // the head's cell
	path   []stride
	// loopsUntil is the first move on which the snake may eat, as it lies now.
	// It is 0 if the snake meets the invariant.
	loopsUntil int32
}

// A gate records how the snake last left a post. Coming back by any other way
// closes a loop, and then it must not eat until the tail has passed the post.
type gate struct {
	by     int32 // the cell from which the snake left
	openAt int32 // the first move that begins with the tail past that cell
}

// A stride is a move of the path, and what it takes to undo it.
type stride struct {
	exit
	oldFreeAt int32
	oldGate   gate
}

// load lays the snake of g on the streets, and forgets any path.
func (t *trace) load(g snake.Game) {
	t.freeAt, t.gates = cleared(t.freeAt, len(t.cells)), cleared(t.gates, t.posts)
	t.length, t.start, t.path, t.loopsUntil = int32(g.Len()), t.index(g.Head()), t.path[:0], 0
	body := make([]int32, 0, g.Len()-g.Coiled())
	for s := range g.Segments() {
		t.freeAt[t.index(s.At)] = t.length - int32(len(body))
		body = append(body, t.index(s.At))
	}
	for i := len(body) - 1; i > 0; i-- {
		from, e := body[i], t.exitTo(body[i], body[i-1])
		if e.to == noCell {
			// No tour has a link that goes against the streets, so it is as bad as a loop.
			t.loopsUntil = max(t.loopsUntil, t.freeAt[from]+1)
			if i == 1 {
				// A street may lead back to the neck, but the snake cannot reverse.
				t.freeAt[from] = max(t.freeAt[from], 2)
			}
			continue
		}
		t.loopsUntil = max(t.loopsUntil, t.loop(from, e))
		t.leave(from, e)
	}
}

// loop returns the first move on which the snake may eat after taking e. It is
// 0 if e closes no loop.
func (t *trace) loop(from int32, e exit) int32 {
	if g := t.gates[e.enters]; g.by != t.cells[from].partner {
		return g.openAt
	}
	return 0
}

// leave records that the snake has left a post by e.
func (t *trace) leave(from int32, e exit) {
	if e.leaves != noPost {
		t.gates[e.leaves] = gate{from, t.freeAt[from] + 1}
	}
}

// now returns the number of moves in the path.
func (t *trace) now() int32 { return int32(len(t.path)) }

// head returns where the path ends.
func (t *trace) head() int32 {
	if len(t.path) == 0 {
		return t.start
	}
	return t.path[len(t.path)-1].to
}

func (t *trace) push(e exit) {
	from := t.head()
	t.path = append(t.path, stride{e, t.freeAt[e.to], t.gates[e.leaves]})
	t.leave(from, e)
	t.freeAt[e.to] = t.now() + t.length
}

// backTo takes back moves until the path has only the given number.
func (t *trace) backTo(moves int32) {
	for t.now() > moves {
		s := t.path[t.now()-1]
		t.freeAt[s.to], t.gates[s.leaves], t.path = s.oldFreeAt, s.oldGate, t.path[:t.now()-1]
	}
}
