package session_test

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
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

type raceRules struct{}

func (raceRules) Seats(r race) int            { return len(r) }
func (raceRules) Interval(race) time.Duration { return tick }
func (raceRules) Alive(r race, seat int) bool { return !r[seat].Over() }
func (raceRules) Relocated(_, _ race) bool    { return false }
func (raceRules) Waited(_, _ race) bool       { return false }

func (raceRules) Over(r race) bool {
	return !slices.ContainsFunc(r, func(g snake.Game) bool { return !g.Over() })
}

func (raceRules) Step(r race, moves []snake.Direction) (race, []snake.Event) {
	r = slices.Clone(r)
	for i, dir := range moves {
		r[i], _ = r[i].Step(dir)
	}
	return r, nil
}

func (raceRules) Steers(r race, seat int, queued []snake.Direction, dir snake.Direction) bool {
	return session.Solo{}.Steers(r[seat], 0, queued, dir)
}

// newRace seats a snake that dies at its third move to the right, and one that never does.
func newRace(t *testing.T) *session.Session[race] {
	s, err := session.New(raceRules{}, func() (race, error) {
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

func always(dir snake.Direction) session.Pilot[race] {
	return session.Pilot[race]{Move: func(race) snake.Direction { return dir }}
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
	require.NoError(t, s.Do(session.Rewind))
	assert.Equal(t, gametest.Moves("UD"), movesOf(s))
	require.NoError(t, s.Do(session.Resume))
	assert.Equal(t, 2, advance(s, 1).Total)
	assert.Equal(t, gametest.Moves("UD"+"SS"), movesOf(s), "a rewind empties every queue")
}

func TestAPlayerAgainstAPilot(t *testing.T) {
	s := newRace(t)
	s.SetPilot(1, always(snake.Down))
	assert.Equal(t, session.Ready, advance(s, 1).Phase)
	s.Steer(0, snake.Right)
	require.NoError(t, s.Do(session.Faster))
	f := advance(s, 3)
	assert.Equal(t, []any{false, false, 1, tick}, []any{f.Auto, f.Assisted, f.Rate, f.Interval})
	assert.Equal(t, gametest.Moves("SD"+"SD"+"SD"), movesOf(s))

	require.NoError(t, s.Do(session.Faster))
	assert.Equal(t, tick/2, advance(s, 0).Interval, "the player is dead, and may hurry the rest")
	require.NoError(t, s.Do(session.Pause))
	s.Steer(0, snake.Up)
	assert.Equal(t, session.Paused, advance(s, 0).Phase, "a dead player's keys do nothing")
	require.NoError(t, s.Do(session.Rewind))
	f = advance(s, 0)
	assert.Equal(t, []int{1, 0}, []int{f.Rate, f.Round})

	require.NoError(t, s.Do(session.Restart))
	f = advance(s, 0)
	assert.Equal(t, []any{session.Ready, 1, 0}, []any{f.Phase, f.Round, f.Total})
	s.SetPilot(0, always(snake.Up))
	f = advance(s, 1)
	assert.Equal(t, []any{session.Running, true, true}, []any{f.Phase, f.Auto, f.Assisted})
}

func TestThinkingDelaysNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, start := newRace(t), time.Now()
		var thinking atomic.Int32
		for seat := range 2 {
			s.SetPilot(seat, session.Pilot[race]{Think: func(ctx context.Context, r race) snake.Direction {
				thinking.Add(1)
				defer thinking.Add(-1)
				<-ctx.Done()
				return gametest.Moves("ULD")[r[1].Steps()%3]
			}})
		}
		// The rewind comes in the middle of a thought, whose answer must not be used.
		time.AfterFunc(220*time.Millisecond, func() { assert.NoError(t, errors.Join(s.Do(session.Rewind), s.Do(session.Resume))) })
		ctx, cancel := context.WithTimeout(t.Context(), 330*time.Millisecond)
		defer cancel()
		var times []int64
		moves := 0
		assert.ErrorIs(t, s.Run(ctx, func(f session.Frame[race]) error {
			if f.Moves > moves {
				times = append(times, time.Since(start).Milliseconds())
			}
			moves = f.Moves
			return nil
		}), context.DeadlineExceeded)
		assert.Equal(t, []int64{100, 200, 320}, times)
		assert.Equal(t, gametest.Moves("UU"+"LL"), movesOf(s))
		assert.Zero(t, thinking.Load())
		assert.Equal(t, 330*time.Millisecond, time.Since(start))

		assert.Equal(t, 3, advance(s, 1).Moves, "a pilot also thinks outside Run")
		assert.Equal(t, gametest.Moves("DD"), movesOf(s)[4:])
	})
}

func TestWatching(t *testing.T) {
	start, _ := newRace(t).Replay()
	moves := slices.Repeat(gametest.Moves("SD"+"SR"+"SS"), 700)
	games := []race{start}
	for step := range slices.Chunk(moves, 2) {
		next, _ := raceRules{}.Step(games[len(games)-1], step)
		games = append(games, next)
	}
	replay, err := session.Watch(t.Context(), raceRules{}, start, moves)
	require.NoError(t, err)
	for _, s := range []*session.Session[race]{replay, session.WatchGames(raceRules{}, start, games[1:]...)} {
		s.Steer(1, snake.Up)
		f := advance(s, 2)
		assert.Equal(t, []any{2100, true}, []any{f.Total, f.Auto})
		assert.True(t, games[2][1].Equal(f.Game[1]) && games[1][1].Equal(f.Previous[1]))
		for _, move := range []int{2100, 1025, 1024, 1} {
			s.Jump(move)
			require.NoError(t, s.Do(session.Rewind))
			assert.True(t, games[move-1][1].Equal(advance(s, 0).Game[1]), move)
		}
		s.Jump(5000)
		assert.Equal(t, session.Over, advance(s, 0).Phase)
	}

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = session.Watch(ctx, raceRules{}, start, moves)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestARestartKeepsTheSeats(t *testing.T) {
	r := race{gametest.New(t)}
	s, err := session.New(raceRules{}, func() (race, error) { return r, nil })
	require.NoError(t, err)
	r = append(r, r[0])
	assert.ErrorContains(t, s.Do(session.Restart), "2 snakes")
	assert.Len(t, advance(s, 0).Game, 1)
}
