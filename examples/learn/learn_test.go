package main

import (
	"fmt"
	"image/gif"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/snake/arena"
	"example.com/snake/env"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestLearns(t *testing.T) {
	if testing.Short() {
		t.Skip("training takes seconds, and far longer under the race detector")
	}
	var out strings.Builder
	path := filepath.Join(t.TempDir(), "agent.gif")
	require.NoError(t, run(1, path, &out))

	lines := strings.Split(out.String(), "\n")
	var steps int
	var first, average float64
	_, err := fmt.Sscan(lines[1], &steps, &first)
	require.NoError(t, err)
	_, err = fmt.Sscanf(lines[1+rounds], "The agent averages %f points", &average)
	require.NoError(t, err)
	assert.Less(t, first, 15.0)
	assert.GreaterOrEqual(t, average, 20.0)

	file, err := os.Open(path)
	require.NoError(t, err)
	defer file.Close()
	movie, err := gif.DecodeAll(file)
	require.NoError(t, err)
	assert.Greater(t, len(movie.Image), 20)
}

func TestAFileThatIsNoGIFIsLeftAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "list.txt")
	require.NoError(t, os.WriteFile(path, []byte("milk"), 0o666))
	var out strings.Builder
	assert.ErrorContains(t, run(1, path, &out), "not a GIF")
	assert.Empty(t, out.String(), "the refusal comes before the training")
	text, _ := os.ReadFile(path)
	assert.Equal(t, "milk", string(text))
}

func TestLearnsDuels(t *testing.T) {
	if testing.Short() {
		t.Skip("training takes seconds, and far longer under the race detector")
	}
	var out strings.Builder
	require.NoError(t, runDuels(1, false, &out))

	var won int
	_, err := fmt.Sscanf(strings.Split(out.String(), "\n")[1+rounds], "The agent wins %d", &won)
	require.NoError(t, err)
	assert.GreaterOrEqual(t, won, 70)

	untrained := shareWon(&agent{weights: make([][4]float32, duelInputs)}, 1, 100)
	assert.Less(t, untrained, 0.4)
}

func TestTurn(t *testing.T) {
	look := func(diagram string) (v view) {
		g, err := arena.Parse(diagram)
		require.NoError(t, err)
		observation, err := env.ObserveArena(nil, g, 0, duelWindow)
		require.NoError(t, err)
		v.read(observation[:duelInputs], make([]bool, 4))
		return v
	}
	v := look("> A . *\n^ . . .\n. B < <")
	v.turn()
	assert.ElementsMatch(t, look(". > v\nB . A\n^ . .\n^ . *").lit, v.lit)
}

func TestAgent(t *testing.T) {
	a := &agent{weights: make([][4]float32, 5)}
	var v view
	v.read([]uint8{1, 0, 0, 1, 1}, []bool{false, true, true, false})
	assert.Equal(t, []int{0, 3, 4}, v.lit)

	a.learn(v, 0, 12, 0.5)
	a.learn(v, 2, 6, 0.5)
	move, value := a.best(v)
	assert.Equal(t, 2, move, "up is worth more, but is not safe")
	assert.Equal(t, float32(3), value)
}
