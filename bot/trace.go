package bot

import (
	"slices"

	"example.com/snake"
)

// A trace is a snake on the streets, and a path that it might take. It knows
// when each cell and each post will be clear. Times count moves from now.
type trace struct {
	*streets
	length int32   // of the snake, coiled segments included
	freeAt []int32 // by cell: the first move that may enter it
	gates  []gate  // by post
	start  int32   // the head's cell
	path   []stride
	// loopsUntil is the first move on which the snake may eat, as it lies now.
	loopsUntil int32
}

// A gate records how the snake last left a post. Coming back by any other way
// closes a loop, and then it must not eat until the tail has passed the post.
type gate struct{ by, openAt int32 }

// A stride is a move of the path, and what it takes to undo it.
type stride struct {
	exit
	oldFreeAt int32
	oldGate   gate
}

func newTrace(s *streets) trace {
	return trace{streets: s, freeAt: make([]int32, len(s.cells)), gates: make([]gate, s.posts)}
}

// load lays the snake of g, with no path.
func (t *trace) load(g snake.Game) {
	clear(t.freeAt)
	clear(t.gates)
	t.length, t.start, t.path, t.loopsUntil = int32(g.Len()), t.index(g.Head()), t.path[:0], 0
	body := make([]int32, 0, g.Len()-g.Coiled())
	for s := range g.Segments() {
		t.freeAt[t.index(s.At)] = t.length - int32(len(body))
		body = append(body, t.index(s.At))
	}
	for i := len(body) - 1; i > 0; i-- {
		from, e := body[i], t.exitTo(body[i], body[i-1])
		if e.to == noCell { // against the streets: as bad as a loop
			t.loopsUntil = max(t.loopsUntil, t.freeAt[from]+1)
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

func (t *trace) leave(from int32, e exit) {
	if e.leaves != noPost {
		t.gates[e.leaves] = gate{from, t.freeAt[from] + 1}
	}
}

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

// undo takes back the whole path.
func (t *trace) undo() {
	for _, s := range slices.Backward(t.path) {
		t.freeAt[s.to], t.gates[s.leaves] = s.oldFreeAt, s.oldGate
	}
	t.path = t.path[:0]
}
