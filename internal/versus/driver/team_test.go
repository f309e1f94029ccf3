package driver_test

import (
	"context"
	"runtime"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/snake"
	"example.com/snake/internal/versus/driver"
)

const ms = time.Millisecond

type game struct{}

// A thinker uses all of its time and then some, and notes how much it was given.
type thinker struct {
	overrun, given time.Duration
}

func (b *thinker) Move(ctx context.Context, _ game, _ int) snake.Direction {
	deadline, _ := ctx.Deadline()
	b.given = time.Until(deadline)
	<-ctx.Done()
	time.Sleep(b.overrun)
	return snake.Down
}

type far struct{ thinker }

func (*far) ThinksElsewhere() {}
func (*far) Err() error       { return nil }

func everyone(int) bool { return true }

func TestBotsShareTheTime(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	synctest.Test(t, func(t *testing.T) {
		a, b, c, dead, remote := &thinker{overrun: 50 * ms}, &thinker{}, &thinker{}, &thinker{}, &far{}
		team := driver.NewTeam[game]([]driver.Bot[game]{nil, a, b, dead, remote, c})
		team.Shared, team.Grace = true, 10*ms
		start := time.Now()
		answers := team.Ask(t.Context(), game{}, func(i int) bool { return i != 3 }, 90*ms)

		assert.Equal(t, 90*ms, time.Since(start))
		assert.Equal(t, []time.Duration{30 * ms, 30 * ms, 30 * ms, 0, 90 * ms}, []time.Duration{a.given, b.given, c.given, dead.given, remote.given})
		assert.Equal(t, []driver.Answer{
			{}, {Move: snake.Down, Latency: 80 * ms}, {Move: snake.Down, Latency: 30 * ms},
			{}, {Move: snake.Down, Latency: 90 * ms}, {Move: snake.Down, Latency: 30 * ms},
		}, answers)
	})
}

func TestNobodyWaitsForAStuckBot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		team := driver.NewTeam[game]([]*thinker{{overrun: time.Hour}})
		team.Shared, team.Grace = true, 10*ms
		start := time.Now()
		impatient, cancel := context.WithTimeout(t.Context(), 5*ms)
		defer cancel()
		assert.Equal(t, []driver.Answer{{Latency: 5 * ms, Late: true}}, team.Ask(impatient, game{}, everyone, 90*ms))
		assert.Equal(t, []driver.Answer{{Latency: 100 * ms, Late: true}}, team.Ask(t.Context(), game{}, everyone, 90*ms))
		assert.Equal(t, 105*ms, time.Since(start))
		time.Sleep(time.Hour)
	})
}

// A sluggard takes a minute to start.
type sluggard struct {
	thinker
	ended chan struct{}
}

func (*sluggard) Start(context.Context, game, int) error {
	time.Sleep(time.Minute)
	return nil
}

func (s *sluggard) End(context.Context, game, int) { close(s.ended) }

func TestALateStartIsStillEnded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bot, start := &sluggard{ended: make(chan struct{})}, time.Now()
		team := driver.NewTeam[game]([]*sluggard{bot})
		require.EqualError(t, team.Start(t.Context(), game{}, ms), "the bot of snake 0: its Start did not return in time")
		require.NoError(t, team.End(t.Context(), game{}, ms))
		assert.Equal(t, driver.WatcherLimit+driver.Grace, time.Since(start))
		<-bot.ended
		assert.Equal(t, time.Minute, time.Since(start))
	})
}
