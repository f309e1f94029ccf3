package level_test

import (
	"strings"
	"testing"

	"example.com/snake"
	"example.com/snake/level"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// blame returns what an error says of its key and place.
func blame(t *testing.T, err error) level.Error {
	t.Helper()
	var e *level.Error
	require.ErrorAs(t, err, &e)
	require.ErrorIs(t, e.Err, snake.ErrInvalid)
	return level.Error{Key: e.Key, Line: e.Line, Column: e.Column}
}

func TestErrorNamesKeyAndPlace(t *testing.T) {
	for text, want := range map[string]level.Error{
		"\n Colour: red":       {Key: "colour", Line: 2, Column: 2},
		"wrap: no\nWRAP: no":   {Key: "wrap", Line: 2, Column: 1},
		"speed: 0s":            {Key: "speed", Line: 1, Column: 8},
		">.\n..\nwrap: no":     {Key: "wrap", Line: 3, Column: 1},
		"start: 1,0\n.#.\n...": {Key: "start", Line: 1, Column: 8},
		"heading: up\n@.\n..":  {Key: "heading", Line: 1, Column: 10},
		"length: 4\n>.\n..":    {Key: "length", Line: 1, Column: 9},
		"...\n.#.":             {Line: 2, Column: 2},
		"\n>.#*\n..#.":         {Line: 2, Column: 4},
		"\xff\xfe>":            {},
	} {
		_, err := level.Parse(strings.NewReader(text))
		assert.Equal(t, want, blame(t, err), text)
	}
}

func TestWithBlamesAKey(t *testing.T) {
	base := parse(t, ">..#\n...#")
	for key, value := range map[string]string{
		"growth": "x", "colour": "red", "size": "2x2", "start": "1,1", "heading": "up", "length": "0", "modes": "turbo",
	} {
		_, err := base.With(map[string]string{strings.ToUpper(key): value})
		assert.Equal(t, level.Error{Key: key}, blame(t, err))
	}
}

func TestZeroErrorIsHarmless(t *testing.T) {
	for _, e := range []*level.Error{nil, {}} {
		assert.EqualError(t, e, "level: invalid level")
		assert.NoError(t, e.Unwrap())
	}
}
