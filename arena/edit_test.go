package arena_test

import (
	"cmp"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/snake"
	"example.com/snake/arena"
)

// randomEdit makes one edit of g, often with arguments that are out of range. It
// makes the same edit of a plain Position, which it returns too.
func randomEdit(g arena.Game, r *rand.Rand) (arena.Game, arena.Position) {
	p, board := g.Position(), g.Board()
	at := pt(r.IntN(board.Width()+1)-r.IntN(2), r.IntN(board.Height()+1))
	n := []int{math.MinInt, -3, -1, 0, 1, 2, 5, 60, 300}[r.IntN(9)]
	name := []string{"", "ice", "a: \"b\",\n%\xff"}[r.IntN(3)]
	i := r.IntN(g.Snakes()+2) - 1
	s, known := &arena.Placement{Cause: "unknown"}, 0 <= i && i < g.Snakes()
	if known {
		s = &p.Snakes[i]
	}
	onBoard := at.X >= 0 && at.X < board.Width() && at.Y < board.Height()
	isAt := func(q snake.Point) bool { return q == at }

	switch r.IntN(12) {
	case 0:
		f := snake.Food{At: at, Kind: name, ExpiresAt: r.IntN(2) * (g.Steps() + r.IntN(5))}
		if g.At(at) == snake.CellEmpty && f == (snake.Food{At: at}) {
			p.Food = append(p.Food, at)
		} else if g.At(at) == snake.CellEmpty {
			p.OtherFood = append(p.OtherFood, f)
		}
		g, _ = g.PlaceFood(f)
	case 1:
		if g.At(at) == snake.CellEmpty {
			p.Hazards = slices.DeleteFunc(p.Hazards, isAt)
		}
		g, _ = g.PlaceWall(at)
	case 2:
		slowClear(&p, at)
		g = g.Clear(at)
	case 3:
		p.Marks = slices.DeleteFunc(p.Marks, func(m snake.Mark) bool { return m.At == at })
		if onBoard && name != "" {
			p.Marks = append(p.Marks, snake.Mark{At: at, Kind: name})
		}
		g = g.SetMark(at, name)
	case 4:
		if g.At(at) != snake.CellWall {
			p.Hazards = append(slices.DeleteFunc(p.Hazards, isAt), slices.Repeat([]snake.Point{at}, max(n, 0))...)
		}
		g = g.SetHazard(at, n)
	case 5:
		p.Vars = maps.Collect(g.Vars())
		p.Vars[name] = n
		maps.DeleteFunc(p.Vars, func(_ string, value int) bool { return value == 0 })
		g = g.SetVar(name, n)
	case 6, 7:
		body := []snake.Point{at}
		for range r.IntN(5) {
			next, _ := board.Next(body[len(body)-1], snake.Direction(r.IntN(5)))
			body = append(body, next)
		}
		if known {
			slowPlaceSnake(&p, board, i, body)
		}
		g, _ = g.PlaceSnake(i, body...)
	case 8:
		if s.Cause == "" {
			length := min(max(len(s.Body)+n, 1), max(board.OpenCells(), len(s.Body)))
			wasSpread := s.Body[0] != s.Body[len(s.Body)-1]
			s.Body = append(s.Body, slices.Repeat(s.Body[len(s.Body)-1:], max(n, 0))...)[:length]
			if wasSpread && length == 1 {
				s.Facing = s.Heading
			}
		}
		g = g.Grow(i, n)
	case 9:
		if s.Cause == "" && n <= 0 {
			slowKill(&p, i, arena.Starved)
		} else if s.Cause == "" {
			s.Health = min(n, arena.MaxHealth)
		}
		g = g.SetHealth(i, n)
	case 10:
		cause := []snake.Cause{snake.Cause(name), snake.HitSelf, arena.HeadOn}[r.IntN(3)]
		if known {
			slowKill(&p, i, cmp.Or(cause, "killed"))
		}
		g = g.Kill(i, cause)
	case 11:
		if known && r.IntN(8) == 0 {
			p.Won, p.Winner = true, i
			return g.Win(i), p
		}
		g, _, _ = g.RandomCell()
		p.Drawn++
	}
	return g, p
}

func slowClear(p *arena.Position, at snake.Point) {
	p.Food = slices.DeleteFunc(p.Food, func(q snake.Point) bool { return q == at })
	p.OtherFood = slices.DeleteFunc(p.OtherFood, func(f snake.Food) bool { return f.At == at })
}

func slowKill(p *arena.Position, i int, cause snake.Cause) {
	p.Snakes[i] = arena.Placement{Body: p.Snakes[i].Body, Cause: cause, KilledBy: -1, Heading: p.Snakes[i].Heading}
	if cause == snake.HitSelf {
		p.Snakes[i].KilledBy = i
	}
	if p.Winner == i {
		p.Won, p.Winner = false, 0
	}
}

// slowPlaceSnake takes a body whose cells are joined or repeated.
func slowPlaceSnake(p *arena.Position, board snake.Board, i int, body []snake.Point) {
	cells := slices.Compact(slices.Clone(body))
	for n, at := range cells {
		_, open := board.Next(at, snake.Straight)
		if !open || body[n] != at || slices.Index(cells, at) != n {
			return
		}
		for j, other := range p.Snakes {
			if j != i && other.Cause == "" && slices.Contains(other.Body, at) {
				return
			}
		}
	}
	s := arena.Placement{Body: body, Health: cmp.Or(p.Snakes[i].Health, arena.MaxHealth), KilledBy: -1, Heading: p.Snakes[i].Heading}
	for dir := snake.Up; dir <= snake.Left && len(cells) > 1; dir++ {
		if to, _ := board.Next(cells[1], dir); to == cells[0] {
			s.Heading = dir
		}
	}
	if len(cells) == 1 && (len(body) == 1 || s.Heading != snake.Up) {
		s.Facing = s.Heading
	}
	p.Snakes[i] = s
	for _, at := range cells {
		slowClear(p, at)
	}
}

// tidy sorts the lists of a position, and makes the empty ones nil.
func tidy(p arena.Position) arena.Position {
	p.Food = slices.SortedFunc(slices.Values(p.Food), byRow)
	p.Hazards = slices.SortedFunc(slices.Values(p.Hazards), byRow)
	p.OtherFood = slices.SortedFunc(slices.Values(p.OtherFood), func(a, b snake.Food) int { return byRow(a.At, b.At) })
	p.Marks = slices.SortedFunc(slices.Values(p.Marks), func(a, b snake.Mark) int { return byRow(a.At, b.At) })
	if len(p.Vars) == 0 {
		p.Vars = nil
	}
	return p
}

func TestEditsAgreeWithTheSlowEngine(t *testing.T) {
	r, games := rand.New(rand.NewPCG(3, 4)), 40
	if testing.Short() {
		games = 10
	}
	for range games {
		// Each edit or turn goes on from one of the latest games, so games branch.
		history := []arena.Game{randomGame(t, r)}
		positions := []arena.Position{history[0].Position()}
		for range 120 {
			g := history[max(len(history)-1-r.IntN(2), 0)]
			if !g.Over() && r.IntN(4) == 0 {
				g = checkStep(t, g, wander(g, r))
			} else {
				var want arena.Position
				g, want = randomEdit(g, r)
				require.Equal(t, tidy(want), g.Position())
				checkLaidAfresh(t, g)
			}
			history, positions = append(history, g), append(positions, g.Position())
		}
		for n, g := range history {
			require.True(t, assert.ObjectsAreEqual(positions[n], g.Position()), "an earlier game changed")
			if n%30 == 0 {
				checkStored(t, g)
			}
		}
	}
}

func TestEditsChangeTheHash(t *testing.T) {
	g, free := parse(t, "> A . *\n. . B <"), pt(2, 0)
	games := []arena.Game{
		g, g.Clear(pt(3, 0)), g.Win(0), g.Win(1), g.Kill(0, ""), g.Grow(0, 1), g.Grow(0, -1), g.SetHealth(0, 9),
		g.SetVar("a", 1), g.SetVar("a", 2), g.SetVar("b", 1), g.SetMark(free, "a"), g.SetMark(free, "b"),
		g.SetHazard(free, 1), g.SetHazard(free, 257), g.SetHazard(pt(0, 0), 1), must(g.PlaceWall(free)),
		must(g.PlaceFood(snake.Food{At: free})), must(g.PlaceFood(snake.Food{At: free, Kind: "a"})),
		must(g.PlaceFood(snake.Food{At: free, ExpiresAt: 3})), must(g.PlaceFood(snake.Food{At: free, ExpiresAt: 4})),
	}
	for n, a := range games {
		for _, b := range games[:n] {
			assert.False(t, a.Equal(b) || a.Hash() == b.Hash(), "%s\n%s", a.Diagram(), b.Diagram())
		}
	}
	undone := must(g.PlaceWall(free)).Clear(free).SetHazard(free, 9).SetHazard(free, 0).SetMark(free, "a").SetMark(free, "")
	assert.True(t, undone.Equal(g) && undone.Hash() == g.Hash())
}

func TestEditsThatAreRefused(t *testing.T) {
	g := parse(t, "> A # *\n. . B <")
	check := func(kind error, text string) func(arena.Game, error) {
		return func(after arena.Game, err error) {
			assert.ErrorIs(t, err, kind)
			assert.EqualError(t, err, "arena: "+text)
			assert.True(t, after.Equal(g))
		}
	}
	check(snake.ErrOccupied, "(2,0) is a wall")(g.PlaceFood(snake.Food{At: pt(2, 0)}))
	check(snake.ErrOccupied, "(3,0) already holds food")(g.PlaceWall(pt(3, 0)))
	check(snake.ErrOccupied, "(0,0) is under a snake")(g.PlaceWall(pt(0, 0)))
	check(snake.ErrOccupied, "(4,0) is off the board")(g.PlaceWall(pt(4, 0)))
	check(snake.ErrInvalid, "the food at (0,1) expires at step -1, which is negative")(g.PlaceFood(snake.Food{At: pt(0, 1), ExpiresAt: -1}))
	check(snake.ErrOccupied, "(2,1) is under another snake")(g.PlaceSnake(0, pt(1, 1), pt(2, 1)))
	check(snake.ErrInvalid, "snake 0: the body has no cells")(g.PlaceSnake(0))
	check(snake.ErrInvalid, "snake 0: (1,0) is not joined to (0,1)")(g.PlaceSnake(0, pt(0, 1), pt(1, 0)))
	check(snake.ErrInvalid, "the game has no snake 2")(g.PlaceSnake(2, pt(0, 1)))
}

func TestEditsOfTheZeroGame(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		g, _ := randomEdit(arena.Game{}, r)
		assert.True(t, g.Equal(arena.Game{}) && g.Diagram() == "")
	}
}

func TestEditsStopAtTheirLimits(t *testing.T) {
	g := newGame(t, 2, arena.WithSize(20, 20))
	assert.Equal(t, 400, g.Grow(0, math.MaxInt).Snake(0).Len())
	for i := range 400 {
		g = g.SetHazard(pt(i%20, i/20), math.MaxInt)
	}
	assert.Equal(t, []int{65535, 1<<24 - 256*65535, 0}, []int{g.Hazard(pt(0, 0)), g.Hazard(pt(16, 12)), g.Hazard(pt(17, 12))})
	checkStored(t, g)
}

func TestAWallMayStandInAPortalsExit(t *testing.T) {
	g := newGame(t, 2, arena.WithBoard(portalBoard(t, true)), arena.WithStart(pt(1, 2), snake.Right), arena.WithStart(pt(9, 8), snake.Up))
	g = g.Clear(pt(7, 6)).Clear(pt(2, 2)) // The second is the end of a portal, which stays.
	assert.True(t, g.Safe(0, snake.Right))
	assert.False(t, must(g.PlaceWall(pt(7, 6))).Safe(0, snake.Right))
}

func TestOnlyApplesFeed(t *testing.T) {
	g := parse(t, `
		> A $ .
		> B * .
		. . . $
		A: health 50
		B: health 50
		food gem: (2,0) (3,2) until 1
		hazards: (2,0) (2,1)`, arena.WithFood(1, 0))
	g, events := g.Step()
	assert.Equal(t, []string{"snake 0 ate gem at (2,0)", "snake 1 ate apple at (2,1)", "expired gem at (3,2)"}, texts(events[:3]))
	assert.IsType(t, snake.Spawned{}, events[3])
	assert.Equal(t, []int{2, 35, 3, 100}, []int{g.Snake(0).Len(), g.Snake(0).Health(), g.Snake(1).Len(), g.Snake(1).Health()})
}

func TestRandomDraws(t *testing.T) {
	g := parse(t, "A . . ~\nB . # *\nmarks ice: (1,0)\nsettings: damage 99", arena.WithSafeFood(true))
	cells, numbers := make(map[snake.Point]int), make(map[int]int)
	for range 600 {
		var at snake.Point
		var n int
		g, at, _ = g.RandomCell()
		g, n = g.RandomInt(3)
		cells[at]++
		numbers[n]++
	}
	assert.InDeltaMapValues(t, map[snake.Point]int{pt(2, 0): 300, pt(1, 1): 300}, cells, 50)
	assert.InDeltaMapValues(t, map[int]int{0: 200, 1: 200, 2: 200}, numbers, 50)

	g = must(must(g.PlaceWall(pt(2, 0))).PlaceWall(pt(1, 1)))
	_, at, ok := g.RandomCell()
	assert.True(t, ok && at == pt(1, 0), "only the marked cell is left")
	_, _, ok = must(g.PlaceWall(at)).RandomCell()
	assert.False(t, ok)
}

func TestNewFoodAvoidsMarksAndDeadlyHazards(t *testing.T) {
	const diagram = "> A . . . . ~ ~\n# # # # # # # #\nmarks ice: (4,0)\nhazards 8: (6,0)"
	spawned := func(opts ...arena.Option) (xs []int) {
		_, events := parse(t, diagram, opts...).Step()
		for _, e := range events {
			xs = append(xs, e.(snake.Spawned).Food.At.X)
		}
		return xs
	}
	for seed := range uint64(20) {
		assert.ElementsMatch(t, []int{0, 5, 6, 7}, spawned(arena.WithSeed(seed), arena.WithFood(4, 0)))
		assert.ElementsMatch(t, []int{0, 4, 5, 7}, spawned(arena.WithSeed(seed), arena.WithFood(9, 0), arena.WithSafeFood(true)))
	}
}

func TestShrinkingKeepsStackedHazards(t *testing.T) {
	g := newGame(t, 1, arena.WithShrink(1), arena.WithWrap(true), arena.WithHazardDamage(0))
	corners := []snake.Point{pt(0, 0), pt(10, 0), pt(0, 10), pt(10, 10)}
	for _, p := range corners {
		g = g.SetHazard(p, 3)
	}
	g, _ = g.Step()
	assert.Len(t, maps.Collect(g.Hazards()), 4+9)
	for _, p := range corners {
		assert.Equal(t, 3, g.Hazard(p))
	}
}

func TestAPositionMayListADeepStack(t *testing.T) {
	p := newGame(t, 2).Position()
	p.Hazards = slices.Repeat([]snake.Point{pt(0, 0)}, 300)
	assert.Equal(t, p, newGame(t, 2, arena.WithPosition(p)).Position())
}

func TestTheLastOpenCellTakesNoWall(t *testing.T) {
	g := newGame(t, 1, arena.WithSize(2, 2), arena.WithFood(0, 0)).Kill(0, "")
	var err error
	for _, p := range []snake.Point{{}, {X: 1}, {Y: 1}} {
		g, err = g.PlaceWall(p)
		require.NoError(t, err)
	}
	same, err := g.PlaceWall(snake.Point{X: 1, Y: 1})
	require.ErrorIs(t, err, snake.ErrInvalid)
	assert.True(t, same.Equal(g))
}

func TestHazardsLeaveEarlierGamesAlone(t *testing.T) {
	near, far := snake.Point{X: 1}, snake.Point{X: 10, Y: 10}
	empty := newGame(t, 2)
	first := empty.SetHazard(near, 2)
	second := first.SetHazard(near, 0).SetHazard(far, 3)
	assert.Empty(t, maps.Collect(empty.Hazards()))
	assert.Equal(t, map[snake.Point]int{near: 2}, maps.Collect(first.Hazards()))
	assert.Equal(t, map[snake.Point]int{far: 3}, maps.Collect(second.Hazards()))
	assert.True(t, second.SetHazard(far, 0).Equal(empty))
}

func TestAnAppleIsReportedWhereItFallsOnALargeBoard(t *testing.T) {
	g, events := newGame(t, 2, arena.WithSize(40, 40), arena.WithFood(1500, 0)).Step()
	require.Greater(t, len(events), 1400)
	seen := make(map[snake.Point]bool)
	for _, event := range events {
		if spawned, ok := event.(snake.Spawned); ok {
			assert.Equal(t, snake.CellFood, g.At(spawned.Food.At))
			assert.False(t, seen[spawned.Food.At])
			seen[spawned.Food.At] = true
		}
	}
}
