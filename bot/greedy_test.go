package bot_test

import (
	"strings"
	"testing"

	"example.com/snake"
	"example.com/snake/bot"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/level"
	"example.com/snake/mode"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestGreedy(t *testing.T) {
	first := func(g snake.Game) snake.Direction { return bot.Greedy().Move(g) }
	assert.Equal(t, snake.Left, first(gametest.Draw(t, "0.....* 1...... .......", snake.WithWrap(true))), "across the edge")
	assert.Equal(t, snake.Down, first(gametest.Draw(t, "210*# ...## .*...")), "not into a dead end")
	assert.Equal(t, snake.Right, first(gametest.Draw(t, "210*# ...## .....", snake.WithWinOnClear(true))), "unless that wins")
	g, _ := gametest.Draw(t, "10.*. .....").PlaceFood(snake.Food{At: snake.Point{X: 2}, Kind: "poison"})
	assert.Equal(t, snake.Down, first(g), "round other food")
	g, _ = gametest.Draw(t, "10.*. .#...").PlaceFood(snake.Food{At: snake.Point{X: 2}, Kind: "poison"})
	assert.Equal(t, snake.Right, first(g), "unless it must")
}

func TestGreedyPlaysEveryLevelAndMode(t *testing.T) {
	b := bot.Greedy()
	check := func(name string, opts ...snake.Option) {
		g, _ := bot.Play(t.Context(), gametest.New(t, opts...), b, 1500)
		assert.GreaterOrEqual(t, g.Score(), 15, "%s\n%v", name, g)
	}
	for _, name := range level.Names() {
		l, _ := level.Builtin(name)
		check(name, l.Options()...)
	}
	for _, rule := range mode.All() {
		check(rule.Name, snake.WithRules(rule))
	}
}

func fromLevel(t *testing.T, text string, opts ...snake.Option) snake.Game {
	l, err := level.Parse(strings.NewReader(text))
	require.NoError(t, err)
	return gametest.New(t, append(l.Options(), opts...)...)
}

func TestGreedyGoesThroughPortals(t *testing.T) {
	short := fromLevel(t, "1..^......*1\n............")
	assert.Equal(t, 3, win(t, short, bot.Greedy()).Steps())

	// Portals are the only way from room to room.
	const rooms = `
#######1#######
#......#......#
2......#......2
#......#......#
#..>...3......#
#......#......#
###4###########
#.............#
#.....3.......#
#.............#
##1#######4####`
	b := bot.Greedy()
	for seed := range uint64(5) {
		g := win(t, fromLevel(t, "goal: 40\n"+rooms, snake.WithSeed(seed)), b)
		assert.Less(t, g.Steps(), 800)
	}
}

func TestGreedyAvoidsOnlyTheMarksThatHarm(t *testing.T) {
	mines := snake.Rule{Name: "mines", Step: func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		g, events := next(g, dir)
		if g.MarkAt(g.Head()) == "mine" {
			g = g.Kill("mine")
		}
		return g, events
	}}
	const legend = "legend: m=mark:mine i=mark:ice\n"
	assert.Equal(t, 4, win(t, fromLevel(t, legend+">iii*\n.....", snake.WithRules(mines)), bot.Greedy()).Steps())
	assert.Equal(t, 4, win(t, fromLevel(t, legend+">mmm*\n.....", snake.WithRules(mode.Zen())), bot.Greedy()).Steps())
	for _, rules := range [][]snake.Rule{{mines}, {mode.Lives(), mines}} {
		field := fromLevel(t, "goal: 25\n"+legend+">.........\n..m...m...\n..m.....m.\n.....mm...\n.m........\n....m..m..\n..........", snake.WithRules(rules...))
		assert.Equal(t, field.Var("lives"), win(t, field, bot.Greedy()).Var("lives"))
	}
}
