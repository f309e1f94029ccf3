package snake_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"example.com/snake"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/internal/file/savefile"
	"example.com/snake/mode"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var knownRules = snake.WithRules(append(mode.All(), bolt)...)

func golden(t testing.TB, name string) string {
	data, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	return string(data)
}

func withVersion(text string, version int) string {
	return regexp.MustCompile(`"version": \d+`).ReplaceAllString(text, fmt.Sprint(`"version": `, version))
}

func load(text string) (snake.Game, error) { return snake.Load(strings.NewReader(text), knownRules) }

func loadReplay(text string) (snake.Replay, error) {
	return snake.LoadReplay(strings.NewReader(text), knownRules)
}

// The golden files are what users have stored. They must never be rewritten.
func TestVersion1StillOpens(t *testing.T) {
	g, err := load(golden(t, "save-v1.json"))
	require.NoError(t, err)
	assert.Equal(t, gametest.Rows(`
		##.oo.....*.
		...vooo.....
		....#oo...#.
		....oo......
		....o..#....
		....o.....#.
		....o.......
		.#$*........
		.....#..$#..`), g.String())
	var again strings.Builder
	require.NoError(t, g.Save(&again))
	assert.JSONEq(t, withVersion(golden(t, "save-v1.json"), 3), again.String())

	// A replay checks its own outcome, so these pin every stock rule too.
	r, err := loadReplay(golden(t, "replay-v1.json"))
	require.NoError(t, err)
	assert.True(t, snake.Replay{Start: r.Start, Moves: r.Moves[:g.Steps()]}.End().Equal(g))
	assert.True(t, r.End().Over())
	r, err = loadReplay(golden(t, "replay-v1-zen.json"))
	require.NoError(t, err)
	assert.Len(t, r.Moves, 600)
}

func TestVersion2StillOpens(t *testing.T) {
	g, err := load(golden(t, "save-v2.json"))
	require.NoError(t, err)
	assert.Equal(t, gametest.Rows(`
		..oo...#oo.$..
		..o.#.o#oo....
		#.1...oooo2...
		.....#........
		.$......#...#.
		.....#....*...
		....oo..#....#
		...2oo.....1..
		...ooo.....v.#
		...o.....#.#..`), g.String())
	assert.Equal(t, []snake.Mark{{At: pt(0, 0), Kind: "100%"}, {At: pt(3, 3), Kind: "ice"}, {At: pt(4, 3), Kind: "ice"}}, slices.Collect(g.Marks()))
	var again strings.Builder
	require.NoError(t, g.Save(&again))
	assert.JSONEq(t, withVersion(golden(t, "save-v2.json"), 3), again.String())

	r, err := loadReplay(golden(t, "replay-v2.json"))
	require.NoError(t, err)
	assert.True(t, snake.Replay{Start: r.Start, Moves: r.Moves[:g.Steps()]}.End().Equal(g))
}

// bolt is the rule of the golden files of version 3. Like them, it must not change.
var bolt = snake.Rule{Name: "bolt", Step: func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	if dir == snake.Action && g.Var("bolts") > 0 {
		g, _ = next(g.SetVar("bolts", g.Var("bolts")-1), dir)
	}
	return next(g, dir)
}}

func TestVersion3StillOpens(t *testing.T) {
	g, err := load(golden(t, "save-v3.json"))
	require.NoError(t, err)
	assert.Equal(t, gametest.Rows(`
		......oo.
		...#..o1.
		...#..v..
		........*
		.1.......
		.oo......`), g.String())
	assert.True(t, g.TurnBased())
	assert.Equal(t, 120*time.Millisecond, g.Interval())
	assert.Equal(t, 2, g.Var("bolts"))
	var again strings.Builder
	require.NoError(t, g.Save(&again))
	assert.JSONEq(t, golden(t, "save-v3.json"), again.String())

	r, err := loadReplay(golden(t, "replay-v3.json"))
	require.NoError(t, err)
	assert.True(t, snake.Replay{Start: r.Start, Moves: r.Moves[:g.Steps()]}.End().Equal(g))
	assert.Contains(t, r.Moves, snake.Action)
	assert.True(t, r.End().Won())
	again.Reset()
	require.NoError(t, r.Save(&again))
	assert.JSONEq(t, golden(t, "replay-v3.json"), again.String())
}

func TestAFileMayHoldMoreThanItsVersionHad(t *testing.T) {
	text := golden(t, "replay-v3.json")
	got, err := loadReplay(withVersion(strings.Replace(text, "RUURAD", "ruurad", 1), 1))
	require.NoError(t, err)
	want, err := loadReplay(text)
	require.NoError(t, err)
	assert.True(t, got.Start.Equal(want.Start))
	assert.Equal(t, want.Moves, got.Moves)
}

func TestAMissingRuleIsNamedInTheError(t *testing.T) {
	_, inSave := snake.Load(strings.NewReader(golden(t, "save-v3.json")))
	_, inReplay := snake.LoadReplay(strings.NewReader(golden(t, "replay-v3.json")))
	for _, err := range []error{inSave, inReplay} {
		var missing savefile.MissingRuleError
		require.ErrorAs(t, err, &missing)
		assert.Equal(t, "bolt", missing.Name)
		assert.ErrorIs(t, err, snake.ErrInvalid)
	}
}

func TestEqualSeesTheSeedApartFromTheRandomState(t *testing.T) {
	text := golden(t, "save-v2.json")
	assert.False(t, must(load(text)).Equal(must(load(strings.Replace(text, `"seed": "1"`, `"seed": "2"`, 1)))))
}

func TestSeedsArePinned(t *testing.T) {
	for seed, want := range map[uint64][]point{
		0:                    {pt(860, 155), pt(9, 473), pt(737548935, 3)},
		42:                   {pt(282, 600), pt(500, 672), pt(292688517, 0)},
		18446744073709551615: {pt(682, 175), pt(882, 638), pt(496815771, 4)},
	} {
		g := gametest.New(t, snake.WithSeed(seed), snake.WithSize(1000, 700), snake.WithWalls(pt(0, 0), pt(999, 3)))
		for f := range g.Food() {
			assert.Equal(t, want[0], f.At)
		}
		g, cell, _ := g.RandomCell()
		g, x := g.RandomInt(math.MaxInt32)
		_, y := g.RandomInt(7)
		assert.Equal(t, want[1:], []point{cell, pt(x, y)})
	}
}

func TestReformattedFilesLoad(t *testing.T) {
	text := golden(t, "save-v1.json")
	want, _ := load(text)
	var fields map[string]json.RawMessage
	require.NoError(t, json.Unmarshal([]byte(text), &fields))
	sorted, _ := json.Marshal(fields)
	utf16 := "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00"
	for _, variant := range []string{"\ufeff" + text, strings.ReplaceAll(text, "\n", " \r\n\t"), string(sorted), utf16} {
		g, err := load(variant)
		require.NoError(t, err)
		assert.True(t, g.Equal(want))
	}
	for name := range fields {
		fewer := maps.Clone(fields)
		delete(fewer, name)
		data, _ := json.Marshal(fewer)
		_, err := load(string(data))
		assert.ErrorContains(t, err, `"`+name+`"`)
	}
}

func TestDamagedSavesAreRefused(t *testing.T) {
	var file bytes.Buffer
	require.NoError(t, gametest.Draw(t, "#210 ...*").Save(&file))
	for edit, want := range map[string]string{
		`"version": 0`: `"version"`, `"format": "snake-replay"`: `format is "snake-replay"`, `"colour": 1`: `unknown field "colour"`,
		`"width": 1`: "WithSize(1, 2)", `"width": "4"`: `"width" cannot be this string`, `"wrap": null`: `"wrap" is missing`,
		`"walls": ["##"]`: "(1,0) is a wall", `"walls": ["x"]`: "'x'", `"walls": ["....#"]`: "(4,0) is off", `"walls": [1]`: `"walls" cannot be this number`,
		`"body": "LR"`: "crosses itself", `"body": "U"`: "off the 4x2 board", `"body": "LX"`: "'X' at position 2", `"body": "S"`: "'S' at position 1, which leads nowhere",
		`"length": 2`: "at least 3", `"length": 8`: "at most 7", `"heading": "left"`: "neck", `"heading": "straight"`: "heading",
		`"head": "3"`: "not a cell", `"score": -1`: "score", `"steps": -1`: "steps", `"won": true, "cause": "self"`: "both won and lost",
		`"food": [{"at": "2,0"}]`: "under the snake", `"food": [{}]`: `"at" is missing`, `"food": {}`: "a list",
		`"food": [{"at": "0,1"}, {"at": "0,1"}]`: "entry 2", `"random": "00"`: "random state", `"vars": {"%": 1}`: "%",
		`"rules": ["turbo"]`: `the rule "turbo"`, `"rules": ["zen", "zen"]`: `two rules are named "zen"`,
		`"speed": {"kind": "custom"}`: "custom speed curve", `"speed": {"kind": "constant"}`: "interval",
		`"speed": {"kind": "constant", "start": "1s", "every": 2}`: "a field", `"growth": 2000`: "WithGrowth(2000)",
		`"vars": {"%61": 1}`:        `must be written "a"`,
		`"version": 2, "marks": []`: "an object", `"version": 2, "marks": {"ice": 1}`: `"marks" cannot be this number`, `"version": 2, "marks": {"ice": "4,0"}`: "(4,0) is off",
		`"version": 2, "marks": {"": "0,1"}`: "a kind", `"version": 2, "marks": {"ice": "0,1", "mud": "0,1"}`: "two marks",
		`"version": 2, "portals": [{"a": "0,0"}]`: `"b" is missing`, `"version": 2, "portals": [{"a": "0,0", "b": "1,1"}]`: "2 apart",
		`"heading": "action"`: "heading", `"heading": "north"`: `load: unknown direction "north"`, `"body": "LA"`: "'A' at position 2",
		`"version": 3, "speed": {"kind": "turn-based"}`:    "interval",
		`"walls": [` + strings.Repeat(`"",`, 1024) + `""]`: "more than 1024 entries",
	} {
		var fields map[string]json.RawMessage
		require.NoError(t, json.Unmarshal(file.Bytes(), &fields))
		require.NoError(t, json.Unmarshal([]byte("{"+edit+"}"), &fields))
		data, _ := json.Marshal(fields)
		_, err := load(string(data))
		assert.ErrorIs(t, err, snake.ErrInvalid, edit)
		assert.ErrorContains(t, err, want, edit)
	}
	whole := strings.TrimSpace(file.String())
	bad := []string{whole + "{}", "[]", "null", `{"name": "x"}`, "GIF89a", strings.Replace(whole, "{", `{"score": 9,`, 1)}
	for n := range len(whole) {
		bad = append(bad, whole[:n])
	}
	for _, text := range bad {
		_, err := load(text)
		assert.ErrorIs(t, err, snake.ErrInvalid, text)
	}
}

func TestStepsStopWhereAFileCanHoldThem(t *testing.T) {
	g, err := load(regexp.MustCompile(`"steps": \d+`).ReplaceAllString(golden(t, "save-v1.json"), `"steps": 4611686018427387904`))
	require.NoError(t, err)
	g, _ = gametest.Play(g, "SS")
	gametest.Reload(t, g, knownRules)
}

func TestANewerFileIsErrVersion(t *testing.T) {
	_, err := load(`{"format": "snake-save", "version": 4, "width": "anything"}`)
	assert.ErrorIs(t, err, snake.ErrVersion)
	_, err = loadReplay(`{"format": "snake-replay", "version": 4}`)
	assert.ErrorIs(t, err, snake.ErrVersion)
}

func TestLoadTakesOnlyCodeFromOptions(t *testing.T) {
	curve := snake.WithSpeed(snake.SpeedFunc(func(int) time.Duration { return time.Hour }))
	assert.Equal(t, time.Hour, gametest.Reload(t, gametest.New(t, curve), curve).Interval())
	g := gametest.Reload(t, gametest.New(t, snake.WithSeed(math.MaxUint64)), curve, knownRules, snake.WithSize(0, 0), snake.WithSeed(9))
	assert.Equal(t, 150*time.Millisecond, g.Interval())
}

func TestReplays(t *testing.T) {
	r := snake.Replay{Start: gametest.Draw(t, "0*. ..."), Moves: gametest.Moves("R?R")}
	var file strings.Builder
	require.NoError(t, r.Save(&file))
	for moves, want := range map[string]string{"RSRR": "over after 3 moves", "RS": "recorded outcome", "RDR": "recorded outcome", "RS!": "'!'"} {
		_, err := loadReplay(strings.Replace(file.String(), "RSR", moves, 1))
		assert.ErrorIs(t, err, snake.ErrInvalid)
		assert.ErrorContains(t, err, want)
	}

	r.Moves = append(r.Moves, snake.Up)
	assert.ErrorContains(t, r.Save(io.Discard), "over after 3 moves")
	steps := 0
	for g := range r.All() {
		steps++
		assert.Equal(t, steps, g.Steps())
	}
	assert.Equal(t, 3, steps)
}

type endless struct{ read int }

func (e *endless) Read(p []byte) (int, error) {
	e.read += len(p)
	return len(p), nil
}

func TestLimits(t *testing.T) {
	var source endless
	_, err := snake.Load(&source)
	assert.ErrorContains(t, err, "64 MiB")
	assert.Equal(t, 64<<20+1, source.read)
	_, err = snake.Load(iotest.ErrReader(io.ErrClosedPipe))
	assert.ErrorIs(t, err, io.ErrClosedPipe)

	g := gametest.New(t, snake.WithWrap(true))
	assert.ErrorContains(t, snake.Replay{Start: g, Moves: make([]snake.Direction, 1<<24+1)}.Save(io.Discard), "limit is 16777216")
	if !testing.Short() {
		assert.ErrorContains(t, g.Kill(snake.Cause(strings.Repeat("\x00", 11<<20))).Save(io.Discard), "64 MiB")
		_, err = loadReplay(strings.Replace(golden(t, "replay-v1.json"), `"moves": "`, `"moves": "`+strings.Repeat("S", 1<<24), 1))
		assert.ErrorContains(t, err, "limit is 16777216")
	}
}

// costlyFiles are small files that a careless reader would take long over.
func costlyFiles(tb testing.TB) map[string]string {
	save := func(save func(io.Writer) error) string {
		var file strings.Builder
		require.NoError(tb, save(&file))
		return file.String()
	}
	deaths := func(opts ...snake.Option) string {
		g := gametest.New(tb, append(opts, snake.WithRules(mode.Lives()), snake.WithAppleCount(0))...)
		return save(snake.Replay{Start: g.SetVar("lives", 9999), Moves: gametest.Moves(strings.Repeat("U", 10_000))}.Save)
	}
	var corridor []point
	for x := range 1024 {
		corridor = append(corridor, pt(x, 3), pt(x, 6))
	}
	late := gametest.New(tb, snake.WithSize(100, 100), snake.WithWrap(true), snake.WithAppleCount(0))
	late = must(load(strings.Replace(save(late.Save), `"steps": 0`, `"steps": 8796093022208`, 1)))
	for i := range 4096 {
		late = must(late.PlaceFood(snake.Food{At: pt(i%100, i/100), ExpiresAt: math.MaxInt}))
	}
	var vars strings.Builder
	for i := range 550_000 {
		fmt.Fprintf(&vars, `"%x":1,`, i)
	}
	return map[string]string{
		"late-food":       save(snake.Replay{Start: late, Moves: make([]snake.Direction, 100_000)}.Save),
		"narrow-deaths":   deaths(snake.WithSize(1024, 2)),
		"corridor-deaths": deaths(snake.WithSize(1024, 10), snake.WithWalls(corridor...)),
		"variables":       strings.Replace(save(snake.Replay{Start: gametest.New(tb)}.Save), `"vars": {`, `"vars": {`+vars.String()+`"":1`, 1),
	}
}

func BenchmarkCostlyFiles(b *testing.B) {
	for name, text := range costlyFiles(b) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, err := loadReplay(text)
				require.NoError(b, err)
			}
		})
	}
}

func TestFoodExpiresOnTimeHoweverLate(t *testing.T) {
	if math.MaxInt == math.MaxInt32 {
		t.Skip("no int is that late")
	}
	var file strings.Builder
	require.NoError(t, gametest.Draw(t, "0.. ...", snake.WithWrap(true)).Save(&file))
	g := must(load(strings.Replace(file.String(), `"steps": 0`, `"steps": 8796093022208`, 1)))
	g = must(g.PlaceFood(snake.Food{At: pt(0, 1), ExpiresAt: g.Steps() + 100}))
	assert.Zero(t, testing.AllocsPerRun(98, func() { g, _ = g.Step(snake.Right) }))
	_, events := g.Step(snake.Right)
	assert.Equal(t, "[expired apple at (0,1)]", fmt.Sprint(events))
}

func checkLoaded(t *testing.T, g snake.Game) {
	if g.Board().Width()*g.Board().Height() < 2000 {
		require.NoError(t, gametest.Valid(g))
		gametest.Exercise(t, g, 5, knownRules)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(golden(f, "save-v1.json"))
	f.Add(golden(f, "save-v2.json"))
	f.Add(golden(f, "save-v3.json"))
	f.Fuzz(func(t *testing.T, text string) {
		if g, err := load(text); err == nil {
			checkLoaded(t, g)
		}
	})
}

func FuzzLoadReplay(f *testing.F) {
	f.Add(golden(f, "replay-v1.json"))
	f.Add(golden(f, "replay-v1-zen.json"))
	f.Add(golden(f, "replay-v2.json"))
	f.Add(golden(f, "replay-v3.json"))
	f.Fuzz(func(t *testing.T, text string) {
		if r, err := loadReplay(text); err == nil {
			checkLoaded(t, r.End())
			require.NoError(t, r.Save(io.Discard))
		}
	})
}
