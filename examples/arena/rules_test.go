package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/arena/battlesnake"
	"example.com/snake/internal/app/setup"
)

func mapFile(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "map")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
	return path
}

func firstGame(t *testing.T, args ...string) arena.Game {
	t.Helper()
	c, err := configure(args, io.Discard)
	require.NoError(t, err)
	g, err := c.start(1)
	require.NoError(t, err)
	return g
}

func TestMapFromALevel(t *testing.T) {
	path := mapFile(t, "apples: 3\nlegend: ~=mark:hazard\n\n#######\n#>.~.<#\n#..~..#\n#.....#\n#######\n")
	g := firstGame(t, "-map", path, "-hazard-damage", "100", "easy", "easy")
	assert.Equal(t, snake.Point{X: 5, Y: 1}, g.Snake(1).Head())
	assert.Equal(t, snake.Left, g.Snake(1).Heading())
	assert.Equal(t, []snake.Point{{X: 3, Y: 1}, {X: 3, Y: 2}}, g.Position().Hazards)
	assert.Equal(t, arena.Settings{Hunger: true, MinFood: 3, FoodChance: 15, HazardDamage: 100, SafeFood: true}, g.Settings())

	for args, want := range map[string]string{"-out games": "no walls or portals", "-gif " + path: "not a GIF"} {
		_, err := configure(append(strings.SplitN(args, " ", 2), "-map", path, "easy"), io.Discard)
		assert.ErrorContains(t, err, want)
	}
}

func TestAWrongMapNamesItsFault(t *testing.T) {
	_, err := configure([]string{"easy", "-map", mapFile(t, "size: huge")}, io.Discard)
	assert.ErrorContains(t, err, "huge")
}

func TestOutRefusesWhatAGameFileWouldLose(t *testing.T) {
	args := []string{"easy", "-map", mapFile(t, "size: 7x7\nlegend: m=mark:mine\n.m.\n.>.")}
	_, err := configure(args, io.Discard)
	require.NoError(t, err)
	_, err = configure(append(args, "-out", t.TempDir()), io.Discard)
	assert.ErrorContains(t, err, `marks of the kind "mine"`)
}

// maze is a turn with a deadly column in the middle.
const maze = `{"game": {"map": "maze", "ruleset": {"name": "wrapped", "settings": {"minimumFood": 4, "hazardDamagePerTurn": 100}}},
	"turn": 9, "board": {"width": 7, "height": 4, "food": [{"x": 0, "y": 0}],
	"hazards": [{"x": 3, "y": 0}, {"x": 3, "y": 1}, {"x": 3, "y": 2}, {"x": 3, "y": 3}], "snakes": [
		{"id": "a", "health": 90, "body": [{"x": 1, "y": 1}, {"x": 1, "y": 2}]},
		{"id": "b", "health": 80, "body": [{"x": 5, "y": 1}, {"x": 5, "y": 2}]}]}}`

func TestMapFromAGameFile(t *testing.T) {
	path := mapFile(t, maze)
	want, _, err := battlesnake.Decode(strings.NewReader(maze))
	require.NoError(t, err)
	assert.Equal(t, want.Position(), firstGame(t, "-map", path, "easy", "easy").Position())
	assert.Equal(t, want.Position().Snakes[:1], firstGame(t, "-map", path, "easy").Position().Snakes)
	assert.Equal(t, want.Position().Hazards, firstGame(t, "-map", path, "easy", "easy", "easy").Position().Hazards)

	g := firstGame(t, "-map", path, "-ruleset", "standard", "-food-chance", "7", "easy", "easy")
	assert.False(t, g.Board().Wraps())
	assert.Equal(t, arena.Settings{Hunger: true, MinFood: 4, FoodChance: 7, HazardDamage: 100, SafeFood: true}, g.Settings())
	snail := mapFile(t, strings.Replace(maze, "maze", "snail_mode", 1))
	for _, rules := range []string{"constrictor", "snail"} {
		assert.Equal(t, []string{"snail"}, firstGame(t, "-map", snail, "-ruleset", rules, "easy").Rules())
	}

	lines, tables, err := command(t.Context(), t, "-map", path, "-games", "4", "-max-turns", "50", "-json", "-out", t.TempDir(), "easy", "easy")
	require.NoError(t, err)
	assert.Contains(t, tables, "4 of 4 wrapped games on map from seed 1")
	for _, r := range results(t, lines) {
		record, err := setup.ReadFile(r.File, battlesnake.LoadRecord)
		require.NoError(t, err)
		assert.Len(t, record.Turns, r.Turns+1)
		for _, g := range record.Turns {
			for food := range g.Food() {
				require.Zero(t, g.Hazard(food.At))
			}
		}
	}
}
