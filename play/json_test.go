package play_test

import (
	"encoding/json"
	"testing"
	"time"

	"example.com/snake"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/mode"
	"example.com/snake/play"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAFrameSurvivesJSON(t *testing.T) {
	start := gametest.New(t, snake.WithRules(mode.Bonus()))
	next, _ := start.Step(snake.Up)
	fig := snake.Food{At: snake.Point{X: 1, Y: 2}, Kind: "fig"}
	want := play.Frame{
		Game: next, Previous: start, Phase: play.Paused, Progress: 0.25, Moves: 1, Rate: 2, Auto: true, Assisted: true,
		Events: []snake.Event{
			snake.Ate{Food: fig}, snake.Expired{Food: fig}, snake.Spawned{Food: fig},
			snake.SpedUp{Interval: time.Second}, snake.Died{At: fig.At, Cause: snake.HitWall}, snake.Won{},
		},
	}
	data, err := json.Marshal(want)
	require.NoError(t, err)
	assert.ErrorContains(t, json.Unmarshal(data, new(play.Frame)), "bonus")

	got := play.Frame{Game: start, Events: []snake.Event{snake.Won{}}}
	require.NoError(t, json.Unmarshal(data, &got))
	require.NoError(t, json.Unmarshal([]byte("null"), &got))
	assert.True(t, next.Equal(got.Game))
	assert.True(t, start.Equal(got.Previous))
	got.Game, got.Previous = next, start
	assert.Equal(t, want, got)
}

func TestARulesOwnEventIsWrittenButNotGuessedAt(t *testing.T) {
	data, err := json.Marshal(play.Frame{Events: []snake.Event{mode.LostLife{Cause: snake.HitSelf}}})
	require.NoError(t, err)
	assert.Regexp(t, `"Name":"lost-life","Fields":{.*"`+string(snake.HitSelf), string(data))
	f := play.Frame{Moves: 3}
	assert.ErrorContains(t, json.Unmarshal(data, &f), `"lost-life"`)
	assert.Equal(t, play.Frame{Moves: 3}, f)
}
