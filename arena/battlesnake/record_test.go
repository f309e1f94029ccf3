package battlesnake_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/arena/battlesnake"
	"example.com/snake/internal/versus/snakewire"
)

var update = flag.Bool("update", false, "write the golden file again")

const goldenFile = "testdata/game.jsonl"

func golden(t testing.TB) string {
	data, err := os.ReadFile(goldenFile)
	require.NoError(t, err)
	return string(data)
}

func save(t testing.TB, r battlesnake.Record) string {
	t.Helper()
	var file strings.Builder
	require.NoError(t, r.Save(&file))
	return file.String()
}

func load(t testing.TB, text string) battlesnake.Record {
	t.Helper()
	r, err := battlesnake.LoadRecord(strings.NewReader(text))
	require.NoError(t, err)
	return r
}

func zipped(text string) string {
	var file bytes.Buffer
	w, _ := gzip.NewWriterLevel(&file, gzip.BestSpeed)
	w.Write([]byte(text))
	w.Close()
	return file.String()
}

func TestGoldenFile(t *testing.T) {
	const ms = time.Millisecond
	g := newGame(t, 3, arena.WithSize(5, 4), arena.WithFood(0, 0), arena.WithPosition(arena.Position{
		Snakes: []arena.Placement{{Body: cells(0, 0, 0, 0, 0, 0)}, {Body: cells(0, 2, 0, 2, 0, 2)}, {Body: cells(4, 2, 4, 2, 4, 2)}},
		Food:   cells(1, 2), Hazards: cells(3, 2, 3, 2),
	}))
	second, _ := g.Step(snake.Up, snake.Right, snake.Left)
	last, _ := second.Step(snake.Up, snake.Right, snake.Left)
	want := battlesnake.Record{
		Turns: []arena.Game{g, second, last}, Names: []string{"one", "two", "three"}, Timeout: 250 * ms,
		Latency: [][]time.Duration{{0, 0, 0}, {0, 12 * ms, 250 * ms}, {0, 3 * ms, 0}},
	}
	if *update {
		require.NoError(t, os.WriteFile(goldenFile, []byte(save(t, want)), 0o666))
	}
	assert.Equal(t, golden(t), save(t, want))

	got := load(t, golden(t))
	require.Len(t, got.Turns, 3)
	for i, g := range got.Turns {
		assert.Equal(t, want.Turns[i].Position(), g.Position())
		assert.True(t, g.Board() == got.Turns[0].Board(), "a front-end draws the board once")
	}
	got.Turns = want.Turns
	assert.Equal(t, want, got)
}

func TestRecordsSurviveTheFile(t *testing.T) {
	deaths, known := 0, 0
	for name, opts := range rulesets {
		for seed := range uint64(5) {
			turns := wanderings(newGame(t, 4, append(opts, arena.WithSize(7, 7), arena.WithSeed(seed))...))
			file := save(t, battlesnake.Record{Turns: turns})
			assert.Contains(t, file, `"ruleset":{"name":"`+name+`"`)
			got := load(t, file)
			require.Len(t, got.Turns, len(turns))
			for n := range turns {
				require.Equal(t, visible(turns[n]), visible(got.Turns[n]))
			}

			// The official CLI's "you" need not be the snake that died.
			var bare strings.Builder
			for _, g := range turns {
				fmt.Fprintln(&bare, request(t, "g", g, -1))
			}
			last := len(turns) - 1
			for _, read := range []arena.Game{got.Turns[last], load(t, bare.String()).Turns[last]} {
				for i, want := range turns[last].Position().Snakes {
					if got := read.Position().Snakes[i]; want.Cause != "" {
						assert.Equal(t, want.Body, got.Body)
						assert.Contains(t, []snake.Cause{want.Cause, battlesnake.Trapped, battlesnake.Unknown}, got.Cause, "%s, seed %d", name, seed)
						assert.Contains(t, []int{want.KilledBy, -1}, got.KilledBy)
						if deaths++; got.Cause == want.Cause {
							known++
						}
					}
				}
			}
		}
	}
	assert.Greater(t, known, deaths*2/3)
}

func TestARecordGoesThroughJSON(t *testing.T) {
	data, err := json.Marshal(load(t, golden(t)))
	require.NoError(t, err)
	var got battlesnake.Record
	require.NoError(t, json.Unmarshal(data, &got))
	assert.Equal(t, golden(t), save(t, got))
}

func TestCausesOfDeath(t *testing.T) {
	const up, right, down, left = snake.Up, snake.Right, snake.Down, snake.Left
	far := cells(6, 6, 5, 6, 4, 6)
	for name, c := range map[string]struct {
		bodies [][]snake.Point
		moves  []snake.Direction
		you    int // on the last line
		want   snake.Cause
		by     int
	}{
		"only the wall fits": {[][]snake.Point{cells(0, 3, 1, 3, 2, 3), far}, []snake.Direction{left, up}, 1, snake.HitWall, -1},
		"only the neck fits": {[][]snake.Point{cells(2, 3, 3, 3, 4, 3), far}, []snake.Direction{right, up}, 1, snake.HitSelf, 0},
		"the neck, as told":  {[][]snake.Point{cells(0, 3, 1, 3, 2, 3), far}, []snake.Direction{right, up}, 0, snake.HitSelf, 0},
		"a body":             {[][]snake.Point{cells(5, 5, 5, 4, 5, 3), cells(4, 6, 5, 6, 6, 6)}, []snake.Direction{down, left}, 1, arena.HitSnake, 1},
		"a head":             {[][]snake.Point{cells(2, 3, 1, 3, 0, 3), cells(4, 3, 5, 3, 6, 3, 6, 4)}, []snake.Direction{right, left}, 1, arena.HeadOn, 1},
		"two heads":          {[][]snake.Point{cells(2, 3, 1, 3, 0, 3), cells(4, 3, 5, 3, 6, 3)}, []snake.Direction{right, left}, -1, arena.HeadOn, 1},
		"wall or body":       {[][]snake.Point{cells(3, 0, 2, 0, 1, 0), cells(3, 2, 3, 1, 4, 1)}, []snake.Direction{up, down}, 1, battlesnake.Unknown, -1},
		"no way out":         {[][]snake.Point{cells(0, 0, 1, 0, 2, 0), cells(0, 2, 0, 1, 1, 1)}, []snake.Direction{up, down}, 1, battlesnake.Trapped, -1},
		"no way out, told":   {[][]snake.Point{cells(0, 0, 1, 0, 2, 0), cells(0, 2, 0, 1, 1, 1)}, []snake.Direction{down, down}, 0, arena.HitSnake, 1},
	} {
		before := laidOut(t, c.bodies...)
		after, _ := before.Step(c.moves...)
		dead := load(t, request(t, "g", before, 1)+request(t, "g", after, c.you)).Turns[1].Snake(0)
		by, _ := dead.KilledBy()
		assert.Equal(t, c.want, dead.Cause(), name)
		assert.Equal(t, c.by, by, name)
	}

	before := laidOut(t, cells(0, 3, 1, 3, 2, 3), far, cells(3, 0, 4, 0, 5, 0))
	second, _ := before.Step(left, up, left)
	third, _ := second.Step()
	dead := load(t, request(t, "g", before, 1)+request(t, "g", third, 1)).Turns[1].Snake(0)
	assert.Equal(t, battlesnake.Unknown, dead.Cause(), "a turn is missing")
	dead = load(t, request(t, "g", before, 1)+request(t, "g", third, 0)).Turns[1].Snake(0)
	assert.Equal(t, snake.HitWall, dead.Cause(), "a turn is missing, but the last move is told")
}

func TestRecordAsPeopleSaveIt(t *testing.T) {
	clean := golden(t)
	lines := strings.SplitAfter(clean, "\n")
	for name, text := range map[string]string{
		"gzipped":               zipped(clean),
		"BOM, CRLF, blank rows": "\ufeff\r\n" + strings.ReplaceAll(clean, "\n", " \r\n\r\n"),
		"UTF-16":                "\xff\xfe" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00",
		"pretty-printed":        strings.ReplaceAll(clean, `,"`, ",\n  \""),
		"each turn twice":       lines[1] + lines[1] + lines[2] + lines[2] + lines[3] + lines[3],
		"the result first":      lines[4] + strings.Join(lines[:4], ""),
		"a long first key":      strings.Replace(lines[1], "{", `{"format": "`+strings.Repeat("x", 9000)+`",`, 1) + lines[2] + lines[3],
		"requests alone":        strings.Join(lines[1:4], ""),
	} {
		assert.Equal(t, save(t, load(t, clean)), save(t, load(t, text)), name)
		assert.True(t, snakewire.IsGame([]byte(text)), name)
	}

	var replay bytes.Buffer
	require.NoError(t, arena.Replay{Start: newGame(t, 2)}.Save(&replay))
	assert.False(t, snakewire.IsGame(replay.Bytes()))
	for _, text := range []string{"", "{}", "size: 7x7", `title: "board"`} {
		assert.False(t, snakewire.IsGame([]byte(text)), text)
	}
	assert.True(t, snakewire.IsGame([]byte(`{"turn": 3, "board": {}}`)))
}

// ladder returns testdata/ladder.json, with each old text replaced by the new.
func ladder(t testing.TB, oldNew ...string) string { return edited(t, "testdata/ladder.json", oldNew) }

func TestLadderGame(t *testing.T) {
	require.True(t, snakewire.IsGame([]byte(ladder(t))))
	r, err := snakewire.ReadGame(strings.NewReader(ladder(t)))
	require.NoError(t, err)
	assert.Equal(t, []string{"Asp", "Boa", "Cobra"}, r.Names)
	assert.Equal(t, 250*time.Millisecond, r.Timeout)
	assert.Equal(t, []time.Duration{0, 41 * time.Millisecond, 0}, r.Latency[1])
	assert.Equal(t, arena.Settings{Hunger: true, MinFood: 2, FoodChance: 20, HazardDamage: 30, ShrinkEvery: 40}, r.Turns[0].Settings())
	assert.Equal(t, []snakewire.Death{
		{Snake: 0, Index: 1, Turn: 8, Fates: []snakewire.Fate{{Cause: arena.HitSnake, By: 1, Move: snake.Down}}},
		{Snake: 2, Index: 2, Turn: 9, Fates: []snakewire.Fate{{Cause: "squad-eliminated", By: -1, Move: snake.Up}}},
	}, r.Deaths)
	last := r.Turns[2]
	assert.Equal(t, arena.Placement{Body: cells(0, 0, 1, 0, 2, 0), Cause: arena.HitSnake, KilledBy: 1, Heading: snake.Down}, last.Position().Snakes[0])
	winner, _ := last.Winner()
	assert.Equal(t, 1, winner)
}

func TestEveryFateThatFitsIsKept(t *testing.T) {
	before := laidOut(t, cells(0, 0, 1, 0, 2, 0), cells(0, 2, 0, 1, 1, 1))
	after, _ := before.Step(snake.Up, snake.Down)
	r, err := snakewire.ReadGame(strings.NewReader(
		strings.Replace(request(t, "g", before, 1), `"turn":0`, `"turn":50`, 1) + strings.Replace(request(t, "g", after, 1), `"turn":1`, `"turn":51`, 1)))
	require.NoError(t, err)
	assert.Equal(t, []snakewire.Death{{Snake: 0, Index: 1, Turn: 51, Fates: []snakewire.Fate{
		{Cause: snake.HitWall, By: -1, Move: snake.Up},
		{Cause: arena.HitSnake, By: 1, Move: snake.Down},
		{Cause: snake.HitWall, By: -1, Move: snake.Left},
	}}}, r.Deaths)
}

func TestLoadRecordNamesWhatIsWrong(t *testing.T) {
	clean := golden(t)
	lines := strings.SplitAfter(clean, "\n")
	var huge strings.Builder
	for turn := range 600 {
		fmt.Fprintf(&huge, `{"turn":%d,"board":{"width":256,"height":256,"snakes":[{"id":"a","health":1,"body":[{"x":0,"y":0}]}]}}`, turn)
	}
	wrong := map[string]string{
		"has no turns":                                             lines[0] + lines[4],
		"line 1: not JSON":                                         "INFO Ruleset: standard\n" + clean,
		"line 1: this is not a Battlesnake":                        `{"format": "snake-replay"}`,
		"line 3: the JSON is cut short":                            lines[0] + lines[1] + lines[2][:100],
		"line 6: a second game":                                    clean + clean,
		"line 2: a second game":                                    lines[1] + sample(t),
		"line 3: turn 0 comes after turn 1":                        lines[0] + lines[2] + lines[1],
		"line 4: the rules, the board's":                           lines[0] + lines[1] + "\n" + strings.ReplaceAll(lines[2], "snake-1", "new"),
		"line 2: board.snakes[0].health is":                        strings.ReplaceAll(clean, `"health":100`, `"health":0`),
		"line 2: turn 0 comes a second time":                       lines[1] + strings.Replace(lines[1], `"health":100`, `"health":9`, 1),
		`no "game" with a "Width"`:                                 `{"Frames": []}`,
		"the frame of turn 8: impossible game: food: (9,0) is off": ladder(t, `"Food": []`, `"Food": [{"X": 9, "Y": 0}]`),
		`frame 1: Turn must be a whole`:                            ladder(t, `"Turn": 7`, `"Turn": true`),
		"a second game starts":                                     ladder(t) + ladder(t),
		"line 3: board.snakes[0] comes back":                       lines[1] + lines[2] + strings.Replace(lines[1], `"turn":0`, `"turn":2`, 1),
		"gzipped file is damaged":                                  zipped(clean)[:200],
		"too long":                                                 huge.String(),
	}
	if !testing.Short() {
		wrong["limit of 64 MiB"] = strings.Repeat(zipped(strings.Repeat(" ", 1<<20)), 65)
	}
	for want, text := range wrong {
		r, err := battlesnake.LoadRecord(strings.NewReader(text))
		assert.ErrorContains(t, err, want)
		assert.ErrorIs(t, err, snake.ErrInvalid, want)
		assert.Zero(t, r, want)
	}
}

func TestSaveRefusesWhatCannotBeRead(t *testing.T) {
	g := newGame(t, 2)
	other, _ := newGame(t, 3).Step()
	for want, turns := range map[string][]arena.Game{
		"no turns":                      nil,
		"zero Game":                     {{}},
		"walls or portals":              {walledGame(t)},
		"Turns[1] is not a later turn":  {g, g},
		"[1] is not a later turn of th": {g, other},
	} {
		var file bytes.Buffer
		err := battlesnake.Record{Turns: turns}.Save(&file)
		assert.ErrorContains(t, err, want)
		assert.ErrorIs(t, err, snake.ErrInvalid)
		assert.Zero(t, file.Len())
	}
}

func TestSaveWritesTheResult(t *testing.T) {
	const nobody = `{"winnerId":"","winnerName":"","isDraw":%v}` + "\n"
	for snakes, draw := range map[int]bool{1: false, 2: true} {
		g := laidOut(t, [][]snake.Point{cells(0, 0), cells(3, 0)}[:snakes]...)
		end, _ := g.Step()
		assert.True(t, strings.HasSuffix(save(t, battlesnake.Record{Turns: []arena.Game{g, end}}), fmt.Sprintf(nobody, draw)))
		assert.True(t, strings.HasSuffix(save(t, battlesnake.Record{Turns: []arena.Game{g}}), fmt.Sprintf(nobody, false)))
	}
}

func FuzzLoadRecord(f *testing.F) {
	f.Add(golden(f))
	f.Add(zipped(golden(f)))
	f.Add(ladder(f))
	f.Add(sample(f) + sample(f, "12", "13", `"id": "a"`, `"id": "b"`))
	f.Fuzz(func(t *testing.T, text string) {
		r, err := battlesnake.LoadRecord(strings.NewReader(text))
		if err != nil {
			require.ErrorIs(t, err, snake.ErrInvalid)
			return
		}
		require.Len(t, r.Names, r.Turns[0].Snakes())
		again := load(t, save(t, r))
		require.True(t, slices.EqualFunc(r.Turns, again.Turns, func(a, b arena.Game) bool {
			return a.String() == b.String() && a.Steps() == b.Steps()
		}))
	})
}
