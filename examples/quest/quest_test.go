package main

import (
	"slices"
	"strings"
	"testing"

	"example.com/snake"
	"example.com/snake/bot"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// shortestWin returns the moves in the shortest win of a level, or 0 if it has none.
func shortestWin(t *testing.T, a ui.App, level string) int {
	t.Helper()
	g, err := a.NewGame(level)
	require.NoError(t, err)
	win, err := bot.Solve(t.Context(), g, 0)
	if err != nil {
		require.ErrorIs(t, err, bot.ErrNoWin)
	}
	return len(win.Moves)
}

// without returns the app with one rule that does nothing. Then the snake cannot
// flip, or crates do not budge, or gates stay shut, or the mongoose stands still.
func without(rule string) ui.App {
	a := app
	a.Modes = slices.Clone(app.Modes)
	i := slices.IndexFunc(a.Modes, func(m ui.Mode) bool { return m.Rule.Name == rule })
	a.Modes[i].Rule.Step = nil
	return a
}

func TestEveryLevelCanBeWonAndNeedsItsMechanics(t *testing.T) {
	levels := []struct {
		name   string
		needs  string // without any one of these, there is no win
		harder string // without this, a win takes less than half the moves
	}{
		{"01-first-bite", "", ""},
		{"02-dead-ends", "flip", ""},
		{"03-the-plate", "gates", ""},
		{"04-long-enough", "flip gates", ""},
		{"05-dead-weight", "gates crates", ""},
		{"06-doorstop", "flip gates crates", ""},
		{"07-two-plates", "flip gates", ""},
		{"08-the-looking-glass", "flip gates", ""},
		{"09-round-the-back", "gates crates", ""},
		{"10-the-long-haul", "flip gates crates", ""},
		{"11-the-mongoose", "flip", "hunt"},
		{"12-the-pen", "flip gates hunt", ""},
		{"13-double-time", "flip", "hunt"},
		{"14-the-bolt-hole", "", "hunt"},
		{"15-the-sanctum", "flip gates crates", "hunt"},
	}
	names, err := app.LevelNames()
	require.NoError(t, err)
	require.Len(t, names, len(levels))
	for _, l := range levels {
		t.Run(l.name, func(t *testing.T) {
			par := play(t, l.name, "").Var("par")
			require.Positive(t, par)
			assert.Equal(t, par, shortestWin(t, app, l.name))
			for rule := range strings.FieldsSeq(l.needs) {
				assert.Zero(t, shortestWin(t, without(rule), l.name), "without %s", rule)
			}
			if l.harder != "" {
				moves := shortestWin(t, without(l.harder), l.name)
				assert.Positive(t, moves)
				assert.Less(t, 2*moves, par)
			}
		})
	}
}

func TestNoLevelNeedsADoorstopBeforeOneIsTaught(t *testing.T) {
	slamming := without("gates")
	slamming.Modes[0].Rule.Step = func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		if body := slices.Collect(g.Body()); dir == snake.Action && g.MarkAt(body[len(body)-1]) == shutGate {
			return g, nil // a tail that is caught in the gate is no way back
		}
		g, events := stepGates(g, dir, next)
		marks := slices.Collect(g.Marks())
		isPlateUp := func(m snake.Mark) bool { return m.Kind == plate && g.At(m.At) == snake.CellEmpty }
		for _, m := range marks {
			if m.Kind == openGate && slices.ContainsFunc(marks, isPlateUp) {
				g = g.SetMark(m.At, shutGate) // even with something in it
			}
		}
		return g, events
	}
	for _, level := range []string{"03-the-plate", "04-long-enough", "05-dead-weight"} {
		assert.Equal(t, shortestWin(t, app, level), shortestWin(t, slamming, level), level)
	}
	assert.Zero(t, shortestWin(t, slamming, "06-doorstop"))
	assert.Zero(t, shortestWin(t, slamming, "07-two-plates"))
}

// play starts a level, and makes the moves with the given initials.
func play(t *testing.T, level, moves string) snake.Game {
	t.Helper()
	g, err := app.NewGame(level)
	require.NoError(t, err)
	dirs := map[rune]snake.Direction{'U': snake.Up, 'R': snake.Right, 'D': snake.Down, 'L': snake.Left, 'A': snake.Action}
	for _, move := range moves {
		g, _ = g.Step(dirs[move])
	}
	return g
}

func TestABumpCostsNothing(t *testing.T) {
	// The wall is above the snake, and its neck is below.
	assert.Equal(t, play(t, "11-the-mongoose", "UU").Hash(), play(t, "11-the-mongoose", "UUUD").Hash())
	// The crate is against the wall.
	assert.Equal(t, play(t, "05-dead-weight", "DD").Hash(), play(t, "05-dead-weight", "DDD").Hash())
}

func TestAGateShutsOnlyWhenItIsEmpty(t *testing.T) {
	gate := snake.Point{X: 5, Y: 2}
	assert.Equal(t, shutGate, play(t, "03-the-plate", "UL").MarkAt(gate))
	assert.Equal(t, openGate, play(t, "03-the-plate", "ULU").MarkAt(gate))
	assert.Equal(t, openGate, play(t, "03-the-plate", "ULURRRRU").MarkAt(gate))
	assert.Equal(t, shutGate, play(t, "03-the-plate", "ULURRRRUR").MarkAt(gate))
}

func TestTheMongooseBitesTheHead(t *testing.T) {
	g := play(t, "11-the-mongoose", "UULLLLDD")
	assert.Equal(t, snake.Cause("a bite"), g.Cause())
	assert.Equal(t, mongoose, g.MarkAt(g.Head()))
}
