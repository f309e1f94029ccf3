package arena_test

import (
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/snake"
	"example.com/snake/arena"
)

// playOut has one bot play snake 0 and another play the rest.
func playOut(g arena.Game, first, others arena.Bot, turns int) arena.Game {
	for !g.Over() && g.Snake(0).Alive() && g.Steps() < turns {
		moves := []snake.Direction{first.Move(context.Background(), g, 0)}
		for i := 1; i < g.Snakes(); i++ {
			moves = append(moves, others.Move(context.Background(), g, i))
		}
		g, _ = g.Step(moves...)
	}
	return g
}

func TestStrongSees(t *testing.T) {
	for _, c := range []struct {
		name, picture string
		edit          func(*arena.Position)
		want          string // any of these
	}{
		{"that food is bait", `
			.#*#...
			..Aaa..
			.......
			.....Bb`, nil, "left down"},
		{"a longer head", `
			.......
			aaA*Bbb
			......b`, nil, "up down"},
		{"a kill", `
			bB.....
			aaA....
			aa.....`, nil, "up right"},
		{"its last meal", `
			.......
			*..A...
			...a...
			.....Bb`, health(0, 3), "left"},
		{"a fatal hazard", `
			...~...
			..~A...
			..aa.Bb`, health(0, 15), "right"},
		{"that a risk is better than a certain death", `
			.###....
			#..A.Bbb
			###a..#b
			###a..#b
			........`, nil, "right"},
	} {
		move := (&arena.Strong{Depth: 6}).Move(t.Context(), draw(t, c.picture, c.edit), 0)
		assert.Contains(t, c.want, move.String(), c.name)
	}
}

func TestStrongBeatsEasy(t *testing.T) {
	strong, wins, games := &arena.Strong{Depth: 2}, 0, 0
	for name, option := range map[string]arena.Option{
		"standard":    nil,
		"wrapped":     arena.WithWrap(true),
		"royale":      arena.WithShrink(10),
		"constrictor": arena.WithConstrictor(true),
		"portals":     arena.WithBoard(portalBoard(t, false)),
	} {
		before := wins
		for seed := range uint64(4) {
			g := playOut(newGame(t, 2+int(seed%2), option, arena.WithSeed(seed)), strong, arena.Easy{}, 1000)
			if winner, _ := g.Winner(); winner == 0 {
				wins++
			}
			games++
		}
		assert.GreaterOrEqual(t, wins-before, 3, name)
	}
	assert.GreaterOrEqual(t, wins, games*9/10)
}

func TestBotsFeedThemselves(t *testing.T) {
	for _, side := range []int{11, 60} {
		g := newGame(t, 1, arena.WithSize(side, side-1), arena.WithFood(1, 0))
		assert.True(t, playOut(g, &arena.Strong{Depth: 2}, nil, 250).Snake(0).Alive(), side)
	}
	assert.Greater(t, playOut(newGame(t, 1), arena.Easy{}, nil, 100).Snake(0).Len(), 8)
}

// One Strong that goes from game to game must answer as a new one does, and no
// answer may depend on where food will fall.
func TestBotsMoveSafelyAndRepeatably(t *testing.T) {
	r, used := rand.New(rand.NewPCG(3, 4)), &arena.Strong{Depth: 3}
	for range 60 {
		g := record(randomGame(t, r), r.IntN(10), r).End()
		me := r.IntN(g.Snakes())
		move, easy := used.Move(t.Context(), g, me), arena.Easy{}.Move(t.Context(), g, me)
		require.Equal(t, (&arena.Strong{Depth: 3}).Move(t.Context(), g.Reseed(7), me), move, "\n%v", g)
		if safe := wander(g, r)[me]; safe != snake.Straight {
			require.True(t, g.Safe(me, move) && g.Safe(me, easy), "\n%v", g)
		}
	}
}

// silentDeadline has a deadline but is never done, like a context in
// WebAssembly while a goroutine is busy.
type silentDeadline struct {
	context.Context
	deadline time.Time
}

func (c silentDeadline) Deadline() (time.Time, bool) { return c.deadline, true }

// None of these searches would ever reach its depth, so to return is to pass.
func TestStrongStops(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, g := range []arena.Game{newGame(t, 4), serpents(t)} {
		bot := &arena.Strong{Depth: 1000}
		for _, wait := range []time.Duration{-time.Second, time.Millisecond, 20 * time.Millisecond} {
			assert.True(t, g.Safe(1, bot.Move(silentDeadline{t.Context(), time.Now().Add(wait)}, g, 1)))
		}
		assert.True(t, g.Safe(1, bot.Move(cancelled, g, 1)))
		assert.True(t, g.Safe(1, new(arena.Strong).Move(t.Context(), g, 1)))
	}
}

func TestBotsWithNothingToPlay(t *testing.T) {
	for _, bot := range []arena.Bot{arena.Easy{}, new(arena.Strong), (*arena.Strong)(nil), arena.BotFunc(nil)} {
		assert.Equal(t, snake.Straight, bot.Move(t.Context(), arena.Game{}, 0))
		assert.Equal(t, snake.Straight, bot.Move(t.Context(), newGame(t, 2), -1))
		assert.Equal(t, snake.Straight, bot.Move(t.Context(), newGame(t, 2), 2))
	}
}

func TestOneStrongMayPlayEverySnake(t *testing.T) {
	g, err := arena.New(4, arena.WithSeed(1))
	require.NoError(t, err)
	play := func(bots ...arena.Bot) [][]snake.Direction {
		replay, err := arena.Play(t.Context(), g, arena.Match{Bots: bots, Limit: time.Minute, MaxTurns: 30})
		require.NoError(t, err)
		return replay.Moves
	}
	strong := func() arena.Bot { return &arena.Strong{Depth: 3} }
	shared := strong()
	assert.Equal(t, play(strong(), strong(), strong(), strong()), play(shared, shared, shared, shared))
}
