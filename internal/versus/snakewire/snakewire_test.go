package snakewire_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/versus/snakewire"
)

const duel = `
	> A . .
	. . . *
	. . B <
`

func parse(t *testing.T, diagram string, opts ...arena.Option) arena.Game {
	t.Helper()
	g, err := arena.Parse(diagram, opts...)
	require.NoError(t, err)
	return g
}

func write(turns ...arena.Game) (string, error) {
	var file strings.Builder
	err := snakewire.WriteGame(&file, snakewire.Record{Turns: turns})
	return file.String(), err
}

func read(t *testing.T, file string) snakewire.Record {
	t.Helper()
	r, err := snakewire.ReadGame(strings.NewReader(file))
	require.NoError(t, err)
	return r
}

func TestARequestCountsRowsFromTheBottom(t *testing.T) {
	g := parse(t, duel+"hazards 2: (0,2)\nfood: (3,0) until 9\nfood shield: (0,1)")
	r := snakewire.Labels{}.Request(g, 1)
	assert.Equal(t, []snakewire.Point{{X: 1, Y: 2}, {X: 0, Y: 2}}, r.Board.Snakes[0].Body)
	assert.Equal(t, []snakewire.Point{{X: 2, Y: 0}, {X: 3, Y: 0}}, r.You.Body)
	assert.Equal(t, []snakewire.Point{{X: 0, Y: 0}, {X: 0, Y: 0}}, r.Board.Hazards)
	assert.Equal(t, []snakewire.Point{{X: 3, Y: 2}, {X: 3, Y: 1}}, r.Board.Food, "every apple, and no other food")
}

func TestAFileKeepsEverySetting(t *testing.T) {
	switches := []arena.Option{
		arena.WithWrap(true), arena.WithHunger(false), arena.WithSafeFood(true), arena.WithSolo(true),
		arena.WithConstrictor(true), arena.WithShrink(7), arena.WithRules(arena.Snail()), arena.WithFood(3, 40),
	}
	for _, diagram := range []string{duel, "> A .\n. . .\n. . ."} {
		for chosen := range 1 << len(switches) {
			var opts []arena.Option
			for i, opt := range switches {
				if chosen>>i&1 == 1 {
					opts = append(opts, opt)
				}
			}
			g := parse(t, diagram, opts...)
			file, err := write(g)
			require.NoError(t, err)
			require.True(t, read(t, file).Turns[0].Equal(g), file)
		}
	}
}

func TestGoldenFileWithArenaSettings(t *testing.T) {
	g := parse(t, duel+"settings: wrap, hunger off, shrink 7, solo, snail", arena.WithSafeFood(true))
	golden, err := os.ReadFile("testdata/arena-settings.jsonl")
	require.NoError(t, err)
	assert.True(t, read(t, string(golden)).Turns[0].Equal(g))
	file, err := write(g)
	require.NoError(t, err)
	assert.Equal(t, string(golden), file)

	request, err := snakewire.Labels{}.JSON(g, 0)
	require.NoError(t, err)
	assert.NotContains(t, string(request), `"arena":`, "a server may refuse a field that it does not know")
}

func TestAFileRefusesWhatItWouldLose(t *testing.T) {
	for want, g := range map[string]arena.Game{
		"an apple that expires":     parse(t, duel+"food: (3,1) until 9"),
		`food of the kind "shield"`: parse(t, duel+"food shield: (0,1)"),
		`marks of the kind "ice"`:   parse(t, duel+"marks ice: (0,1)"),
		"variables":                 parse(t, duel+"vars: fuse 3"),
		"a declared winner":         parse(t, duel+"B: won"),
		"has a dead snake":          parse(t, duel+"C: dead"),
		`the rule "own"`:            parse(t, duel, arena.WithRules(arena.Snail(), arena.Rule{Name: "own"})),
	} {
		file, err := write(g)
		assert.ErrorIs(t, err, snake.ErrInvalid)
		assert.ErrorContains(t, err, want)
		assert.Empty(t, file)
	}
	_, err := write(parse(t, duel), parse(t, duel+"food: (3,1) until 9\nturn: 1"))
	assert.ErrorContains(t, err, "Turns[1]: the game has an apple that expires")
}

func TestDeepStacksAreRefusedBeforeTheyAreListed(t *testing.T) {
	const stacks = "hazards 65535: (0,1) (1,1) (2,1) (0,2)\n"
	assert.NoError(t, snakewire.Check(parse(t, duel+stacks)))
	for _, more := range []string{"hazards 1: (1,2)", "A: length 3"} {
		g := parse(t, duel+stacks+more)
		_, errRequest := snakewire.Labels{}.JSON(g, 0)
		_, errFile := write(g)
		for _, err := range []error{errRequest, errFile} {
			assert.ErrorIs(t, err, snake.ErrInvalid)
			assert.ErrorContains(t, err, "262145 hazards and segments, and a request's limit is 262144")
		}
	}
}

const (
	engineGame = `"Game": {"ID": "g", "Status": "running", "Width": 4, "Height": 3, "RulesetName": "wrapped"}`
	frame      = `{"Turn": 31, "Food": [{"X": 3, "Y": 1}], "Snakes": [
		{"ID": "a", "Name": "Adder", "Health": 70, "Death": null, "Body": [{"X": 1, "Y": 2}, {"X": 0, "Y": 2}]},
		{"ID": "b", "Name": "Boa", "Health": 100, "Death": null, "Body": [{"X": 2, "Y": 0}, {"X": 3, "Y": 0}]}]}`
)

func TestTheEnginesAnswerForAGameInProgress(t *testing.T) {
	want := parse(t, duel+"A: health 70\nsettings: wrap\nturn: 31")
	for _, frames := range []string{``, `"Frames": null,`, `"Frames": [],`, `"Frames": [` + frame + `],`} {
		file := fmt.Sprintf(`{%s, %s "LastFrame": %s}`, engineGame, frames, frame)
		assert.True(t, snakewire.IsGame([]byte(file)))
		r := read(t, file)
		assert.Equal(t, []string{"Adder", "Boa"}, r.Names)
		require.Len(t, r.Turns, 1)
		assert.True(t, r.Turns[0].Equal(want), r.Turns[0].Diagram())
	}
}

func TestNullIsNoTurn(t *testing.T) {
	nullTurn := strings.Replace(frame, "31", "null", 1)
	for want, file := range map[string]string{
		`frame 2: turn must be a whole number, but is null`: `{` + engineGame + `, "Frames": [` + frame + `,` + nullTurn + `]}`,
		`frame 1: turn must be a whole number, but is null`: `{` + engineGame + `, "LastFrame": ` + nullTurn + `}`,
		`line 1: turn must be a whole number, but is null`:  `{"turn": null, "board": {"width": 3, "height": 3}}`,
		`more than 65536`:   `{` + engineGame + `, "Frames": [` + strings.Repeat("{},", 1<<16) + `{}]}`,
		`the frame is null`: `{` + engineGame + `, "Frames": [null]}`,
		`has no turns`:      `{` + engineGame + `, "LastFrame": null}`,
	} {
		_, err := snakewire.ReadGame(strings.NewReader(file))
		assert.ErrorIs(t, err, snake.ErrInvalid)
		assert.ErrorContains(t, err, want)
	}
}

// endsAfter is a context that ends once it has been asked so many times.
type endsAfter struct {
	context.Context
	asks int
}

func (c *endsAfter) Err() error {
	c.asks--
	if c.asks < 0 {
		return context.Canceled
	}
	return nil
}

func TestReadingStopsAtAnyTurn(t *testing.T) {
	log, err := write(parse(t, duel), parse(t, duel+"turn: 1"))
	require.NoError(t, err)
	ladder := fmt.Sprintf(`{%s, "Frames": [%s, %s]}`, engineGame, frame, strings.Replace(frame, "31", "32", 1))
	for _, file := range []string{log, ladder} {
		for asks := range 5 { // Each turn is first parsed, and later laid out.
			_, err := snakewire.ReadGameContext(&endsAfter{t.Context(), asks}, strings.NewReader(file))
			assert.Equal(t, context.Canceled, err)
		}
	}
}

func TestATrackerKeepsIndexesAsSnakesDie(t *testing.T) {
	before := parse(t, duel+"food: (0,2)", arena.WithFood(0, 0))
	after, _ := before.Step(snake.Up, snake.Left)
	var tracker snakewire.Tracker
	for _, g := range []arena.Game{before, after} {
		got, err := tracker.Next(snakewire.Labels{}.Request(g, 0))
		require.NoError(t, err)
		assert.True(t, got.Equal(g), got.Diagram())
	}
	assert.Equal(t, 1, tracker.Index("snake-1"))

	_, err := tracker.Next(snakewire.Labels{}.Request(parse(t, duel+"settings: wrap"), 0))
	assert.ErrorIs(t, err, snake.ErrInvalid)
	assert.True(t, tracker.Last.Equal(after))
}

func TestLatencyAsEnginesWriteIt(t *testing.T) {
	const ms = time.Millisecond
	for text, want := range map[string]time.Duration{
		`"41"`: 41 * ms, `41`: 41 * ms, `"0.5"`: ms / 2, `""`: 0, `"-3"`: 0, `null`: 0, `"slow"`: 0, `[1]`: 0,
	} {
		turn := strings.Replace(frame, `"Health"`, `"Latency": `+text+`, "Health"`, 1)
		r := read(t, fmt.Sprintf(`{%s, "LastFrame": %s}`, engineGame, turn))
		assert.Equal(t, [][]time.Duration{{want, 0}}, r.Latency, text)
	}
}

func TestPointsAsEnginesAndPeopleWriteThem(t *testing.T) {
	for _, text := range []string{`{"x":3,"y":-1}`, `{ "Y": -1, "X": 3, "TTL": 0 }`} {
		var p snakewire.Point
		require.NoError(t, json.Unmarshal([]byte(text), &p))
		assert.Equal(t, snakewire.Point{X: 3, Y: -1}, p)
	}
	for _, text := range []string{`{"x":3}`, `{"x":3,"y":null}`, `{"x":3,"y":1.5}`, `[3,1]`, `null`} {
		assert.Error(t, json.Unmarshal([]byte(text), new(snakewire.Point)), text)
	}
}
