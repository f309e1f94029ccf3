package env_test

import (
	"math"
	"slices"
	"testing"

	"example.com/snake"
	"example.com/snake/env"
	"example.com/snake/internal/dev/gametest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type options = []snake.Option

func pt(x, y int) snake.Point { return snake.Point{X: x, Y: y} }

func newBatch(t testing.TB, c env.Config) *env.Batch {
	t.Helper()
	b, err := env.New(c)
	require.NoError(t, err)
	return b
}

func observation(b *env.Batch, i int) []uint8 {
	planes, height, width := b.Shape()
	return b.Observations()[i*planes*height*width:][:planes*height*width]
}

// play gives every game the same moves, as for gametest.Moves.
func play(t *testing.T, b *env.Batch, letters string) {
	t.Helper()
	for _, dir := range gametest.Moves(letters) {
		require.NoError(t, b.Step(slices.Repeat([]snake.Direction{dir}, len(b.Rewards()))))
	}
}

// episodeSeeds runs each game straight into the wall, the given number of times.
func episodeSeeds(t *testing.T, b *env.Batch, episodes int) [][]uint64 {
	seeds := make([][]uint64, len(b.Rewards()))
	for range episodes {
		for i := range seeds {
			seeds[i] = append(seeds[i], b.Game(i).Seed())
		}
		play(t, b, "RRRRRRRRRR")
		require.NotContains(t, b.Terminated(), false)
	}
	return seeds
}

func TestSeeds(t *testing.T) {
	b := newBatch(t, env.Config{Games: 3, Seed: 1})
	seeds := episodeSeeds(t, b, 3)
	assert.Equal(t, []uint64{0x9927a129abed2903, 0x16d0078c4a605356, 0xb7219997bcc14af2}, seeds[0], "a run must stay the same in later releases")
	assert.Equal(t, uint64(0xc4f5a58656eef510), seeds[2][0], "a run must stay the same in later releases")

	smaller := newBatch(t, env.Config{Games: 2, Seed: 1, Options: options{snake.WithSeed(5)}})
	assert.Equal(t, seeds[:2], episodeSeeds(t, smaller, 3))

	b.Reset(1)
	assert.NotContains(t, b.Terminated(), true)
	assert.Nil(t, b.LastObservation(0))
	assert.Equal(t, seeds, episodeSeeds(t, b, 3))
}

func TestBatchesOfDifferentSeedsShareNoGame(t *testing.T) {
	const games, episodes = 256, 3
	seeds := []uint64{0, 1, 2, 3, games, math.MaxUint64}
	solo, several := map[uint64]bool{}, map[uint64]bool{}
	for _, seed := range seeds {
		b := newBatch(t, env.Config{Games: games, Seed: seed})
		duels := newArena(t, env.ArenaConfig{Games: games, Snakes: 2, Seed: seed})
		for i := range games {
			for range episodes {
				solo[b.Game(i).Seed()], several[duels.Game(i).Seed()] = true, true
				require.NoError(t, b.Restart(i))
				require.NoError(t, duels.Restart(i))
			}
		}
	}
	assert.Equal(t, len(seeds)*games*episodes, len(solo))
	assert.Equal(t, len(seeds)*games*episodes, len(several))
}

func TestOptionsAreCopied(t *testing.T) {
	opts := append(make(options, 0, 4), snake.WithSize(4, 4))
	b := newBatch(t, env.Config{Games: 1, Options: opts})
	assert.Nil(t, opts[:2][1])
	opts[0] = snake.WithSize(9, 9)
	play(t, b, "RR")
	assert.Equal(t, 4, b.Game(0).Board().Width())
}

func TestPatience(t *testing.T) {
	circle := options{snake.WithSize(3, 2), snake.WithWrap(true), snake.WithStart(pt(0, 0), snake.Right, 1), snake.WithAppleCount(0)}
	for patience, want := range map[int]int{0: 12, 1: 1, 5: 5, math.MaxInt: 100} {
		b, steps := newBatch(t, env.Config{Games: 1, Options: circle, Patience: patience}), 0
		for ; !b.Truncated()[0] && steps < 100; steps++ {
			play(t, b, "R")
		}
		assert.Equal(t, want, steps)
	}

	b := newBatch(t, env.Config{Games: 1, Options: options{snake.WithSize(2, 2), snake.WithAppleCount(0)}, Patience: 1})
	play(t, b, "R")
	assert.True(t, b.Terminated()[0] && !b.Truncated()[0], "a death on the last step is a death")
}

func TestWrongConfig(t *testing.T) {
	large := options{snake.WithSize(1024, 1024)}
	for want, c := range map[string]env.Config{
		"Config.Games is 0":                    {},
		"Config.Games is -1":                   {Games: -1},
		"Config.Window is 1":                   {Games: 1, Window: 1},
		"Config.Window is 4":                   {Games: 1, Window: 4},
		"Config.Window is -3":                  {Games: 1, Window: -3},
		"Config.Patience is -1":                {Games: 1, Patience: -1},
		"Config.Options: snake: WithSize(1, 1": {Games: 1, Options: options{snake.WithSize(1, 1)}},
		"one game would pass the limit":        {Games: 1, Window: math.MaxInt},
		"the limit is 1 GiB":                   {Games: math.MaxInt},
		"at most 41 fit":                       {Games: 42, Options: large},
		"at most 408 fit":                      {Games: 409, Options: large, Window: 11},
	} {
		b, err := env.New(c)
		assert.Nil(t, b)
		assert.ErrorIs(t, err, snake.ErrInvalid)
		assert.ErrorContains(t, err, want)
	}
}

func TestWrongActions(t *testing.T) {
	b := newBatch(t, env.Config{Games: 2})
	for want, actions := range map[string][]snake.Direction{
		"got 0 actions for 2 games": nil,
		"got 3 actions for 2 games": {1, 1, 1},
		"action 1 is Direction(5)":  {1, 5},
	} {
		err := b.Step(actions)
		assert.ErrorIs(t, err, snake.ErrInvalid)
		assert.ErrorContains(t, err, want)
		assert.Zero(t, b.Game(0).Steps())
	}
	play(t, b, "S")
}

func TestRuleThatSwapsTheGame(t *testing.T) {
	for _, other := range []snake.Game{{}, gametest.New(t, snake.WithSize(30, 30))} {
		inStart := false
		rule := snake.Rule{
			Name: "swap",
			Start: func(g snake.Game) snake.Game {
				if inStart {
					return other
				}
				return g
			},
			Step: func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
				if dir == snake.Up {
					return other, nil
				}
				return next(g, dir)
			},
		}
		b := newBatch(t, env.Config{Games: 1, Options: options{snake.WithRules(rule)}})
		assert.ErrorContains(t, b.Step(gametest.Moves("U")), "game 0: a rule changed the board from 20x20")
		assert.ErrorIs(t, b.Step(gametest.Moves("R")), snake.ErrInvalid)

		inStart = true
		b.Reset(1)
		assert.ErrorContains(t, b.Step(gametest.Moves("R")), "game 0: ")

		inStart = false
		b.Reset(1)
		play(t, b, "R")
		assert.Equal(t, afresh(b.Game(0), 0), b.Observations())
	}
}

func TestRuleThatSwapsSomeStarts(t *testing.T) {
	other := gametest.New(t, snake.WithSize(30, 30))
	rule := snake.Rule{Name: "swap", Start: func(g snake.Game) snake.Game {
		if g.Seed()%2 == 1 {
			return other
		}
		return g
	}}
	_, err := env.New(env.Config{Games: 9, Options: options{snake.WithRules(rule)}})
	assert.ErrorContains(t, err, "from 20x20 to 30x30")
}

func TestGameThatStartsOver(t *testing.T) {
	b := newBatch(t, env.Config{Games: 1, Options: options{snake.WithRules(snake.Rule{Name: "won", Start: snake.Game.Win})}})
	play(t, b, "RR")
	assert.True(t, b.Terminated()[0])
}

func TestNoSuchGame(t *testing.T) {
	var zero env.Batch
	zero.Reset(1)
	assert.NoError(t, zero.Step(nil))
	assert.Empty(t, zero.Observations())
	assert.Empty(t, zero.Masks())
	for _, b := range []*env.Batch{&zero, newBatch(t, env.Config{Games: 1})} {
		for _, i := range []int{-1, 1} {
			_, ok := b.LastGame(i)
			assert.False(t, ok)
			assert.Nil(t, b.LastObservation(i))
			assert.True(t, b.Game(i).Equal(snake.Game{}))
		}
	}
}

func TestQuietStepsDoNotAllocate(t *testing.T) {
	for _, window := range []int{0, 5} {
		opts := options{snake.WithWrap(true), snake.WithAppleCount(0)}
		b, actions := newBatch(t, env.Config{Games: 4, Options: opts, Window: window}), gametest.Moves("URDL")
		assert.Zero(t, testing.AllocsPerRun(100, func() {
			_ = b.Step(actions)
			b.Masks()
		}))
	}
}

func TestRestart(t *testing.T) {
	seeds := episodeSeeds(t, newBatch(t, env.Config{Games: 2}), 2)
	b := newBatch(t, env.Config{Games: 2})
	play(t, b, "U")
	b.Masks()
	require.NoError(t, b.Restart(1))
	assert.Equal(t, []int{1, 0}, []int{b.Game(0).Steps(), b.Game(1).Steps()})
	assert.Equal(t, seeds[1][1], b.Game(1).Seed())
	assert.Equal(t, afresh(b.Game(1), 0), observation(b, 1))
	assert.Equal(t, []bool{true, true, false, true, true, true, true, true}, b.Masks())
	assert.ErrorIs(t, b.Restart(-1), snake.ErrInvalid)
}

func TestPanicStopsTheBatch(t *testing.T) {
	for _, place := range []string{"Start", "Step", "Reward"} {
		armed := ""
		trip := func(name string, g snake.Game) {
			if name == armed && g.Seed() == 0x1d4f13a4c76e2658 { // game 1
				panic("oops")
			}
		}
		rule := snake.Rule{
			Name:  "trap",
			Start: func(g snake.Game) snake.Game { trip("Start", g); return g },
			Step: func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
				trip("Step", g)
				g, _ = g.PlaceWall(pt(0, 0))
				return next(g, dir)
			},
		}
		b := newBatch(t, env.Config{
			Games: 2, Options: options{snake.WithRules(rule)},
			Reward: func(g, _ snake.Game, _ []snake.Event) float32 { trip("Reward", g); return 0 },
		})
		armed = place
		assert.PanicsWithValue(t, "oops", func() {
			b.Reset(0)
			play(t, b, "R")
		})
		armed = ""
		assert.ErrorContains(t, b.Step(gametest.Moves("RR")), "panicked, and left the batch half stepped: call Reset", place)

		b.Reset(0)
		assert.Equal(t, afresh(b.Game(1), 0), observation(b, 1), place)
		play(t, b, "R")
	}
}

func TestActionReachesRules(t *testing.T) {
	count := snake.Rule{Name: "count", Step: func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		return next(g.SetVar("dir", int(dir)), dir)
	}}
	b := newBatch(t, env.Config{Games: 1, Options: options{snake.WithRules(count)}})
	require.NoError(t, b.Step([]snake.Direction{snake.Action}))
	assert.Equal(t, int(snake.Action), b.Game(0).Var("dir"))
}
