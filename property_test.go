package snake_test

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/snake"
	"example.com/snake/internal/dev/gametest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A pair is one position in both engines.
type pair struct {
	fast snake.Game
	slow slow
}

var passThrough = snake.Rule{Name: "pass", Step: func(g snake.Game, d snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	return next(g, d)
}}

// shed makes the action cost a segment, as long as there are skins to shed.
var shed = snake.Rule{Name: "shed", Step: func(g snake.Game, d snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	if d == snake.Action && g.Var("skins") > 0 {
		g = g.SetVar("skins", g.Var("skins")-1).Grow(-1)
	}
	return next(g, d)
}}

// longName is past the length at which a name is stored in another way.
func longName(end string) string { return strings.Repeat("long", 20) + end }

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// randomPair favours the sizes and lengths at which the storage changes gear.
func randomPair(t *testing.T, r *rand.Rand) pair {
	seed := r.Uint64()
	s := slow{
		width: pick(r, 2, 3, 5, 8, 12, 33, 66), height: pick(r, 2, 3, 4, 9, 14, 35), wrap: r.IntN(2) == 0,
		growth: pick(r, 0, 1, 1, 3, 40), appleCount: pick(r, 0, 1, 1, 2, 9), goal: pick(r, 0, 0, 0, 12),
		walls: map[point]bool{}, food: map[point]snake.Food{}, marks: map[point]string{}, pcg: *rand.NewPCG(seed, 0),
		heading: snake.Direction(1 + r.IntN(4)), vars: map[string]int{}, turnBased: r.IntN(4) == 0, sheds: r.IntN(4) == 0,
	}
	s.setVar("skins", pick(r, 0, 2, 50))
	extras := options{snake.WithVar("skins", 7), snake.WithVar("skins", s.vars["skins"])}
	if s.turnBased {
		extras = append(extras, snake.WithSpeed(snake.TurnBased(99*time.Millisecond)))
	}
	if s.sheds {
		extras = append(extras, snake.WithRules(shed))
	}
	s.body = []point{pt(r.IntN(s.width), r.IntN(s.height))}
	var walls, apples []point
	for range pick(r, 0, 0, s.width*s.height/8) {
		p := pt(r.IntN(s.width), r.IntN(s.height))
		switch {
		case s.at(p) != snake.CellEmpty:
		case r.IntN(6) == 0:
			s.food[p], apples = snake.Food{At: p}, append(apples, p)
		default:
			s.walls[p], walls = true, append(walls, p)
		}
	}
	anywhere := func() point { return pt(r.IntN(s.width), r.IntN(s.height)) }
	for range pick(r, 0, 0, 2, 40) {
		_ = s.placePortal(snake.Portal{A: anywhere(), B: anywhere()}) // Many are refused.
	}
	var marks []snake.Mark
	for range pick(r, 0, 0, 0, 3, 2*s.width*s.height) {
		mark := snake.Mark{At: anywhere(), Kind: pick(r, "ice", "mine", "\xff%", longName("a"))}
		s.marks[mark.At], marks = mark.Kind, append(marks, mark)
	}
	s.winOnClear = len(apples) > 0 && r.IntN(4) == 0
	s.resize(min(pick(r, 1, 2, 3, 31, 32, 33, 34, 70), s.open()-1))
	s.topUp()
	return pair{gametest.New(t, append(extras,
		snake.WithSize(s.width, s.height), snake.WithWrap(s.wrap), snake.WithWalls(walls...), snake.WithSeed(seed),
		snake.WithStart(s.body[0], s.heading, len(s.body)), snake.WithGrowth(s.growth), snake.WithGoal(s.goal),
		snake.WithAppleCount(s.appleCount), snake.WithApplesAt(apples...), snake.WithWinOnClear(s.winOnClear),
		snake.WithPortals(s.portals...), snake.WithMarks(marks...), pick(r, nil, nil, snake.WithRules(passThrough)),
	)...), s}
}

func (p *pair) agree(t *testing.T) {
	t.Helper()
	g, s := p.fast, &p.slow
	type summary struct {
		head, tail           point
		heading              snake.Direction
		coiled, score, steps int
		open                 int
		won                  bool
		cause                snake.Cause
	}
	want := summary{s.body[0], s.body[len(s.body)-1], s.heading, s.coiled(), s.score, s.steps, s.open(), s.won, s.cause}
	got := summary{g.Head(), g.Tail(), g.Heading(), g.Coiled(), g.Score(), g.Steps(), g.Board().OpenCells(), g.Won(), g.Cause()}
	if got != want || !slices.Equal(s.body, slices.Collect(g.Body())) || !slices.Equal(s.foods(), slices.Collect(g.Food())) {
		t.Fatalf("got %+v\n%vwant %+v\nbody %v\nfood %v", got, g, want, s.body, s.foods())
	}
	if !maps.Equal(s.vars, maps.Collect(g.Vars())) || g.TurnBased() != s.turnBased || g.Interval() != s.interval() {
		t.Fatalf("want the variables %v and the interval %v in\n%v", s.vars, s.interval(), g)
	}
	if !slices.Equal(s.portals, slices.Collect(g.Board().Portals())) {
		t.Fatalf("want the portals %v in\n%v", s.portals, g)
	}
	for d := snake.Up; d <= snake.Left; d++ {
		to, course := s.next(s.body[0], d), d
		if s.reversal(d) {
			course = s.heading
		}
		food, _ := g.FoodAt(to)
		if next, _ := g.Board().Next(g.Head(), d); next != to || g.Course(d) != course || g.MarkAt(to) != s.marks[to] || food != s.food[to] {
			t.Fatalf("Next, Course, MarkAt or FoodAt is wrong for %v in\n%v", d, g)
		}
		if safe := !s.over() && !s.reversal(d) && s.danger(to) == ""; safe != g.Safe(d) || g.At(to) != s.at(to) {
			t.Fatalf("Safe(%v) is %v and At is %v in\n%v", d, g.Safe(d), g.At(to), g)
		}
	}
}

func (p *pair) step(t *testing.T, dir snake.Direction) {
	var events []snake.Event
	p.fast, events = p.fast.Step(dir)
	if want := p.slow.step(dir); want != nil || events != nil {
		require.Equal(t, want, events)
	}
}

func (p *pair) edit(t *testing.T, r *rand.Rand) {
	s := &p.slow
	number := pick(r, 0, 1, -1, 2, -3, 33, -33, r.IntN(99), math.MaxInt32, math.MaxInt, math.MinInt)
	cell := pt(r.IntN(s.width+2)-1, r.IntN(s.height+2)-1)
	if r.IntN(20) == 0 {
		cell = pt(number, -number)
	}
	var err error
	switch empty := s.at(cell) == snake.CellEmpty; r.IntN(16) {
	case 12:
		portal := snake.Portal{A: cell, B: pt(r.IntN(s.width), r.IntN(s.height))}
		p.fast, err = p.fast.PlacePortal(portal)
		require.ErrorIs(t, err, s.placePortal(portal))
	case 13:
		if len(s.portals) > 0 && r.IntN(4) > 0 {
			portal := pick(r, s.portals...)
			cell = pick(r, portal.A, portal.B)
		}
		p.fast, err = p.fast.RemovePortal(cell)
		require.ErrorIs(t, err, s.removePortal(cell))
	case 14, 15:
		kind := pick(r, "", "ice", "mine", longName("a"), longName("b"))
		p.fast = p.fast.SetMark(cell, kind)
		if kind == "" || !s.inside(cell) {
			delete(s.marks, cell)
		} else {
			s.marks[cell] = kind
		}
	case 0, 1:
		f := snake.Food{At: cell, Kind: pick(r, "", "plum", "100%\xff", longName("a"), longName("b")), ExpiresAt: pick(r, number, s.steps+r.IntN(9))}
		p.fast, err = p.fast.PlaceFood(f)
		require.Equal(t, empty && f.ExpiresAt >= 0, err == nil)
		if err == nil {
			s.food[cell] = f
		}
	case 2:
		p.fast, err = p.fast.PlaceWall(cell)
		require.Equal(t, empty, err == nil)
		if err == nil {
			s.walls[cell] = true
			s.resize(len(s.body))
		}
	case 3:
		p.fast = p.fast.Clear(cell)
		if s.portalAt(cell) < 0 {
			delete(s.walls, cell)
		}
		delete(s.food, cell)
	case 4:
		p.fast = p.fast.Grow(number)
		s.resize(len(s.body) + max(-1e6, min(number, 1e6)))
	case 5:
		p.fast = p.fast.AddScore(number)
		s.score = int(max(0, min(float64(s.score)+float64(number), math.MaxInt32)))
	case 6:
		if r.IntN(4) == 0 {
			p.fast, s.won, s.cause = p.fast.Win(), true, ""
		} else {
			p.fast, s.won, s.cause = p.fast.Kill(""), false, "killed"
		}
	case 7:
		var n int
		name := pick(r, "", "skins", "\xfe%", longName("a"))
		p.fast, n = p.fast.SetVar(name, number).RandomInt(number)
		s.setVar(name, number)
		require.Equal(t, s.randomInt(number), n)
	case 8:
		g, got, ok := p.fast.RandomCell()
		want, wantOK := s.randomCell()
		require.Equal(t, []any{want, wantOK}, []any{got, ok})
		p.fast, s.pcg = g.Reseed(uint64(number)), *rand.NewPCG(uint64(number), 0)
	default:
		body := slices.Clone(s.body[:r.IntN(len(s.body)+1)])
		if r.IntN(3) == 0 {
			body = []point{cell}
		}
		if r.IntN(2) == 0 {
			slices.Reverse(body)
		}
		for n := r.IntN(4); n > 0 && len(body) > 0; n-- {
			body = append(body, s.next(body[len(body)-1], snake.Direction(r.IntN(5))))
		}
		heading := snake.Direction(pick(r, 0, r.IntN(6), r.IntN(6), int(snake.Action)))
		p.fast, err = p.fast.PlaceSnake(heading, body...)
		require.Equal(t, s.place(heading, body), err == nil, "%v %v: %v", heading, body, err)
	}
}

// duel plays both engines, now and then going back to an old position. It returns
// the most portals that the snake ran through at once.
func duel(t *testing.T, seed uint64, editEvery int) (mostThreaded int) {
	r := rand.New(rand.NewPCG(seed, uint64(editEvery)))
	p := randomPair(t, r)
	kept := []pair{{p.fast, p.slow.clone()}}
	for range 500 {
		switch {
		case editEvery > 0 && r.IntN(editEvery) == 0:
			p.edit(t, r)
		case r.IntN(150) == 0 || p.fast.Over() && r.IntN(3) == 0:
			p = pick(r, kept...)
			p.slow = p.slow.clone()
		case r.IntN(40) == 0:
			p.step(t, snake.Direction(r.IntN(7)))
		case p.fast.Safe(snake.Action) && r.IntN(20) == 0:
			p.step(t, pick(r, snake.Action, snake.Action, snake.Action+1))
		case p.fast.Safe(snake.Straight) && seed%2 == 0 && r.IntN(12) > 0:
			p.step(t, snake.Straight)
		default:
			p.step(t, gametest.Wander(p.fast, r))
		}
		p.agree(t)
		if r.IntN(30) == 0 {
			mostThreaded = max(mostThreaded, len(p.slow.threaded()))
			marks := map[point]string{}
			for mark := range p.fast.Marks() {
				marks[mark.At] = mark.Kind
			}
			require.Equal(t, p.slow.marks, marks)
			require.NoError(t, gametest.Valid(p.fast))
			kept = append(kept, pair{p.fast, p.slow.clone()})
			kept = append(kept, pair{gametest.Reload(t, p.fast, snake.WithRules(passThrough, shed)), p.slow.clone()})
		}
	}
	return mostThreaded
}

func TestStepsMatchTheSlowEngine(t *testing.T) {
	mostThreaded := 0
	for seed := range uint64(150) {
		mostThreaded = max(mostThreaded, duel(t, seed, 0))
	}
	assert.GreaterOrEqual(t, mostThreaded, 4, "the games should reach the hard cases")
}

func TestEditsMatchTheSlowEngine(t *testing.T) {
	for seed := range uint64(80) {
		duel(t, seed, 3)
		duel(t, seed, 40)
	}
}

// Every path on a tiny board, so that no corner of the rules is left to chance.
func TestEveryShortPathMatchesTheSlowEngine(t *testing.T) {
	var walk func(p pair, depth int) int
	walk = func(p pair, depth int) (survivors int) {
		p.agree(t)
		if depth == 0 || p.fast.Over() {
			return 1 - min(len(p.fast.Cause()), 1)
		}
		for d := snake.Up; d <= snake.Left; d++ {
			if !p.slow.reversal(d) {
				child := pair{p.fast, p.slow.clone()}
				child.step(t, d)
				survivors += walk(child, depth-1)
			}
		}
		return survivors
	}
	var counts []int
	for _, size := range []point{pt(2, 2), pt(3, 2), pt(3, 3)} {
		for _, wrap := range []bool{false, true} {
			s := slow{
				width: size.X, height: size.Y, wrap: wrap, growth: 1, appleCount: 1, heading: snake.Right,
				body: []point{{}, {}}, food: map[point]snake.Food{}, pcg: *rand.NewPCG(1, 0),
			}
			s.topUp()
			g := gametest.New(t, snake.WithSize(size.X, size.Y), snake.WithWrap(wrap), snake.WithStart(point{}, snake.Right, 2))
			counts = append(counts, walk(pair{g, s}, 8))
		}
	}
	// The counts would show a change in the rules that was made in both engines.
	assert.Equal(t, []int{2, 482, 16, 3622, 136, 8413}, counts)
}

// The body passes through many pages and shelves of the queue of moves.
func TestALongSnakeKeepsItsShape(t *testing.T) {
	const length = 40_000
	tour := newTour(250, 200)
	g := tour.game(t, length)
	for i := range 3 * len(tour.moves) {
		g, _ = g.Step(tour.moves[i%len(tour.moves)])
		if i%9973 == 0 {
			require.Equal(t, tour.body(i+1, length), slices.Collect(g.Body()))
			require.Equal(t, tour.body(i+1, 777), slices.Collect(g.Grow(777-length).Body()))
		}
	}
	require.NoError(t, gametest.Valid(g))
	require.NoError(t, gametest.Valid(g.Grow(777-length)))
	gametest.Reload(t, g)
}

func TestGamesAreSharedBetweenGoroutines(t *testing.T) {
	start := gametest.New(t, snake.WithWrap(true), snake.WithAppleCount(30), snake.WithStart(pt(1, 1), snake.Right, 40))
	start, _ = gametest.Play(start, "RRRRRRRRRRRRRRRD")
	wander := func(seed uint64) snake.Game {
		g, r := start, rand.New(rand.NewPCG(seed, 0))
		for range 300 {
			g, _ = g.SetVar("n", g.Score()).Step(gametest.Wander(g, r))
		}
		return g
	}
	ends := make([]snake.Game, 8)
	var group sync.WaitGroup
	for i := range ends {
		group.Go(func() { ends[i] = wander(uint64(i)) })
	}
	group.Wait()
	for i, end := range ends {
		assert.True(t, end.Equal(wander(uint64(i))))
	}
}

func TestEmptyCellsAreEquallyLikely(t *testing.T) {
	g, counts := gametest.Draw(t, "#.10 ..*. .#.."), make(map[point]int)
	for range 7000 {
		var p point
		g, p, _ = g.RandomCell()
		counts[p]++
	}
	require.Len(t, counts, 7)
	for p, n := range counts {
		assert.Equal(t, snake.CellEmpty, g.At(p))
		assert.InDelta(t, 1000, n, 120) // four standard deviations
	}
}
