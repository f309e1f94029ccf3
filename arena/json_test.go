package arena_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/snake"
	"example.com/snake/arena"
)

type document struct {
	Game   arena.Game
	Replay arena.Replay
	Spare  arena.Game `json:",omitzero"`
}

func TestGamesAndReplaysGoThroughJSON(t *testing.T) {
	replay := goldenReplayV2(t)
	data, err := json.Marshal(document{Game: replay.End(), Replay: replay})
	require.NoError(t, err)
	assert.JSONEq(t, `{"Game":`+saved(t, replay.End().Save)+`,"Replay":`+saved(t, replay.Save)+`}`, string(data))

	withRules := newGame(t, 1, arena.WithRules(gifts))
	got := document{Game: withRules, Replay: arena.Replay{Start: withRules}}
	require.NoError(t, json.Unmarshal(data, &got))
	assert.True(t, got.Game.Equal(replay.End()))
	assert.Equal(t, saved(t, replay.Save), saved(t, got.Replay.Save))

	plain := newGame(t, 2)
	got = document{Game: plain}
	assert.ErrorContains(t, json.Unmarshal(data, &got), `needs the rule "gifts"`)
	assert.ErrorIs(t, json.Unmarshal([]byte(`{"Game":{}}`), &got), snake.ErrInvalid)
	assert.ErrorIs(t, json.Unmarshal([]byte(`{"Replay":{}}`), &got), snake.ErrInvalid)
	assert.True(t, got.Game.Equal(plain))
}

func TestOnlyZeroValuesAreNull(t *testing.T) {
	data, err := json.Marshal(document{})
	require.NoError(t, err)
	assert.Equal(t, `{"Game":null,"Replay":null}`, string(data))
	var got document
	require.NoError(t, json.Unmarshal(data, &got))
	assert.True(t, got.Game.IsZero() && got.Replay.IsZero())

	_, err = json.Marshal(arena.Replay{Names: []string{"lost"}})
	assert.ErrorIs(t, err, snake.ErrInvalid)
}

func TestASnakeIsWrittenButNotRead(t *testing.T) {
	g := parse(t, "> A\n. .")
	data, err := json.Marshal([]arena.Snake{g.Snake(0), g.Snake(1)})
	require.NoError(t, err)
	assert.JSONEq(t, `[{"head":"1,0","body":"L","length":2,"health":100},null]`, string(data))
	assert.ErrorIs(t, json.Unmarshal(data, new([]arena.Snake)), snake.ErrInvalid)
}

func TestAPositionGoesThroughJSON(t *testing.T) {
	want := parse(t, fullDiagram).Position()
	data, err := json.Marshal(want)
	require.NoError(t, err)
	var got arena.Position
	require.NoError(t, json.Unmarshal(data, &got))
	assert.Equal(t, want, got)
}

func TestATurnNamesItsEvents(t *testing.T) {
	data, err := json.Marshal(arena.Turn{Events: []snake.Event{arena.Won{Snake: 1}}, Late: []bool{true}})
	require.NoError(t, err)
	const events = `"Events":[{"Name":"won","Fields":{"Snake":1}}]`
	assert.JSONEq(t, `{"Game":null,"Moves":null,"Latency":null,"Late":[true],`+events+`}`, string(data))
	assert.Error(t, json.Unmarshal(data, new(arena.Turn)))
}
