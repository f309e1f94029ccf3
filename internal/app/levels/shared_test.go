package levels

import (
	"testing"

	"example.com/snake"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnAppGivesItsLevelsALegendAndAReach(t *testing.T) {
	keys := Keys{"Legend": "k=food:key", "reach": "any"}
	s, err := read(folder("a.txt=legend: m=mark:mine\n>m#k#\n..###"), false, keys, nil)
	require.NoError(t, err)
	g := s.Levels[0].Start
	key, _ := g.FoodAt(snake.Point{X: 3})
	assert.Equal(t, "key", key.Kind)
	assert.Equal(t, "mine", g.MarkAt(snake.Point{X: 1}))

	_, err = read(nil, false, Keys{"legend": "k=key"}, nil)
	assert.ErrorContains(t, err, `ui.App.Keys: legend "k=key": unknown meaning`)
}
