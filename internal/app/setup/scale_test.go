package setup

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/snake/ui"
)

func TestAScaleSuitsEachLevel(t *testing.T) {
	app, err := NewApp(ui.App{})
	require.NoError(t, err)
	for _, test := range []struct{ level, key, value, want string }{
		{"classic", "speed", "slow", "stepped 225ms 15ms 90ms 5"},
		{"arcade", "speed", " Fast", "accelerating 260ms 1.3ms 65ms"},
		{"orchard", "speed", "slow", "210ms"},
		{"classic", "size", "small", "12x12"},
		{"ladder", "size", "large", "45x45"},
		{"rooms", "size", "small", ""},
		{"rooms", "size", "large", ""},
	} {
		c, err := app.Check(Choice{Level: test.level, Keys: map[string]string{test.key: test.value}})
		require.NoError(t, err, test)
		assert.Equal(t, test.want, c.KeyedLevel.Key(test.key), test)
	}
}

func TestARefusalNamesNoLineOfAFileThatThePlayerNeverSaw(t *testing.T) {
	app, err := NewApp(ui.App{})
	require.NoError(t, err)
	_, err = app.Check(Choice{Level: "arcade", Keys: map[string]string{"size": "4x4"}})
	assert.EqualError(t, err, "the start 5,5 is off the 4x4 board")
}

func TestKeysForOneBoardDoNotReachTheNextLevel(t *testing.T) {
	app, err := NewApp(ui.App{Levels: fstest.MapFS{"a": {Data: []byte("goal: 1")}, "b": {Data: []byte("..>.......*\n...........")}}})
	require.NoError(t, err)
	first, err := app.Check(Choice{Keys: map[string]string{"size": "8x8", "apples": "3", "wrap": "yes", "speed": "slow"}})
	require.NoError(t, err)
	next, err := first.Next()
	require.NoError(t, err)
	assert.Equal(t, map[string]string{"speed": "slow"}, next.Keys)
	assert.True(t, next.Sample.WinOnClear())
}

func TestAScaledSpeedKeepsStagesOfAnyLength(t *testing.T) {
	app := appOf(t, ui.App{Keys: keys{"speed": "stepped 200ms 20ms 100ms 2500"}})
	c, err := app.Check(Choice{Keys: keys{"speed": "slow"}})
	require.NoError(t, err)
	assert.Equal(t, "stepped 300ms 30ms 150ms 2500", c.KeyedLevel.Key("speed"))
}
