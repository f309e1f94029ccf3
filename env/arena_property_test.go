package env_test

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/env"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/internal/versus/ruleset"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// arenaAfresh is afresh for snake me of an arena.
func arenaAfresh(g arena.Game, me, window int) []uint8 {
	board, mine := g.Board(), g.Snake(me)
	width, height, corner := board.Width(), board.Height(), snake.Point{}
	if window > 0 {
		width, height, corner = window, window, pt(mine.Head().X-window/2, mine.Head().Y-window/2)
	}
	observation := make([]uint8, 18*width*height)
	if !mine.Alive() {
		return observation
	}
	ends := map[snake.Point]bool{}
	for portal := range board.Portals() {
		ends[portal.A], ends[portal.B] = true, true
	}
	for i := range width * height {
		p := pt(corner.X+i%width, corner.Y+i/width)
		if board.Wraps() {
			p = pt((p.X+window*board.Width())%board.Width(), (p.Y+window*board.Height())%board.Height())
		}
		food, isFood := g.FoodAt(p)
		owner, covered := g.SnakeAt(p)
		s, front := g.Snake(owner), snake.Straight
		for segment := range s.Segments() {
			if segment.At == p {
				front = segment.Front
			}
		}
		rival, head, tail := covered && owner != me, covered && s.Head() == p, covered && s.Tail() == p
		for plane, on := range [...]bool{
			env.PlaneWall:      g.At(p) == snake.CellWall && !ends[p],
			env.PlanePortal:    ends[p],
			env.PlaneMark:      g.MarkAt(p) != "",
			env.PlaneHead:      head && !rival,
			env.PlaneBody:      covered && !rival,
			env.PlaneTail:      tail && !rival,
			env.PlaneApple:     isFood && food.Kind == "",
			env.PlaneFood:      isFood && food.Kind != "",
			env.PlaneUp:        front == snake.Up,
			env.PlaneRight:     front == snake.Right,
			env.PlaneDown:      front == snake.Down,
			env.PlaneLeft:      front == snake.Left,
			env.PlaneRival:     rival,
			env.PlaneRivalTail: rival && tail,
			env.PlaneThreat:    rival && head && s.Len() >= mine.Len(),
			env.PlanePrey:      rival && head && s.Len() <= mine.Len(),
		} {
			if on {
				observation[plane*width*height+i] = 1
			}
		}
		observation[env.PlaneHazard*width*height+i] = uint8(min(g.Hazard(p), 255))
		if head {
			observation[env.PlaneHealth*width*height+i] = uint8(s.Health())
		}
	}
	return observation
}

// arenaMeddler makes every kind of edit, and reports none of them.
var arenaMeddler = arena.Rule{
	Name:  "meddler",
	Start: meddleInArena,
	Step: func(g arena.Game, moves []snake.Direction, next arena.StepFunc) (arena.Game, []snake.Event) {
		g, events := next(g, moves)
		return meddleInArena(g), events
	},
}

func meddleInArena(g arena.Game) arena.Game {
	g, a, _ := g.RandomCell()
	g, x, _ := g.RandomCell()
	g, i := g.RandomInt(g.Snakes())
	g, edit := g.RandomInt(14)
	switch anywhere := pt(a.X, x.Y); edit {
	case 0:
		g, _ = g.PlaceWall(a)
	case 1:
		g, _ = g.PlaceFood(snake.Food{At: a, Kind: "gem", ExpiresAt: g.Steps() + 5})
	case 2:
		g = g.Clear(anywhere)
	case 3:
		g = g.Grow(i, a.X%5-2)
	case 4:
		g = g.SetMark(anywhere, "ice")
	case 5:
		g = g.SetMark(anywhere, "")
	case 6:
		g = g.SetHazard(anywhere, a.Y%3*128)
	case 7:
		g = g.SetHealth(i, 1+10*a.X)
	case 8, 9:
		g, _ = g.PlaceSnake(i, x, x)
	case 10:
		g = g.Kill(i, "meddling")
	case 11:
		if a.X == 0 {
			g = g.Win(i)
		}
	}
	return g
}

// arenaSetups are games in which a short run meets everything.
func arenaSetups(t *testing.T) map[string]env.ArenaConfig {
	furnished := arena.WithBoard(gametest.New(t, smallSetups()["furnished"]...).Board())
	marks := arena.WithMarks(snake.Mark{At: pt(4, 3), Kind: "ice"}, snake.Mark{At: pt(7, 1), Kind: "hazard"})
	small, fed := arena.WithSize(7, 7), arena.WithFood(4, 50)
	// These start with one segment or two, and one follows another's tail.
	short := arena.WithPosition(arena.Position{Food: []snake.Point{pt(4, 4), pt(0, 3)}, Snakes: []arena.Placement{
		{Body: []snake.Point{pt(1, 1)}, Health: 9},
		{Body: []snake.Point{pt(3, 1), pt(2, 1)}, Health: 50},
		{Body: []snake.Point{pt(3, 3), pt(3, 3)}, Health: 100},
	}})
	setups := map[string]env.ArenaConfig{
		"alone":             {Snakes: 1, Options: []arena.Option{small}},
		"crowd":             {Snakes: 16},
		"oblong":            {Snakes: 2, Options: []arena.Option{arena.WithSize(4, 9), arena.WithWrap(true), fed}},
		"shrinking":         {Snakes: 3, Options: []arena.Option{small, arena.WithShrink(3)}},
		"short":             {Snakes: 3, Options: []arena.Option{arena.WithSize(5, 5), short, arena.WithFood(0, 0)}},
		"food to constrict": {Snakes: 3, Options: []arena.Option{arena.WithSize(5, 5), short, arena.WithConstrictor(true)}},
		"furnished":         {Snakes: 3, Options: []arena.Option{furnished, marks, fed}},
		"meddler":           {Snakes: 4, Options: []arena.Option{furnished, marks, arena.WithRules(arenaMeddler)}},
	}
	for _, stock := range ruleset.Stock() {
		name := stock.Name
		setups[name] = env.ArenaConfig{Snakes: 4, Options: []arena.Option{small, fed}, Ruleset: name}
	}
	return setups
}

func TestArenaAgreesWithTheGame(t *testing.T) {
	steps := 150
	if testing.Short() {
		steps = 60
	}
	for name, c := range arenaSetups(t) {
		for _, window := range []int{0, 3, 11} {
			t.Run(fmt.Sprint(name, "/", window), func(t *testing.T) {
				c.Games, c.Seed, c.Window, c.MaxTurns = 2, 7, window, 30
				assert.Positive(t, followArena(t, c, steps), "no game ended")
			})
		}
	}
}

// followArena is follow for an ArenaBatch.
func followArena(t *testing.T, c env.ArenaConfig, steps int) (ended int) {
	b, r := newArena(t, c), rand.New(rand.NewPCG(1, 2))
	named, _ := ruleset.Find(c.Ruleset)
	games := make([]arena.Game, c.Games)
	restart := func(i int) {
		var err error
		games[i], err = arena.New(c.Snakes, slices.Concat(c.Options, named.Options, []arena.Option{arena.WithSeed(b.Game(i).Seed())})...)
		require.NoError(t, err)
	}
	actions := make([]snake.Direction, c.Games*c.Snakes)
	for step := range steps {
		b.Masks() // these must not outlive a reset
		switch step {
		case 0, steps * 2 / 3:
			b.Reset(uint64(step))
			restart(0)
			restart(1)
		case steps * 3 / 4:
			require.NoError(t, b.Restart(1))
			restart(1)
		}
		for row := range actions {
			g, me := games[row/c.Snakes], row%c.Snakes
			checkArenaPicture(t, g, b.Game(row/c.Snakes), me, arenaObservation(b, row), c.Window)
			require.Equal(t, g.Snake(me).Alive(), b.Alive()[row])
			for j, safe := range b.Masks()[4*row:][:4] {
				require.Equal(t, g.Safe(me, snake.Up+snake.Direction(j)), safe)
			}
			actions[row] = arena.Easy{}.Move(context.Background(), g, me)
			if r.IntN(20) == 0 {
				actions[row] = [...]snake.Direction{0, 1, 2, 3, 4, snake.Action}[r.IntN(6)]
			}
		}
		require.NoError(t, b.Step(actions))

		for i, before := range games {
			games[i], _ = before.Step(actions[i*c.Snakes:][:c.Snakes]...)
			if checkArenaTurn(t, c, b, i, before, games[i]) {
				restart(i)
				ended++
			}
		}
	}
	return ended
}

// checkArenaTurn checks what b reports of a turn, and whether the game has ended.
func checkArenaTurn(t *testing.T, c env.ArenaConfig, b *env.ArenaBatch, i int, before, g arena.Game) bool {
	tooLong := !g.Over() && g.Steps() == c.MaxTurns
	last, ended := b.LastGame(i)
	require.Equal(t, g.Over() || tooLong, ended)
	if !ended {
		last = b.Game(i)
	}
	for me := range c.Snakes {
		row, was, is := i*c.Snakes+me, before.Snake(me).Alive(), g.Snake(me).Alive()
		reward := float32(0)
		if winner, _ := g.Winner(); was && winner == me {
			reward = 1
		} else if was && !is {
			reward = -1
		}
		require.Equal(t, reward, b.Rewards()[row])
		require.Equal(t, was && (!is || g.Over()), b.Terminated()[row])
		require.Equal(t, was && is && tooLong, b.Truncated()[row])
		if b.Terminated()[row] || b.Truncated()[row] {
			checkArenaPicture(t, g, last, me, b.LastObservation(row), c.Window)
		} else {
			require.Nil(t, b.LastObservation(row))
		}
	}
	return ended
}

func checkArenaPicture(t *testing.T, want, got arena.Game, me int, observation []uint8, window int) {
	if !want.Equal(got) {
		t.Fatalf("the batch has\n%vwant\n%v", got, want)
	}
	alone, err := env.ObserveArena(nil, want, me, window)
	require.NoError(t, err)
	fresh := arenaAfresh(want, me, window)
	for name, seen := range map[string][]uint8{"the batch": observation, "ObserveArena": alone} {
		if !bytes.Equal(fresh, seen) {
			require.Equal(t, fresh, seen, "%s, for snake %d at turn %d of\n%v", name, me, want.Steps(), want)
		}
	}
}
