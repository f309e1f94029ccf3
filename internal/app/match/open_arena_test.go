package match

import (
	"strings"
	"testing"
	"testing/synctest"

	"example.com/snake/arena"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// withDeadA returns a game of three snakes in which the first has hit the wall.
func withDeadA(t *testing.T) arena.Game {
	g, _ := inRows(t, 0, 8, 8).Step()
	return g
}

func TestWhoPlaysADiagram(t *testing.T) {
	for _, c := range []struct {
		game         arena.Game
		chosen, want string
	}{
		{inRows(t, 8, 8, 8), "", "you easy easy"},
		{inRows(t, 8, 8, 8), "mine you", "mine you easy"},
		{inRows(t, 8, 8), "you easy easy mine", "you mine"},
		{withDeadA(t), "", "easy you easy"},
		{withDeadA(t), "you easy mine", "easy you mine"},
		{withDeadA(t), "you you mine", "you you mine"},
		{withDeadA(t), "mine strong easy", "mine strong easy"},
	} {
		chosen := append([]string(nil), strings.Fields(c.chosen)...)
		assert.Equal(t, strings.Fields(c.want), seatsIn(c.game, chosen), c.chosen)
	}
}

func TestADiagramWithADeadAStarts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, err := open(t, choiceFor(t, ui.App{}, ""), withDeadA(t).Diagram())
		require.NoError(t, err)
		assert.Positive(t, goRight(t, m, 5).Moves)
	})
}

func TestAnEmptyFileIsNoLevel(t *testing.T) {
	m := start(t, ui.App{}, "")
	for _, text := range []string{"", "\r\n \n", "\ufeff"} {
		assert.EqualError(t, m.Open(t.Context(), "game.jsonl", strings.NewReader(text)), "the file is empty")
	}
}
