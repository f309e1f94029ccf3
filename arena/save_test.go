package arena_test

import (
	"bytes"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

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
	assert.Equal(t, save, saved(t, want.End().Save))
	assert.Equal(t, replay, saved(t, want.Save))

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
		{`"body": "L"`, `"body": "S"`, "a letter for each"},
		{`"length": 2`, `"length": 1`, `"length" is 1`},
		{`"length": 2`, `"length": 2000000000`, `"length" is 2000000000`},
		{`"health": 100`, `"health": 0`, `either "health"`},
		{`"health": 100`, `"health": 100, "killedBy": 1`, `"killedBy" does not suit`},
		{`"health": 100`, `"health": 0, "cause": "wall"`, `has a "heading" if it is dead`},
		{`"count": 1`, `"count": 0`, "must be 1 to 255"},
		{`"snakes": [`, `"snakes": [` + strings.Repeat(`{"body": "", "length": 0, "health": 0, "cause": "x", "heading": "up"},`, 15), "more than 16 entries"},
		{`"DR"`, `"D"`, "it has 2 turns, but the first has 1"},
		{`"DR",`, ``, `"moves" has 1`},
		{`"DR"`, `"UR"`, "over after 1 turns"},
		{`"DR"`, `"DL"`, "do not lead to the recorded outcome"},
		{`"DR"`, `"` + strings.Repeat("D", 1<<18+1) + `"`, "the limit is 262144"},
	} {
		require.Contains(t, replay, c.old)
		_, err := arena.LoadReplay(strings.NewReader(strings.Replace(replay, c.old, c.new, 1)))
		assert.ErrorIs(t, err, snake.ErrInvalid, c.want)
		assert.ErrorContains(t, err, c.want)
	}

	_, err := arena.Load(strings.NewReader(strings.Replace(saved(t, start.Save), `"version": 1`, `"version": 3`, 1)))
	assert.ErrorIs(t, err, snake.ErrVersion)
	_, err = arena.Load(nil)
	assert.Error(t, err)
}

func TestWhatCannotBeSaved(t *testing.T) {
	g := draw(t, "aA.. ..Bb", nil)
	for want, save := range map[string]func(io.Writer) error{
		"arena: cannot save: the game is the zero Game": arena.Game{}.Save,
		"zero Game":          arena.Replay{}.Save,
		"over after 2 turns": arena.Replay{Start: g, Moves: [][]snake.Direction{nil, {snake.Up}, nil}}.Save,
		"the limit is":       arena.Replay{Start: g, Moves: make([][]snake.Direction, 1<<18+1)}.Save,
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
	f.Add(saved(f, draw(f, "aA.* ~... ..Bb", nil).Save))
	f.Fuzz(func(t *testing.T, file string) {
		g, err := arena.Load(strings.NewReader(file))
		if err != nil {
			r, err := arena.LoadReplay(strings.NewReader(file))
			if err != nil {
				return
			}
			g = r.End()
		}
		require.True(t, g.Equal(reload(t, g)))
		if !g.Over() && g.Steps() < 1<<30 {
			checkStep(t, g, wander(g, rand.New(rand.NewPCG(1, 1))))
		}
	})
}
