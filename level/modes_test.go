package level_test

import (
	"strings"
	"testing"

	"example.com/snake"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/level"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestParseWithNamesOwnRules(t *testing.T) {
	own := []snake.Rule{{Name: "Mines"}, {Name: "yin yang"}, {Name: "zen", Start: func(g snake.Game) snake.Game { return g.SetVar("own", 1) }}}
	l, err := level.ParseWith(strings.NewReader("modes: Yin  Yang, mines bonus"), own...)
	require.NoError(t, err)
	assert.Equal(t, []string{"bonus", "Mines", "yin yang"}, gametest.New(t, l.Options()...).Rules())

	own[0].Name = "changed later"
	l, err = l.With(map[string]string{"modes": "mines, zen"})
	require.NoError(t, err)
	g := gametest.New(t, l.Options()...)
	assert.Equal(t, []string{"zen", "Mines"}, g.Rules())
	assert.Equal(t, 1, g.Var("own"))

	_, err = l.With(map[string]string{"modes": "turbo"})
	assert.ErrorContains(t, err, "twin, mines, yin yang")
}

func TestParseWithRefusesRulesThatModesCannotName(t *testing.T) {
	for name, want := range map[string]string{" ": "rule 2 has no name", "a,b": "cannot name", "None": "cannot name", "MINES": "two rules"} {
		_, err := level.ParseWith(strings.NewReader(""), snake.Rule{Name: "mines"}, snake.Rule{Name: name})
		assert.ErrorIs(t, err, snake.ErrInvalid)
		assert.ErrorContains(t, err, want)
	}
}
