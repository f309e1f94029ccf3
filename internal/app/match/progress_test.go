package match

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/snake/internal/app/scores"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// edition takes levels as "file" or "file=key". Each is won by two moves to the right.
func edition(title string, levels ...string) ui.App {
	files := fstest.MapFS{}
	for _, l := range levels {
		name, key, _ := strings.Cut(l, "=")
		files[name] = &fstest.MapFile{Data: []byte(key + "\nspeed: turn-based\nlength: 1\n>.*\n...")}
	}
	return ui.App{Title: title, Campaign: true, Levels: files}
}

func marksIn(t *testing.T, app ui.App, records Records) string {
	return marks(mustVisit(t, app, records, Files{}, "").View())
}

func TestAWinAndASaveOutliveTheNameOfTheirLevel(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, title := range []string{"Quest", ""} {
		records := newRecords(t)
		s := mustVisit(t, edition(title, "1-ford.txt", "2-hill.txt"), records, Files{}, "")
		s.Do(Right)
		require.NoError(t, Files{Save: "save"}.Write(s))
		s.Do(Right)

		for _, file := range []string{"010_ford.txt", "010_brook.txt=was: ford"} {
			later := edition(title, "005_gate.txt", file, "020_hill.txt", "030_ford again.txt")
			assert.Equal(t, "-*-#", marksIn(t, later, records), file)
			assert.Equal(t, 1, mustVisit(t, later, newRecords(t), Files{Load: "save"}, "-unlock").View().Levels.Current, file)
			assert.Equal(t, 2, mustVisit(t, later, records, Files{}, "-level hill").View().Levels.Current, file)
		}
	}
}

func TestCampaignsWithoutATitleShareNoWin(t *testing.T) {
	records := newRecords(t)
	one, other := edition("", "1.txt", "2.txt"), edition("", "1.txt=wrap: true", "2.txt=wrap: true")
	win(mustVisit(t, one, records, Files{}, ""))
	assert.Equal(t, []string{"*-", "-#"}, []string{marksIn(t, one, records), marksIn(t, other, records)})

	s := mustVisit(t, other, records, Files{}, "")
	win(s)
	require.NoError(t, s.Do(ResetProgress))
	assert.Equal(t, []string{"*-", "-#"}, []string{marksIn(t, one, records), marksIn(t, other, records)})
}

func TestStoredProgressWithoutATitleCounts(t *testing.T) {
	golden, err := os.ReadFile("../scores/testdata/progress-v1-untitled.json")
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "progress.json")
	require.NoError(t, os.WriteFile(path, golden, 0o666))
	records := Records{newRecords(t).Scores, scores.ProgressIn(scores.File(path))}
	s := mustVisit(t, edition("", "01-ford.txt", "02-hill.txt", "03-lake.txt"), records, Files{}, "")
	assert.Equal(t, "**-", marks(s.View()))
	require.NoError(t, s.Do(ResetProgress))
	left, _ := records.Progress.Sync("Snake")
	assert.Equal(t, []string{"elsewhere"}, left)
}
