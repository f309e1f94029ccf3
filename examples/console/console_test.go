package main

import (
	"strings"
	"testing"

	"example.com/snake"
	"example.com/snake/internal/gametest"
	"example.com/snake/mode"
	"example.com/snake/play"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestKeysAsTerminalsSendThem(t *testing.T) {
	for input, want := range map[string][]key{
		"\x1b[A\x1b[B\x1bOC\x1bOD": {arrowUp, arrowDown, arrowRight, arrowLeft},
		"WasD":                     {'w', 'a', 's', 'd'},
		"\x1b[1;5Ap":               {arrowUp, 'p'},
		"\x1b[3~\x1b[H\x1bOQq":     {'q'}, // Delete, Home and F2 mean nothing
		"\x1b[[Aé ":                {' '},
		"\x1b\x1b[A\x1bq":          {arrowUp, 'q'},
		"\x1b[\x03\x7f":            {ctrlC, backspace},
	} {
		var d decoder
		var got []key
		for _, b := range []byte(input) {
			if k, ok := d.decode(b); ok {
				got = append(got, k)
			}
		}
		assert.Equal(t, want, got, "%q", input)
	}
}

func (s screen) String() string {
	var text strings.Builder
	for _, row := range s {
		for _, g := range row {
			text.WriteRune(g.char)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func viewOf(g snake.Game, ascii, colour bool) *view {
	return &view{look: newLook(ascii, colour), frame: play.Frame{Game: g, Rate: 1}, scored: true}
}

func TestBoardsFit80x24(t *testing.T) {
	for size, want := range map[[2]int]bool{{20, 20}: true, {30, 30}: true, {78, 21}: true, {78, 40}: true, {79, 21}: false, {30, 41}: false} {
		for _, ascii := range []bool{false, true} {
			s, fits := viewOf(gametest.New(t, snake.WithSize(size[0], size[1])), ascii, true).draw(80, 24)
			require.Equal(t, want, fits, size)
			if fits {
				assert.Regexp(t, `(?s)Score 0 +Best 0 +Length 3 +Stage 1 +Speed 6.7/s.*to start.*Q quit`, s.String())
			}
		}
	}
	s, _ := viewOf(gametest.New(t, snake.WithSize(100, 60)), false, true).draw(80, 24)
	assert.Contains(t, s.String(), "need 102x34")
	s, _ = viewOf(gametest.New(t), false, true).draw(1, 1)
	assert.Len(t, s, 1)
}

func TestPlainLooks(t *testing.T) {
	g, _ := gametest.Draw(t, "10*# ....", snake.WithRules(mode.Lives())).PlaceFood(snake.Food{At: snake.Point{Y: 1}, Kind: "poison"})
	v := viewOf(g, true, false)
	v.name = "a\x1b[2J\u009bé\u202eb"
	s, _ := v.draw(80, 24)
	assert.Regexp(t, `(?s)Lives 3.*a\?\[2J\?\?\?b.*\|\[\]:>\(\)##\|.*\|><   \.  \|`, s.String())
	assert.NotRegexp(t, `[^\x00-\x7f]|[34]8;5`, string(s.changesFrom(nil)))
}

func TestOnlyChangesAreWritten(t *testing.T) {
	g, _ := gametest.Play(gametest.New(t), "RRR")
	before, _ := viewOf(g, false, true).draw(80, 24)
	g, _ = g.Step(snake.Right)
	after, _ := viewOf(g, false, true).draw(80, 24)
	assert.Empty(t, after.changesFrom(after))
	assert.Less(t, len(after.changesFrom(before)), 150)
}
