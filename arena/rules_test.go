package arena_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/snake"
	"example.com/snake/arena"
)

// passing returns a rule that only calls next.
func passing(name string) arena.Rule {
	return arena.Rule{Name: name, Step: func(g arena.Game, moves []snake.Direction, next arena.StepFunc) (arena.Game, []snake.Event) {
		return next(g, moves)
	}}
}

// afterwards returns the option for a rule that edits the result of next.
func afterwards(edit func(arena.Game) arena.Game) arena.Option {
	return arena.WithRules(arena.Rule{Name: "edit", Step: func(g arena.Game, moves []snake.Direction, next arena.StepFunc) (arena.Game, []snake.Event) {
		g, events := next(g, moves)
		return edit(g), events
	}})
}

func TestRulesThatOnlyCallNextChangeNothing(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for n := range 30 {
		plain := randomGame(t, r)
		rules := []arena.Rule{{Name: "no step"}, passing("a"), passing("b")}[:1+n%3]
		ruled := must(plain.With(arena.WithRules(rules...)))
		for plain.Steps() < 60 {
			moves := wander(plain, r)
			var want, got []snake.Event
			plain, want = plain.Step(moves...)
			ruled, got = ruled.Step(moves...)
			if plain.Over() { // Under rules the last turn has no stage 6.
				require.True(t, ruled.Over())
				break
			}
			require.Equal(t, want, got)
			require.Equal(t, plain.Position(), ruled.Position())
		}
	}
}

func TestRulesNestAndGetTheirOwnMoves(t *testing.T) {
	var seen [][]snake.Direction
	steering := func(name string, dir snake.Direction) arena.Rule {
		return arena.Rule{
			Name:  name,
			Start: func(g arena.Game) arena.Game { return g.SetVar(name, g.Var("outer")+1) },
			Step: func(g arena.Game, moves []snake.Direction, next arena.StepFunc) (arena.Game, []snake.Event) {
				assert.Equal(t, 1, g.Steps())
				seen = append(seen, slices.Clone(moves))
				moves[2] = dir
				defer func() { assert.Equal(t, dir, moves[2]) }()
				return next(g, moves)
			},
		}
	}
	g := parse(t, ". . .\nA B C\n. . .", arena.WithRules(steering("outer", snake.Up)))
	g = must(g.With(arena.WithRules(steering("inner", snake.Down))))
	assert.Equal(t, []string{"outer", "inner"}, g.Rules())
	assert.Equal(t, []int{1, 2}, []int{g.Var("outer"), g.Var("inner")}, "each Start runs once")

	moves := []snake.Direction{snake.Action, 99}
	g, _ = g.Step(moves...)
	assert.Equal(t, [][]snake.Direction{{snake.Action, snake.Straight, snake.Straight}, {snake.Action, snake.Straight, snake.Up}}, seen)
	assert.Equal(t, []snake.Direction{snake.Action, 99}, moves)
	assert.Equal(t, "AB.\n...\n..C\n", g.String())
}

func TestEachDeathIsReportedOnce(t *testing.T) {
	const crash, diagram = "snake 0 died at (3,0): wall", ". > A\n. . .\n> B ."
	revive := func(g arena.Game) arena.Game { return must(g.PlaceSnake(0, pt(0, 1))) }
	for name, c := range map[string]struct {
		rule arena.Option
		want []string
	}{
		"undone":         {afterwards(revive), []string{crash, "spawned apple at (1,0)"}},
		"dealt":          {afterwards(func(g arena.Game) arena.Game { return g.Kill(1, "mine") }), []string{crash, "snake 1 died at (2,2): mine"}},
		"renamed":        {afterwards(func(g arena.Game) arena.Game { return g.Kill(0, "spikes") }), []string{"snake 0 died at (2,0): spikes", "snake 1 won"}},
		"dealt again":    {afterwards(func(g arena.Game) arena.Game { return revive(g).Kill(0, "") }), []string{crash, "snake 0 died at (0,1): killed", "snake 1 won"}},
		"dead, but wins": {afterwards(func(g arena.Game) arena.Game { return g.Win(0) }), []string{crash, "snake 0 won"}},
		"laid out": {afterwards(func(g arena.Game) arena.Game {
			p := g.Position()
			p.Snakes[1].Cause = "fate"
			return must(g.With(arena.WithPosition(p)))
		}), []string{crash, "snake 1 died at (2,2): fate"}},
		"hidden": {arena.WithRules(arena.Rule{Name: "hide", Step: func(g arena.Game, moves []snake.Direction, next arena.StepFunc) (arena.Game, []snake.Event) {
			g, _ = next(g, moves)
			return revive(g).Win(1), nil
		}}), []string{crash, "snake 1 won"}},
		"only tried": {arena.WithRules(arena.Rule{Name: "try", Step: func(g arena.Game, moves []snake.Direction, next arena.StepFunc) (arena.Game, []snake.Event) {
			next(g, moves)
			return g.Win(1), nil
		}}), []string{"snake 1 won"}},
	} {
		_, events := parse(t, diagram, c.rule, arena.WithFood(1, 0)).Step()
		assert.Equal(t, c.want, texts(events), name)
	}
}

// Whatever a rule edits, the events account for each life, and the files hold the game.
func TestRulesThatEditAtRandom(t *testing.T) {
	chaos := arena.WithRules(arena.Rule{Name: "chaos", Step: func(g arena.Game, moves []snake.Direction, next arena.StepFunc) (arena.Game, []snake.Event) {
		g, seed := g.RandomInt(1 << 30)
		r := rand.New(rand.NewPCG(uint64(seed), 0))
		g, _ = randomEdit(g, r)
		g, events := next(g, moves)
		g, _ = randomEdit(g, r)
		return g, events
	}}, arena.Snail())
	r := rand.New(rand.NewPCG(7, 8))
	for range 25 {
		replay := record(must(randomGame(t, r).With(chaos)), 40, r)
		before := replay.Start
		for g, events := range replay.All() {
			for i := range g.Snakes() {
				died := slices.ContainsFunc(events, func(e snake.Event) bool { d, ok := e.(arena.Died); return ok && d.Snake == i })
				require.True(t, died || g.Snake(i).Alive() || !before.Snake(i).Alive())
			}
			checkLaidAfresh(t, g)
			before = g
		}
		checkStored(t, before, chaos)
		loaded, err := arena.LoadReplayWith(strings.NewReader(saved(t, replay.Save)), chaos)
		require.NoError(t, err)
		require.True(t, loaded.End().Equal(before))
	}
}

func TestWrongRules(t *testing.T) {
	_, err := arena.New(2, arena.WithRules(arena.Rule{}))
	assert.EqualError(t, err, "arena: WithRules: rule 1 has no name")
	_, err = arena.New(2, arena.WithRules(arena.Snail()), arena.WithRules(arena.Snail()))
	assert.ErrorIs(t, err, snake.ErrInvalid)

	g := newGame(t, 2, arena.WithRules(arena.Snail()), afterwards(func(arena.Game) arena.Game { return arena.Game{} }))
	replay := arena.Replay{Start: g, Moves: [][]snake.Direction{nil}}
	assert.True(t, replay.End().Over())
	assert.ErrorContains(t, replay.Save(new(strings.Builder)), "a rule returned the zero Game")
}

func TestSnail(t *testing.T) {
	g, _ := parse(t, `
		> > A . ~
		v < . . .
		> B . C <
		> D . . .
		C: length 3
		D: health 1
		hazards 2: (0,0) (4,3)
		settings: snail`).Step(snake.Right, snake.Up, snake.Up, snake.Right)
	assert.Equal(t, `~ > > A .
v B . C .
> ^ . ^ <
~ . . . ~
A: health 99
B: health 99
C: health 99
D: dead of hunger, heading right, head (1,3), body L
hazards 2: (0,3)
hazards 4: (0,0)
settings: snail
turn: 1
`, g.Diagram())
}

func TestEasyAvoidsWhatRulesKillFor(t *testing.T) {
	mines := afterwards(func(g arena.Game) arena.Game {
		if g.MarkAt(g.Snake(0).Head()) == "mine" {
			return g.Kill(0, "mine")
		}
		return g
	})
	const diagram = ". . . .\n> A . *\n. . . B\nA: length 3\nmarks mine: (2,1) (1,0)"
	for seed := range uint64(20) {
		assert.Equal(t, snake.Down, arena.Easy{}.Move(context.Background(), parse(t, diagram, mines, arena.WithSeed(seed)), 0))
	}
}

func TestGivenStarts(t *testing.T) {
	starts := []arena.Option{arena.WithStart(pt(1, 1), snake.Down), arena.WithStart(pt(9, 1), snake.Straight), arena.WithStart(pt(5, 5), snake.Up)}
	g := newGame(t, 2, starts...)
	assert.Len(t, slices.Collect(g.Food()), 2)
	g, _ = g.Step()
	assert.Equal(t, []snake.Point{pt(1, 2), pt(9, 2)}, []snake.Point{g.Snake(0).Head(), g.Snake(1).Head()})
	assert.True(t, newGame(t, 4, starts...).Equal(newGame(t, 4)), "too few are ignored")

	_, err := arena.New(2, starts[0], starts[0])
	assert.EqualError(t, err, "arena: two snakes start at (1,1)")
	_, err = arena.New(1, arena.WithStart(pt(11, 0), snake.Up))
	assert.EqualError(t, err, "arena: the start of snake 0: (11,0) is off the 11x11 board")
}

func TestOpenHeadingsGiveTimeToSteer(t *testing.T) {
	for seed := range uint64(30) {
		opts := []arena.Option{arena.WithSeed(seed), arena.WithBoard(newBoard(t, 11+int(seed%2)*9, 11))}
		up, open := newGame(t, 2, opts...), newGame(t, 2, append(opts, arena.WithOpenHeadings(true))...)
		assert.Equal(t, up.String(), open.String())
		for range 4 {
			open, _ = open.Step()
		}
		assert.False(t, open.Over(), "%v", up)
	}
}

func TestMarksComeWithABoard(t *testing.T) {
	marks := []snake.Mark{{At: pt(3, 3), Kind: "ice"}}
	for i := range 11 * 11 {
		if x, y := i%11, i/11; min(x, y, 10-x, 10-y) < 2 {
			marks = append(marks, snake.Mark{At: pt(x, y), Kind: "hazard"})
		}
	}
	for seed := range uint64(6) {
		g := newGame(t, 4, arena.WithSeed(seed), arena.WithMarks(marks...), arena.WithHazardDamage(14+86*int(seed%2)))
		assert.Equal(t, marks[:1], slices.Collect(g.Marks()))
		assert.Equal(t, 1, g.Hazard(pt(0, 0)))
		for i := range 4 {
			assert.True(t, g.Hazard(g.Snake(i).Head()) == 0 && g.Snake(i).Head() != pt(3, 3))
		}
	}
	_, err := arena.New(2, arena.WithMarks(snake.Mark{At: pt(-1, 0), Kind: "ice"}))
	assert.EqualError(t, err, "arena: marks: (-1,0) is off the 11x11 board")
}

func TestARuleThatReturnsTheZeroGameIsReported(t *testing.T) {
	starts := arena.WithRules(arena.Rule{Name: "void", Start: func(arena.Game) arena.Game { return arena.Game{} }})
	_, errNew := arena.New(2, starts)
	_, errWith := newGame(t, 2).With(starts)
	_, errParse := arena.Parse("A .\n. B", starts)
	for _, err := range []error{errNew, errWith, errParse} {
		assert.ErrorIs(t, err, snake.ErrInvalid)
		assert.ErrorContains(t, err, `the Start of the rule "void" returned the zero Game`)
	}

	void := func(arena.Game, []snake.Direction, arena.StepFunc) (arena.Game, []snake.Event) {
		return arena.Game{}, nil
	}
	g := newGame(t, 1, arena.WithRules(arena.Rule{Name: "void", Step: void}))
	replay, err := arena.Play(t.Context(), g, arena.Match{Bots: []arena.Bot{arena.Easy{}}})
	assert.EqualError(t, err, "arena: a rule returned the zero Game")
	assert.True(t, replay.End().Equal(g))
}

func TestATrailThatHasDriedCostsNothing(t *testing.T) {
	g := newGame(t, 1, arena.WithSize(256, 256), arena.WithWrap(true), arena.WithHunger(false),
		arena.WithFood(0, 0), arena.WithRules(arena.Snail()))
	step := func() { g, _ = g.Step() }
	early := testing.AllocsPerRun(20, step)
	for range 256 {
		step()
	}
	assert.LessOrEqual(t, testing.AllocsPerRun(20, step), early+1)
	assert.False(t, g.Over())
}
