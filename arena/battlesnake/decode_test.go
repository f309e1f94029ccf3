package battlesnake_test

import (
	"errors"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/arena/battlesnake"
)

func decode(t *testing.T, text string) (arena.Game, int) {
	t.Helper()
	g, you, err := battlesnake.Decode(strings.NewReader(text))
	require.NoError(t, err)
	return g, you
}

func TestDecodeFlipsRowsAndKeepsTheRest(t *testing.T) {
	g, you := decode(t, sample(t))
	assert.Equal(t, 1, you)
	assert.Equal(t, arena.Position{
		Snakes: []arena.Placement{
			{Body: cells(2, 3, 1, 3, 0, 3, 0, 3), Health: 100, Heading: snake.Right, KilledBy: -1},
			{Body: cells(0, 0, 0, 1, 1, 1), Health: 54, Heading: snake.Up, KilledBy: -1},
		},
		Food: cells(4, 0), Hazards: cells(4, 2, 4, 3, 4, 3), Steps: 12,
	}, g.Position())
	assert.Equal(t, arena.Settings{Hunger: true, MinFood: 2, FoodChance: 20, HazardDamage: 7}, g.Settings())
	assert.Zero(t, g.Seed())
}

func TestDecodeRulesets(t *testing.T) {
	type rules struct {
		wrap, constrictor, solo bool
		shrink                  int
	}
	for name, want := range map[string]rules{
		"standard": {}, "squad": {}, "": {},
		"solo":                {solo: true},
		"wrapped":             {wrap: true},
		" Wrapped":            {wrap: true},
		"constrictor":         {constrictor: true},
		"wrapped_constrictor": {wrap: true, constrictor: true},
		"royale":              {shrink: 5},
	} {
		g, _ := decode(t, sample(t, `"name": "standard"`, `"name": "`+name+`"`))
		s := g.Settings()
		assert.Equal(t, want, rules{g.Board().Wraps(), s.Constrictor, s.Solo, s.ShrinkEvery}, name)
	}
	g, _ := decode(t, sample(t, `"map": "standard"`, `"map": "royale"`))
	assert.Equal(t, 5, g.Settings().ShrinkEvery, "the royale map shrinks under any ruleset")
}

func TestSnailModeComesWithTheRequest(t *testing.T) {
	g := newGame(t, 3, arena.WithWrap(true), arena.WithFood(0, 0), arena.WithRules(arena.Snail()))
	turns := wanderings(g)
	require.Contains(t, request(t, "g", g, 0), `"map":"snail_mode"`)
	decoded, _ := decode(t, request(t, "g", turns[5], 0))
	for _, g := range []arena.Game{decoded, load(t, save(t, battlesnake.Record{Turns: turns})).Turns[5]} {
		want, _ := turns[5].Step()
		got, _ := g.Step()
		require.NotEmpty(t, want.Position().Hazards)
		assert.Equal(t, visible(want), visible(got))
	}
}

func TestDecodeTakesTallStacks(t *testing.T) {
	for listed, want := range map[int]int{300: 300, 70_000: 65_535} {
		g, _ := decode(t, sample(t, `"hazards": [`, `"hazards": [`+strings.Repeat(`{"x":3,"y":3},`, listed)))
		assert.Equal(t, want, g.Hazard(snake.Point{X: 3}))
	}
}

func TestDecodeSettings(t *testing.T) {
	g, _ := decode(t, sample(t, `"settings"`, `"other"`))
	assert.Equal(t, arena.Settings{Hunger: true, MinFood: 1, FoodChance: 15, HazardDamage: 14}, g.Settings())
	g, _ = decode(t, sample(t, `: 20,`, `: 200,`, `Food": 2`, `Food": -2`, `Turn": 7`, `Turn": -500`))
	assert.Equal(t, arena.Settings{Hunger: true, FoodChance: 100, HazardDamage: -100}, g.Settings())
}

func TestDecodeIgnoresWhatChangesNothing(t *testing.T) {
	want, _ := decode(t, sample(t))
	for name, text := range map[string]string{
		"BOM and CRLF":         "\ufeff" + strings.ReplaceAll(sample(t), "\n", "\r\n"),
		"a new field":          sample(t, `"turn"`, `"weather": [1], "turn"`),
		"latency as a number":  sample(t, `"31"`, `31`),
		"no latency":           sample(t, `"31"`, `""`),
		"hazard off the board": sample(t, `"hazards": [`, `"hazards": [{"x": 1, "y": 9},`),
		"food twice":           sample(t, `"food": [`, `"food": [{"x": 4, "y": 3},`),
	} {
		got, _ := decode(t, text)
		assert.True(t, got.Equal(want), name)
	}
}

func TestDecodeWithoutYou(t *testing.T) {
	g, you := decode(t, sample(t, `"you": {"id": "b"`, `"you": {"id": "gone"`))
	assert.Equal(t, -1, you)
	assert.Equal(t, 2, g.Snakes())

	g, you = decode(t, `{"board": {"width": 5, "height": 4, "snakes": []}}`)
	assert.Equal(t, -1, you)
	assert.True(t, g.Over())
	assert.Equal(t, 5, g.Board().Width())
}

// wrongRequests returns bad requests, by what their errors must say.
func wrongRequests(t testing.TB) map[string]string {
	return map[string]string{
		"is empty":           " \n",
		"not JSON":           "move=up",
		"unexpected end":     sample(t)[:200],
		"after top-level":    sample(t) + "{}",
		"must be an object":  "[]",
		`"board" is missing`: "{}",
		"limit of 4 MiB":     sample(t) + strings.Repeat(" ", 4<<20),
		"more than 16":       sample(t, `"snakes": [`, `"snakes": [`+strings.Repeat("{},", 100_000)),

		"turn must be a whole number":                     sample(t, `12`, `"12"`),
		"health must be a whole number":                   sample(t, `100`, `99.5`),
		"at step -1":                                      sample(t, `12`, `-1`),
		"the board is 0x4":                                sample(t, `"width": 5,`, ``),
		"the board is 5x1000000000":                       sample(t, `"height": 4`, `"height": 1000000000`),
		"food: (4,4) is off the 5x4 board":                sample(t, `{"x": 4, "y": 3}`, `{"x": 4, "y": 4}`),
		`board.food has "{\"x\": 4}", which`:              sample(t, `{"x": 4, "y": 3}`, `{"x": 4}`),
		`board.hazards has "null"`:                        sample(t, `{"x": 4, "y": 0}`, `null`),
		"snake 0: (1,-1) is off the 5x4 board":            sample(t, `{"x": 2, "y": 0}`, `{"x": 1, "y": -1}`),
		`board.snakes[0]: body has "{\"x\":2,\"y\":0.5}"`: sample(t, `{"x": 2, "y": 0}`, `{"x":2,"y":0.5}`),
		"board.snakes[0].body is empty":                   sample(t, `"body"`, `"torso"`),
		"board.snakes[0].health is 0":                     sample(t, `100`, `0`),
		"snake 0: its health is 101":                      sample(t, `100`, `101`),
		"board.snakes[0].id":                              sample(t, `"id": "a",`, ``),
		`board.snakes[1].id: two snakes are "b"`:          sample(t, `"id": "a"`, `"id": "b"`),
		"longer than 256 bytes":                           sample(t, `game-1`, strings.Repeat("g", 257)),
		"snake 0: (1,0) is not joined to (3,0)":           sample(t, `{"x": 2, "y": 0}`, `{"x": 3, "y": 0}`),
	}
}

func TestDecodeNamesWhatIsWrong(t *testing.T) {
	for want, text := range wrongRequests(t) {
		g, you, err := battlesnake.Decode(strings.NewReader(text))
		assert.ErrorContains(t, err, want)
		assert.ErrorIs(t, err, snake.ErrInvalid, want)
		assert.Zero(t, g.Snakes(), want)
		assert.Equal(t, -1, you, want)
	}
	broken := errors.New("broken")
	_, _, err := battlesnake.Decode(iotest.ErrReader(broken))
	assert.ErrorIs(t, err, broken)
	assert.NotErrorIs(t, err, snake.ErrInvalid)
}

func FuzzDecode(f *testing.F) {
	f.Add(sample(f))
	for _, opts := range rulesets {
		turns := wanderings(newGame(f, 3, append(opts, arena.WithSize(5, 5))...))
		f.Add(request(f, "g", turns[len(turns)/2], 0))
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, you, err := battlesnake.Decode(strings.NewReader(text))
		if err != nil {
			require.ErrorIs(t, err, snake.ErrInvalid)
			return
		}
		g.Step()
		again, youAgain := decode(t, request(t, "g", g, you))
		require.Equal(t, g.Position(), again.Position())
		require.Equal(t, you, youAgain)
	})
}

func BenchmarkDecode(b *testing.B) {
	text := request(b, "g", wanderings(newGame(b, 4))[20], 0)
	for b.Loop() {
		if _, _, err := battlesnake.Decode(strings.NewReader(text)); err != nil {
			b.Fatal(err)
		}
	}
}
