package play_test

import (
	"context"
	"errors"
	"math"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/snake"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/mode"
	"example.com/snake/play"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const tick = 100 * time.Millisecond

// session plays a picture at one step a tick.
func session(t *testing.T, picture string, opts ...snake.Option) *play.Session {
	s, err := play.New(func() (snake.Game, error) {
		return gametest.Draw(t, picture, append([]snake.Option{snake.WithSpeed(snake.Constant(tick))}, opts...)...), nil
	})
	require.NoError(t, err)
	return s
}

// script runs keys on s: U R D L turn, A acts, P toggles, Z rewinds, N restarts, + and -
// set the rate, and a dot is a tick.
func script(t *testing.T, s *play.Session, keys string) play.Frame {
	commands := map[rune]play.Command{
		'U': play.Up, 'R': play.Right, 'D': play.Down, 'L': play.Left, 'A': play.Action,
		'P': play.TogglePause, 'Z': play.Rewind, 'N': play.Restart, '+': play.Faster, '-': play.Slower,
	}
	for _, key := range keys {
		if key == '.' {
			s.Advance(tick)
		}
		require.NoError(t, s.Do(commands[key]))
	}
	return s.Advance(0)
}

func TestKeys(t *testing.T) {
	for _, c := range []struct {
		name, keys, moves string
		phase             play.Phase
	}{
		{"ready waits", "...", "", play.Ready},
		{"the first turn is a move", "..U.", "U", play.Running},
		{"the heading starts it too", "R..", "SS", play.Running},
		{"and that is a move too", "RLU..", "SU", play.Running},
		{"a U-turn within a tick", "R.UL..", "SUL", play.Running},
		{"a held key delays nothing", "R.RRRRRU.UUUUL.", "SUL", play.Running},
		{"a reversal uses no step", "R.LUDR..", "SUR", play.Running},
		{"the queue is short", "URDRU....", "URDS", play.Running},
		{"pause stops the clock", "R.P...", "S", play.Paused},
		{"a turn resumes", "R.P..U.", "SU", play.Running},
		{"the edge ends it", "U.....", "USS", play.Over},
		{"no key leaks into the next game", "U...DLDN..R.", "S", play.Running},
		{"restart waits again", "U...DLN...", "", play.Ready},
		{"rewind leaves a death", "U...Z..", "US", play.Paused},
		{"play goes on from a rewind", "U...ZZR.", "UR", play.Running},
		{"rewind stops at the start", "U.ZZZ", "", play.Paused},
		{"a player cannot change the rate", "R++.", "S", play.Running},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := session(t, "......... ......... 210...... .........")
			f := script(t, s, c.keys)
			assert.Equal(t, gametest.Moves(c.moves), append([]snake.Direction(nil), s.Replay().Moves...))
			assert.Equal(t, c.phase, f.Phase)
			assert.True(t, s.Replay().End().Equal(f.Game))
		})
	}
}

func TestTurnsFollowWhatRulesDo(t *testing.T) {
	s := session(t, "210.. ..... .....", snake.WithRules(mode.Zen()))
	assert.Equal(t, snake.Point{X: 2, Y: 1}, script(t, s, "UL.D.").Game.Head(), "left was a reversal after all, and must not use up a step")

	s = session(t, "....... ..10... ...*...", snake.WithRules(mode.Twin()))
	f := script(t, s, "DRU..")
	assert.Equal(t, snake.Point{X: 1, Y: 1}, f.Game.Head(), "a turn meant for the old head was kept")
}

func TestARuleMayTurnTheControls(t *testing.T) {
	quarter := snake.Rule{Name: "quarter", Step: func(g snake.Game, d snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		if d != snake.Straight {
			d = d%4 + 1
		}
		return next(g, d)
	}}
	const field = "....... ....... ....... .210... ....... ....... ......."
	for keys, want := range map[string]snake.Point{
		"U.R.":      {X: 4, Y: 4}, // the key of the heading turns it
		"U.L.":      {X: 4, Y: 2}, // and so does the opposite one
		"U.RD..":    {X: 3, Y: 4}, // a U-turn within a tick
		"U.UUUUDR.": {X: 4, Y: 4}, // what the rule makes a repeat or a reversal uses no step
	} {
		assert.Equal(t, want, script(t, session(t, field, snake.WithRules(quarter)), keys).Game.Head(), keys)
	}
}

func TestARefusedTurnDoesNotCostTheNext(t *testing.T) {
	s := session(t, "... ... ... ..0 ..1", snake.WithRules(mode.Zen()))
	assert.Equal(t, snake.Point{X: 1, Y: 2}, script(t, s, "U.RL..").Game.Head())
}

func TestAKeyHeldAgainstAWallCostsOneStep(t *testing.T) {
	for _, keys := range []string{"U.RRL..", "U.RRRRRL..", "U.RRRR.RRRRL.."} {
		s := session(t, "... ... ... ..0 ..1", snake.WithRules(mode.Zen()))
		assert.Equal(t, snake.Point{X: 1, Y: 2}, script(t, s, keys).Game.Head(), keys)
	}
}

func TestRewindPassesOverAWait(t *testing.T) {
	for _, waits := range []int{0, 1, 20, 1022, 1023, 3000} {
		s := session(t, "10.. ....", snake.WithRules(mode.Zen()))
		script(t, s, "R.."+strings.Repeat(".", waits))
		assert.Equal(t, 1, script(t, s, "Z").Moves, waits)
	}
	s := session(t, "10 ..", snake.WithRules(mode.Zen()))
	assert.Equal(t, 3, script(t, s, "R...D.Z").Moves, "the move after a wait is undone alone")
	assert.Equal(t, 0, script(t, s, "Z").Moves)
}

func TestTheClockDoesNotDrift(t *testing.T) {
	for _, frame := range []time.Duration{time.Millisecond, 16 * time.Millisecond, 80 * time.Millisecond, 100 * time.Millisecond} {
		s := session(t, "0. ..", snake.WithWrap(true))
		script(t, s, "RPPPPNRNRPPPP")
		for range time.Minute / frame {
			s.Advance(frame)
		}
		assert.Equal(t, 600, s.Advance(0).Game.Steps())
	}
}

func TestAStallIsOneStep(t *testing.T) {
	for _, stall := range []time.Duration{3*tick - 1, time.Hour, math.MaxInt64} {
		s := session(t, "0. ..", snake.WithWrap(true))
		script(t, s, "R")
		s.Advance(1)
		assert.Equal(t, 1, s.Advance(stall).Game.Steps())
		assert.Equal(t, 1, s.Advance(tick-1).Game.Steps())
	}
}

func TestANewIntervalAppliesAtOnce(t *testing.T) {
	s := session(t, "0*... .....", snake.WithSpeed(snake.Stepped{Start: tick, Step: tick / 2, Floor: 1, Every: 1}))
	script(t, s, "R")
	assert.Len(t, s.Advance(tick).Events, 2)
	f := s.Advance(tick / 4)
	assert.Equal(t, []any{0.5, 1, 0, 0}, []any{f.Progress, f.Game.Steps(), f.Previous.Steps(), len(f.Events)})
	assert.Equal(t, 2, s.Advance(tick/4).Game.Steps())
}

func TestRewindingOverAMealBringsTheSameApple(t *testing.T) {
	s := session(t, "0.*...... .........", snake.WithAppleCount(1))
	first := script(t, s, "R..")
	again := script(t, s, "ZZP..")
	assert.True(t, first.Game.Equal(again.Game))
	assert.Equal(t, []bool{false, true, false}, []bool{first.Assisted, again.Assisted, script(t, s, "N").Assisted})
}

func TestAPilot(t *testing.T) {
	s := session(t, "0.. ... ...", snake.WithWrap(true))
	s.SetPilot(func(snake.Game) snake.Direction { return snake.Down })
	f := script(t, s, ".++-.")
	assert.Equal(t, []any{3, 2, true, true}, []any{f.Moves, f.Rate, f.Auto, f.Assisted})
	assert.Equal(t, play.Running, script(t, s, "N").Phase)
	f = script(t, s, ".L.")
	assert.Equal(t, []any{snake.Left, 1, false, true}, []any{f.Game.Heading(), f.Rate, f.Auto, f.Assisted})
}

func TestWatch(t *testing.T) {
	replay := snake.Replay{Start: gametest.New(t, snake.WithWrap(true), snake.WithGrowth(0), snake.WithSpeed(snake.Constant(tick)))}
	for range 1000 {
		replay.Moves = append(replay.Moves, gametest.Moves("RRD")...)
	}
	s := play.Watch(replay)
	assert.Equal(t, snake.Point{X: 12, Y: 10}, script(t, s, "U.L.").Game.Head())
	for _, move := range []int{2999, 0, 1023, 1024, 1025, 3000} {
		s.Jump(move)
		assert.True(t, snake.Replay{Start: replay.Start, Moves: replay.Moves[:move]}.End().Equal(s.Advance(0).Game), move)
	}
	assert.Equal(t, play.Over, script(t, s, "ZZP....").Phase)
	assert.Equal(t, 1, script(t, s, "N.").Moves)
	assert.Equal(t, replay.Moves, s.Replay().Moves)
}

func TestTheHistoryIsBounded(t *testing.T) {
	if testing.Short() {
		t.Skip("takes 2^24 steps")
	}
	s := session(t, "0.. ...", snake.WithWrap(true), snake.WithSpeed(snake.Constant(time.Millisecond)))
	s.SetPilot(func(snake.Game) snake.Direction { return snake.Straight })
	f := script(t, s, "++++++++++")
	for f.Game.Steps() <= 1<<24 {
		f = s.Advance(10 * time.Millisecond)
	}
	assert.Equal(t, f.Game.Steps()-1<<23, len(s.Replay().Moves))
	assert.Equal(t, f.Game.Steps()-1, script(t, s, "Z").Game.Steps())
}

func TestEveryPairOfModesRewinds(t *testing.T) {
	for i, outer := range mode.All() {
		for _, inner := range mode.All()[i+1:] {
			s := session(t, "........ .10*.... ........ ........ ........ ........", snake.WithAppleCount(12), snake.WithRules(outer, inner))
			var seen []snake.Game
			for f := s.Advance(0); f.Phase != play.Over && f.Moves < 80; {
				before := f.Game
				f = script(t, s, string("RRRRDDLLLLUU"[(f.Moves+1)%12])+".")
				if waited := f.Game.Head() == before.Head() && f.Game.Score() == before.Score() && f.Game.Heading() == before.Heading(); !waited || f.Game.Over() {
					seen = append(seen, before)
				}
			}
			for len(seen) > 0 {
				require.True(t, script(t, s, "Z").Game.Equal(seen[len(seen)-1]), "%s and %s", outer.Name, inner.Name)
				seen = seen[:len(seen)-1]
			}
		}
	}
}

func TestRun(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, commands, start := session(t, "0. ..", snake.WithWrap(true)), make(chan play.Command), time.Now()
		go func() {
			for _, c := range []play.Command{play.Right, play.Pause, play.Resume} {
				<-time.After(250 * time.Millisecond)
				commands <- c
			}
			assert.Error(t, s.Run(t.Context(), nil, func(play.Frame) error { return nil }))
			<-time.After(170 * time.Millisecond)
			close(commands)
		}()
		var steps []int64
		require.NoError(t, s.Run(t.Context(), commands, func(f play.Frame) error {
			if f.Moves > len(steps) {
				steps = append(steps, time.Since(start).Milliseconds())
			}
			<-time.After(7 * time.Millisecond) // slow drawing must not slow the game
			return nil
		}))
		assert.Equal(t, []int64{350, 450, 800, 900}, steps)
	})
}

func TestRunSeesDoAndStops(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, stop := session(t, "0.. ..."), errors.New("stop")
		time.AfterFunc(time.Hour, func() { assert.NoError(t, s.Do(play.Right)) })
		assert.Equal(t, stop, s.Run(t.Context(), nil, func(f play.Frame) error {
			if f.Phase == play.Over {
				return stop
			}
			return nil
		}))
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		assert.ErrorIs(t, s.Run(ctx, nil, func(play.Frame) error { return nil }), context.DeadlineExceeded)
	})
}

func TestErrors(t *testing.T) {
	_, err := play.New(nil)
	assert.Error(t, err)
	size := 5
	s, err := play.New(func() (snake.Game, error) { return snake.New(snake.WithSize(size, size)) })
	require.NoError(t, err)
	size = 0
	assert.ErrorIs(t, s.Do(play.Restart), snake.ErrInvalid)
	assert.Error(t, s.Do(200))
	assert.Equal(t, 5, s.Advance(0).Game.Board().Width())
	for _, empty := range []*play.Session{{}, play.Watch(snake.Replay{})} {
		assert.Equal(t, play.Over, script(t, empty, "RP.ZN+.").Phase)
		assert.Empty(t, empty.Replay().Moves)
	}
}

func TestTakingOverGivesAWholeInterval(t *testing.T) {
	s := session(t, "0.. ... ...")
	s.SetPilot(func(snake.Game) snake.Direction { return snake.Right })
	s.Advance(tick - 1)
	script(t, s, "D")
	assert.Equal(t, []int{0, 1}, []int{s.Advance(tick - 1).Moves, s.Advance(1).Moves})
}

func TestRewindStopsAtAPointScoredStandingStill(t *testing.T) {
	toll := snake.Rule{Name: "toll", Step: func(g snake.Game, _ snake.Direction, _ snake.StepFunc) (snake.Game, []snake.Event) {
		return g.AddScore(1), nil
	}}
	assert.Equal(t, 2, script(t, session(t, "0. ..", snake.WithRules(toll)), "R...Z").Moves)
}

func TestPlayingOnForgetsTheOldFuture(t *testing.T) {
	s := session(t, "0...... ....... .......", snake.WithWrap(true))
	script(t, s, "R"+strings.Repeat(".", 1030))
	s.Jump(1020)
	want := script(t, s, "D"+strings.Repeat(".", 9)).Game
	assert.True(t, want.Equal(script(t, s, ".Z").Game))
}
