package match

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/snake"
	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
	"example.com/snake/play"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// quest has three levels on one board, each won by two moves to the right.
func quest() ui.App {
	files := fstest.MapFS{}
	for name, title := range map[string]string{"1": "One", "2": "Two", "10": "Ten"} {
		files[name+".txt"] = &fstest.MapFile{Data: fmt.Appendf(nil, "name: %s\nintro: Go right.\nspeed: turn-based\nlength: 1\n>.*\n...", title)}
	}
	return ui.App{Title: "Quest", Campaign: true, Levels: files}
}

func visit(t *testing.T, app ui.App, records Records, files Files, args string) (*Match, error) {
	checked, err := setup.NewApp(app)
	require.NoError(t, err)
	flags := setup.NewFlags("test", checked)
	flags.AddArena()
	if err := flags.Read(strings.Fields(args), nil); err != nil {
		return nil, err
	}
	return files.Start(t.Context(), flags, records)
}

func mustVisit(t *testing.T, app ui.App, records Records, files Files, args string) *Match {
	s, err := visit(t, app, records, files, args)
	require.NoError(t, err)
	return s
}

func win(s *Match) View {
	s.Do(Right)
	s.Do(Right)
	return s.View()
}

// marks spells the levels: * for won, - for open and # for locked.
func marks(v View) (text string) {
	for _, l := range v.Levels.List {
		text += map[[2]bool]string{{true, false}: "*", {false, false}: "-", {false, true}: "#"}[[2]bool{l.Won, l.Locked}]
	}
	return text
}

func TestACampaignFromStartToEnd(t *testing.T) {
	records := newRecords(t)
	s := mustVisit(t, quest(), records, Files{}, "")
	v := s.View()
	assert.Equal(t, []string{"-##", "Level 1 of 3", "1 apple left"}, []string{marks(v), v.Levels.Place, v.ToGo})
	assert.Equal(t, setup.Brief{Intro: "Go right.", Goal: "Eat every apple to win."}, v.Brief)
	assert.EqualError(t, s.Choose(setup.Choice{Level: "10"}), `the level "Ten" is locked: win "One" first`)

	s.Do(Down)
	s.Do(Rewind)
	assert.Equal(t, play.Running, s.View().Phase, "an undo is no pause")
	v = win(s)
	assert.Equal(t, []string{"*-#", "Two"}, []string{marks(v), v.Next}, "a rewound win counts")

	// The program ends here, with no chance to tidy up.
	s = mustVisit(t, quest(), records, Files{}, "")
	assert.Equal(t, "Two", s.View().Name)
	assert.False(t, win(s).TheEnd)
	require.NoError(t, s.Do(Next))
	v = win(s)
	assert.Equal(t, []any{true, "", "You won! You have finished Quest."}, []any{v.TheEnd, v.Next, v.Ending})

	require.NoError(t, s.Do(ResetProgress))
	assert.Equal(t, []string{"-##", "One"}, []string{marks(s.View()), s.View().Name})
	assert.Equal(t, "-##", marks(mustVisit(t, quest(), records, Files{}, "").View()))
}

func TestACampaignRefusesTheSandbox(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("mine.txt", []byte("size: 9x9"), 0o666))
	records := newRecords(t)
	for _, args := range []string{"-mode lives", "-bot greedy", "-players 2", "-wrap", "-speed 1s", "-level 2", "-level 1,2", "-level mine.txt", "-level classic"} {
		_, err := visit(t, quest(), records, Files{}, args)
		assert.Error(t, err, args)
	}
	s := mustVisit(t, quest(), records, Files{}, "")
	for _, choice := range []setup.Choice{{Keys: map[string]string{"modes": "lives"}}, {With: "lives"}, {Bot: "greedy"}, {Players: "2"}} {
		assert.ErrorContains(t, s.Choose(choice), "Quest has no setting", choice)
	}
	for _, text := range []string{"size: 9x9", ". A <\n. . .", officialGame, written(t, start(t, ui.App{}, "").Save)} {
		assert.ErrorContains(t, s.Open(t.Context(), "", strings.NewReader(text)), "Quest", text)
	}
	assert.Equal(t, "---", marks(mustVisit(t, quest(), records, Files{}, "-unlock -level 10").View()))
}

func TestASaveLeadsOnToTheNextLevel(t *testing.T) {
	t.Chdir(t.TempDir())
	s := mustVisit(t, quest(), newRecords(t), Files{}, "-unlock -level 2")
	s.Do(Right)
	require.NoError(t, Files{Save: "save"}.Write(s))

	records := newRecords(t)
	records.Progress.Add("Quest", "1")
	loaded := mustVisit(t, quest(), records, Files{Load: "save"}, "")
	assert.True(t, s.View().Game.Equal(loaded.View().Game))
	v := win(loaded)
	assert.Equal(t, []string{"Level 2 of 3", "Ten", "**-"}, []string{v.Levels.Place, v.Next, marks(v)})
	require.NoError(t, loaded.Do(Next))

	// A save of any other app has no label, and is known by its board.
	app := ui.App{Levels: fstest.MapFS{"a": {Data: []byte("speed: turn-based\nlength: 1\n>*\n..")}, "b": {Data: []byte("size: 9x9")}}}
	require.NoError(t, Files{Save: "save"}.Write(mustVisit(t, app, newRecords(t), Files{}, "")))
	v = win(mustVisit(t, app, newRecords(t), Files{Load: "save"}, ""))
	assert.Equal(t, []string{"b", "*-"}, []string{v.Next, marks(v)})
}

func TestACampaignGoesOnBesideDamagedProgress(t *testing.T) {
	path := filepath.Join(t.TempDir(), "progress.json")
	require.NoError(t, os.WriteFile(path, []byte("{"), 0o666))
	s := mustVisit(t, quest(), Records{newRecords(t).Scores, scores.ProgressIn(scores.File(path))}, Files{}, "")
	v := win(s)
	assert.Equal(t, "*-#", marks(v))
	assert.Contains(t, v.Levels.Notice, "progress.json is damaged")
	assert.Error(t, s.Do(ResetProgress))
	text, _ := os.ReadFile(path)
	assert.Equal(t, "{", string(text))
}

func TestTheActionKeyIsThereOnlyIfTheAppNamesIt(t *testing.T) {
	for labels, score := range map[[2]string]int{{"", ""}: 0, {"Cheat", ""}: 5, {"", "Cheat"}: 5} {
		app := quest()
		app.Action = labels[0]
		app.Modes = []ui.Mode{{On: true, Action: labels[1], Rule: snake.Rule{Name: "cheat", Step: func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
			return g.AddScore(5 * map[snake.Direction]int{snake.Action: 1}[dir]), nil
		}}}}
		s := mustVisit(t, app, newRecords(t), Files{}, "")
		s.Do(OnWASD + Action)
		assert.Equal(t, score, s.View().Score)
	}
}

func TestAResetLeavesNoWayToALockedLevel(t *testing.T) {
	records := newRecords(t)
	s := mustVisit(t, quest(), records, Files{}, "")
	win(s)
	require.NoError(t, s.Do(Next))
	win(s)
	other := mustVisit(t, quest(), records, Files{}, "")
	require.NoError(t, other.Do(ResetProgress))
	s.Refresh()
	assert.Equal(t, []any{"One", false}, []any{s.View().Name, s.View().CanGoBack})
	win(s)
	require.NoError(t, s.Do(Next))
	s.Do(Right)

	require.NoError(t, s.Do(ResetProgress))
	require.NoError(t, s.Do(Back))
	assert.Equal(t, []any{"One", false}, []any{s.View().Name, s.View().CanGoBack})
}
