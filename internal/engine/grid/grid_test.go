package grid

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

func newBoard(width, height int, wrap bool) *Board {
	b := new(Board)
	b.Init(width, height, wrap)
	return b
}

func randomPoint(r *rand.Rand, b *Board) Point { return Point{r.IntN(b.Width), r.IntN(b.Height)} }

func count(s *Set) (n int) {
	for range s.All {
		n++
	}
	return n
}

func TestPathArithmeticMatchesSingleMoves(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		b := newBoard(2+r.IntN(12), 2+r.IntN(12), true)
		start, moves, n := randomPoint(r, b), path(r.Uint64()), r.IntN(pathMoves+1)
		cells := []Point{start}
		for i := range n {
			cells = append(cells, b.Beside(cells[i], moves.skip(i).first()))
		}
		require.Equal(t, cells[n], b.walk(start, moves, n))
		require.Equal(t, start, b.walk(cells[n], moves.backward(n), n))
		require.Equal(t, moves.keep(n), moves.backward(n).backward(n))
		target := randomPoint(r, b)
		require.Equal(t, slices.Contains(cells, target), b.passes(start, moves, n+1, target))
	}
}

func TestQueueMatchesASliceAndKeepsItsCopies(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	read := func(q queue) (moves []Dir) {
		for i := range q.len() {
			moves = append(moves, q.from(i-i%7).skip(i%7).first())
		}
		return moves
	}
	var q, old queue
	var want, oldWant []Dir
	for i := range 8000 {
		n := r.IntN(pathMoves + 1)
		moves := path(r.Uint64()).keep(n)
		q.push(moves, n)
		for j := range n {
			want = append(want, moves.skip(j).first())
		}
		// The queue grows over many pages, and then shrinks to nothing.
		dropped := min(r.IntN(10+i/100), len(want))
		q.pop(dropped)
		want = want[dropped:]
		if i%500 == 0 {
			require.True(t, slices.Equal(want, read(q)) && slices.Equal(oldWant, read(old)), "round %d", i)
			old, oldWant = q, slices.Clone(want)
		}
	}
}

func TestSetMatchesAMapAndKeepsItsCopies(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, size := range []Point{{2, 2}, {32, 32}, {33, 5}, {5, 205}, {205, 5}, {70, 70}, {64, 33}, {128, 9}, {1024, 2}} {
		b := newBoard(size.X, size.Y, false)
		check := func(s Set, want map[Point]bool) {
			var in, out []Point
			for i := range size.X * size.Y {
				p := Point{i % size.X, i / size.X}
				if want[p] {
					in = append(in, p)
				} else {
					out = append(out, p)
				}
				require.True(t, want[p] == s.Has(p))
			}
			require.Equal(t, in, slices.Collect(s.All))
			for n, p := range out {
				require.True(t, p == s.NthAbsent(n))
			}
		}
		s, want := NewSet(b), map[Point]bool{}
		for range 6 {
			old, oldWant := s, maps.Clone(want)
			e := s.Edit()
			for range size.X * size.Y / 3 {
				p, in := randomPoint(r, b), r.IntN(3) > 0
				require.Equal(t, want[p] != in, e.Put(p, in) != 0)
				want[p] = in
			}
			union, added := s.Union(&old)
			require.Equal(t, count(&union)-count(&s), added)
			both := maps.Clone(want)
			for p, in := range oldWant {
				both[p] = both[p] || in
			}
			check(union, both)
			check(s, want)
			check(old, oldWant)
		}
	}
}

func ownWords(g *Grid) {
	_, room := NewWithRoom[int](g.board)
	g.Own(room)
}

// A position is a snake in a Grid and a Trail, and the same as a list of cells.
type position struct {
	grid  Grid
	trail Trail
	cells []Point // head first
}

func (p *position) check(t *testing.T, r *rand.Rand) {
	g := &p.grid
	cells := []Point{p.trail.Head()}
	for _, cell := range g.Backs(p.trail) {
		cells = append(cells, cell)
	}
	tail, probe := p.cells[len(p.cells)-1], randomPoint(r, g.board)
	taken := slices.Contains(p.cells, probe) || !g.board.IsOpen(probe)
	if !slices.Equal(p.cells, cells) || g.Tail(p.trail) != tail || g.Taken(p.trail, probe) != taken {
		t.Fatalf("got %v with the tail at %v, want %v; %v should be taken: %v", cells, g.Tail(p.trail), p.cells, probe, taken)
	}
	committed := *g
	ownWords(&committed)
	trail := p.trail
	committed.Commit(&trail)
	if !Equal(g, p.trail, &committed, trail) || g.MixInto(0, p.trail) != committed.MixInto(0, trail) {
		t.Fatalf("a commit changed %v", p.cells)
	}
	if n := count(&committed.taken) - count(&g.board.Walls); n != len(p.cells) {
		t.Fatalf("a commit took %d cells for %v", n, p.cells)
	}
}

// move tries a random move, and reports whether it was made.
func (p *position) move(t *testing.T, r *rand.Rand) bool {
	g, d := &p.grid, Dir(r.IntN(4))
	if g.Full(p.trail) {
		g.Commit(&p.trail)
	}
	to, open := g.board.Next(p.cells[0], d)
	staying := p.cells[:min(len(p.cells), g.Len()-1)]
	moved, ok := g.Slide(p.trail, d)
	if ok != (open && !slices.Contains(staying, to)) {
		t.Fatalf("Slide to %v gave %v for %v", to, ok, p.cells)
	}
	if ok {
		p.trail, p.cells = moved, append([]Point{to}, staying...)
	}
	return ok
}

func TestASnakeMatchesAListOfCells(t *testing.T) {
	r, moves := rand.New(rand.NewPCG(1, 1)), 0
	for round := range 120 {
		b := newBoard([]int{6, 32, 33, 70}[round%4], []int{7, 32, 200}[round%3], r.IntN(2) == 0)
		for range r.IntN(2) * 30 {
			_ = b.AddPortals(Portal{randomPoint(r, b), randomPoint(r, b)}) // Many are refused.
		}
		var p position
		p.grid.Init(b)
		ownWords(&p.grid)
		for range 5 {
			// A snake that wanders is soon shut in, and is then laid afresh.
			start := randomPoint(r, b)
			if !b.IsOpen(start) {
				continue
			}
			length := []int{1, 2, 5, 31, 32, 33, 34, 66}[r.IntN(8)]
			p.grid.Lay(&p.trail, Body{Head: start, Length: length})
			p.cells = []Point{start}
			for range 200 {
				if p.move(t, r) {
					moves++
				} else if r.IntN(30) == 0 {
					length = max(1, length+r.IntN(9)-5)
					p.grid.Resize(&p.trail, length)
					p.cells = p.cells[:min(length, len(p.cells))]
				}
				p.check(t, r)
			}
		}
	}
	require.Greater(t, moves, 30_000)
}

func TestNotesLeaveTheSnakeAlone(t *testing.T) {
	var g Grid
	g.Init(newBoard(1024, 1024, false))
	var start Trail
	g.Lay(&start, Body{Head: Point{1023, 1023}, Heading: Up, Backs: []Dir{Left}, Length: 2})
	noted := start
	for range MaxTicks {
		noted = noted.Tick()
	}
	noted = noted.Crash(Up)
	require.Equal(t, MaxTicks, noted.Ticks())
	require.True(t, noted.Crashed())
	require.Equal(t, start, noted.WithoutNotes())
	require.Equal(t, None, Trail{}.Heading())
	require.False(t, Trail{}.Reverses(Up))
}
