package play_test

import (
	"fmt"
	"testing"
	"time"

	"example.com/snake"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/mode"
	"example.com/snake/play"
	"github.com/stretchr/testify/assert"
)

// dash moves twice at the action key.
var dash = snake.Rule{Name: "dash", Step: func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	if dir == snake.Action {
		g, _ = next(g, dir)
	}
	return next(g, dir)
}}

const field = "....... 10..... ......."

func TestTheActionQueuesLikeATurn(t *testing.T) {
	s := session(t, field, snake.WithRules(dash))
	script(t, s, "R.AD..")
	assert.Equal(t, gametest.Moves("SAD"), s.Replay().Moves, "a dash does not void the turn behind it")

	s = session(t, field)
	script(t, s, "R.AD.")
	assert.Equal(t, gametest.Moves("SD"), s.Replay().Moves, "with no rule for it, it uses up no step")
}

func TestTurnBasedStepsOnceForEachKeyThatDoesSomething(t *testing.T) {
	for keys, moves := range map[string]string{
		"....":     "",
		"L....":    "",
		"RRRR":     "RRRR",
		"R...L.A.": "R",
		"UUUR":     "UR", // zen holds the snake at the edge
		"RDZ.U":    "RU",
		"RP..D":    "RD",
	} {
		s := session(t, field, snake.WithSpeed(snake.TurnBased(tick)), snake.WithRules(mode.Zen()))
		script(t, s, keys)
		assert.Equal(t, moves, letters(s.Replay().Moves), keys)
	}
}

func letters(moves []snake.Direction) (text string) {
	for _, dir := range moves {
		text += string(dir.String()[0] - 'a' + 'A')
	}
	return text
}

func TestTurnBasedPacesTheSlideAndAPilot(t *testing.T) {
	s := session(t, field, snake.WithSpeed(snake.TurnBased(tick)), snake.WithRules(dash))
	assert.Equal(t, 3, script(t, s, "A").Game.Head().X)
	assert.Equal(t, 0.5, s.Advance(tick/2).Progress)
	assert.Equal(t, 1.0, s.Advance(9*tick).Progress)

	s.SetPilot(func(snake.Game) snake.Direction { return snake.Straight })
	assert.Greater(t, script(t, s, "..").Moves, 2)
	assert.Equal(t, 2, script(t, play.Watch(s.Replay()), "..").Moves)
}

// In a turn-based game, time does nothing and each key takes a step.
func ExampleSession_Do_turnBased() {
	s, _ := play.New(func() (snake.Game, error) { return snake.New(snake.WithSpeed(snake.TurnBased(time.Second))) })
	s.Do(play.Right)
	s.Do(play.Right)
	s.Do(play.Left) // a reversal does nothing
	fmt.Println(s.Advance(time.Minute).Moves)
	// Output: 2
}
