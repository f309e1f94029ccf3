package match

import (
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"

	"example.com/snake"
	"example.com/snake/internal/app/setup"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestGoingBackVisitsEveryEarlierGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := start(t, ui.App{}, "-wrap")
		save := written(t, m.Save)
		goRight(t, m, 1) // each game is known by its number of moves
		require.NoError(t, m.Do(Restart))
		goRight(t, m, 2)
		require.NoError(t, m.Open(t.Context(), "save", strings.NewReader(save)))
		goRight(t, m, 3)

		var visited []int
		for range 6 {
			require.NoError(t, m.Do(Back))
			visited = append(visited, m.View().Moves)
		}
		assert.Equal(t, []int{2, 1, 3, 2, 1, 3}, visited)
	})
}

func TestAViewChangesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		asked := 0
		m := start(t, ui.App{Levels: levels, Status: func(snake.Game) string { asked++; return "" }}, "-level b")
		first, calls := goRight(t, m, 1), asked
		assert.Equal(t, first.Picture, m.View().Picture)
		assert.Equal(t, calls, asked)
	})
}

func TestAPlayersModesGoBesideALevelsOwn(t *testing.T) {
	m := start(t, ui.App{Levels: fstest.MapFS{"a": {Data: []byte("modes: zen")}, "b": {Data: []byte("modes: twin, bonus")}}}, "")
	require.NoError(t, m.Choose(setup.Choice{Level: "b", With: "lives", Without: "bonus"}))
	v := m.View()
	assert.Equal(t, []string{"lives", "twin"}, v.Game.Rules())
	assert.Equal(t, "This level is meant to be played with bonus.", v.Brief.Warning)
	assert.Equal(t, "three lives", v.Brief.Modes[0].Help)
	assert.Equal(t, []string{"bonus", "twin"}, v.Choice.Usual().Rules())
}

func TestAnOpenedLevelKeepsItsOwnSize(t *testing.T) {
	m, err := open(t, choiceFor(t, ui.App{}, "-size 30x30"), "size: 9x8")
	require.NoError(t, err)
	assert.Equal(t, 9, m.View().Picture.Board.Width())
}
