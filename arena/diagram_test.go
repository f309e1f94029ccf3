package arena_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/file/savefile"
)

// fullDiagram has every kind of line, as Diagram writes it.
const fullDiagram = `A . . . . . > >
. . $ * . ~ ^ .
. > # . . . # B
. ^ . * . . . .
~ . . . . D . .
A: health 90, length 6
C: dead of head-on, by A, heading left, head (2,1), body UR, length 4
D: heading left, won
E: dead of "a long fall"
food: (0,0) (3,3) until 19
food shield: (2,1)
hazards 1: (3,1)
hazards 300: (0,4)
marks ice: (1,1) (2,2)
portal: (2,2) (6,2)
vars: "" 1, fuse -3
settings: wrap, hunger off, damage 100, shrink 25, constrictor, solo, snail
drawn: 7
turn: 12
`

func TestADiagramHoldsEverything(t *testing.T) {
	g := parse(t, fullDiagram)
	assert.Equal(t, fullDiagram, g.Diagram())
	assert.Equal(t, []snake.Point{pt(0, 0), pt(7, 0), pt(6, 0), pt(6, 1), pt(6, 1), pt(6, 1)}, slices.Collect(g.Snake(0).Body()))
	assert.Equal(t, []snake.Point{pt(7, 2), pt(1, 2), pt(1, 3)}, slices.Collect(g.Snake(1).Body()))
	checkStored(t, g)
}

func TestDiagramsAsPeopleTypeThem(t *testing.T) {
	want := parse(t, "v . *\n> A .\n. B <\nB: health 12, length 3\nhazards 2: (1,0)\n")
	for _, diagram := range []string{
		"v.*\r>A.\r.B<\rB:health 12,length 3\nhazards 2:(1,0)",
		"\uFEFFv . * \r\n\r\n> A .\r\n. B <\r\nB: health 12\r\nB: length 3\r\nhazards 2: (1,0)\r\n\r\n",
		"\n\t\tb : Length 3,  HEALTH 12\n\t\tHazards 2: ( 1, 0 )\n\t\tV\t~\u00a0*\n\t\t> A .\n\t\t. B <\n\t",
	} {
		assert.True(t, parse(t, diagram).Equal(want), diagram)
	}
}

func TestStartRunsUnlessTheGameIsUnderWay(t *testing.T) {
	rule := arena.WithRules(arena.Rule{Name: "long", Start: func(g arena.Game) arena.Game { return g.Grow(0, 1) }})
	g := parse(t, "A .\n. B", rule)
	assert.Equal(t, 2, g.Snake(0).Len())
	assert.True(t, parse(t, g.Diagram(), rule).Equal(g))
}

func TestWrongDiagrams(t *testing.T) {
	const grid = "> A .\n. . B\n"
	for diagram, want := range map[string]string{
		"":                                   "it has no grid",
		"..\n..":                             "it has no snake",
		"A..":                                "each side must be 2 to 256",
		strings.Repeat(".", 257):             "line 1: the grid has more than 256",
		"A..\n\n..":                          "line 3: the row has 2 cells, but the first has 3",
		"aA\n..":                             "line 1: unknown glyph 'a' at (0,0)",
		"A.\n.A":                             "line 2: there is a second A",
		"A.\n.C":                             "snake B is missing",
		">A<\n...":                           "line 1: snake A: 2 arrows point at (1,0)",
		"A.>\n...\n...":                      `line 1: the arrow at (2,0) leads to no head (to cross an edge, add "settings: wrap")`,
		"A>v\n.^<":                           "leads to no head",
		"A$\n..":                             `the $ needs a line like "food shield: (1,0)"`,
		grid + "A: health 0":                 "line 3: 0 is not from 1 to 100",
		grid + "A: health":                   `line 3: want a whole number, not ""`,
		grid + "A: length 1":                 `line 3: snake A: "length" is 1`,
		grid + "A: colour red":               `unknown word "colour"`,
		grid + "A: heading up":               `"heading" is for a snake on one cell`,
		grid + "B: heading action":           "want a heading of",
		grid + "A: dead":                     "it is dead, so",
		grid + "A: body U":                   "are for a dead snake",
		grid + "C: health 5":                 "neither in the grid nor dead",
		grid + "C: dead, head (0,0), body U": "(0,-1) is off the 3x2 board",
		grid + "C: dead of snake, by Z":      `want a snake from A to P after "by"`,
		grid + "A: won\nB: won":              "line 4: only one snake can have won",
		grid + "food: 1,1":                   `want a cell like (3,4), not "1"`,
		grid + "food: (3,1)":                 "food: (3,1) is off the 3x2 board",
		grid + "hazards 2: (1,300)":          "line 3: (1,300) is off the board",
		grid + "marks: (1,1)":                "a name is missing",
		grid + `marks "ice: (1,1)`:           "is not quoted as Go would",
		grid + "portal: (0,1) (2,0)":         "apart",
		grid + "settings: royale":            `unknown setting "royale"`,
		grid + "settings: wrap":              "one that wraps needs sides of 3",
		grid + "rules: snail, snail":         `names the rule "snail" twice`,
		grid + "turn: 1 2":                   `"2" is one word too many`,
		grid + "title: " + strings.Repeat("x", 999): `unknown line "title"`,
	} {
		_, err := arena.Parse(diagram)
		assert.ErrorIs(t, err, snake.ErrInvalid, diagram)
		assert.ErrorContains(t, err, want)
	}
	_, err := arena.Parse(grid, arena.WithSize(5, 5))
	assert.EqualError(t, err, "arena: diagram: the grid is 3x2, but an option asks for 5x5")
}

func FuzzParse(f *testing.F) {
	f.Add(fullDiagram)
	f.Add(". > > A . *\n. ^ . . . .\n. . . B < <\nB: health 12")
	f.Fuzz(func(t *testing.T, diagram string) {
		g, err := arena.Parse(diagram)
		if err != nil {
			require.ErrorIs(t, err, snake.ErrInvalid)
			return
		}
		checkStored(t, g)
		g, _ = g.Step()
		checkStored(t, g)
	})
}

func TestADiagramNamesItsRulesInOrder(t *testing.T) {
	odd := passing("a, b")
	g := parse(t, "> A . *\n. . B <", arena.WithRules(gifts, arena.Snail(), odd))
	g, _ = g.Step(snake.Down, snake.Up)
	diagram := golden(t, "diagram-rules.txt")
	assert.Equal(t, diagram, g.Diagram())

	for _, given := range [][]arena.Rule{{gifts, odd}, {odd, gifts}, {arena.Snail(), odd, gifts}} {
		assert.True(t, parse(t, diagram, arena.WithRules(given...)).Equal(g))
	}
	more := parse(t, diagram, arena.WithRules(odd, passing("more"), gifts))
	assert.Equal(t, []string{"gifts", "more", "snail", "a, b"}, more.Rules())

	_, err := arena.Parse(diagram, arena.WithRules(odd))
	assert.ErrorIs(t, err, snake.ErrInvalid)
	assert.ErrorContains(t, err, `needs the rule "gifts"`)
	assert.ErrorAs(t, err, new(savefile.MissingRuleError))
}
