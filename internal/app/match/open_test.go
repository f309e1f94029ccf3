package match

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"
	"unicode/utf16"

	"example.com/snake"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
	"example.com/snake/play"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func written(t *testing.T, write func(io.Writer) error) string {
	var file strings.Builder
	require.NoError(t, write(&file))
	return file.String()
}

func open(t *testing.T, s setup.Choice, text string) (*Match, error) {
	m, err := New(s, newRecords(t))
	require.NoError(t, err)
	return m, m.Open(t.Context(), "file\x1b", strings.NewReader(text))
}

// spellings returns a text as several editors would save it.
func spellings(text string) []string {
	windows := "\ufeff\r\n" + strings.ReplaceAll(text, "\n", "\r\n")
	var wide []byte
	for _, unit := range utf16.Encode([]rune(windows)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	return []string{text, windows, string(wide)}
}

// officialGame is a game file of the Battlesnake CLI, in which the second snake
// runs off the top.
const officialGame = `{"id":"g","ruleset":{"name":"standard","settings":{}},"timeout":500}
{"game":{"id":"g","ruleset":{"name":"standard"}},"turn":0,"board":{"width":5,"height":5,"food":[],"hazards":[],"snakes":[` +
	`{"id":"a","name":"Al\u001b","health":90,"body":[{"x":0,"y":1},{"x":0,"y":0}]},{"id":"b","name":"","health":1,"body":[{"x":4,"y":4},{"x":4,"y":3}]}]}}
{"game":{"id":"g","ruleset":{"name":"standard"}},"turn":1,"board":{"width":5,"height":5,"food":[],"hazards":[],"snakes":[` +
	`{"id":"a","name":"Al\u001b","health":89,"body":[{"x":0,"y":2},{"x":0,"y":1}]}]}}
{"winnerId":"a","winnerName":"Al","isDraw":false}
`

func TestEveryKindOfFileOpens(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		app := at(1, func() snake.Event { return shout(func() string { return "Hi" }) })
		one, several := start(t, app, ""), start(t, app, "-players you,easy -seed 1")
		goRight(t, one, 2)
		goRight(t, several, 2)
		for _, c := range []struct {
			text           string
			source         Source
			snakes, toMove int
		}{
			{"modes: own\nsize: 9x9", Fresh, 0, 0},
			{written(t, one.Save), Saved, 0, 0},
			{written(t, one.WriteReplay), Replay, 0, 2},
			{written(t, several.Save), Saved, 2, 0},
			{written(t, several.WriteReplay), Replay, 2, 2},
			{officialGame, Replay, 2, 1},
		} {
			for _, text := range spellings(c.text) {
				m, err := open(t, choiceFor(t, app, ""), text)
				require.NoError(t, err, c.text)
				v := m.View().AtKeyboard()
				assert.Equal(t, []any{"file?", c.source, c.snakes, c.toMove, c.source == Fresh}, []any{v.Name, v.Source, len(v.Players), v.TotalMoves, v.Scored})
				m.Jump(99)
				assert.Equal(t, c.source == Replay, m.View().AtKeyboard().Phase == play.Over)
				require.NoError(t, m.Do(Restart))
				assert.Equal(t, []any{c.source, 0}, []any{m.View().Source, m.View().Moves})
			}
			_, err := open(t, choiceFor(t, app, ""), c.text[:len(c.text)/2-1])
			assert.ErrorIs(t, err, snake.ErrInvalid, c.text)
		}
	})
}

func TestARefusedFileIsExplained(t *testing.T) {
	curved, err := snake.New(snake.WithSpeed(snake.SpeedFunc(func(int) time.Duration { return time.Second })))
	require.NoError(t, err)
	own := start(t, at(1, nil), "")
	for text, want := range map[string]string{
		"{}":                               `"format"`,
		"// mine\n" + written(t, own.Save): `something before its first "{"`,
		"[" + officialGame:                 `something before its first "{"`,
		written(t, curved.Save):            "a speed of its own, which Snake does not have",
		written(t, own.Save):               `the mode "own", which Snake does not have`,
		written(t, own.WriteReplay):        `the mode "own", which Snake does not have`,
		`{"format":"snake-save","version":9,"rules":["new"]}`: "version",
	} {
		_, err := open(t, choiceFor(t, ui.App{}, ""), text)
		assert.ErrorContains(t, err, want)
	}
}

func TestAnEmptyFileIsTheDefaultLevel(t *testing.T) {
	m, err := open(t, choiceFor(t, ui.App{}, ""), "")
	require.NoError(t, err)
	assert.Equal(t, 20, m.View().AtKeyboard().Picture.Board.Width())
}

func FuzzOpen(f *testing.F) {
	f.Add([]byte(officialGame))
	f.Add([]byte("modes: lives\n>*.\n..."))
	f.Add([]byte(`{"format":"snake-replay","version":1,"start":{"rules":["a"]}}`))
	s, err := setup.Stock().Check(setup.Choice{Players: "you,easy"})
	require.NoError(f, err)
	store := scores.In(scores.File(filepath.Join(f.TempDir(), "scores.json")))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := New(s, Records{Scores: store})
		require.NoError(t, err)
		err = m.Open(t.Context(), "file", bytes.NewReader(data))
		var crash *guard.Panic
		require.NotErrorAs(t, err, &crash)
		if err == nil {
			m.Jump(1)
			v := m.View().AtKeyboard()
			assert.NotRegexp(t, `\p{Cc}`, v.Name+v.Ending+v.News)
		}
	})
}

func TestAnOfficialGameIsWatched(t *testing.T) {
	m, err := open(t, choiceFor(t, ui.App{}, ""), officialGame)
	require.NoError(t, err)
	m.Jump(1)
	assert.Regexp(t, `^Al\? won\. [A-Z][a-z]+ starved\.$`, m.View().AtKeyboard().Ending)
	assert.ErrorIs(t, m.WriteReplay(io.Discard), errNoMoves)
	assert.NoError(t, m.WriteGIF(t.Context(), io.Discard, false))
}

func TestAnOpenedLevelKeepsTheChoicesThatFit(t *testing.T) {
	s := choiceFor(t, ui.App{}, "-seed 4 -size 4x4 -growth 2 -bot perfect")
	m, err := open(t, s, ">....\n..#..\n.....")
	require.NoError(t, err)
	kept, err := json.Marshal(m.View().Choice)
	require.NoError(t, err)
	assert.JSONEq(t, `{"level":"","keys":{"growth":"2"},"seed":"4","bot":""}`, string(kept))
	assert.Len(t, s.Keys, 2)

	m, err = open(t, s, written(t, m.Save))
	require.NoError(t, err)
	assert.False(t, m.View().AtKeyboard().HasBot)
}

func TestOpeningAReplayStopsWithItsContext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		laps, onLap := 0, func() {}
		s := choiceFor(t, at(1, func() snake.Event { laps++; onLap(); return snake.Won{} }), "-wrap -apples 0")
		g, _ := s.NewGame()
		replay := written(t, snake.Replay{Start: g, Moves: make([]snake.Direction, 2000)}.Save)

		ctx, cancel := context.WithCancel(t.Context())
		laps, onLap = 0, func() { cancel(); synctest.Wait() }
		m, err := New(s, newRecords(t))
		require.NoError(t, err)
		err = m.Open(ctx, "", strings.NewReader(replay))
		assert.ErrorIs(t, err, context.Canceled)
		assert.Equal(t, 1, laps)
	})
}

func TestFlagsThatWouldLoseAFileAreRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	one, several := start(t, ui.App{}, ""), start(t, ui.App{}, "-players 2")
	for name, text := range map[string]string{
		"my.txt": "size: 9x9", "save": written(t, one.Save), "replay": written(t, one.WriteReplay),
		"arena": written(t, several.Save), "official": officialGame,
	} {
		require.NoError(t, os.WriteFile(name, []byte(text), 0o666))
	}
	require.NoError(t, os.Link("my.txt", "twin"))
	for _, c := range []struct {
		files      Files
		args, want string
	}{
		{Files{Record: "twin"}, "-level classic,my.txt", "my.txt and twin are one file"},
		{Files{Save: "./my.txt"}, "-level my.txt", "two flags"},
		{Files{Save: "./my.txt"}, "", "not a saved game"},
		{Files{Save: "new", Record: "./new"}, "", "one file"},
		{Files{Load: "save", Record: "save"}, "", "it is a saved game, not a replay"},
		{Files{Replay: "replay", Save: "replay"}, "", "it is a replay, not a saved game"},
		{Files{Save: "no/file"}, "", "cannot write no/file"},
		{Files{Replay: "official", Record: "new"}, "", "no moves"},
		{Files{Replay: "replay"}, "-seed 1", "-replay has its own game"},
		{Files{Load: "save"}, "-wrap", "-load has its own set-up"},
		{Files{Load: "replay"}, "", "replay: it is a replay"},
		{Files{Load: "my.txt"}, "", "my.txt: "},
		{Files{Replay: "arena"}, "", "-load"},
		{Files{Load: "official"}, "", "-replay"},
		{Files{Load: "save"}, "-bot nobody", "-bot: unknown bot"},
		{Files{Load: "save"}, "-players 2", "one snake"},
		{Files{Load: "arena"}, "-bot greedy", "several snakes"},
		{Files{Load: "arena"}, "-players you,easy,easy", "it has 2 snakes"},
	} {
		_, err := c.files.Start(t.Context(), flagsFor(t, ui.App{}, c.args), newRecords(t))
		assert.ErrorContains(t, err, c.want)
	}
}

func TestFilesOutliveADeathAndARestart(t *testing.T) {
	t.Chdir(t.TempDir())
	synctest.Test(t, func(t *testing.T) {
		visit := func(f Files, ticks int, restart bool) View {
			m, err := f.Start(t.Context(), flagsFor(t, ui.App{}, ""), newRecords(t))
			require.NoError(t, err)
			v := goRight(t, m, ticks)
			if restart {
				require.NoError(t, m.Do(Restart))
			}
			m.Close()
			require.NoError(t, f.Write(m))
			return v
		}
		visit(Files{Save: "save"}, 2, false)
		before, _ := os.ReadFile("save")
		v := visit(Files{Load: "save", Save: "./save"}, 20, false)
		assert.Equal(t, []any{true, "A saved game is not scored."}, []any{v.Dead, v.Unscored})
		after, _ := os.ReadFile("save")
		assert.True(t, bytes.Equal(before, after))

		visit(Files{Load: "save", Record: "replay"}, 3, true)
		v = visit(Files{Replay: "replay"}, 9, false)
		assert.Equal(t, []any{5, endOfReplay}, []any{v.Game.Steps(), v.Ending})
	})
}
