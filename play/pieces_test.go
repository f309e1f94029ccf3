package play_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/snake"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/level"
	"example.com/snake/mode"
	"example.com/snake/play"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPieces(t *testing.T) {
	var cases []struct {
		Name, Level string
		Moves       []snake.Direction
		Progress    float64
		Pieces      []play.Piece
	}
	data, err := os.ReadFile("testdata/pieces.json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &cases))
	require.NotEmpty(t, cases)
	for _, c := range cases {
		l, err := level.Parse(strings.NewReader(c.Level))
		require.NoError(t, err, c.Name)
		f := play.Frame{Game: gametest.New(t, l.Options()...), Progress: c.Progress}
		for _, dir := range c.Moves {
			f.Previous = f.Game
			f.Game, _ = f.Game.Step(dir)
		}
		assert.Equal(t, c.Pieces, slices.Collect(f.Pieces()), c.Name)
	}
	assert.Empty(t, slices.Collect(play.Frame{}.Pieces()))
}

func TestASnakeThatARulePutsElsewhereDoesNotSlide(t *testing.T) {
	lying := func(body ...snake.Point) snake.Game {
		return gametest.New(t, snake.WithAppleCount(0), snake.WithBody(body...))
	}
	p := func(x, y int) snake.Point { return snake.Point{X: x, Y: y} }
	before := lying(p(1, 1), p(1, 0), p(0, 0))
	for name, after := range map[string]snake.Game{
		"far away": lying(p(5, 5), p(5, 4), p(4, 4)),
		"fallen":   lying(p(1, 2), p(1, 1), p(0, 1)),
		"reversed": lying(p(0, 0), p(1, 0), p(1, 1)),
	} {
		atRest := slices.Collect(play.Frame{Game: after}.Pieces())
		assert.Len(t, atRest, 3, name)
		assert.Equal(t, atRest, slices.Collect(play.Frame{Previous: before, Game: after, Progress: 0.5}.Pieces()), name)
	}
}

func TestTheLastMoveSlides(t *testing.T) {
	pace := snake.WithSpeed(snake.Constant(tick))
	winnable := gametest.New(t, pace, snake.WithGoal(1), snake.WithApplesAt(snake.Point{X: 11, Y: 10}))
	won, err := play.New(func() (snake.Game, error) { return winnable, nil })
	require.NoError(t, err)
	require.NoError(t, won.Do(play.Right))
	watched := play.Watch(snake.Replay{Start: gametest.New(t, pace), Moves: []snake.Direction{snake.Right}})

	for _, s := range []*play.Session{won, watched} {
		var progress []float64
		for _, elapsed := range []time.Duration{tick, tick / 4, time.Hour} {
			f := s.Advance(elapsed)
			assert.Equal(t, play.Over, f.Phase)
			progress = append(progress, f.Progress)
		}
		assert.Equal(t, []float64{0, 0.25, 1}, progress)
		s.Jump(1)
		assert.Equal(t, 1.0, s.Advance(0).Progress, "a jump to the end is at rest")
	}
	require.NoError(t, watched.Do(play.Faster))
	require.NoError(t, watched.Do(play.Slower))
	assert.Equal(t, 1.0, watched.Advance(0).Progress, "a change of pace does not slide it again")
}

func TestRunDrawsTheEndAtRest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
		defer cancel()
		var drawn []string
		play.Watch(snake.Replay{Start: gametest.New(t), Moves: []snake.Direction{snake.Up}}).Run(ctx, nil,
			func(f play.Frame) error {
				drawn = append(drawn, fmt.Sprint(f.Phase, " ", f.Progress))
				return nil
			})
		assert.Equal(t, []string{"running 0", "over 0", "over 1"}, drawn)
	})
}

func TestCommandsHaveNames(t *testing.T) {
	for _, dir := range []snake.Direction{snake.Up, snake.Right, snake.Down, snake.Left, snake.Action} {
		assert.Equal(t, dir.String(), play.Turn(dir).String())
	}
	assert.Equal(t, "[none none pause resume toggle-pause restart rewind faster slower Command(13)]", fmt.Sprint([]play.Command{
		play.Turn(snake.Straight), play.Turn(99), play.Pause, play.Resume, play.TogglePause,
		play.Restart, play.Rewind, play.Faster, play.Slower, play.Action + 1,
	}))
}

func TestAViaSurvivesJSON(t *testing.T) {
	start := gametest.New(t, snake.WithRules(mode.Bonus()))
	next, _ := start.Step(snake.Up)
	data, err := json.Marshal(play.Frame{Game: start, Events: []snake.Event{play.Via{Game: next}}})
	require.NoError(t, err)
	got := play.Frame{Game: start}
	require.NoError(t, json.Unmarshal(data, &got))
	assert.True(t, next.Equal(got.Events[0].(play.Via).Game))
}
