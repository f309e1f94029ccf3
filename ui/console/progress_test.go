package console

import (
	"os"
	"testing"
	"testing/fstest"

	"example.com/snake/internal/app/scores"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestProgressMovesBetweenComputersByAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	computerWith := func(wins ...string) {
		for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
			t.Setenv(name, t.TempDir())
		}
		_, problem := scores.OpenProgress().Add("Trip", wins...)
		require.NoError(t, problem)
	}
	level := &fstest.MapFile{Data: []byte("size: 9x9")}
	app := ui.App{Title: "Trip", Campaign: true, Levels: fstest.MapFS{"1-a": level, "2-b": level, "3-c": level}}
	run := func(args ...string) error { return Run(t.Context(), app, args) }

	computerWith()
	assert.ErrorContains(t, run("-export-progress", "wins.json"), "no level of Trip has been won")
	assert.NoFileExists(t, "wins.json")
	computerWith("7-a")
	require.NoError(t, run("-export-progress", "wins.json"))
	computerWith("2-b")
	require.NoError(t, run("-export-progress", "wins.json"), "the file keeps the wins that it has")
	computerWith("3-c")
	require.NoError(t, run("-import-progress", "wins.json"))
	won, _ := scores.OpenProgress().Sync("Trip")
	assert.Equal(t, []string{"1-a", "2-b", "3-c"}, won)

	for text, want := range map[string]string{
		"milk\neggs":                              "it is not a file of progress",
		`{"format":"snake-save"}`:                 "it is not a file of progress",
		`{"format":"snake-progress"`:              "it is damaged",
		`{"format":"snake-progress","version":9}`: "it is from a newer version",
	} {
		require.NoError(t, os.WriteFile("other", []byte(text), 0o666))
		assert.ErrorContains(t, run("-import-progress", "other"), "other: "+want)
		assert.ErrorContains(t, run("-export-progress", "other"), "other was not written: "+want)
		kept, _ := os.ReadFile("other")
		assert.Equal(t, text, string(kept))
	}
	app.Title = "Another"
	assert.ErrorContains(t, run("-import-progress", "wins.json"), "no win on a level of Another")
}
