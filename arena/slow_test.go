package arena_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/snake"
	"example.com/snake/arena"
)

// slowStep is the rules again, on plain lists and with no care for speed. It
// leaves out what is random: new food, and shrinking.
func slowStep(board snake.Board, rules arena.Settings, before arena.Position, moves []snake.Direction) arena.Position {
	p := before
	p.Snakes, p.Steps = slices.Clone(before.Snakes), before.Steps+1
	living := func() (list []int) {
		for i, s := range p.Snakes {
			if s.Cause == "" {
				list = append(list, i)
			}
		}
		return list
	}
	kill := func(i int, cause snake.Cause, by int) {
		p.Snakes[i] = arena.Placement{Body: before.Snakes[i].Body, Cause: cause, KilledBy: by, Heading: p.Snakes[i].Heading}
	}

	crashed, eaten := make(map[int]bool), make(map[snake.Point]bool)
	for _, i := range living() {
		s := &p.Snakes[i]
		if snake.Up <= moves[i] && moves[i] <= snake.Left {
			s.Heading = moves[i]
		}
		head, open := board.Next(s.Body[0], s.Heading)
		s.Body, crashed[i] = append([]snake.Point{head}, s.Body[:len(s.Body)-1]...), !open
		if rules.Hunger {
			s.Health--
		}
		other := slices.IndexFunc(p.OtherFood, func(f snake.Food) bool { return f.At == head })
		if slices.Contains(p.Food, head) || other >= 0 && p.OtherFood[other].Kind == "" {
			s.Body, s.Health, eaten[head] = append(s.Body, s.Body[len(s.Body)-1]), 100, true
			continue
		}
		for _, hazard := range p.Hazards {
			if hazard == head && s.Cause == "" {
				s.Health = min(max(s.Health-rules.HazardDamage, 0), 100)
				if s.Health == 0 {
					kill(i, arena.HitHazard, -1)
				}
			}
		}
		eaten[head] = eaten[head] || s.Cause == ""
	}
	p.Food, p.OtherFood = nil, nil
	for _, f := range before.OtherFood {
		if !eaten[f.At] && (f.ExpiresAt == 0 || f.ExpiresAt > p.Steps) && !(rules.Constrictor && f.Kind == "") {
			p.OtherFood = append(p.OtherFood, f)
		}
	}
	for _, at := range before.Food {
		if !eaten[at] && !rules.Constrictor {
			p.Food = append(p.Food, at)
		}
	}
	for _, i := range living() {
		if p.Snakes[i].Health == 0 {
			kill(i, arena.Starved, -1)
		} else if crashed[i] {
			kill(i, snake.HitWall, -1)
		}
	}

	moved, byLength := slices.Clone(p.Snakes), living()
	slices.SortStableFunc(byLength, func(a, b int) int { return len(moved[b].Body) - len(moved[a].Body) })
	for _, i := range byLength {
		head := moved[i].Body[0]
		bitten := slices.IndexFunc(byLength, func(j int) bool { return slices.Contains(moved[j].Body[1:], head) })
		met := slices.IndexFunc(byLength, func(j int) bool {
			return j != i && moved[j].Body[0] == head && len(moved[j].Body) >= len(moved[i].Body)
		})
		switch {
		case slices.Contains(moved[i].Body[1:], head):
			kill(i, snake.HitSelf, i)
		case bitten >= 0:
			kill(i, arena.HitSnake, byLength[bitten])
		case met >= 0:
			kill(i, arena.HeadOn, byLength[met])
		}
	}

	for _, i := range living() {
		s := &p.Snakes[i]
		if n := len(s.Body); rules.Constrictor {
			s.Health = 100
			if n == 1 || s.Body[n-1] != s.Body[n-2] {
				s.Body = append(s.Body, s.Body[n-1])
			}
		}
		switch {
		case s.Body[0] != s.Body[len(s.Body)-1]:
			s.Facing = snake.Straight
		case s.Facing == snake.Straight:
			s.Heading = snake.Up
		default:
			s.Facing = s.Heading
		}
	}
	return p
}

func byRow(a, b snake.Point) int { return (a.Y-b.Y)*arena.MaxSide + a.X - b.X }

// checkStep steps g, and compares all that can be seen with the slow engine.
func checkStep(t *testing.T, g arena.Game, moves []snake.Direction) arena.Game {
	before := g.Position()
	next, events := g.Step(moves...)
	want, got := slowStep(g.Board(), g.Settings(), before, moves), next.Position()

	var died, wantDied []int
	for _, e := range events {
		switch e := e.(type) {
		case snake.Spawned:
			require.NotContains(t, want.Food, e.Food.At)
			require.Equal(t, snake.CellFood, next.At(e.Food.At))
			want.Food = append(want.Food, e.Food.At)
		case arena.Shrank:
			want.Hazards = got.Hazards
		case arena.Died:
			died = append(died, e.Snake)
		}
	}
	slices.SortFunc(want.Food, byRow)
	if !assert.ObjectsAreEqual(want, got) {
		require.Equal(t, want, got, "moves %v in\n%v", moves, g)
	}

	for i, s := range want.Snakes {
		if before.Snakes[i].Cause != "" {
			continue
		}
		if s.Cause != "" {
			wantDied = append(wantDied, i)
		}
		require.Equal(t, slowSafe(g.Board(), before, i, moves[i]), g.Safe(i, moves[i]))
		worn := s.Cause == arena.Starved || s.Cause == arena.HitHazard
		require.Equal(t, g.Safe(i, moves[i]) && !worn, g.Survives(i, moves[i]))
	}
	slices.Sort(died)
	require.Equal(t, wantDied, died)

	checkLaidAfresh(t, next)
	return next
}

// The same position, laid out afresh, has none of g's history.
func checkLaidAfresh(t *testing.T, g arena.Game) {
	fresh, err := g.With(arena.WithPosition(g.Position()))
	require.NoError(t, err)
	require.True(t, fresh.Equal(g) && fresh.Hash() == g.Hash())
}

func slowSafe(board snake.Board, p arena.Position, i int, dir snake.Direction) bool {
	if dir == snake.Straight || dir > snake.Left {
		dir = p.Snakes[i].Heading
	}
	to, open := board.Next(p.Snakes[i].Body[0], dir)
	return open && !slices.ContainsFunc(p.Snakes, func(s arena.Placement) bool {
		return s.Cause == "" && slices.Contains(s.Body[:len(s.Body)-1], to)
	})
}

// randomGame has random settings, health, hazards and lengths, on boards on both
// sides of each size at which the storage changes.
func randomGame(t *testing.T, r *rand.Rand) arena.Game {
	snakes, ground := 1+r.IntN(6), arena.WithSize(5+r.IntN(9), 5+r.IntN(9))
	switch r.IntN(5) {
	case 0:
		snakes, ground = arena.MaxSnakes, arena.WithSize(11, 11)
	case 1, 2:
		ground = arena.WithBoard(portalBoard(t, false))
	}
	g := newGame(t, snakes, ground, arena.WithSeed(r.Uint64()), arena.WithWrap(r.IntN(2) == 0),
		arena.WithFood(r.IntN(12), r.IntN(101)), arena.WithHunger(r.IntN(4) > 0), arena.WithShrink(r.IntN(3)*4),
		arena.WithHazardDamage([]int{-10, 0, 14, 50, 1000}[r.IntN(5)]), arena.WithConstrictor(r.IntN(6) == 0),
		arena.WithSolo(snakes == 1 || r.IntN(3) == 0))
	p := g.Position()
	for i := range p.Snakes {
		p.Snakes[i].Health = 1 + r.IntN(r.IntN(100)+1)
		p.Snakes[i].Body = slices.Repeat(p.Snakes[i].Body[:1], 1+r.IntN(r.IntN(14)+1))
	}
	for range r.IntN(30) {
		at := pt(r.IntN(5), r.IntN(5))
		if g.At(at) != snake.CellWall && r.IntN(4) == 0 {
			p.Food = append(p.Food, at)
		} else if g.At(at) != snake.CellWall {
			p.Hazards = append(p.Hazards, at)
		}
	}
	g, err := g.With(arena.WithPosition(p))
	require.NoError(t, err)
	return g
}

func TestAgreesWithTheSlowEngine(t *testing.T) {
	r, games := rand.New(rand.NewPCG(1, 2)), 150
	if testing.Short() {
		games = 40
	}
	causes := make(map[snake.Cause]bool)
	for range games {
		g := randomGame(t, r)
		for !g.Over() && g.Steps() < 60 {
			// Reckless moves on a branch find the collisions, and must leave g alone.
			before, reckless := g.Position(), make([]snake.Direction, g.Snakes())
			for i := range reckless {
				reckless[i] = snake.Direction(r.IntN(6))
			}
			checkStep(t, g, reckless)
			require.True(t, assert.ObjectsAreEqual(before, g.Position()))
			g = checkStep(t, g, wander(g, r))
		}
		for i := range g.Snakes() {
			causes[g.Snake(i).Cause()] = true
			checkSegments(t, g, i)
		}
		checkStored(t, g)
	}
	assert.Len(t, causes, 7, "life, and every cause of death")
}

func checkSegments(t *testing.T, g arena.Game, i int) {
	s := g.Snake(i)
	cells, segments := slices.Compact(slices.Collect(s.Body())), slices.Collect(s.Segments())
	require.Len(t, segments, len(cells))
	require.Equal(t, []snake.Point{s.Head(), s.Tail()}, []snake.Point{cells[0], cells[len(cells)-1]})
	for n, segment := range segments {
		back, _ := g.Board().Next(segment.At, segment.Back)
		front, _ := g.Board().Next(segment.At, segment.Front)
		require.True(t, segment.At == cells[n] && back == cells[min(n+1, len(cells)-1)] && (n == 0 || front == cells[n-1]))
		if owner, _ := g.SnakeAt(segment.At); s.Alive() {
			require.Equal(t, i, owner)
		}
	}
}

// checkStored takes g through a save and through a diagram.
func checkStored(t *testing.T, g arena.Game, opts ...arena.Option) {
	loaded := reload(t, g, opts...)
	require.True(t, g.Equal(loaded) && g.Hash() == loaded.Hash())

	s := g.Settings()
	opts = append(opts, arena.WithSeed(g.Seed()), arena.WithFood(s.MinFood, s.FoodChance), arena.WithSafeFood(s.SafeFood))
	parsed, err := arena.Parse(g.Diagram(), opts...)
	require.NoError(t, err, g.Diagram())
	require.True(t, g.Equal(parsed), "%s\nwas read as\n%s", g.Diagram(), parsed.Diagram())
}

func reload(t testing.TB, g arena.Game, opts ...arena.Option) arena.Game {
	var file bytes.Buffer
	require.NoError(t, g.Save(&file))
	loaded, err := arena.LoadWith(&file, opts...)
	require.NoError(t, err)
	return loaded
}

// Every pair of moves is tried for a few turns, which also shows that different
// positions get different hashes.
func TestEveryPathOnATinyBoard(t *testing.T) {
	seen := make(map[uint64]string)
	var count func(g arena.Game, depth int) int
	count = func(g arena.Game, depth int) (paths int) {
		if g.Over() {
			return 0
		}
		p := g.Position()
		if text, old := fmt.Sprint(p.Snakes, p.Food), seen[g.Hash()]; old == "" {
			seen[g.Hash()] = text
		} else {
			require.Equal(t, old, text)
		}
		if depth == 0 {
			return 1
		}
		for both := range snake.Direction(16) {
			paths += count(checkStep(t, g, []snake.Direction{snake.Up + both/4, snake.Up + both%4}), depth-1)
		}
		return paths
	}
	assert.Equal(t, 213, count(draw(t, "aA.. a*.. ..*b ..Bb", nil), 4))
}

func TestGamesMayBeSharedBetweenGoroutines(t *testing.T) {
	for _, g := range []arena.Game{newGame(t, 4), newGame(t, 8, arena.WithSize(19, 19), arena.WithShrink(3))} {
		ends := make([]arena.Game, 4)
		var running sync.WaitGroup
		for i := range ends {
			running.Go(func() { ends[i] = record(g, 200, rand.New(rand.NewPCG(1, 1))).End() })
		}
		running.Wait()
		for _, end := range ends {
			assert.True(t, end.Steps() > 10 && end.Equal(ends[0]))
		}
	}
}

func TestTheLargestGame(t *testing.T) {
	g, r := serpents(t), rand.New(rand.NewPCG(1, 1))
	for range 3 {
		g = checkStep(t, g, wander(g, r))
	}
	assert.True(t, g.Equal(reload(t, g)))
}
