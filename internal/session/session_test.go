package session_test

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"example.com/snake"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/internal/session"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The tests of package play cover one seat. These cover several.

const tick = 100 * time.Millisecond

// A race is several games of one snake, side by side.
type race []snake.Game

type raceKind struct{}

func (raceKind) Seats(r race) int                { return len(r) }
func (raceKind) Interval(race) time.Duration     { return tick }
func (raceKind) Alive(r race, seat int) bool     { return !r[seat].Over() }
func (raceKind) TurnBased(race) bool             { return false }
func (raceKind) Relocated(_, _ race, _ int) bool { return false }
func (raceKind) Waited(_, _ race) bool           { return false }

func (raceKind) Over(r race) bool {
	return !slices.ContainsFunc(r, func(g snake.Game) bool { return !g.Over() })
}

func (raceKind) Step(r race, moves []snake.Direction) (race, []snake.Event) {
	r = slices.Clone(r)
	for i, dir := range moves {
		r[i], _ = r[i].Step(dir)
	}
	return r, nil
}

func (raceKind) Steers(r race, seat int, queued []snake.Direction, dir snake.Direction) bool {
	return session.Solo{}.Steers(r[seat], 0, queued, dir)
}

// newRace seats a snake that dies at its third move to the right, and one that never does.
func newRace(t *testing.T) *session.Session[race] {
	s, err := session.New(raceKind{}, func() (race, error) {
		return race{gametest.Draw(t, ".... .... 10.."), gametest.Draw(t, "10.. .... ....", snake.WithWrap(true))}, nil
	})
	require.NoError(t, err)
	return s
}

func advance(s *session.Session[race], ticks int) session.Frame[race] {
	for range ticks {
		s.Advance(tick)
	}
	return s.Advance(0)
}

func movesOf(s *session.Session[race]) []snake.Direction {
	_, moves := s.Replay()
	return moves
}

func always(dir snake.Direction) func(race) snake.Direction {
	return func(race) snake.Direction { return dir }
}

func TestEachSeatHasItsOwnQueue(t *testing.T) {
	s := newRace(t)
	s.Steer(0, snake.Up)
	s.Steer(1, snake.Left) // a reversal
	s.Steer(1, snake.Down)
	s.Steer(0, snake.Left)
	s.Steer(2, snake.Up)
	s.Steer(-1, snake.Up)
	advance(s, 2)
	assert.Equal(t, gametest.Moves("UD"+"LS"), movesOf(s))

	s.Steer(1, snake.Left)
	s.Rewind()
	assert.Equal(t, gametest.Moves("UD"), movesOf(s))
	s.Resume()
	assert.Equal(t, 2, advance(s, 1).Total)
	assert.Equal(t, gametest.Moves("UD"+"SS"), movesOf(s), "a rewind empties every queue")
}

func TestAPlayerAgainstAPilot(t *testing.T) {
	s := newRace(t)
	s.SetPilot(1, always(snake.Down))
	assert.Equal(t, session.Ready, advance(s, 1).Phase)
	s.Steer(0, snake.Right)
	s.Faster()
	f := advance(s, 3)
	assert.Equal(t, []any{false, false, 1, tick}, []any{f.Auto, f.Assisted, f.Rate, f.Interval})
	assert.Equal(t, gametest.Moves("SD"+"SD"+"SD"), movesOf(s))

	s.Faster()
	assert.Equal(t, tick/2, advance(s, 0).Interval, "the player is dead, and may hurry the rest")
	s.Pause()
	s.Steer(0, snake.Up)
	assert.Equal(t, session.Paused, advance(s, 0).Phase, "a dead player's keys do nothing")
	s.Rewind()
	f = advance(s, 0)
	assert.Equal(t, 1, f.Rate)

	require.NoError(t, s.Restart())
	f = advance(s, 0)
	assert.Equal(t, []any{session.Ready, 0}, []any{f.Phase, f.Total})
	s.SetPilot(0, always(snake.Up))
	f = advance(s, 1)
	assert.Equal(t, []any{session.Running, true, true}, []any{f.Phase, f.Auto, f.Assisted})
}

// A thought steers both snakes, once it is done.
type thought struct {
	context.Context
	stop func()
	dir  snake.Direction
}

func (t thought) Collect() []snake.Direction {
	t.stop()
	return []snake.Direction{t.dir, t.dir}
}

// stepTimes runs s for a while, and returns the milliseconds at which it drew a step.
func stepTimes(t *testing.T, s *session.Session[race], length time.Duration) (times []int64) {
	ctx, cancel := context.WithTimeout(t.Context(), length)
	defer cancel()
	start, moves := time.Now(), 0
	assert.ErrorIs(t, s.Run(ctx, func(f session.Frame[race]) error {
		if f.Moves > moves {
			times = append(times, time.Since(start).Milliseconds())
		}
		moves = f.Moves
		return nil
	}), context.DeadlineExceeded)
	return times
}

func thinksFor(length time.Duration) session.Crew[race] {
	return func(r race, _ time.Duration) session.Thought {
		ctx, stop := context.WithTimeout(context.Background(), length)
		return thought{ctx, stop, gametest.Moves("ULD")[r[1].Steps()%3]}
	}
}

func TestThinkingDelaysNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newRace(t)
		s.SetCrew(thinksFor(tick/2), []int{0, 1})
		// The rewind comes in the middle of a thought, whose answer must not be used.
		time.AfterFunc(220*time.Millisecond, func() {
			s.Rewind()
			s.Resume()
		})
		assert.Equal(t, []int64{100, 200, 320}, stepTimes(t, s, 330*time.Millisecond))
		assert.Equal(t, gametest.Moves("UU"+"LL"), movesOf(s))
	})
}

func TestASlowCrewPutsOffTheStepButNotTheFrames(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, frames := newRace(t), 0
		s.SetCrew(thinksFor(time.Hour), []int{0, 1})
		ctx, cancel := context.WithTimeout(t.Context(), 3*tick)
		defer cancel()
		s.Run(ctx, func(f session.Frame[race]) error {
			assert.Zero(t, f.Moves)
			frames++
			return nil
		})
		assert.Greater(t, frames, 5)
	})
}

func TestACountdownTakesTheLastKey(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newRace(t)
		s.SetCountdown(3)
		s.Steer(0, snake.Up)
		s.Steer(1, snake.Up)
		s.Steer(1, snake.Down)
		assert.Equal(t, 3, s.Advance(0).Countdown)
		first := 3*session.Beat + tick
		assert.Equal(t, []int64{first.Milliseconds()}, stepTimes(t, s, first+tick/2))
		assert.Equal(t, gametest.Moves("UD"), movesOf(s))

		s.Pause()
		s.Resume()
		assert.Equal(t, 2, s.Advance(session.Beat).Countdown)
	})
}

func TestWatching(t *testing.T) {
	start, _ := newRace(t).Replay()
	moves := slices.Repeat(gametest.Moves("SD"+"SR"+"SS"), 700)
	games := []race{start}
	for step := range slices.Chunk(moves, 2) {
		next, _ := raceKind{}.Step(games[len(games)-1], step)
		games = append(games, next)
	}
	replay, err := session.Watch(t.Context(), raceKind{}, start, moves)
	require.NoError(t, err)
	for _, s := range []*session.Session[race]{replay, session.WatchGames(raceKind{}, start, games[1:]...)} {
		s.Steer(1, snake.Up)
		f := advance(s, 2)
		assert.Equal(t, []any{2100, true}, []any{f.Total, f.Auto})
		assert.True(t, games[2][1].Equal(f.Game[1]) && games[1][1].Equal(f.Previous[1]))
		for _, move := range []int{2100, 1025, 1024, 1} {
			s.Jump(move)
			s.Rewind()
			assert.True(t, games[move-1][1].Equal(advance(s, 0).Game[1]), move)
		}
		s.Jump(5000)
		assert.Equal(t, session.Over, advance(s, 0).Phase)
	}

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = session.Watch(ctx, raceKind{}, start, moves)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestARestartKeepsTheSeats(t *testing.T) {
	r := race{gametest.New(t)}
	s, err := session.New(raceKind{}, func() (race, error) { return r, nil })
	require.NoError(t, err)
	r = append(r, r[0])
	assert.ErrorContains(t, s.Restart(), "2 snakes")
	assert.Len(t, advance(s, 0).Game, 1)
}

func TestAKeyDoesNotWaitForASlowCrew(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newRace(t)
		s.SetCrew(thinksFor(time.Hour), []int{0})
		s.Resume()
		ctx, cancel := context.WithTimeout(t.Context(), 3*tick)
		defer cancel()
		s.Run(ctx, func(session.Frame[race]) error {
			time.Sleep(tick)
			pressed := time.Now()
			s.Steer(1, snake.Up)
			assert.Zero(t, time.Since(pressed))
			return nil
		})
	})
}
