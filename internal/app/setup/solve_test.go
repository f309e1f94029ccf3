package setup

import (
	"flag"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/snake"
	"example.com/snake/internal/app/guard"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSolvePrintsEachShortestWin(t *testing.T) {
	app := ui.App{Levels: fstest.MapFS{
		"1-near.txt":  {Data: []byte("vars: par=3\no>..\n...*")},
		"2-stuck.txt": {Data: []byte("*o>.*\n#####")},
		"3-far.txt":   {Data: []byte("vars: par=9\no>...\n....*")},
	}}
	solve := func(args ...string) (string, error) {
		a, err := NewApp(app)
		require.NoError(t, err)
		var out strings.Builder
		flags := NewFlags("test", a)
		flags.AddArena()
		err = flags.Read(append(args, "-solve"), &out)
		return out.String(), err
	}
	out, err := solve()
	assert.Equal(t, "1-near: won in 3: RRD\n2-stuck: the game cannot be won\n3-far: won in 4: RRRD (but its par is 9)\n", out)
	assert.ErrorIs(t, err, errUnsolved)
	assert.EqualError(t, err, "no win was found for 2-stuck")

	out, err = solve("-level", "2-stuck,1-near", "-wrap")
	assert.Regexp(t, `^2-stuck: won in 3: RRR\n1-near: won in 3: \w+\n$`, out)
	assert.ErrorIs(t, err, flag.ErrHelp)

	file := filepath.Join(t.TempDir(), "mine.txt")
	require.NoError(t, os.WriteFile(file, []byte("o>*\n..."), 0o666))
	out, _ = solve("-level", file)
	assert.Equal(t, "mine.txt: won in 1: R\n", out)

	_, err = solve("-players", "2")
	assert.ErrorContains(t, err, "cannot go with -players")

	crash := func(snake.Game, snake.Direction, snake.StepFunc) (snake.Game, []snake.Event) { panic("oops") }
	app.Modes = []ui.Mode{{Rule: snake.Rule{Name: "crash", Step: crash}, On: true}}
	_, err = solve()
	assert.True(t, guard.IsPanic(err), err)
}

func TestSolveTurnedOffGoesWithPlayers(t *testing.T) {
	f := NewFlags("snake", Stock())
	f.AddArena()
	require.NoError(t, f.Read([]string{"-solve=false", "-players", "2"}, io.Discard))
	choice, err := f.Check()
	require.NoError(t, err)
	assert.Equal(t, []string{Person, Person}, choice.Seats)
}
