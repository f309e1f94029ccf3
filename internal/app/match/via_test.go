package match

import (
	"bytes"
	"fmt"
	"testing"
	"testing/fstest"
	"testing/synctest"

	"example.com/snake"
	"example.com/snake/play"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// startLeaping starts a game in which each step is four moves, and reports the first three.
func startLeaping(t *testing.T, level, args string) *Match {
	leap := func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		events := []snake.Event{play.Via{}} // which is no position
		for range 3 {
			g, _ = next(g, dir)
			events = append(events, play.Via{Game: g})
		}
		g, _ = next(g, dir)
		return g, events
	}
	return start(t, ui.App{
		Modes:  []ui.Mode{{Rule: snake.Rule{Name: "leap", Step: leap}, On: true}},
		Levels: fstest.MapFS{"a.txt": {Data: []byte("apples: 0\n" + level)}},
	}, "-level a "+args)
}

// legsOf tells where the head is shown, and for how long, each time that a slide begins.
func legsOf(views []View) (legs []string) {
	for _, v := range views {
		if s := v.Picture.Snakes[0]; s.Glides && v.Progress == 0 {
			legs = append(legs, fmt.Sprintf("%d: x=%d for %v", v.Leg, s.Segments[0].At.X, v.Interval))
		}
	}
	return legs
}

func TestThePositionsOfAStepShareItsTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := startLeaping(t, ">....\n.....", "")
		require.NoError(t, m.Do(Right))
		want := []string{"0: x=1 for 25ms", "1: x=2 for 25ms", "2: x=3 for 25ms", "3: x=4 for 25ms"}
		assert.Equal(t, want, legsOf(runFor(t, m, 9)))

		var file bytes.Buffer
		require.NoError(t, m.WriteReplay(&file))
		require.NoError(t, m.Open(t.Context(), "leaps.json", &file))
		assert.Equal(t, want, legsOf(runFor(t, m, 9)), "in a replay")
	})
}

func TestInAPuzzleEachPositionHasAWholeInterval(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := startLeaping(t, ">............\n.............", "-speed turn-based")
		require.NoError(t, m.Do(Right))
		interval := m.View().StartInterval
		var want []string
		for leg := range 4 {
			want = append(want, fmt.Sprintf("%d: x=%d for %v", leg, leg+1, interval))
		}
		assert.Equal(t, want, legsOf(runFor(t, m, 20)))

		shown := func(c Command) int {
			require.NoError(t, m.Do(c))
			return m.View().Picture.Snakes[0].Segments[0].At.X
		}
		assert.Equal(t, 5, shown(Right))
		assert.Equal(t, 9, shown(Right), "a key does not wait for the rest")
		assert.Equal(t, 8, shown(Rewind), "undo takes back the whole step")
		assert.Equal(t, 9, shown(Right))
		assert.Equal(t, 12, shown(Pause), "a game at rest shows where it is")
	})
}
