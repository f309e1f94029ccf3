package main

import (
	"bytes"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/snake"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/level"
	"example.com/snake/mode"
	"example.com/snake/render"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var glyphs = render.Glyphs{
	Ground: ".", Wall: "#", Apple: "*", Body: "o",
	Head: render.Oriented{Up: "@", Right: "@", Down: "@", Left: "@"},
	Tail: render.Oriented{Up: "o", Right: "o", Down: "o", Left: "o"},
	Kinds: map[string]string{
		"key": "K", "lock": "l", "box": "B", "goal": "g", "mine": "m", "crack": "!", "shadow": "s", "dead-end": "-",
		"up": "^", "right": ">", "down": "v", "left": "<",
	},
}

// start returns the game in a picture under a mode's Step alone. The picture has
// the glyphs of gametest.Draw, and the Kinds above.
func start(t *testing.T, m ui.Mode, picture string, opts ...snake.Option) snake.Game {
	for y, row := range strings.Fields(picture) {
		for x, glyph := range row {
			for kind, g := range glyphs.Kinds {
				switch at := (snake.Point{X: x, Y: y}); {
				case g != string(glyph):
				case kind == "key" || kind == "box":
					opts = append(opts, snake.WithFood(snake.Food{At: at, Kind: kind}))
				default:
					opts = append(opts, snake.WithMarks(snake.Mark{At: at, Kind: kind}))
				}
			}
		}
	}
	m.Rule.Start = nil
	opts = append(opts, snake.WithVar(arrowsRevision, 1), snake.WithVar(portalRevision, 1), snake.WithVar(sokobanRevision, 1))
	return gametest.Draw(t, picture, append(opts, snake.WithRules(m.Rule))...)
}

// after plays some moves, and checks the picture that they lead to.
func after(t *testing.T, g snake.Game, moves, want string) snake.Game {
	t.Helper()
	g, _ = gametest.Play(g, moves)
	assert.Equal(t, strings.Fields(want), strings.Fields(render.Text(g, glyphs)))
	return g
}

func TestPortal(t *testing.T) {
	g := start(t, portal, "10*..... ........ ....*...")
	g = after(t, g, "R", "oo1..... ........ ....1@..")
	assert.Equal(t, []int{1, 3}, []int{g.Score(), g.Len()})
	after(t, g, "RRU", "........ .......@ ......oo")

	after(t, start(t, portal, "10*..... ........ .......*"), "R", "oo@..... ........ .......*") // the exit is blocked
	after(t, start(t, portal, "10*.*... ........"), "R", "oo@.*... ........")                   // the two are too near
}

func TestDash(t *testing.T) {
	g := after(t, start(t, dash, "10.*...... .........."), "A", "...oo@.... ..........")
	assert.Equal(t, 1, g.Score())
	after(t, g, "A", "......oo@. ..........") // it leaves a cell in which to turn
	after(t, g, "R", "....oo@... ..........")
}

// newGame starts one of the cookbook's levels with the given modes.
func newGame(t *testing.T, name string, seed uint64, modes ...ui.Mode) snake.Game {
	text, err := levels.ReadFile("levels/" + name + ".txt")
	require.NoError(t, err)
	l, err := level.ParseWith(bytes.NewReader(text), fair.Rule)
	require.NoError(t, err)
	keys, opts := map[string]string{"modes": "zen", "goal": "0"}, []snake.Option{snake.WithSeed(seed)}
	for _, m := range modes {
		maps.Copy(keys, m.Keys)
		opts = append(opts, snake.WithRules(m.Rule))
	}
	l, err = l.With(keys)
	require.NoError(t, err)
	return gametest.New(t, append(l.Options(), opts...)...)
}

func TestShrinkSparesThePortalsThatALevelNeeds(t *testing.T) {
	circles := strings.Repeat("RDLU", 200)
	g, _ := gametest.Play(newGame(t, "islands", 1, shrink), circles)
	assert.Equal(t, snake.CellWall, g.At(snake.Point{}))
	for p := range g.Board().Portals() {
		for dir := snake.Up; dir <= snake.Left; dir++ {
			assert.NotEqual(t, snake.CellWall, g.At(p.A.Add(dir.Delta())))
			assert.NotEqual(t, snake.CellWall, g.At(p.B.Add(dir.Delta())))
		}
	}
	g, _ = gametest.Play(newGame(t, "doors", 1, shrink), circles)
	assert.Equal(t, 10*6, g.Board().OpenCells(), "where they are only short cuts, the walls close in all the way")
}

func TestSokobanOutlastsShrink(t *testing.T) {
	for seed := range uint64(10) {
		g, _ := gametest.Play(newGame(t, "doors", seed, shrink, sokoban), strings.Repeat("RDLU", 200))
		picture := render.Text(g, glyphs)
		assert.Contains(t, picture, "B")
		assert.True(t, slices.ContainsFunc(slices.Collect(g.Marks()), func(m snake.Mark) bool { return m.Kind == "goal" }), picture)
	}
}

func TestNothingLeadsIntoADeadEnd(t *testing.T) {
	deadEnds := newGame(t, "pockets", 0, fair)
	for seed := range uint64(100) {
		g := newGame(t, "pockets", seed, arrows)
		for m := range g.Marks() {
			dir, err := snake.ParseDirection(m.Kind)
			require.NoError(t, err)
			to, _ := g.Board().Next(m.At, dir)
			require.Empty(t, deadEnds.MarkAt(to), "the arrow at %v", m.At)
		}
	}
	after(t, start(t, portal, "10*..... .......# .....*.. .......#"), "R", "oo1..... .......# .....1@. .......#")
	after(t, start(t, portal, "10*..... ......## .....*.. ......##"), "R", "oo@..... ......## .....*.. ......##")
	after(t, start(t, arrows, "0v. .#."), "RS", ".v@ .#.") // nor into a wall that came later
}

// Each file was recorded before its mode was revised, and the revision would change it.
func TestReplaysOfEarlierRevisionsOpen(t *testing.T) {
	rules := snake.WithRules(fair.Rule, shrink.Rule, arrows.Rule, portal.Rule, sokoban.Rule)
	marksAtTheEnd := map[string]int{"arrows": 81, "portal": 70, "shrink-arrows": 17, "shrink-sokoban": 61}
	for name, want := range marksAtTheEnd {
		text, err := os.ReadFile("testdata/" + name + ".json")
		require.NoError(t, err)
		replay, err := snake.LoadReplay(bytes.NewReader(text), rules)
		if assert.NoError(t, err, name) {
			assert.Equal(t, want, len(slices.Collect(replay.End().Marks())), name)
		}
	}
}

// The key is from a file of scores that was written before shrink spared portals.
func TestShrinkKeepsItsScores(t *testing.T) {
	checked, err := setup.NewApp(app)
	require.NoError(t, err)
	choice, err := checked.Check(setup.Choice{Level: "islands", Keys: map[string]string{"modes": "shrink", "apples": "40", "speed": "1ms"}})
	require.NoError(t, err)
	key := choice.ScoreKey()
	assert.Equal(t, "28x18-7558d0f059401f36", key)
}

func TestEveryThingHasHelp(t *testing.T) {
	for kind := range glyphs.Kinds {
		assert.NotEmpty(t, app.Looks[kind].Help, kind)
	}
}

func TestKey(t *testing.T) {
	g := after(t, start(t, key, "0.lK. ....."), "RR", "..@K. .....")
	g = after(t, g, "R", "..*@. .....")
	after(t, g, "DLU", "K.@.. l.o..") // a meal deals the next key and lock
	g = after(t, g, "DLLLUD", "..*.. @....")
	after(t, g, "U", "@.... .....") // too late
}

func TestMines(t *testing.T) {
	g := after(t, start(t, mines, "0*m... ...... ...... ......"), "R", "o@m... ...... ...m.. ......")
	g, _ = g.Step(snake.Right)
	assert.Equal(t, snake.Cause("a mine's blast"), g.Cause())
}

func TestArrows(t *testing.T) {
	g := after(t, start(t, arrows, "10v... ...... ..>*.. ...... ......"), "RUSL", "..v... ..o... ..o@.. .>.... ......")
	assert.False(t, g.Over())
}

func TestSokoban(t *testing.T) {
	g := after(t, start(t, sokoban, "0B.g. ..... ....."), "R", ".@Bg. ..... .....")
	g = after(t, g, "R", "..@*. ..Bg. .....") // the next goal and box keep off the edge
	g, _ = g.Step(snake.Right)
	assert.Equal(t, 1, g.Score())
	after(t, start(t, sokoban, "0B# ... g.."), "R", ".@# .B. g..") // it breaks, and another falls
}

func TestWinged(t *testing.T) {
	g := after(t, start(t, winged, ".......... .......... 0.......*."), "R", ".......... .......... .@......*.")
	g = after(t, g, "RRR", "........*. .......... ....@.....")
	after(t, g, "RRRR", ".......... ........*. ........@.") // at the edge, the wind changed
}

func TestHunger(t *testing.T) {
	const belly = 4 + 2
	field := func(outer ...snake.Rule) snake.Game {
		return start(t, hunger, "0... *.#.", snake.WithWrap(true), snake.WithRules(outer...))
	}
	g := after(t, field(), strings.Repeat("R", belly-1), ".@.. *.#.")
	assert.Equal(t, "Belly 1", hungerStatus(g))
	g, _ = g.Step(snake.Right)
	assert.Equal(t, snake.Cause("hunger"), g.Cause())

	g, _ = gametest.Play(field(), "RRRRD")
	assert.Equal(t, "Belly 6", hungerStatus(g), "a meal fills it")
	g, _ = gametest.Play(field(mode.Lives()), "RRD")
	assert.Equal(t, []any{2, "Belly 6"}, []any{mode.LivesLeft(g), hungerStatus(g)}, "and so does a new life")
	g, _ = gametest.Play(start(t, hunger, "0... ....", snake.WithWrap(true), snake.WithRules(mode.Lives())), strings.Repeat("R", 100))
	assert.Equal(t, 3*belly, g.Steps())
	after(t, field(mode.Zen()), strings.Repeat("R", belly+1), "..@. *.#.") // it only stumbles
}

func TestYinYang(t *testing.T) {
	g := after(t, start(t, yinYang, "210... ...... ......"), "R", ".oo@.. ...... ..sss.")
	g = after(t, g, "D", "..oo.. ..s@.. ..ss..")
	assert.False(t, g.Over())
	g, _ = g.Step(snake.Left)
	assert.Equal(t, snake.Cause("its shadow's touch"), g.Cause())
}

func TestShrink(t *testing.T) {
	ring := func(edge string) string {
		rows := slices.Repeat([]string{edge + "......" + edge}, 8)
		rows[0], rows[3], rows[7] = strings.Repeat(edge, 8), edge+"..@..."+edge, strings.Repeat(edge, 8)
		return strings.Join(rows, " ")
	}
	g := start(t, shrink, strings.Replace(ring("."), "@", "0", 1))
	g = after(t, g, strings.Repeat("RL", 34), ring("."))
	g = after(t, g, strings.Repeat("RL", 10), ring("!"))
	g = after(t, g, "RL", ring("#"))
	after(t, g, strings.Repeat("RL", 100), ring("#")) // it is as small as it gets
}

func TestFair(t *testing.T) {
	for seed := range uint64(20) {
		g := gametest.Draw(t, "0.#..#.. ........ ###.#### .*...*..", snake.WithSeed(seed), snake.WithRules(fair.Rule))
		apples := slices.Collect(g.Food())
		require.Len(t, apples, 2)
		after(t, g.Clear(apples[0].At).Clear(apples[1].At), "", "@.#..#.. ........ ###-#### --------")
	}
}

// Every mode, alone and with all the others, keeps every level valid, and replays.
func TestEveryModeOnEveryLevel(t *testing.T) {
	var rules []snake.Rule
	choices := [][]ui.Mode{app.Modes}
	for _, m := range app.Modes {
		rules, choices = append(rules, m.Rule), append(choices, []ui.Mode{m})
	}
	paths, err := fs.Glob(levels, "levels/*")
	require.NoError(t, err)
	require.Len(t, paths, 3)
	for _, path := range paths {
		text, err := levels.ReadFile(path)
		require.NoError(t, err)
		base, err := level.ParseWith(bytes.NewReader(text), rules...)
		require.NoError(t, err)
		for _, modes := range choices {
			keys := map[string]string{"modes": "lives"}
			for _, m := range modes {
				maps.Copy(keys, m.Keys)
				keys["modes"] += "," + m.Rule.Name
			}
			l, err := base.With(keys)
			require.NoError(t, err)
			gametest.Exercise(t, gametest.New(t, l.Options()...), 200, snake.WithRules(mode.Lives()), snake.WithRules(rules...))
		}
	}
}
