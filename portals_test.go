package snake_test

import (
	"fmt"
	"slices"
	"testing"

	"example.com/snake"
	"example.com/snake/internal/dev/gametest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func portal(ax, ay, bx, by int) snake.Portal { return snake.Portal{A: pt(ax, ay), B: pt(bx, by)} }

func TestASnakeRunsThroughAPortal(t *testing.T) {
	g, _ := gametest.Play(gametest.Draw(t, "210..... ........", snake.WithPortals(portal(3, 0, 6, 1))), "R")
	assert.Equal(t, gametest.Rows(".oo1.... ......1>"), g.String())
	assert.Equal(t, snake.Segment{At: pt(7, 1), Front: snake.Right, Back: snake.Left}, slices.Collect(g.Segments())[0])
	assert.Equal(t, 14, g.Board().OpenCells())
	assert.True(t, g.Clear(pt(3, 0)).Equal(g))

	_, err := g.RemovePortal(pt(3, 0))
	assert.ErrorIs(t, err, snake.ErrOccupied)
	g, _ = gametest.Play(g, "UL")
	g, err = g.RemovePortal(pt(6, 1))
	require.NoError(t, err)
	assert.Equal(t, gametest.Rows("......<o .......o"), g.String())
}

func TestABlockedExitIsWhereTheSnakeDies(t *testing.T) {
	for picture, want := range map[string]string{
		"0..... .....#": "[died at (5,1): wall]",
		"0.... .....":   "[died at (5,1): wall]",
	} {
		g, events := gametest.Draw(t, picture, snake.WithPortals(portal(1, 0, 4, 1))).Step(snake.Right)
		assert.Equal(t, want, fmt.Sprint(events))
		assert.Equal(t, pt(0, 0), g.Head())
	}
}

func TestWrongPortalsMarksAndFoodAreRefused(t *testing.T) {
	var many []snake.Portal
	for i := range 257 {
		many = append(many, portal(i%16*8, i/16*4, i%16*8+4, i/16*4))
	}
	big := snake.WithSize(200, 200)
	for want, opts := range map[string]options{
		"WithPortals: the ends (1,1) and (3,2) are 3 apart":  {snake.WithPortals(portal(1, 1, 3, 2))},
		"WithPortals: the ends (1,1) and (19,1) are 2 apart": {snake.WithPortals(portal(1, 1, 19, 1)), snake.WithWrap(true)},
		"WithPortals: the ends (5,1) and (6,1)":              {snake.WithPortals(portal(1, 1, 5, 1)), snake.WithPortals(portal(6, 1, 9, 9))},
		"WithPortals: (20,1) is off":                         {snake.WithPortals(portal(1, 1, 20, 1))},
		"257 portals are past the limit of 256":              {big, snake.WithPortals(many...)},
		"(10,10) is a wall":                                  {snake.WithPortals(portal(1, 1, 10, 10))},
		"WithBody: (1,1) is a wall":                          {snake.WithPortals(portal(1, 1, 9, 9)), snake.WithBody(pt(0, 1), pt(1, 1))},
		"WithBody: (-1,0) is off":                            {snake.WithWrap(true), snake.WithBody(pt(0, 0), pt(-1, 0))},
		"WithMarks: (-1,0) is off":                           {snake.WithMarks(snake.Mark{At: pt(-1, 0), Kind: "ice"})},
		"WithFood: (10,10) is under the snake":               {snake.WithFood(snake.Food{At: pt(10, 10)})},
		"no apples to clear":                                 {snake.WithWinOnClear(true), snake.WithFood(snake.Food{Kind: "key"})},
	} {
		_, err := snake.New(opts...)
		assert.ErrorIs(t, err, snake.ErrInvalid, want)
		assert.ErrorContains(t, err, want)
	}

	g := gametest.Reload(t, gametest.New(t, big, snake.WithPortals(many[:256]...)))
	assert.Equal(t, "1...1...2...2", g.String()[:13])
	assert.Equal(t, "9...9...0...0", g.String()[64:77])
	_, err := g.PlacePortal(many[256])
	assert.ErrorIs(t, err, snake.ErrInvalid)
}

func TestAPointOffTheBoardIsNoPortal(t *testing.T) {
	g := gametest.New(t, snake.WithPortals(portal(1, 1, 9, 9)))
	_, err := g.RemovePortal(pt(1025, 0))
	assert.ErrorIs(t, err, snake.ErrInvalid)
	next, _ := gametest.New(t, snake.WithWrap(true), snake.WithPortals(portal(1, 1, 9, 9))).Board().Next(pt(1024, 0), snake.Right)
	assert.Equal(t, pt(1025, 0), next)
}

func TestPortalsMarksAndFoodAreCopiedAndCompared(t *testing.T) {
	p, q := portal(1, 1, 9, 9), portal(5, 1, 5, 5)
	portals, marks, food := []snake.Portal{p, q}, []snake.Mark{{Kind: "ice"}}, []snake.Food{{Kind: "key"}}
	opts := options{snake.WithPortals(portals...), snake.WithMarks(marks...), snake.WithFood(food...)}
	g := gametest.New(t, opts...)
	portals[0], marks[0].Kind, food[0].Kind = q, "mine", "fig"
	assert.True(t, g.Equal(gametest.New(t, opts...)))
	assert.False(t, g.Equal(gametest.New(t, snake.WithPortals(q, p), opts[1], opts[2])), "the portals are numbered otherwise")
	assert.Empty(t, slices.Collect(gametest.New(t, opts[1], snake.WithMarks(snake.Mark{})).Marks()))
	plain := gametest.New(t)
	assert.True(t, plain.Equal(plain.SetMark(p.A, "ice").SetMark(p.A, "")))
}

func TestApplesAvoidMarksWhileTheyCan(t *testing.T) {
	ice := func(x int) snake.Mark { return snake.Mark{At: pt(x, 0), Kind: "ice"} }
	for seed := range uint64(20) {
		opts := options{snake.WithSeed(seed), snake.WithMarks(ice(2), ice(1)), snake.WithFood(snake.Food{At: pt(4, 0), Kind: "key"})}
		g := gametest.Draw(t, "0.... #####", append(opts, snake.WithAppleCount(1))...)
		assert.Equal(t, gametest.Rows(">..*$ #####"), g.String())
		assert.Equal(t, []snake.Mark{ice(1), ice(2)}, slices.Collect(g.Marks()))
		assert.True(t, g.Safe(snake.Right))
		g = gametest.Draw(t, "0.... #####", append(opts, snake.WithAppleCount(3))...)
		assert.Equal(t, gametest.Rows(">***$ #####"), g.String())
	}
}
