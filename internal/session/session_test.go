package session_test

import (
	"context"
	"slices"
	"sync"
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

var raceKind = session.Kind[race]{
	Seats:     func(r race) int { return len(r) },
	Interval:  func(race) time.Duration { return tick },
	Alive:     func(r race, seat int) bool { return !r[seat].Over() },
	TurnBased: func(race) bool { return false },
	Relocated: func(_, _ race, _ int) bool { return false },
	Waited:    func(_, _ race) bool { return false },
	Over: func(r race) bool {
		return !slices.ContainsFunc(r, func(g snake.Game) bool { return !g.Over() })
	},
	Step: func(r race, moves []snake.Direction) (race, []snake.Event) {
		r = slices.Clone(r)
		for i, dir := range moves {
			r[i], _ = r[i].Step(dir)
		}
		return r, nil
	},
	Steers: func(r race, seat int, queued []snake.Direction, dir snake.Direction) bool {
		return session.Solo.Steers(r[seat], 0, queued, dir)
	},
}

// newRace seats a snake that dies at its third move to the right, and one that never does.
func newRace(t *testing.T) *session.Session[race] {
	mortal, immortal := gametest.Draw(t, ".... .... 10.."), gametest.Draw(t, "10.. .... ....", snake.WithWrap(true))
	return session.New(raceKind, race{mortal, immortal})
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
	s.Do(session.Rewind)
	assert.Equal(t, gametest.Moves("UD"), movesOf(s))
	s.Do(session.Resume)
	assert.Equal(t, 2, advance(s, 1).TotalMoves)
	assert.Equal(t, gametest.Moves("UD"+"SS"), movesOf(s), "a rewind empties every queue")
}

func TestAPlayerAgainstAPilot(t *testing.T) {
	s := newRace(t)
	s.SetPilot(1, always(snake.Down))
	assert.Equal(t, session.Ready, advance(s, 1).Phase)
	s.Steer(0, snake.Right)
	s.Do(session.Faster)
	f := advance(s, 3)
	assert.Equal(t, []any{false, false, 1, tick}, []any{f.Auto, f.Assisted, f.Rate, f.Pace})
	assert.Equal(t, gametest.Moves("SD"+"SD"+"SD"), movesOf(s))

	s.Do(session.Faster)
	assert.Equal(t, tick/2, advance(s, 0).Pace, "the player is dead, and may hurry the rest")
	s.Do(session.Pause)
	s.Steer(0, snake.Up)
	assert.Equal(t, session.Paused, advance(s, 0).Phase, "a dead player's keys do nothing")
	s.Do(session.Rewind)
	f = advance(s, 0)
	assert.Equal(t, 1, f.Rate)

	start, _ := s.Replay()
	s.Restart(start)
	f = advance(s, 0)
	assert.Equal(t, []any{session.Ready, 0}, []any{f.Phase, f.TotalMoves})
	s.SetPilot(0, always(snake.Up))
	f = advance(s, 1)
	assert.Equal(t, []any{session.Running, true, true}, []any{f.Phase, f.Auto, f.Assisted})
}

// run plays s on the real clock for a while.
func run(s *session.Session[race], length time.Duration, draw func(session.Frame[race])) {
	defer s.Do(session.Stop)
	for end := time.After(length); ; {
		due := s.Tick()
		draw(s.Advance(0))
		select {
		case <-due:
		case <-end:
			return
		}
	}
}

// stepTimes runs s for a while, and returns the milliseconds at which it drew a step.
func stepTimes(s *session.Session[race], length time.Duration, meanwhile func(steps int)) (times []int64) {
	start, moves := time.Now(), 0
	run(s, length, func(f session.Frame[race]) {
		if f.Moves > moves {
			times = append(times, time.Since(start).Milliseconds())
		}
		moves = f.Moves
		meanwhile(len(times))
	})
	return times
}

// seatThinkers gives seats to pilots that think for so long about each move.
func seatThinkers(s *session.Session[race], length time.Duration, seats ...int) {
	var dir snake.Direction
	s.Think = func(r race, _ time.Duration) *session.Thought {
		ctx, stop := context.WithTimeout(context.Background(), length)
		return &session.Thought{Context: ctx, End: func() {
			stop()
			dir = gametest.Moves("ULD")[r[1].Steps()%3]
		}}
	}
	for _, seat := range seats {
		s.SetPilot(seat, func(race) snake.Direction { return dir })
	}
}

func TestThinkingDelaysNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newRace(t)
		seatThinkers(s, tick/2, 0, 1)
		// The rewind comes in the middle of a thought, whose answer must not be used.
		rewind := sync.OnceFunc(func() {
			time.Sleep(20 * time.Millisecond)
			s.Do(session.Rewind)
			s.Do(session.Resume)
			s.Tick()
		})
		assert.Equal(t, []int64{100, 200, 320}, stepTimes(s, 330*time.Millisecond, func(steps int) {
			if steps == 2 {
				rewind()
			}
		}))
		assert.Equal(t, gametest.Moves("UU"+"LL"), movesOf(s))
	})
}

func TestASlowTeamPutsOffTheStepButNotTheFrames(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, frames := newRace(t), 0
		seatThinkers(s, time.Hour, 0, 1)
		run(s, 3*tick, func(f session.Frame[race]) {
			assert.Zero(t, f.Moves)
			frames++
		})
		assert.Greater(t, frames, 5)
	})
}

func TestACountdownTakesTheLastKey(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newRace(t)
		s.LeadIn = 3 * session.Beat
		s.Steer(0, snake.Up)
		s.Steer(1, snake.Up)
		s.Steer(1, snake.Down)
		assert.Equal(t, 3, s.Advance(0).Countdown)
		first := 3*session.Beat + tick
		assert.Equal(t, []int64{first.Milliseconds()}, stepTimes(s, first+tick/2, func(int) {}))
		assert.Equal(t, gametest.Moves("UD"), movesOf(s))

		s.Do(session.Pause)
		s.Do(session.Resume)
		assert.Equal(t, 2, s.Advance(session.Beat).Countdown)
	})
}

func TestWatching(t *testing.T) {
	start, _ := newRace(t).Replay()
	moves := slices.Repeat(gametest.Moves("SD"+"SR"+"SS"), 700)
	games := []race{start}
	for step := range slices.Chunk(moves, 2) {
		next, _ := raceKind.Step(games[len(games)-1], step)
		games = append(games, next)
	}
	replay, record := session.New(raceKind, start), session.New(raceKind, start)
	require.NoError(t, replay.Watch(t.Context(), slices.Chunk(moves, 2)))
	record.WatchGames(games)
	for _, s := range []*session.Session[race]{replay, record} {
		s.Steer(1, snake.Up)
		f := advance(s, 2)
		assert.Equal(t, []any{2100, true}, []any{f.TotalMoves, f.Auto})
		assert.True(t, games[2][1].Equal(f.Game[1]) && games[1][1].Equal(f.From[1]))
		for _, move := range []int{2100, 1025, 1024, 1} {
			s.Jump(move)
			s.Do(session.Rewind)
			assert.True(t, games[move-1][1].Equal(advance(s, 0).Game[1]), move)
		}
		s.Jump(5000)
		assert.Equal(t, session.Over, advance(s, 0).Phase)
	}

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	assert.ErrorIs(t, newRace(t).Watch(ctx, slices.Chunk(moves, 2)), context.Canceled)
}

func TestAKeyDoesNotWaitForASlowTeam(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newRace(t)
		seatThinkers(s, time.Hour, 0)
		s.Do(session.Resume)
		run(s, 3*tick, func(session.Frame[race]) {
			time.Sleep(tick)
			pressed := time.Now()
			s.Steer(1, snake.Up)
			assert.Zero(t, time.Since(pressed))
		})
	})
}

func TestAReplayOutlivesARewind(t *testing.T) {
	s := newRace(t)
	s.Steer(1, snake.Down)
	advance(s, 1)
	first := movesOf(s)
	s.Do(session.Rewind)
	s.Steer(1, snake.Up)
	advance(s, 1)
	assert.Equal(t, [][]snake.Direction{gametest.Moves("SD"), gametest.Moves("SU")}, [][]snake.Direction{first, movesOf(s)})
}
