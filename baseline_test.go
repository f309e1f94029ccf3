package snake_test

import (
	"slices"
	"testing"

	"example.com/snake"
	"example.com/snake/internal/dev/gametest"
)

// A tour is a closed path for a snake to walk for ever.
type tour struct {
	width, height int
	cells         []point
	moves         []snake.Direction // moves[i] leaves cells[i]
}

// newTour visits every cell: to and fro along the rows, then up the first
// column. The height must be even.
func newTour(width, height int) tour {
	t := tour{width: width, height: height}
	t.walk(snake.Right, 1)
	for y := range height {
		t.walk([]snake.Direction{snake.Right, snake.Left}[y%2], width-2)
		t.walk(snake.Down, min(1, height-1-y))
	}
	t.walk(snake.Left, 1)
	t.walk(snake.Up, height-1)
	return t
}

func (t *tour) walk(d snake.Direction, n int) {
	for range n {
		var at point
		if last := len(t.cells) - 1; last >= 0 {
			delta := t.moves[last].Delta()
			at = pt(t.cells[last].X+delta.X, t.cells[last].Y+delta.Y)
		}
		t.cells, t.moves = append(t.cells, at), append(t.moves, d)
	}
}

// body returns a snake that has made the given number of moves along the tour.
func (t tour) body(moves, length int) []point {
	body := make([]point, length)
	for i := range body {
		body[i] = t.cells[(moves-i+len(t.cells))%len(t.cells)]
	}
	return body
}

func (t tour) game(tb testing.TB, length int, opts ...snake.Option) snake.Game {
	return gametest.New(tb, append(options{
		snake.WithSize(t.width, t.height), snake.WithBody(t.body(0, length)...), snake.WithAppleCount(0),
	}, opts...)...)
}

// A ring is the floor for the benchmarks: the least that an engine can do. It
// is mutable, and has no food, events or history.
type ring struct {
	width, height int
	body          []point
	head          int // the tail follows it, round the ring
	heading       snake.Direction
	covered       []bool
}

func newRing(t tour, length int) *ring {
	r := &ring{width: t.width, height: t.height, body: t.body(0, length), head: length - 1, covered: make([]bool, t.width*t.height)}
	slices.Reverse(r.body)
	for _, p := range r.body {
		r.covered[p.Y*r.width+p.X] = true
	}
	return r
}

//go:noinline
func (r *ring) step(d snake.Direction) bool {
	if d != snake.Straight && d != r.heading.Opposite() {
		r.heading = d
	}
	head, delta := r.body[r.head], r.heading.Delta()
	to := pt(head.X+delta.X, head.Y+delta.Y)
	if to.X < 0 || to.Y < 0 || to.X >= r.width || to.Y >= r.height {
		return false
	}
	r.head++
	if r.head == len(r.body) {
		r.head = 0
	}
	tail := r.body[r.head]
	r.covered[tail.Y*r.width+tail.X] = false
	if r.covered[to.Y*r.width+to.X] {
		return false
	}
	r.covered[to.Y*r.width+to.X], r.body[r.head] = true, to
	return true
}

// A copier keeps its history the usual way: it copies the body at every step.
type copier struct {
	width, height int
	body          []point
}

//go:noinline
func (c copier) step(d snake.Direction) (copier, bool) {
	to, rest := pt(c.body[0].X+d.Delta().X, c.body[0].Y+d.Delta().Y), c.body[:len(c.body)-1]
	if to.X < 0 || to.Y < 0 || to.X >= c.width || to.Y >= c.height || slices.Contains(rest, to) {
		return c, false
	}
	c.body = slices.Concat([]point{to}, rest)
	return c, true
}
