package match

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"example.com/snake"
	"example.com/snake/play"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// spelt returns a prompt like "Paused||steer:go on".
func spelt(v View) string {
	parts := []string{v.Prompt.Headline, v.Prompt.Detail}
	for _, h := range v.Prompt.Hints {
		parts = append(parts, fmt.Sprint(h.Command, ":", h.Aim))
	}
	return strings.Join(parts, "|")
}

// usable returns the labels of the controls that work now.
func usable(v View) string {
	var labels []string
	for c, control := range v.Controls {
		if control.Usable && c != Proceed && c != Retry {
			labels = append(labels, control.Label)
		}
	}
	slices.Sort(labels)
	return strings.Join(labels, ", ")
}

func TestPromptsAndControlsFollowAGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := start(t, ui.App{Levels: levels}, "")
		expect := func(c Command, ticks int, prompt, controls string) {
			t.Helper()
			require.NoError(t, m.Do(c))
			runFor(t, m, ticks)
			assert.Equal(t, []string{prompt, controls}, []string{spelt(m.View().AtKeyboard()), usable(m.View())}, c)
		}
		expect(Proceed, 1, "Ready||steer:start", "Levels, Play, Restart, Steer")
		expect(Right, 1, "|", "Levels, Pause, Restart, Rewind, Steer")
		expect(Retry, 0, "|", "Levels, Pause, Restart, Rewind, Steer")
		expect(Proceed, 1, "Paused||steer:go on|retry:restart", "Levels, Play, Restart, Rewind, Steer")
		expect(Toggle, 5, "You won!|Score 2.|proceed:play Second|retry:play again", "Levels, Next level, Restart, Rewind")
		expect(Proceed, 0, "Ready||steer:start", "Last game, Levels, Play, Restart, Steer")
		expect(Right, 9, "The snake hit a wall.|Score 3.|proceed:restart", "Last game, Levels, Restart, Rewind")

		require.NoError(t, m.Open(t.Context(), "", strings.NewReader(written(t, m.WriteReplay))))
		expect(Forward, 1, "Paused||proceed:go on|retry:restart",
			"Back to play, Faster, Levels, Play, Restart, Rewind, Slower, Step")
		assert.Equal(t, 1, m.View().Moves)
	})
}

func TestPromptsOfAPuzzle(t *testing.T) {
	m := mustVisit(t, quest(), newRecords(t), Files{}, "-unlock -level 10")
	assert.Equal(t, "Ready||steer:move", spelt(m.View().AtKeyboard()))
	require.NoError(t, m.Do(Toggle))
	assert.Equal(t, play.Ready, m.View().Phase, "there is nothing to pause")
	require.NoError(t, m.Do(Up))
	assert.Equal(t, "The snake hit a wall.||rewind:undo|proceed:restart", spelt(m.View().AtKeyboard()))
	require.NoError(t, m.Do(Proceed))
	assert.Equal(t, "You won!|It took 2 moves.|proceed:play One|retry:play again", spelt(win(m).AtKeyboard()))
	require.NoError(t, m.Do(Proceed))
	assert.Equal(t, "One", m.View().Name, "the last level leads to one that is still to be won")
}

func TestPromptsOfAnArena(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, err := seated(t, inRows(t, 0, 8, 5), spy{make(chan string, 99), -1}, "you", "own", "own")
		require.NoError(t, err)
		defer m.Close()
		assert.Equal(t, "Ready|You are snake A.|steer:start", spelt(m.View().AtKeyboard()))
		assert.Equal(t, "Out|The bots play on.|retry:restart", spelt(goRight(t, m, 1)))
		assert.Equal(t, "Restart", m.View().Controls[Restart].Label)

		m, err = seated(t, inRows(t, 3, 3), nil, "you", "you")
		require.NoError(t, err)
		assert.Equal(t, "Get ready|A has the arrows. B has WASD.", spelt(goRight(t, m, 1)))
	})
}

func TestAnUnknownCommandIsNamed(t *testing.T) {
	m := start(t, ui.App{}, "")
	for _, c := range []Command{"", "jump", "Up", OnWASD, OnWASD + Pause} {
		assert.EqualError(t, m.Do(c), fmt.Sprintf("unknown command %q", c))
	}
}

func TestAViewIsPlainData(t *testing.T) {
	data, err := json.Marshal(start(t, ui.App{}, "-players 2 -seed 18446744073709551615").View().AtKeyboard())
	require.NoError(t, err)
	assert.Contains(t, string(data), `"seed":"18446744073709551615"`)
	assert.Contains(t, string(data), `"keys":"WASD"`)
}

func TestAPlayerHearsNoRival(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, err := seated(t, inRows(t, 8, 0, 8), spy{make(chan string, 99), -1}, "you", "own", "own")
		require.NoError(t, err)
		defer m.Close()
		m.Steer(0, snake.Right)
		views := runFor(t, m, 1)
		last := views[len(views)-1]
		assert.Equal(t, []string{"died"}, last.EventNames, "one who watches hears all")
		assert.Equal(t, []string{"died"}, last.SeenBy(1).EventNames)
		assert.Empty(t, last.AtKeyboard().EventNames)
	})
}
