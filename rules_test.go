package snake_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"example.com/snake"
	"example.com/snake/internal/dev/gametest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type note string

func (n note) EventName() string { return string(n) }

// after returns a rule that edits the result of the move.
func after(name string, edit func(snake.Game) snake.Game) snake.Rule {
	return snake.Rule{Name: name, Step: func(g snake.Game, d snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		g, events := next(g, d)
		return edit(g), append(events, note(name))
	}}
}

func TestRulesNestAndStartInOrder(t *testing.T) {
	digit := func(n int) snake.Rule {
		push := func(g snake.Game) snake.Game { return g.SetVar("n", 10*g.Var("n")+n) }
		rule := after(fmt.Sprint(n), push)
		rule.Start = push
		return rule
	}
	rules := snake.WithRules(digit(1), snake.Rule{Name: "idle"}, digit(2))
	g, events := gametest.Draw(t, "0* ..", rules).Step(snake.Right)
	assert.Equal(t, 1221, g.Var("n"))
	assert.Equal(t, "[ate apple at (1,0) 2 1]", fmt.Sprint(events))
	assert.Equal(t, []string{"1", "idle", "2"}, g.Rules())
	assert.Equal(t, 1221, gametest.Reload(t, g, rules).Var("n"), "Start ran on loading")
}

func TestARuleMayMoveManyTimesInOneStep(t *testing.T) {
	dash := snake.Rule{Name: "dash", Step: func(g snake.Game, d snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		var all []snake.Event
		for range 5 {
			var events []snake.Event
			g, events = next(g, d)
			all = append(all, events...)
		}
		return g, all
	}}
	inner := after("inner", func(g snake.Game) snake.Game { return g })
	g, events := gametest.Draw(t, "0*.# ....", snake.WithRules(dash, inner)).Step(snake.Right)
	assert.Equal(t, 1, g.Steps())
	assert.Equal(t, "[ate apple at (1,0) inner inner inner died at (3,0): wall]", fmt.Sprint(events))
}

func TestTheStepReportsWhatARuleDid(t *testing.T) {
	for want, edit := range map[string]func(snake.Game) snake.Game{
		"[r died at (1,0): killed]": func(g snake.Game) snake.Game { return g.Win().Kill("") },
		"[r won]":                   func(g snake.Game) snake.Game { return g.Kill("x").Win() },
		"[r sped up to 140ms]":      func(g snake.Game) snake.Game { return g.AddScore(5) },
		"[r sped up to 130ms won]":  func(g snake.Game) snake.Game { return g.AddScore(10) },
		"[r expired fig at (0,1)]": func(g snake.Game) snake.Game {
			g, _ = g.PlaceFood(snake.Food{At: pt(0, 1), Kind: "fig", ExpiresAt: g.Steps()})
			return g
		},
	} {
		_, events := gametest.Draw(t, "0.. ...", snake.WithGoal(10), snake.WithRules(after("r", edit))).Step(snake.Right)
		assert.Equal(t, want, fmt.Sprint(events))
	}
}

func TestARuleThatReturnsTheZeroGameIsNamed(t *testing.T) {
	broken := after("broken", func(snake.Game) snake.Game { return snake.Game{} })
	outer := after("outer", func(g snake.Game) snake.Game { return g })
	// A step that has an apple to top up takes another path than a quiet one.
	for _, apples := range []int{0, 1} {
		start := gametest.Draw(t, "0.. ...", snake.WithAppleCount(apples), snake.WithRules(outer, broken))
		for food := range start.Food() {
			start = start.Clear(food.At)
		}
		g, events := start.Step(snake.Right)
		assert.True(t, g.IsZero())
		assert.Equal(t, []snake.Event{snake.Died{Cause: `the rule "broken" returned the zero Game`}}, events)
		_, err := snake.Replay{Start: start, Moves: gametest.Moves("R")}.MarshalJSON()
		assert.ErrorContains(t, err, "a rule returned the zero Game")
	}
}

func TestTheEngineLeavesARulesSliceAlone(t *testing.T) {
	kept := make([]snake.Event, 0, 4)
	rule := snake.Rule{Name: "keep", Step: func(g snake.Game, d snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		g, _ = next(g, d)
		return g, kept
	}}
	g, events := gametest.Draw(t, "0. ..", snake.WithRules(rule)).Step(snake.Right)
	assert.Nil(t, events)
	_, events = g.Step(snake.Right)
	assert.Len(t, events, 1)
	assert.Nil(t, kept[:1][0])
}

func TestAnOuterRuleCannotChangeEarlierEvents(t *testing.T) {
	kept := append(make([]snake.Event, 0, 4), note("inner"))
	inner := snake.Rule{Name: "inner", Step: func(g snake.Game, d snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		g, _ = next(g, d)
		return g, kept
	}}
	outer := snake.Rule{Name: "outer", Step: func(g snake.Game, d snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		g, events := next(g, d)
		return g, append(events, note(fmt.Sprint("step ", g.Steps())))
	}}
	g, first := gametest.Draw(t, "0.. ...", snake.WithRules(outer, inner)).Step(snake.Right)
	g.Step(snake.Right)
	assert.Equal(t, []snake.Event{note("inner"), note("step 1")}, first)
}

func TestARuleMayKeepTheGamesThatItSees(t *testing.T) {
	var seen snake.Game
	var picture string
	spy := after("spy", func(g snake.Game) snake.Game {
		seen, picture = g, g.String()
		return g
	})
	g, _ := gametest.Draw(t, "0*. ...", snake.WithAppleCount(1), snake.WithRules(spy)).Step(snake.Right)
	assert.Contains(t, g.String(), "*")
	assert.Equal(t, picture, seen.String())
}

func TestAnEditAfterACrashKeepsThePlaceOfDeath(t *testing.T) {
	knockDown := after("r", func(g snake.Game) snake.Game { return g.Clear(pt(1, 0)) })
	_, events := gametest.Draw(t, "0# ..", snake.WithRules(knockDown)).Step(snake.Right)
	assert.Equal(t, "[r died at (1,0): wall]", fmt.Sprint(events))
}

func TestARuleMaySwapInAFasterGame(t *testing.T) {
	faster := gametest.New(t, snake.WithSpeed(snake.Constant(time.Millisecond)))
	_, events := gametest.New(t, snake.WithRules(after("r", func(snake.Game) snake.Game { return faster }))).Step(snake.Up)
	assert.Equal(t, "[r sped up to 1ms]", fmt.Sprint(events))
}

func TestARuleSeesActionButNoUnknownDirection(t *testing.T) {
	seen := snake.Up
	spy := snake.Rule{Name: "spy", Step: func(g snake.Game, d snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		seen = d
		return next(g, d)
	}}
	quiet := gametest.New(t, snake.WithRules(spy))
	withAnAppleDue := quiet.Clear(slices.Collect(quiet.Food())[0].At)
	for _, g := range []snake.Game{quiet, withAnAppleDue} {
		for dir, want := range map[snake.Direction]snake.Direction{9: snake.Straight, snake.Action: snake.Action, 129: snake.Straight} {
			next, _ := g.Step(dir)
			assert.Equal(t, want, seen)
			assert.Equal(t, pt(11, 10), next.Head())
		}
	}
}

func TestGamesThatShareAnOptionKeepTheirOwnRules(t *testing.T) {
	var rules []snake.Rule
	for i := range 40 {
		// Some of these lengths leave spare capacity in the option's copy.
		rules = append(rules, snake.Rule{Name: fmt.Sprint(i)})
		shared := snake.WithRules(rules...)
		first := gametest.New(t, shared, snake.WithRules(snake.Rule{Name: "first"}))
		gametest.New(t, shared, snake.WithRules(snake.Rule{Name: "second"}))
		assert.Equal(t, "first", first.Rules()[i+1])
	}
}

func TestEditsRefuseWithTheRightError(t *testing.T) {
	g := gametest.Draw(t, "10* #..")
	for _, p := range []point{pt(0, 0), pt(2, 0), pt(0, 1), pt(3, 0)} {
		h, err := g.PlaceWall(p)
		assert.ErrorIs(t, err, snake.ErrOccupied)
		assert.True(t, h.Equal(g))
		_, err = g.PlaceFood(snake.Food{At: p})
		assert.ErrorIs(t, err, snake.ErrOccupied)
	}
	_, err := g.PlaceSnake(snake.Left, pt(1, 0), pt(0, 0))
	assert.ErrorIs(t, err, snake.ErrInvalid)
}

func TestABoardHoldsAtMost4096Foods(t *testing.T) {
	g := gametest.New(t, snake.WithSize(70, 70), snake.WithAppleCount(4096))
	g, p, _ := g.RandomCell()
	_, err := g.PlaceFood(snake.Food{At: p, Kind: "fig"})
	assert.ErrorIs(t, err, snake.ErrInvalid)

	g, err = g.Clear(slices.Collect(g.Food())[0].At).PlaceFood(snake.Food{At: p, Kind: "fig"})
	require.NoError(t, err)
	g, _ = g.Step(snake.Up)
	assert.Len(t, slices.Collect(gametest.Reload(t, g).Food()), 4096)
}

func TestBoardChangesOnlyWithItsWalls(t *testing.T) {
	g := gametest.Draw(t, "0*. ...")
	stepped, _ := g.Step(snake.Right)
	walled, _ := g.PlaceWall(pt(2, 1))
	assert.True(t, stepped.Board() == g.Board())
	assert.False(t, walled.Board() == g.Board())
}
