package picture_test

import (
	"image/color"
	"iter"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/snake"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/mode"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func at(x, y int) snake.Point { return snake.Point{X: x, Y: y} }

func TestLinksSayWhatTheyCross(t *testing.T) {
	portal := snake.Portal{A: at(2, 0), B: at(7, 2)}
	g := gametest.Draw(t, "0....... ........ ........", snake.WithWrap(true), snake.WithPortals(portal)).Grow(3)
	g, _ = gametest.Play(g, "RRU")
	p := picture.Of(g)
	assert.Equal(t, []snake.Portal{portal}, p.Portals)
	assert.Equal(t, []picture.Segment{
		{At: at(0, 1), Front: snake.Up, Back: picture.Link{Dir: snake.Down, To: at(0, 2)}},
		{At: at(0, 2), Front: snake.Up, Back: picture.Link{Dir: snake.Left, Jumps: true, To: at(1, 0)}},
		{At: at(1, 0), Front: snake.Right, Back: picture.Link{Dir: snake.Left, To: at(0, 0)}},
		{At: at(0, 0), Front: snake.Right},
	}, p.Snakes[0].Segments)

	p = picture.Of(gametest.Draw(t, "0.1 ...", snake.WithWrap(true)))
	assert.Equal(t, picture.Link{Dir: snake.Left, Jumps: true, To: at(2, 0)}, p.Snakes[0].Segments[0].Back)
	assert.Zero(t, picture.Of(snake.Game{}))
}

func TestMotion(t *testing.T) {
	step := func(g snake.Game, dir snake.Direction) picture.Snake {
		next, _ := g.Step(dir)
		return picture.Between(g, next).Snakes[0]
	}
	g := gametest.Draw(t, "2#.. 10*. ....")
	s := step(g, snake.Down)
	assert.Equal(t, []any{true, picture.Link{Dir: snake.Up, To: at(0, 0)}}, []any{s.Glides, s.Trail})
	s = step(g.Grow(1), snake.Down)
	assert.Equal(t, []any{true, picture.Link{}, 4}, []any{s.Glides, s.Trail, len(s.Segments)}, "a coiled tail stays put")
	s = step(g, snake.Up)
	assert.Equal(t, []bool{false, true}, []bool{s.Glides, s.Dead})
	assert.False(t, step(gametest.Draw(t, "2... 10*.", snake.WithRules(mode.Twin())), snake.Right).Glides)
	assert.False(t, picture.Between(g, g).Snakes[0].Glides)
}

func TestFoodAndMarks(t *testing.T) {
	g := gametest.Draw(t, "0... ...*", snake.WithFood(snake.Food{At: at(3, 0), Kind: "fig", ExpiresAt: 5}),
		snake.WithMarks(snake.Mark{At: at(1, 0), Kind: "ice"}))
	g, _ = g.Step(snake.Right)
	p := picture.Of(g)
	assert.Equal(t, []picture.Thing{{At: at(3, 0), Kind: "fig", Left: 4}, {At: at(3, 1)}}, p.Food)
	assert.Equal(t, picture.Cell{Part: picture.PartHead, Front: snake.Right, Mark: "ice", Odd: true}, picture.NewGrid(p).At(at(1, 0)))
}

// A grid must have the walls of its game, and name just the cells that differ.
func TestAGridKnowsWhatChanged(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	start := gametest.New(t, snake.WithSize(9, 7), snake.WithWrap(true), snake.WithAppleCount(4), snake.WithRules(mode.Zen()),
		snake.WithPortals(snake.Portal{A: at(1, 1), B: at(5, 5)}))
	g, before := start, picture.NewGrid(picture.Of(start))
	all := before.ChangedFrom(picture.Grid{})
	assert.Len(t, all, 9*7)
	for range 500 {
		switch p := at(random.IntN(9), random.IntN(7)); random.IntN(30) {
		case 0:
			g = start
		case 1, 2, 3:
			g, _ = g.SetMark(p, "ice").PlaceWall(p)
		case 4, 5, 6:
			g = g.Clear(p)
		case 7, 8:
			g, _ = g.PlaceWall(p)
		}
		g, _ = g.Step(gametest.Wander(g, random))
		grid := picture.NewGrid(picture.Of(g))
		var differ []snake.Point
		for _, p := range all {
			require.Equal(t, g.At(p) == snake.CellWall, grid.At(p).Part == picture.PartWall || grid.At(p).Part == picture.PartPortal)
			if grid.At(p) != before.At(p) {
				differ = append(differ, p)
			}
		}
		require.ElementsMatch(t, differ, grid.ChangedFrom(before))
		before = grid
	}
	small := picture.NewGrid(picture.Of(gametest.Draw(t, "0# ..")))
	assert.Len(t, small.ChangedFrom(before), 4)
	assert.Equal(t, []picture.Cell{{Part: picture.PartWall, Odd: true}, {}}, []picture.Cell{small.At(at(1, 0)), small.At(at(2, 0))})
}

func TestLooks(t *testing.T) {
	looks := picture.Looks{"key": {Glyph: "k\x1b\u202e"}, "bonus": {Color: color.RGBA{B: 9}}}
	for kind, glyph := range map[string]string{"": "*", "bonus": "$", "key": "k", "fig": "F", " ключ": "К", "\n": "?"} {
		assert.Equal(t, glyph, looks.Of(kind).Glyph)
	}
	assert.Equal(t, color.RGBA{B: 9, A: 255}, looks.Of("bonus").Color)
	assert.NotEqual(t, looks.Of("fig").Color, looks.Of("fog").Color)
	assert.Equal(t, []bool{true, false, false}, []bool{looks.Stock("poison"), looks.Stock("bonus"), looks.Stock("fig")})
}

func TestAppleNamesTheApples(t *testing.T) {
	looks := picture.Looks{"apple": {Glyph: "@"}}
	assert.Equal(t, "@", looks.Of("").Glyph)
	assert.False(t, looks.Stock(""))
	looks[""] = picture.Look{Help: "yum"}
	assert.Equal(t, []string{"*", "@"}, []string{looks.Of("").Glyph, looks.Of("apple").Glyph})
	assert.True(t, looks.Stock(""), "help changes no picture")
}

func TestKey(t *testing.T) {
	looks := picture.Looks{"box": {Glyph: "#", Help: "push\nit\x1b"}}
	key := func(p picture.Picture) (lines []string) {
		for _, e := range looks.Key(p) {
			lines = append(lines, e.Look.Glyph+" "+e.Name+": "+e.Look.Help)
		}
		return lines
	}
	g := gametest.Draw(t, "0.....* .......", snake.WithPortals(snake.Portal{A: at(1, 0), B: at(5, 1)}))
	assert.Equal(t, []string{"* apple: eat it to grow", "1 portal: leads to its twin"}, key(picture.Of(g)))

	g, _ = g.SetMark(at(3, 0), strings.Repeat("z", 99)).SetMark(at(4, 0), "box").SetMark(at(2, 1), "box").PlaceWall(at(0, 1))
	p := picture.Of(g)
	p.Hazards = []picture.Hazard{{Depth: 1}}
	p.Food = append(p.Food, picture.Thing{Kind: "box"})
	assert.Equal(t, []string{
		"* apple: eat it to grow", "# box: push it", "Z zzzzzzzzzzzzzzzzzzzzzzz…: ", "1 portal: leads to its twin", "~ hazard: drains health", "█ wall: ",
	}, key(p))
	assert.Empty(t, key(picture.Picture{}))
}

// covered is a game with many marks of a few kinds.
type covered struct {
	snake.Game
	kinds []string
}

func (c covered) Marks() iter.Seq[snake.Mark] {
	return func(yield func(snake.Mark) bool) {
		for i := range 10_000 {
			yield(snake.Mark{Kind: c.kinds[i%len(c.kinds)]})
		}
	}
}

func TestALongKindIsPaidForOnce(t *testing.T) {
	long := strings.Repeat("é", 50_000)
	kinds := []string{long + "a", long + "b"}
	var marks []picture.Thing
	allocations := testing.AllocsPerRun(1, func() { marks = picture.WithoutSnakes(covered{kinds: kinds}).Marks })
	assert.Less(t, allocations, 100.0, "each stand-in that is made allocates")
	assert.NotEqual(t, marks[0].Kind, marks[1].Kind)
	assert.LessOrEqual(t, len(marks[0].Kind), 64)
	assert.Equal(t, marks[0].Kind, picture.ShortKind(marks[0].Kind))
	assert.Equal(t, "!", picture.Looks{picture.ShortKind(kinds[1]): {Glyph: "!"}}.Of(marks[1].Kind).Glyph)
}

func TestAnyInkCanBeMadeReadable(t *testing.T) {
	assert.InDelta(t, 21, picture.Contrast(picture.Black, picture.White), 0.001)
	assert.Equal(t, picture.RGB(0x2040c0), picture.Readable(picture.RGB(0x2040c0), picture.White))
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		ink, paper := picture.RGB(random.Uint32()), picture.RGB(random.Uint32())
		require.GreaterOrEqual(t, picture.Contrast(picture.Readable(ink, paper), paper), 4.5)
	}
}

func TestBadgesAreDistinct(t *testing.T) {
	portals, snakes := map[string]bool{}, map[string]bool{}
	for i := range 256 {
		assert.Regexp(t, "^[0-9A-Z]{1,2}$", picture.PortalLook(i).Glyph)
		portals[picture.PortalLook(i).Glyph], snakes[picture.SnakeLook(i).Glyph] = true, true
	}
	assert.Equal(t, []int{256, 16}, []int{len(portals), len(snakes)})
}

// A frame's cost follows what lies on the board, and not the board's size.
func BenchmarkFrame(b *testing.B) {
	for name, side := range map[string]int{"20x20": 20, "1024x1024": 1024} {
		b.Run(name, func(b *testing.B) {
			g := gametest.New(b, snake.WithSize(side, side), snake.WithWrap(true), snake.WithAppleCount(0)).Grow(10)
			grid := picture.NewGrid(picture.Of(g))
			for b.Loop() {
				next, _ := g.Step(snake.Straight)
				nextGrid := picture.NewGrid(picture.Between(g, next))
				nextGrid.ChangedFrom(grid)
				g, grid = next, nextGrid
			}
		})
	}
}
