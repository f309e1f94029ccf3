package level_test

import (
	"encoding/json"
	"strings"
	"testing"

	"example.com/snake"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/level"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func with(t *testing.T, l level.Level, key, value string) level.Level {
	l, err := l.With(map[string]string{key: value})
	require.NoError(t, err)
	return l
}

func assertSameLevel(t *testing.T, want, got level.Level) {
	t.Helper()
	assert.True(t, gametest.New(t, want.Options()...).Equal(gametest.New(t, got.Options()...)))
	assert.Equal(t, want.Name, got.Name)
	assert.Equal(t, want.Starts(), got.Starts())
	for _, key := range []string{"author", "intro", "was"} {
		assert.Equal(t, want.Key(key), got.Key(key))
	}
}

func TestALevelSurvivesJSON(t *testing.T) {
	renamed := parse(t, golden(t, "v1"))
	renamed.Name = "Café: <new>"
	levels := []level.Level{
		{}, {Name: "Plain"}, renamed, with(t, renamed, "growth", "7"),
		parse(t, "name=Caf\xe9\nstart\n  #####\n  #@.1#\n  #...#\nend"),
		parse(t, "legend: ;:=wall\n;;;;\n\n:>..\n  ..:"),
	}
	for _, version := range []string{"v1", "v2", "v3", "v4"} {
		levels = append(levels, parse(t, golden(t, version)))
	}
	for _, name := range level.Names() {
		l, err := level.Builtin(name)
		require.NoError(t, err)
		levels = append(levels, l)
	}
	data, err := json.Marshal(levels)
	require.NoError(t, err)
	var back []level.Level
	require.NoError(t, json.Unmarshal(data, &back))
	require.Len(t, back, len(levels))
	for i := range levels {
		assertSameLevel(t, levels[i], back[i])
	}
}

func TestALevelThatNoFileHoldsIsRefused(t *testing.T) {
	for want, l := range map[string]level.Level{
		`the name "a\nwrap: yes"`: {Name: "a\nwrap: yes"},
		`the name " a"`:           {Name: " a"},
		"not Unicode":             {Name: "\xff"},
		`the intro "Hello"`:       with(t, parse(t, "start\n@...\n....\nend"), "intro", "Hello"),
		"another map":             parse(t, "\ufe0f\n>...\n...."),
	} {
		_, err := json.Marshal(l)
		assert.ErrorContains(t, err, want)
		assert.ErrorIs(t, err, snake.ErrInvalid)
	}
}

func TestUnmarshalTakesRulesFromTheLevel(t *testing.T) {
	fog := snake.Rule{Name: "fog", Start: func(g snake.Game) snake.Game { return g.Grow(2) }}
	foggy, err := level.ParseWith(strings.NewReader("modes: fog"), fog)
	require.NoError(t, err)
	data, err := json.Marshal(foggy)
	require.NoError(t, err)

	back := level.Level{Name: "kept"}
	assert.ErrorContains(t, json.Unmarshal(data, &back), "fog")
	assert.Error(t, json.Unmarshal([]byte("{}"), &back))
	assert.Equal(t, "kept", back.Name)

	back, err = level.ParseWith(strings.NewReader(""), fog)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &back))
	assertSameLevel(t, foggy, back)
}

func TestAnErrorKeepsItsCauseInJSON(t *testing.T) {
	_, err := level.Parse(strings.NewReader("wrap: maybe"))
	data, err := json.Marshal(err)
	require.NoError(t, err)
	assert.JSONEq(t, `{"Key": "wrap", "Line": 1, "Column": 7, "Err": "wrap \"maybe\": want yes or no"}`, string(data))
}
