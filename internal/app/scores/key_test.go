package scores_test

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/snake"
	"example.com/snake/internal/app/setup"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func keyOf(t *testing.T, app ui.App, levelText, args string) string {
	checked, err := setup.NewApp(app)
	require.NoError(t, err)
	flags := setup.NewFlags("test", checked)
	require.NoError(t, flags.Read(strings.Fields(args), io.Discard))
	if levelText != "" {
		flags.Level = filepath.Join(t.TempDir(), "level.txt")
		require.NoError(t, os.WriteFile(flags.Level, []byte(levelText), 0o666))
	}
	choice, err := flags.Check()
	require.NoError(t, err)
	return choice.ScoreKey()
}

// These keys are in players' files, so they can never change.
func TestReleasedKeys(t *testing.T) {
	for args, want := range map[string]string{
		"": "20x20-c9751d9eaeec0586",
		"-mode bonus,lives,poison,twin,walls,zen":                     "20x20-8cd32edbf3c5c14a",
		"-size 30x20 -wrap -growth 3 -length 5 -apples 4 -speed 90ms": "30x20-0408b9862e90e6c3",
		"-level orchard -apples 0":                                    "26x16-86ac5e581f07f9d6",
		"-level carnival -mode none":                                  "26x18-c42075825d9d2050",
		"-level rooms -mode lives -seed 7":                            "29x19-3e9d36b645238419",
		"-size 100x80 -apples 300":                                    "100x80-866c998e86ddb16d",
	} {
		assert.Equal(t, want, keyOf(t, ui.App{}, "", args), args)
	}
	assert.Equal(t, keyOf(t, ui.App{}, "", ""), keyOf(t, ui.App{Title: "Snake"}, "", ""))
}

func TestARevisedRuleKeepsItsKey(t *testing.T) {
	rule := snake.Rule{Name: "car", Start: func(g snake.Game) snake.Game { return g }}
	first := keyOf(t, ui.App{Modes: []ui.Mode{{Rule: rule, On: true}}}, "", "")
	rule.Start = func(g snake.Game) snake.Game { return g.SetVar("revision of car", 1) }
	assert.Equal(t, first, keyOf(t, ui.App{Modes: []ui.Mode{{Rule: rule, On: true}}}, "", ""))
}

func TestGamesThatDifferHaveDifferentKeys(t *testing.T) {
	starting := func(name string, fuel int) []ui.Mode {
		start := func(g snake.Game) snake.Game { return g.SetVar("fuel", fuel) }
		return []ui.Mode{{Rule: snake.Rule{Name: name, Start: start}, On: true}}
	}
	const legend = "legend: m=mark:mine i=mark:ice k=food:key c=food:coin\napples: 0\n"
	keys := map[string]string{}
	add := func(name, key string) {
		assert.Empty(t, keys[key], "%s has the same key", name)
		keys[key] = name
	}
	for name, app := range map[string]ui.App{
		"stock": {}, "title": {Title: "A"}, "other title": {Title: "B"},
		"untitled":  {Status: func(snake.Game) string { return "" }},
		"mode":      {Title: "A", Modes: starting("car", 1)},
		"mode name": {Title: "A", Modes: starting("bus", 1)},
		"parameter": {Title: "A", Modes: starting("car", 2)},
	} {
		add(name, keyOf(t, app, "", ""))
	}
	for _, row := range []string{"........", "m.......", "i.......", ".m......", "k.......", "c.......", "#....#..", "1....1.."} {
		add(row, keyOf(t, ui.App{}, legend+"........\n"+row+"\n........\n>.......", ""))
	}
}
