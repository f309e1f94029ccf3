package snake_test

import (
	"bytes"
	"encoding/json"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"

	"example.com/snake"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/mode"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type document struct {
	Game   snake.Game
	Replay snake.Replay
	Board  snake.Board
}

func toJSON[T any](t *testing.T, v T) []byte {
	data, err := json.Marshal(v)
	require.NoError(t, err)
	return data
}

func every(d time.Duration) snake.Option {
	return snake.WithSpeed(snake.SpeedFunc(func(int) time.Duration { return d }))
}

func TestJSONIsWhatSaveWrites(t *testing.T) {
	start := gametest.New(t, snake.WithVar("<é>", 1))
	replay := snake.Replay{Start: start, Moves: gametest.Moves("UAL")}
	var game, moves bytes.Buffer
	require.NoError(t, start.Save(&game))
	require.NoError(t, replay.Save(&moves))
	assert.JSONEq(t, game.String(), string(toJSON(t, start)))
	assert.JSONEq(t, moves.String(), string(toJSON(t, replay)))

	var got document
	require.NoError(t, json.Unmarshal(toJSON(t, document{Game: replay.End(), Replay: replay}), &got))
	assert.True(t, got.Game.Equal(replay.End()))
	assert.True(t, got.Replay.Start.Equal(start))
	assert.Equal(t, replay.Moves, got.Replay.Moves)
}

func TestJSONTakesCodeFromTheReceiver(t *testing.T) {
	zen, curve := snake.WithRules(mode.Zen()), every(time.Second)
	g := gametest.New(t, zen, curve)
	data := toJSON(t, document{Game: g, Replay: snake.Replay{Start: g}})

	code := gametest.New(t, snake.WithSize(5, 5), snake.WithRules(mode.All()...), curve)
	got := document{Game: code, Replay: snake.Replay{Start: code, Moves: gametest.Moves("U")}}
	require.NoError(t, json.Unmarshal(data, &got))
	assert.True(t, got.Game.Equal(g))
	assert.True(t, got.Replay.Start.Equal(g))
	assert.Empty(t, got.Replay.Moves)

	for want, has := range map[string]snake.Option{`the rule "zen"`: curve, "custom speed curve": zen} {
		before := gametest.New(t, has)
		game, replay := before, snake.Replay{Start: before}
		for _, err := range []error{
			json.Unmarshal(toJSON(t, g), &game),
			json.Unmarshal(toJSON(t, snake.Replay{Start: g}), &replay),
		} {
			assert.ErrorContains(t, err, want)
			assert.ErrorIs(t, err, snake.ErrInvalid)
		}
		assert.True(t, game.Equal(before) && replay.Start.Equal(before), "an error changes nothing")
	}
}

func TestAZeroValueIsNullInJSON(t *testing.T) {
	data := toJSON(t, document{})
	assert.Equal(t, `{"Game":null,"Replay":null,"Board":null}`, string(data))
	var got document
	require.NoError(t, json.Unmarshal(data, &got))
	assert.True(t, got.Game.IsZero() && got.Replay.IsZero() && got.Board == snake.Board{})

	got.Game = gametest.New(t)
	require.NoError(t, json.Unmarshal(data, &got))
	assert.False(t, got.Game.IsZero(), "null changes nothing")

	_, err := json.Marshal(snake.Replay{Moves: gametest.Moves("U")})
	assert.ErrorIs(t, err, snake.ErrInvalid, "null would lose the moves")
}

func TestJSONThatHoldsNoGameIsAnError(t *testing.T) {
	for _, field := range []string{"Game", "Replay", "Board"} {
		for _, value := range []string{`{}`, `[]`, `""`, `1`, `{"format":"other","version":1}`} {
			err := json.Unmarshal([]byte(`{"`+field+`":`+value+`}`), new(document))
			assert.ErrorIs(t, err, snake.ErrInvalid, "%s: %s", field, value)
		}
	}
}

func TestABoardInJSON(t *testing.T) {
	want, err := snake.NewBoard(snake.WithSize(7, 3), snake.WithWrap(true), snake.WithWalls(pt(2, 1)),
		snake.WithPortals(portal(0, 0, 3, 2)))
	require.NoError(t, err)
	golden, err := os.ReadFile("testdata/board-v1.json")
	require.NoError(t, err)
	assert.JSONEq(t, string(golden), string(toJSON(t, want)))

	var got snake.Board
	require.NoError(t, json.Unmarshal(golden, &got))
	assert.Equal(t, []int{7, 3}, []int{got.Width(), got.Height()})
	assert.True(t, got.Wraps())
	assert.Equal(t, slices.Collect(want.Walls()), slices.Collect(got.Walls()))
	assert.Equal(t, slices.Collect(want.Portals()), slices.Collect(got.Portals()))

	for _, wrong := range [][2]string{{`"width": 7`, `"width": 2`}, {"3,2", "1,0"}, {"..#", "..x"}} {
		err := json.Unmarshal(bytes.Replace(golden, []byte(wrong[0]), []byte(wrong[1]), 1), &got)
		assert.ErrorIs(t, err, snake.ErrInvalid, wrong[1])
	}
}

func TestEveryOtherTypeComesBackFromJSONOrIsRefused(t *testing.T) {
	food := snake.Food{At: pt(1, 2), Kind: "fig", ExpiresAt: 3}
	for _, want := range []any{
		pt(1, 2), snake.Action, snake.CellFood, food, snake.Mark{At: pt(1, 2), Kind: "ice"}, portal(1, 2, 3, 4),
		snake.Segment{At: pt(1, 2), Front: snake.Up}, snake.HitWall, snake.Constant(1), snake.TurnBased(1),
		snake.Stepped{Start: 1, Step: 2, Floor: 3, Every: 4}, snake.Accelerating{Start: 1, Step: 2, Floor: 3},
		snake.Ate{Food: food}, snake.Expired{Food: food}, snake.Spawned{Food: food}, snake.SpedUp{Interval: 1},
		snake.Died{At: pt(1, 2), Cause: "x"}, snake.Won{}, mode.LostLife{Cause: "x", Left: 1},
	} {
		got := reflect.New(reflect.TypeOf(want))
		require.NoError(t, json.Unmarshal(toJSON(t, want), got.Interface()))
		assert.Equal(t, want, got.Elem().Interface())
	}
	for _, code := range []any{mode.Zen(), snake.WithWrap(true), snake.SpeedFunc(nil), snake.StepFunc(nil)} {
		_, err := json.Marshal(code)
		assert.Error(t, err, "%T", code)
	}
}

func TestEqualComparesCustomCurvesByTheirInterval(t *testing.T) {
	at := func(d time.Duration) snake.Game { return gametest.New(t, snake.WithSeed(1), every(d)) }
	assert.True(t, at(time.Second).Equal(at(time.Second)))
	assert.False(t, at(time.Second).Equal(at(time.Minute)))
}
