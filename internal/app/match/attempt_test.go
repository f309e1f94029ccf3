package match

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
	"example.com/snake/play"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// do carries out commands, and returns the view after them.
func do(t *testing.T, m *Match, commands ...Command) View {
	t.Helper()
	for _, c := range commands {
		require.NoError(t, m.Do(c))
	}
	return m.View().AtKeyboard()
}

func TestUndoTakesBackARestart(t *testing.T) {
	m := mustVisit(t, quest(), newRecords(t), Files{}, "")
	assert.False(t, do(t, m, Retry).Can(Rewind))
	first := do(t, m, Down, Right)
	v := do(t, m, Retry, Retry)
	assert.True(t, v.Can(Rewind))
	assert.Contains(t, v.Prompt.Hints, Hint{Rewind, "undo the restart"})

	v = do(t, m, Right, Retry, Rewind)
	assert.Equal(t, []any{1, play.Running}, []any{v.Moves, v.Phase})
	assert.True(t, first.Game.Equal(do(t, m, Rewind, Rewind).Game))
	v = do(t, m, Rewind, Rewind, Rewind)
	assert.Equal(t, []any{0, false}, []any{v.Moves, v.Can(Rewind)})

	v = do(t, m, Right, Right, Next, Rewind)
	assert.Equal(t, []any{"Two", false}, []any{v.Name, v.Can(Rewind)}, "a new level is no restart")
}

func TestAnAttemptGoesOnInAnotherMatch(t *testing.T) {
	app := ui.App{Levels: fstest.MapFS{"a": {Data: []byte("speed: turn-based\nsize: 9x9\napples: 20")}}}
	again := func(args, attempt string) *Match {
		m := mustVisit(t, app, newRecords(t), Files{}, args)
		require.NoError(t, m.TakeUp(t.Context(), []byte(attempt)))
		return m
	}
	for _, last := range []Command{Down, Rewind} {
		left := do(t, again("", ""), Up, Up, Left, last)
		m := again("", left.Attempt)
		v := m.View()
		assert.True(t, left.Game.Equal(v.Game), "the apples fall as they did")
		assert.Equal(t, []any{left.Attempt, left.Assisted, ""}, []any{v.Attempt, v.Assisted, v.Choice.Seed})
		assert.Equal(t, left.Moves-1, do(t, m, Rewind).Moves)

		assert.Zero(t, again("-wrap", left.Attempt).View().Moves)
		assert.Zero(t, again("-seed 1", left.Attempt).View().Moves)
		assert.Zero(t, again("", left.Attempt[1:]).View().Moves)
	}
	assert.Empty(t, win(mustVisit(t, quest(), newRecords(t), Files{}, "")).Attempt)
}

func TestACampaignEndsWithItsLastOutroWhicheverLevelIsWonLast(t *testing.T) {
	app := edition("Quest", "1=outro: Well done", "2", "3=outro: Home at last.")
	m := mustVisit(t, app, newRecords(t), Files{}, "-unlock")
	v := do(t, m, Right, Right)
	assert.Equal(t, []string{"Well done. It took 2 moves.", ""}, []string{v.Prompt.Detail, v.Levels.Ending})

	require.NoError(t, m.Choose(setup.Choice{Level: "3"}))
	v = do(t, m, Right, Right)
	assert.Equal(t, []any{"2", true, "You won!"}, []any{v.Next, v.Can(Next), v.Ending})
	v = do(t, m, Proceed, Right, Right)
	assert.Equal(t, []any{"2", Finish, "Home at last."}, []any{v.Name, v.Proceeds, v.Levels.Ending})
	assert.Equal(t, Next, do(t, m, Restart, Right, Right).Proceeds, "it ends only once")
}

func TestAFileGetsPastNoLock(t *testing.T) {
	t.Chdir(t.TempDir())
	app := edition("Quest", "1", "2")
	app.Levels.(fstest.MapFS)["2"].Data = []byte("speed: turn-based\nlength: 1\n>.*\n..*")
	m := mustVisit(t, app, newRecords(t), Files{}, "-unlock -level 2")
	do(t, m, Right)
	require.NoError(t, Files{Save: "save", Record: "replay"}.Write(m))
	for _, files := range []Files{{Load: "save"}, {Replay: "replay"}} {
		records := newRecords(t)
		_, err := visit(t, app, records, files, "")
		assert.ErrorContains(t, err, `the level "2" is locked`)
		text, _ := os.ReadFile(files.Load + files.Replay)
		m = mustVisit(t, app, records, Files{}, "")
		assert.ErrorContains(t, m.Open(t.Context(), "", strings.NewReader(string(text))), "locked")
		win(m)
		mustVisit(t, app, records, files, "")
	}
}

func TestProgressKeepsTheFewestMoves(t *testing.T) {
	for _, title := range []string{"Quest", ""} {
		records, app := newRecords(t), edition(title, "1-ford=vars: par=2", "2-hill")
		m := mustVisit(t, app, records, Files{}, "")
		assert.Equal(t, "Shortest 2", m.View().Levels.Record)
		assert.Equal(t, "Best 4, shortest 2", do(t, m, Down, Right, Right, Up).Levels.Record)
		longer, err := records.ExportProgress(m.app, nil)
		require.NoError(t, err)
		assert.Equal(t, "Best 2, shortest 2", do(t, m, Rewind, Rewind, Rewind, Rewind, Right, Right).Levels.Record)
		assert.Equal(t, "Best 2, shortest 2", do(t, m, Restart, Down, Right, Right, Up).Levels.Record)
		assert.Equal(t, "Best 2", do(t, m, Next, Right, Right).Levels.Record)
		shorter, err := records.ExportProgress(m.app, longer)
		require.NoError(t, err)
		assert.NotContains(t, string(shorter), "4 moves")

		elsewhere := newRecords(t)
		for i, file := range [][]byte{longer, shorter, longer} {
			require.NoError(t, elsewhere.ImportProgress(m.app, file))
			renamed := mustVisit(t, edition(title, "7-ford=vars: par=2"), elsewhere, Files{}, "")
			assert.Equal(t, either(i == 0, "Best 4, shortest 2", "Best 2, shortest 2"), renamed.View().Levels.Record)
		}
		assert.Equal(t, "Shortest 2", do(t, m, ResetProgress).Levels.Record)
	}
}

func TestAWinFromASaveSetsNoRecord(t *testing.T) {
	t.Chdir(t.TempDir())
	m := mustVisit(t, quest(), newRecords(t), Files{}, "")
	do(t, m, Right)
	require.NoError(t, Files{Save: "save"}.Write(m))
	v := win(mustVisit(t, quest(), newRecords(t), Files{Load: "save"}, ""))
	assert.Equal(t, []string{"*-#", ""}, []string{marks(v), v.Levels.Record})
}

func TestStoredMovesCount(t *testing.T) {
	golden, err := os.ReadFile("../scores/testdata/progress-v1-moves.json")
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "progress.json")
	require.NoError(t, os.WriteFile(path, golden, 0o666))
	records := Records{newRecords(t).Scores, scores.ProgressIn(scores.File(path))}
	list := mustVisit(t, edition("Quest", "1-ford=vars: par=12", "2-hill"), records, Files{}, "").View().Levels.List
	assert.Equal(t, []Level{{"1-ford", "1-ford", true, false, "Best 11, shortest 11"}, {"2-hill", "2-hill", true, false, ""}}, list)
}
