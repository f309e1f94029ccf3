package arena_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/snake"
	"example.com/snake/arena"
)

// goldenReplay has walls, portals, hazards, and both dead and living snakes.
func goldenReplay(t testing.TB) arena.Replay {
	start := newGame(t, 4, arena.WithBoard(portalBoard(t, true)), arena.WithShrink(15), arena.WithFood(3, 20), arena.WithSeed(3))
	return record(start, 24, rand.New(rand.NewPCG(1, 1)))
}

func golden(t testing.TB, name string) string {
	data, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	return string(data)
}

func saved(t testing.TB, save func(io.Writer) error) string {
	var file strings.Builder
	require.NoError(t, save(&file))
	return file.String()
}

func TestGoldenFiles(t *testing.T) {
	want := goldenReplay(t)
	save, replay := golden(t, "save-v1.json"), golden(t, "replay-v1.json")
	assert.Equal(t, strings.Replace(save, `"version": 1`, `"version": 2`, 1), saved(t, want.End().Save))
	assert.Equal(t, strings.Replace(replay, `"version": 1`, `"version": 3`, 1), saved(t, want.Save))

	for _, asSaved := range []func(string) string{
		strings.Clone,
		func(s string) string { return "\uFEFF" + strings.ReplaceAll(s, "\n", " \r\n\r\n") },
	} {
		g, err := arena.Load(strings.NewReader(asSaved(save)))
		require.NoError(t, err)
		assert.True(t, g.Equal(want.End()))

		r, err := arena.LoadReplay(strings.NewReader(asSaved(replay)))
		require.NoError(t, err)
		assert.True(t, r.Start.Equal(want.Start))
		assert.Equal(t, want.Moves, r.Moves)
	}
}

// gifts drops food of its own kind, and lets the action key mark a cell.
var gifts = arena.Rule{Name: "gifts", Step: func(g arena.Game, moves []snake.Direction, next arena.StepFunc) (arena.Game, []snake.Event) {
	if i := slices.Index(moves, snake.Action); i >= 0 {
		g = g.SetMark(g.Snake(i).Head(), "50% ice").SetVar("gifts.actions", g.Var("gifts.actions")+1)
	}
	g, at, _ := g.RandomCell()
	g, _ = g.PlaceFood(snake.Food{At: at, Kind: "gift", ExpiresAt: g.Steps() + 2})
	return next(g, moves)
}}

// goldenReplayV2 has every field that came with version 2, but for a winner.
func goldenReplayV2(t testing.TB) arena.Replay {
	start := newGame(t, 2, arena.WithSize(7, 5), arena.WithRules(gifts, arena.Snail()), arena.WithSafeFood(true),
		arena.WithStart(pt(1, 1), snake.Right), arena.WithStart(pt(5, 3), snake.Left))
	return arena.Replay{
		Start: start.SetHazard(pt(0, 4), 300),
		Moves: [][]snake.Direction{{snake.Straight, snake.Left}, {snake.Action, snake.Left}, {snake.Right, snake.Left}, {snake.Up, snake.Up}},
		Names: []string{"you", "strong"}, Intervals: []time.Duration{time.Second / 5, time.Second / 5, time.Second / 8},
	}
}

func TestGoldenFilesOfVersion2(t *testing.T) {
	want := goldenReplayV2(t)
	save, replay := golden(t, "save-v2.json"), golden(t, "replay-v2.json")
	assert.Equal(t, save, saved(t, want.End().Win(1).Save))
	assert.Equal(t, strings.Replace(replay, `"version": 2`, `"version": 3`, 1), saved(t, want.Save))

	g, err := arena.LoadWith(strings.NewReader(save), arena.WithRules(passing("unused"), gifts), arena.WithSolo(true))
	require.NoError(t, err)
	assert.True(t, g.Equal(want.End().Win(1)))

	r, err := arena.LoadReplayWith(strings.NewReader(replay), arena.WithRules(gifts))
	require.NoError(t, err)
	assert.True(t, r.Start.Equal(want.Start))
	r.Start, want.Start = arena.Game{}, arena.Game{}
	assert.Equal(t, want, r)

	_, err = arena.Load(strings.NewReader(save))
	assert.ErrorIs(t, err, snake.ErrInvalid)
	assert.ErrorContains(t, err, `needs the rule "gifts"`)
	_, err = arena.LoadReplayWith(strings.NewReader(replay), arena.WithRules(passing("gifts")))
	assert.ErrorContains(t, err, "a rule has changed")
}

func TestGoldenReplayOfVersion3(t *testing.T) {
	start := parse(t, "> A .\n. . .\n. . .\nsettings: wrap, hunger off")
	want := arena.Replay{Start: start, Moves: slices.Repeat([][]snake.Direction{{snake.Right}}, 1<<18+1)}
	want.Intervals = append(slices.Repeat([]time.Duration{time.Second}, 1<<18), time.Minute)
	unzipped, err := gzip.NewReader(strings.NewReader(golden(t, "replay-v3.json.gz")))
	require.NoError(t, err)
	file, err := io.ReadAll(unzipped)
	require.NoError(t, err)
	assert.True(t, string(file) == saved(t, want.Save))

	got, err := arena.LoadReplay(bytes.NewReader(file))
	require.NoError(t, err)
	assert.Equal(t, 1<<18+1, got.End().Steps())
	assert.True(t, slices.Equal(want.Intervals, got.Intervals))

	_, err = arena.LoadReplay(strings.NewReader(strings.Replace(string(file), `"version": 3`, `"version": 4`, 1)))
	assert.ErrorIs(t, err, snake.ErrVersion)
}

func TestLoadingAReplayStopsWithinATurn(t *testing.T) {
	start := newGame(t, 1, arena.WithWrap(true), arena.WithRules(passing("slow")))
	file := saved(t, arena.Replay{Start: start, Moves: make([][]snake.Direction, 9)}.Save)

	ctx, cancel := context.WithCancel(t.Context())
	turns := 0
	slow := arena.Rule{Name: "slow"}
	slow.Step = func(g arena.Game, moves []snake.Direction, next arena.StepFunc) (arena.Game, []snake.Event) {
		turns++
		if turns == 3 {
			cancel()
		}
		return next(g, moves)
	}
	_, err := arena.LoadReplayContext(ctx, strings.NewReader(file), arena.WithRules(slow))
	assert.Equal(t, context.Canceled, err)
	assert.Equal(t, 3, turns)
}

func TestAFileKeepsEachEdit(t *testing.T) {
	g := parse(t, "> A . *\n. . B <")
	drawn, _ := g.RandomInt(2)
	underWall := must(g.Kill(0, "").PlaceWall(pt(0, 0)))
	for name, g := range map[string]arena.Game{
		"several edits":         must(g.PlaceWall(pt(2, 0))).Grow(0, 2).Kill(1, "x").SetVar("a", 1).SetVar("a", 0),
		"a rule":                must(g.With(arena.WithRules(arena.Snail()))),
		"safe food":             must(g.With(arena.WithSafeFood(true))),
		"a deep stack":          g.SetHazard(pt(0, 1), 256),
		"an apple that expires": must(g.PlaceFood(snake.Food{At: pt(2, 0), ExpiresAt: 9})),
		"a mark":                g.SetMark(pt(0, 0), "ice"),
		"a variable":            g.SetVar("a", 1),
		"a draw":                drawn,
		"a winner":              g.Win(0),
		"a turned snake":        g.Grow(0, -1),
		"the dead under a wall": underWall,
	} {
		assert.True(t, reload(t, g).Equal(g), name)
	}
	for name, want := range map[string]arena.Replay{
		"names":     {Start: g, Names: []string{"a", "b"}},
		"a pace":    {Start: g, Intervals: []time.Duration{1}},
		"an action": {Start: g, Moves: [][]snake.Direction{{snake.Action, snake.Up}}},
	} {
		got, err := arena.LoadReplay(strings.NewReader(saved(t, want.Save)))
		require.NoError(t, err, name)
		got.Start = g
		assert.Equal(t, want, got, name)
	}
}

func TestDamagedFilesOfVersion2(t *testing.T) {
	replay := golden(t, "replay-v2.json")
	for _, c := range []struct{ old, new, want string }{
		{`"you",`, ``, "the replay has 1 names"},
		{`"from": 0`, `"from": 1`, "must rise from 0"},
		{`"from": 2`, `"from": 2000000000`, "must rise from 0"},
		{`"125ms"`, `"0s"`, "must be positive"},
		{`"gifts",`, `"snail",`, `two rules are named "snail"`},
		{`"facing": "right"`, `"facing": "action"`, "no way to head"},
		{`"body": ""`, `"body": "L"`, "only a living snake on one cell"},
		{`"count": 300`, `"count": 65536`, "must be 1 to 65535"},
		{`"gift": "`, `"gift": "0,4 `, "has no food"},
		{`"expiresAt": `, `"expiresAt": -`, "is negative"},
		{`"drawn"`, `"winner": 2, "drawn"`, "none of the 2 snakes"},
		{`"gifts.actions": 1`, `"gifts.actions": 2`, "do not lead to the recorded outcome"},
	} {
		require.Contains(t, replay, c.old)
		_, err := arena.LoadReplayWith(strings.NewReader(strings.Replace(replay, c.old, c.new, 1)), arena.WithRules(gifts))
		assert.ErrorIs(t, err, snake.ErrInvalid, c.want)
		assert.ErrorContains(t, err, c.want)
	}
}

func TestALongKindIsWrittenOnce(t *testing.T) {
	const cells, letters = 2000, 100_000
	kind := strings.Repeat("k", letters)
	p := arena.Position{Snakes: []arena.Placement{{Body: []snake.Point{pt(99, 99)}}}}
	for i := range cells {
		p.Marks = append(p.Marks, snake.Mark{At: pt(i%100, i/100), Kind: kind})
		p.OtherFood = append(p.OtherFood, snake.Food{At: pt(i%100, i/100), Kind: kind, ExpiresAt: i})
	}
	g := newGame(t, 1, arena.WithSize(100, 100), arena.WithPosition(p))
	assert.Less(t, max(len(saved(t, g.Save)), len(g.Diagram())), 2*letters+100*cells)
	checkStored(t, g)
}

func TestDamagedFiles(t *testing.T) {
	start := draw(t, "aA.* ~... ..Bb", nil)
	replay := saved(t, arena.Replay{Start: start, Moves: [][]snake.Direction{{snake.Down, snake.Up}, {snake.Right, snake.Left}}}.Save)
	for _, c := range []struct{ old, new, want string }{
		{`"snake-arena-replay"`, `"snake-replay"`, `format is "snake-replay"`},
		{`"width": 4`, `"width": 257`, "each side must be 2 to 256"},
		{`"width": 4`, `"width": 3`, "off the 3x3 board"},
		{`"walls": []`, `"walls": ["#"]`, "(0,0) is a wall"},
		{`"walls": []`, `"walls": ["####", "####", "####"]`, "every cell is a wall"},
		{`"portals": []`, `"portals": [{"a": "1,1", "b": "2,1"}]`, "apart"},
		{`"foodChance": 0`, `"foodChance": 101`, "chance of food"},
		{`"hunger": true,`, ``, `"hunger" is missing`},
		{`"hunger"`, `"thirst"`, `unknown field "thirst"`},
		{`"head": "1,0",`, ``, `"head" is missing`},
		{`"body": "L"`, `"body": "X"`, "unknown letter"},
		{`"body": "L"`, `"body": "U"`, "(1,-1) is off"},
		{`"body": "L"`, `"body": "S"`, "'S' at position 1, which leads nowhere"},
		{`"length": 2`, `"length": 1`, `"length" is 1`},
		{`"length": 2`, `"length": 2000000000`, `"length" is 2000000000`},
		{`"health": 100`, `"health": 0`, `either "health"`},
		{`"health": 100`, `"health": 100, "killedBy": 1`, `"killedBy" does not suit`},
		{`"health": 100`, `"health": 0, "cause": "wall"`, `has a "heading" if it is dead`},
		{`"count": 1`, `"count": 0`, "must be 1 to 65535"},
		{`"snakes": [`, `"snakes": [` + strings.Repeat(`{"body": "", "length": 0, "health": 0, "cause": "x", "heading": "up"},`, 15), "more than 16 entries"},
		{`"DR"`, `"D"`, "it has 2 turns, but the first has 1"},
		{`"DR",`, ``, `"moves" has 1`},
		{`"DR"`, `"UR"`, "over after 1 turns"},
		{`"DR"`, `"DL"`, "do not lead to the recorded outcome"},
		{`"DR"`, `"` + strings.Repeat("D", 1<<23+1) + `"`, "the limit is 8388608"},
	} {
		require.Contains(t, replay, c.old)
		_, err := arena.LoadReplay(strings.NewReader(strings.Replace(replay, c.old, c.new, 1)))
		assert.ErrorIs(t, err, snake.ErrInvalid, c.want)
		assert.ErrorContains(t, err, c.want)
	}

	_, err := arena.Load(strings.NewReader(strings.Replace(saved(t, start.Save), `"version": 2`, `"version": 3`, 1)))
	assert.ErrorIs(t, err, snake.ErrVersion)
}

func TestWhatCannotBeSaved(t *testing.T) {
	g := draw(t, "aA.. ..Bb", nil)
	for want, save := range map[string]func(io.Writer) error{
		"arena: cannot save: the game is the zero Game": arena.Game{}.Save,
		"zero Game":          arena.Replay{}.Save,
		"over after 2 turns": arena.Replay{Start: g, Moves: [][]snake.Direction{nil, {snake.Up}, nil}}.Save,
		"the limit is":       arena.Replay{Start: newGame(t, 16), Moves: make([][]snake.Direction, 1<<20+1)}.Save,
		"intervals for 0":    arena.Replay{Start: g, Intervals: make([]time.Duration, 1<<18+1)}.Save,
	} {
		var file bytes.Buffer
		err := save(&file)
		assert.ErrorIs(t, err, snake.ErrInvalid)
		assert.ErrorContains(t, err, want)
		assert.Zero(t, file.Len())
	}
}

func TestAReplayKeepsOddMoves(t *testing.T) {
	want := arena.Replay{Start: newGame(t, 2, arena.WithWrap(true)), Moves: [][]snake.Direction{nil, {99}, {snake.Left, snake.Left, snake.Up}}}
	got, err := arena.LoadReplay(strings.NewReader(saved(t, want.Save)))
	require.NoError(t, err)
	assert.True(t, got.End().Steps() == 3 && got.End().Equal(want.End()))
}

func FuzzLoad(f *testing.F) {
	f.Add(golden(f, "save-v1.json"))
	f.Add(golden(f, "replay-v1.json"))
	f.Add(golden(f, "save-v2.json"))
	f.Add(golden(f, "replay-v2.json"))
	f.Add(saved(f, draw(f, "aA.* ~... ..Bb", nil).Save))
	f.Fuzz(func(t *testing.T, file string) {
		g, err := arena.LoadWith(strings.NewReader(file), arena.WithRules(gifts))
		if err != nil {
			r, err := arena.LoadReplayWith(strings.NewReader(file), arena.WithRules(gifts))
			if err != nil {
				return
			}
			g = r.End()
		}
		require.True(t, g.Equal(reload(t, g, arena.WithRules(gifts))))
		if !g.Over() && g.Rules() == nil && g.Steps() < 1<<30 {
			checkStep(t, g, wander(g, rand.New(rand.NewPCG(1, 1))))
		}
	})
}
