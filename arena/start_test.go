package arena_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/dev/gametest"
)

func heads(g arena.Game) (list []snake.Point) {
	for i := range g.Snakes() {
		list = append(list, g.Snake(i).Head())
	}
	return list
}

func gap(p, q snake.Point) int { return max(p.X-q.X, q.X-p.X) + max(p.Y-q.Y, q.Y-p.Y) }

func TestStandardStarts(t *testing.T) {
	corners := []snake.Point{pt(1, 1), pt(1, 9), pt(9, 1), pt(9, 9)}
	sides := []snake.Point{pt(1, 5), pt(5, 1), pt(5, 9), pt(9, 5)}
	centre, firsts := pt(5, 5), make(map[snake.Point]int)
	for seed := range uint64(400) {
		g := newGame(t, 8, arena.WithSeed(seed))
		all := heads(g)
		firsts[all[0]]++
		if slices.Contains(sides, all[0]) {
			all = slices.Concat(all[4:], all[:4])
		}
		require.ElementsMatch(t, corners, all[:4])
		require.ElementsMatch(t, sides, all[4:])

		food := g.Position().Food
		require.Len(t, food, 9)
		require.Contains(t, food, centre)
		for i, head := range heads(g) {
			require.Equal(t, []snake.Point{head, head, head}, slices.Collect(g.Snake(i).Body()))
			require.True(t, slices.ContainsFunc(food, func(f snake.Point) bool {
				onEdge := f.X%10 == 0 != (f.Y%10 == 0)
				return f.X != head.X && f.Y != head.Y && gap(f, head) == 2 && onEdge
			}), "\n%v", g)
		}
	}
	for at, n := range firsts {
		assert.InDelta(t, 50, n, 25, at)
	}
	assert.Len(t, newGame(t, 5, arena.WithSize(7, 7)).Position().Food, 1, "a crowded board has only the centre's")
	assert.Empty(t, newGame(t, 2, arena.WithFood(0, 0)).Position().Food)
}

func TestOtherStarts(t *testing.T) {
	for seed := range uint64(50) {
		all := heads(newGame(t, 16, arena.WithSeed(seed)))
		for i, head := range all {
			require.Subset(t, []int{1, 4, 6, 9}, []int{head.X, head.Y})
			require.Equal(t, i, slices.Index(all, head))
			require.True(t, head.X/5 == all[i%4].X/5 && head.Y/5 == all[i%4].Y/5, "they go round the quadrants")
		}

		g := newGame(t, 5, arena.WithSeed(seed), arena.WithSize(9, 6))
		for _, head := range heads(g) {
			require.True(t, (head.X+5-head.Y)%2 == 0 && head != pt(4, 3), head)
		}
		require.Len(t, g.Position().Food, 5)
	}
}

// areas counts the cells that each snake reaches before all the others.
func areas(g arena.Game) []int {
	moves := make([]map[snake.Point]int, g.Snakes())
	for i, head := range heads(g) {
		moves[i] = map[snake.Point]int{head: 1}
		for queue := []snake.Point{head}; len(queue) > 0; queue = queue[1:] {
			for dir := snake.Up; dir <= snake.Left; dir++ {
				if to, open := g.Board().Next(queue[0], dir); open && moves[i][to] == 0 {
					moves[i][to], queue = moves[i][queue[0]]+1, append(queue, to)
				}
			}
		}
	}
	areas := make([]int, g.Snakes())
	for i := range areas {
	cells:
		for at, n := range moves[i] {
			for j := range moves {
				if j != i && moves[j][at] <= n {
					continue cells
				}
			}
			areas[i]++
		}
	}
	return areas
}

func TestFairStarts(t *testing.T) {
	var pocket []snake.Point // cuts off the first three columns
	for y := range 12 {
		pocket = append(pocket, pt(3, y))
	}
	for name, board := range map[string]snake.Board{
		"even":    newBoard(t, 20, 20),
		"oblong":  newBoard(t, 24, 13, snake.WithWrap(true)),
		"portals": portalBoard(t, false),
		"pocket":  newBoard(t, 20, 12, snake.WithWalls(append(pocket, pt(9, 3), pt(10, 3), pt(15, 8))...)),
	} {
		for _, snakes := range []int{2, 3, 4} {
			for seed := range uint64(3) {
				g := newGame(t, snakes, arena.WithBoard(board), arena.WithSeed(seed))
				shares := areas(g)
				assert.LessOrEqual(t, slices.Max(shares)-slices.Min(shares), 1+slices.Min(shares)*(snakes-2)/5, "%s: %v\n%v", name, shares, g)
				assert.Greater(t, slices.Min(shares), board.OpenCells()/snakes/2, "%s\n%v", name, g)
				assert.Len(t, g.Position().Food, snakes, "%s\n%v", name, g)
				assert.True(t, g.Safe(0, snake.Straight) && g.Board() == board, "%s\n%v", name, g)
			}
		}
	}
	assert.True(t, newGame(t, 4).Equal(newGame(t, 4, arena.WithBoard(newBoard(t, 11, 11)))))
}

// These may never change: seeds and replays depend on them.
func TestPinnedSeeds(t *testing.T) {
	after := func(turns int, g arena.Game) arena.Game { return record(g, turns, rand.New(rand.NewPCG(1, 1))).End() }
	for i, c := range []struct {
		game arena.Game
		want string
	}{
		{newGame(t, 4, arena.WithSize(7, 7)), `
			..*....
			.C...B.
			......*
			...*...
			......*
			.A...D.
			..*....`},
		{newGame(t, 10, arena.WithSeed(math.MaxUint64)), `
			...........
			....C.D....
			...*...*...
			.....*.*...
			....G.H....
			*....*.....
			.E....B....
			.......*...
			*.........*
			.A..I.F..J.
			...*...*...`},
		{newGame(t, 3, arena.WithSize(8, 4)), `
			......**
			........
			.......A
			..C.*.B.`},
		{newGame(t, 3, arena.WithBoard(portalBoard(t, true))), `
			..B.......
			.......#..
			..#...*.C.
			..........
			....##....
			......A...
			..#..*##..
			..........
			.*........`},
		{after(20, newGame(t, 2, arena.WithSize(7, 7), arena.WithShrink(6), arena.WithFood(2, 40))), `
			bb....*
			bb....~
			B.....*
			*..A..~
			~..aa.*
			*...aa~
			~**~~~~`},
		{after(1, newGame(t, 1, arena.WithSize(7, 7), arena.WithFood(40, 0))), `
			****.**
			*******
			*******
			*.*****
			*A.****
			.a..***
			***.***`},
	} {
		assert.Equal(t, gametest.Rows(c.want), c.game.String(), i)
	}
}

func TestGivenStartsWhereEveryCellIsDeadly(t *testing.T) {
	var marks []snake.Mark
	for i := range 16 {
		marks = append(marks, snake.Mark{At: pt(i%4, i/4), Kind: "hazard"})
	}
	g := newGame(t, 2, arena.WithSize(4, 4), arena.WithSeed(1), arena.WithMarks(marks...), arena.WithHazardDamage(100),
		arena.WithStart(pt(1, 1), snake.Straight), arena.WithStart(pt(2, 2), snake.Right))
	assert.Equal(t, []snake.Point{pt(1, 1), pt(2, 2)}, heads(g))
	assert.Equal(t, snake.Right, g.Snake(1).Heading())
	assert.Equal(t, 16, g.Board().OpenCells())

	g, _ = g.Step()
	assert.Equal(t, arena.HitHazard, g.Snake(0).Cause())
	assert.Equal(t, arena.HitHazard, g.Snake(1).Cause())
}

func TestWrongSetUps(t *testing.T) {
	lay := func(snakes ...arena.Placement) arena.Option {
		return arena.WithPosition(arena.Position{Snakes: snakes})
	}
	body := func(cells ...snake.Point) arena.Placement { return arena.Placement{Body: cells} }
	one, corner := []arena.Placement{body(pt(0, 0))}, []snake.Point{pt(0, 0)}
	for _, c := range []struct {
		snakes int
		opts   []arena.Option
		want   string
	}{
		{0, nil, "1 to 16 snakes, not 0"},
		{17, nil, "1 to 16 snakes, not 17"},
		{1, []arena.Option{arena.WithSize(1, 5)}, "each side must be 2 to 256"},
		{1, []arena.Option{arena.WithSize(5, 257)}, "each side must be 2 to 256"},
		{1, []arena.Option{arena.WithBoard(snake.Board{})}, "the board is 0x0"},
		{1, []arena.Option{arena.WithBoard(newBoard(t, 300, 5))}, "the board is 300x5"},
		{1, []arena.Option{arena.WithSize(2, 5), arena.WithWrap(true)}, "sides of 3 or more"},
		{1, []arena.Option{arena.WithBoard(portalBoard(t, false)), arena.WithSize(5, 5)}, "does not suit the size 5x5"},
		{9, []arena.Option{arena.WithSize(5, 5)}, "no room for 9 snakes"},
		{2, []arena.Option{arena.WithSize(2, 2)}, "no room for 2 snakes"},
		{4, []arena.Option{arena.WithBoard(newBoard(t, 3, 3))}, "no room for 4 snakes"},
		{1, []arena.Option{arena.WithFood(-1, 0)}, "minimum of food is -1"},
		{1, []arena.Option{arena.WithFood(0, 101)}, "chance of food is 101"},
		{1, []arena.Option{arena.WithShrink(-1)}, "every -1 turns"},
		{2, []arena.Option{lay(one...)}, "the position has 1"},
		{1, []arena.Option{lay(body())}, "snake 0: the body has no cells"},
		{1, []arena.Option{lay(body(pt(11, 0)))}, "(11,0) is off the 11x11 board"},
		{1, []arena.Option{lay(body(pt(4, 4))), arena.WithBoard(portalBoard(t, false))}, "(4,4) is a wall"},
		{1, []arena.Option{lay(body(pt(0, 0), pt(10, 0)))}, "(10,0) is not joined to (0,0)"},
		{1, []arena.Option{lay(body(pt(0, 0), pt(0, 0), pt(1, 0)))}, "only the tail may be"},
		{1, []arena.Option{lay(body(pt(0, 0), pt(1, 0), pt(0, 0)))}, "(0,0) is covered twice"},
		{1, []arena.Option{lay(body(slices.Repeat(corner, 1<<16+1)...))}, "more than 65535 segments are stacked"},
		{2, []arena.Option{lay(one[0], one[0])}, "snake 1: (0,0) is covered twice"},
		{1, []arena.Option{lay(arena.Placement{Body: corner, Health: 101})}, "health is 101"},
		{2, []arena.Option{lay(one[0], arena.Placement{Cause: arena.HeadOn, KilledBy: 2})}, "its killer is 2"},
		{1, []arena.Option{arena.WithPosition(arena.Position{Snakes: one, Steps: -1})}, "step -1"},
		{1, []arena.Option{arena.WithPosition(arena.Position{Snakes: one, Food: []snake.Point{pt(0, -1)}})}, "food: (0,-1) is off"},
	} {
		g, err := arena.New(c.snakes, c.opts...)
		assert.ErrorIs(t, err, snake.ErrInvalid, c.want)
		assert.ErrorContains(t, err, c.want)
		assert.Zero(t, g.Snakes())
	}
}

func TestWithKeepsWhatItDoesNotName(t *testing.T) {
	g := record(newGame(t, 4, arena.WithBoard(portalBoard(t, false)), arena.WithShrink(3)), 12, rand.New(rand.NewPCG(1, 1))).End()
	changed, err := g.With(arena.WithWrap(true), arena.WithSeed(9), arena.WithHunger(false))
	require.NoError(t, err)
	assert.Equal(t, g.Position(), changed.Position())
	assert.True(t, changed.Board().Wraps() && changed.Seed() == 9 && !changed.Settings().Hunger)

	back, err := changed.With(arena.WithWrap(false), arena.WithSeed(1), arena.WithHunger(true))
	require.NoError(t, err)
	assert.True(t, back.Equal(g))
}

func TestWithPositionKeepsItsOwnCopy(t *testing.T) {
	p := arena.Position{Snakes: []arena.Placement{{Body: []snake.Point{pt(1, 1)}}}}
	option := arena.WithPosition(p)
	p.Snakes[0].Body[0] = pt(2, 2)
	assert.Equal(t, pt(1, 1), newGame(t, 1, option).Snake(0).Head())
}
