package main

import (
	"bytes"
	"context"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// party returns the game in a diagram under a ruleset, with no random apples.
func party(t *testing.T, r ui.Ruleset, diagram string) arena.Game {
	t.Helper()
	g, err := arena.Parse(diagram, append(slices.Clone(r.Options), arena.WithFood(0, 0))...)
	require.NoError(t, err)
	return g
}

// turns plays a word for each turn, with a letter for each snake, and checks the
// picture that they lead to.
func turns(t *testing.T, g arena.Game, words, want string) arena.Game {
	t.Helper()
	for word := range strings.FieldsSeq(words) {
		g, _ = g.Step(gametest.Moves(word)...)
	}
	assert.Equal(t, strings.Fields(want), strings.Fields(g.String()))
	return g
}

func winner(g arena.Game) int {
	i, _ := g.Winner()
	return i
}

func TestFeast(t *testing.T) {
	g := party(t, feast, `
		> > A . . .
		. . . . . .
		. . . . . .
		. . . . > B`)
	turns(t, g, "UR", "**aA.. ...... ...... ....Bb") // With nobody left, all come back at once.
	g = turns(t, g, "UU", "***... ...... .....B .....b")
	assert.Equal(t, []string{"length 0/20, back in 8", "length 2/20"}, []string{feast.Status(g, 0), feast.Status(g, 1)})
	g = turns(t, g, "SL SD SR SU SL SD SR", "***... ...... ...... ....bB")
	g = turns(t, g, "SU", "**aA.. ...... .....B .....b")
	assert.Equal(t, 1, winner(turns(t, g.Grow(1, feastLength-2), "RU", "**aaA. .....B .....b .....b")))
}

func TestPowerUps(t *testing.T) {
	g := party(t, powerUps, `
		> > A $ .
		. . . . .
		. . . . .
		> > B . .
		food shield: (3,0)`)
	g = turns(t, g, "RR RU", "..aaA ..... ...B. ..bb.")
	assert.Equal(t, []string{"shielded", ""}, []string{powerUps.Status(g, 0), powerUps.Status(g, 1)})
	g = turns(t, g, "RL", "...aa ....A ..Bb. ...b.") // The shield steers it off the wall,
	turns(t, g, "RL", "..... ..... .Bbb. .....")     // but only once.

	g = party(t, powerUps, `
		> > A $ . . .
		> > > > > B .
		food medusa: (3,0)`)
	turns(t, g, "RR", ".aaA... .##bbbB")

	g, _ = party(t, powerUps, "A . .\nB . .\nturn: 11").Step(snake.Right, snake.Right)
	assert.Contains(t, g.Diagram(), "until 52")
}

func TestHill(t *testing.T) {
	g := party(t, hill, `
		. . . . . . .
		. . . . . . .
		> > A . . . .
		. . . . . . .
		. . . . . . .
		. . . . . . .
		. . . B < < .`)
	assert.Len(t, slices.Collect(g.Marks()), 13+1, "the hill covers the nest of A")
	g, _ = g.SetVar(hillVar(0), turnsToHold-2).Step(snake.Up, snake.Up)
	assert.Equal(t, turnsToHold-2, g.Var(hillVar(0)), "a shared hill scores for nobody")
	apple := slices.Collect(g.Food())[0].At
	assert.Equal(t, "hill", g.MarkAt(apple))
	g, _ = g.Clear(apple).PlaceFood(snake.Food{At: snake.Point{X: 5, Y: 3}})
	g = turns(t, g, "RL RL", "....... ..aaA.. ....... .....*. ....... .Bbb... .......")
	assert.Equal(t, "held 59/60", hill.Status(g, 0))
	g, _ = g.Grow(0, 20).Step(snake.Down, snake.Left)
	assert.Equal(t, []int{0, longestOnHill}, []int{winner(g), g.Snake(0).Len()})
}

func TestTheHillIsWholeAndOpenOnEveryLevel(t *testing.T) {
	for _, name := range []string{"islands", "pockets", "doors"} {
		solo, err := app.NewGame(name)
		require.NoError(t, err)
		g, err := arena.New(2, append([]arena.Option{arena.WithBoard(solo.Board())}, hill.Options...)...)
		require.NoError(t, err)
		cells := slices.DeleteFunc(slices.Collect(g.Marks()), func(m snake.Mark) bool { return m.Kind != "hill" })
		assert.Len(t, cells, 13, name)
		for _, m := range cells {
			ways := 0
			for dir := snake.Up; dir <= snake.Left; dir++ {
				if _, open := g.Board().Next(m.At, dir); open {
					ways++
				}
			}
			assert.GreaterOrEqual(t, ways, 3, "%s at %v", name, m.At)
		}
	}
}

// These were recorded before the hill looked for open ground.
func TestOldReplaysPlay(t *testing.T) {
	for _, r := range []ui.Ruleset{hill, feast} {
		file, err := os.ReadFile("testdata/" + r.Name + ".json")
		require.NoError(t, err)
		replay, err := arena.LoadReplayWith(bytes.NewReader(file), r.Options...)
		require.NoError(t, err)
		assert.True(t, replay.End().Over())
	}
}

func TestLaser(t *testing.T) {
	g := party(t, laser, `
		. . . . . . . .
		. . . . . . . .
		. . . . . . B .
		. . . . . . ^ .
		> > > A . . ^ .
		. . . . . . ^ <`)
	assert.Equal(t, "shots: 1", laser.Status(g, 0))
	assert.Equal(t, snake.Action, gunner.New().Move(context.Background(), g, 0))
	g = turns(t, g, "AU", "........ ......B. ......b. ......b. ..aaA.*. ......*.")
	assert.Equal(t, "beam", g.MarkAt(snake.Point{X: 5, Y: 4}))
	g = turns(t, g, "AL", "........ .....Bb. ......b. ........ ...aaA*. ......*.") // It is too short to fire.
	assert.Empty(t, slices.Collect(g.Marks()))

	g, _ = party(t, laser, "> > > A . . .\n. . . . . > B").Step(snake.Action, snake.Up)
	assert.Equal(t, snake.Cause("a laser shot"), g.Snake(1).Cause())
}

// Bots bring each ruleset to an end on each level, and the replay is stored whole.
func TestBotsFinishEveryParty(t *testing.T) {
	levels, err := app.LevelNames()
	require.NoError(t, err)
	for _, r := range app.Rulesets {
		for _, name := range levels {
			solo, err := app.NewGame(name)
			require.NoError(t, err)
			g, err := arena.New(3, append([]arena.Option{arena.WithBoard(solo.Board()), arena.WithSeed(1)}, r.Options...)...)
			require.NoError(t, err)
			replay := arena.Replay{Start: g}
			for !g.Over() {
				require.Less(t, g.Steps(), 5000, "%s on %s", r.Name, name)
				moves := make([]snake.Direction, g.Snakes())
				for i, b := range []arena.Bot{arena.Easy{}, arena.Easy{}, gunner.New()} {
					moves[i] = b.Move(context.Background(), g, i)
				}
				replay.Moves = append(replay.Moves, moves)
				g, _ = g.Step(moves...)
			}
			var file strings.Builder
			require.NoError(t, replay.Save(&file))
			_, err = arena.LoadReplayWith(strings.NewReader(file.String()), r.Options...)
			assert.NoError(t, err)
		}
	}
}
