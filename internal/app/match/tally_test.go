package match

import (
	"io"
	"testing"
	"testing/fstest"
	"testing/synctest"

	"example.com/snake/play"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheTallyIsTheSameInAnEarlierGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, err := seated(t, inRows(t, 3, 1), nil, "you", "you")
		require.NoError(t, err)
		goRight(t, m, countdown+9)
		require.NoError(t, m.Do(Restart))
		goRight(t, m, countdown+9)
		for range 3 {
			require.NoError(t, m.Do(Back))
			assert.Equal(t, []int{2, 0}, winsOf(m.View()))
		}
		require.NoError(t, m.Do(Restart))
		assert.Equal(t, []any{[]int{2, 0}, 3}, []any{winsOf(m.View()), m.View().Round})
	})
}

func TestARoomsTallyGoesByName(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lanes := fstest.MapFS{"lanes": {Data: []byte("apples: 0\n..>.....\n........\n........\n.....>..\n........")}}
		choice := choiceFor(t, ui.App{Levels: lanes}, "-players 2")
		m, err := NewShared(choice, []string{"Ann", "Bob"})
		require.NoError(t, err)
		assert.ErrorIs(t, m.WriteReplay(io.Discard), ErrNotPlayed)
		require.NoError(t, m.Do(Resume))
		m.StandIn(1, true)
		assert.Equal(t, "Get ready|You are snake A. A bot steers for Bob, who is away.", spelt(m.View().SeenBy(0)))
		assert.Equal(t, "You are watching.|", spelt(m.View()))
		m.StandIn(1, false)
		runFor(t, m, countdown+9)
		assert.Equal(t, "Ann won.|You hit a wall.", spelt(m.View().SeenBy(1)))

		require.NoError(t, m.Seat(choice, []string{"Cy", "Ann"}))
		assert.Equal(t, []any{[]int{0, 1}, 2, play.Ready}, []any{winsOf(m.View()), m.View().Round, m.View().Phase})
		assert.Contains(t, written(t, m.WriteReplay), "Bob", "the last round that was played")
	})
}
