package match

import (
	"testing"
	"testing/synctest"
	"time"

	"example.com/snake"
	"example.com/snake/internal/app/guard"
	"example.com/snake/play"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// puzzle starts a turn-based game whose rule calls f before each step.
func puzzle(t *testing.T, f func(snake.Game)) *Match {
	step := func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		f(g)
		return next(g, dir)
	}
	app := ui.App{Modes: []ui.Mode{{On: true, Rule: snake.Rule{Name: "own", Step: step}}}}
	return start(t, app, "-speed turn-based -wrap -apples 0")
}

func TestARuleThatHangsLosesNoMove(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		release := make(chan struct{})
		defer close(release)
		m := puzzle(t, func(g snake.Game) {
			if g.Head().X == 12 { // after two moves
				<-release
			}
		})
		m.Do(Right)
		m.Do(Right)
		began := time.Now()
		time.AfterFunc(time.Second, func() { assert.Equal(t, 2, m.View().Moves, "a view does not wait") })
		m.Do(Right)
		assert.Equal(t, guard.Patience, time.Since(began))
		assert.Equal(t, "The game stopped.|A rule did not return within 10s.|proceed:restart", spelt(m.View().AtKeyboard()))
		assert.Regexp(t, `"steps": ?2\b`, written(t, m.Save))
		assert.Regexp(t, `"steps": ?2\b`, written(t, m.WriteReplay))
		require.NoError(t, m.Do(Proceed))
		assert.Equal(t, play.Ready, m.View().Phase)
	})
}

func TestManySlowStepsAreNoHang(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := puzzle(t, func(snake.Game) { time.Sleep(time.Second) })
		for range 30 {
			m.Do(Right)
		}
		m.Jump(29)
		assert.Equal(t, []any{29, nil}, []any{m.View().Moves, m.View().Failure})
	})
}
