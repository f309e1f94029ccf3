package bot_test

import (
	"testing"

	"example.com/snake"
	"example.com/snake/bot"
	"example.com/snake/internal/gametest"
	"example.com/snake/level"
	"example.com/snake/mode"
	"github.com/stretchr/testify/assert"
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
