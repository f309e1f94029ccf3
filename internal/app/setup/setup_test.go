package setup

import (
	"flag"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func read(args string) (Choice, error) {
	f := NewFlags("test", Stock())
	f.AddArena()
	if err := f.Read(strings.Fields(args), io.Discard); err != nil {
		return Choice{}, err
	}
	return f.Check()
}

func TestFlagsOverrideTheLevel(t *testing.T) {
	s, err := read("-wrap=false -growth 0 -mode zen -level Carnival -size 30x20 -speed 1s -apples 7 -length 9 -seed 5")
	require.NoError(t, err)
	g, err := s.NewGame()
	require.NoError(t, err)
	assert.Equal(t, []any{"Carnival", false, 0, []string{"zen"}, 30, time.Second, 7, 9, uint64(5)},
		[]any{s.KeyedLevel.Name, g.Board().Wraps(), g.Growth(), g.Rules(), g.Board().Width(), g.Interval(), g.AppleCount(), g.Len(), g.Seed()})
}

func TestWrongFlagsAreNamed(t *testing.T) {
	for args, want := range map[string]string{
		"-size 1x1": `-size "1x1": want`, "-growth x -wrap": `-growth "x": want`, "-mode turbo": `-mode "turbo": unknown mode`,
		"-seed -1": `-seed "-1": want`, "-speed 0s": `-speed "0s": the interval`, "-level nowhere": `"nowhere" is neither`,
		"-bot x": `-bot: unknown bot "x"`, "-bot perfect -size 5x5": "the perfect bot cannot promise", "-level rooms -size 9x9": "-size 9x9 is smaller",
		"-level app.go": "app.go: line", "-colour": "-colour", "extra": `"extra"`, "-size 2x2 -length 4": "length 4",
	} {
		_, err := read(args)
		assert.ErrorContains(t, err, want)
	}
}

func TestListDescribesEverything(t *testing.T) {
	var out strings.Builder
	assert.ErrorIs(t, NewFlags("test", Stock()).Read([]string{"-list"}, &out), flag.ErrHelp)
	assert.Contains(t, out.String(), "orchard")
	for _, m := range Stock().Modes {
		assert.NotEmpty(t, m.Help, m.Rule.Name)
	}
}
