package level_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/snake"
	"example.com/snake/level"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func ExampleLevel_Draft() {
	d, _ := level.Level{}.Draft("; My first level.\n\n.....\n.o>.*\n")
	d.Paint(snake.Point{X: 2, Y: 0}, "start")
	d.Paint(snake.Point{X: 4, Y: 0}, "mark:mine")
	d.SetKey("name", "Minefield")
	fmt.Print(d)
	// Output:
	// ; My first level.
	// legend: M=mark:mine
	// name: Minefield
	//
	// ..^.M
	// .oo.*
}

func draftOf(t *testing.T, text string) *level.Draft {
	t.Helper()
	d, err := level.Level{}.Draft(text)
	require.NoError(t, err)
	return d
}

func TestPaint(t *testing.T) {
	for _, c := range []struct {
		name, text, what string
		cells            []int
		want             string
	}{
		{"comments and keys stay", "// a\r\nGrowth = 2 \r\n\r\n>..\r\n; b\r\n.\r\n; c\r\n", "wall", []int{2, 1},
			"// a\r\nGrowth = 2 \r\n\r\n>..\r\n; b\r\n..#\r\n; c\r\n"},
		{"no change", "> \n. #\n", "floor", []int{1, 0}, "> \n. #\n"},
		{"the map's own glyphs", "legend: -=floor +=wall\n>-+\n-\n", "wall", []int{1, 1}, "legend: -=floor +=wall\n>-+\n-+-\n"},
		{"no map", "size: 3x2\n", "apple", []int{0, 0}, "size: 3x2\n\n*..\n...\n"},
		{"portals pair up", ">....\n.....\n", "portal", []int{1, 0, 4, 1, 0, 1}, ">1...\n2...1\n"},
		{"a taken letter", "legend: K=wall\n>.\n..\n", "food:k", []int{1, 1}, "legend: K=wall A=food:k\n>.\n.A\n"},
		{"a new snake", "start: 0,0\n...\n...\n", "start", []int{2, 1, 1, 1}, "...\n.<o\n"},
		{"an unclear body", "...\n...\n..>\n", "start", []int{0, 0, 1, 0, 1, 1, 0, 1, 0, 2, 1, 2},
			"body: LURUL\noo.\noo.\no>.\n"},
		{"the snake shrinks", "ooo>\n....\n", "start", []int{1, 0}, "o>..\n....\n"},
		{"the snake is cut", "ooo>\n....\n", "wall", []int{1, 0, 3, 0}, ".#o>\n....\n"},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := draftOf(t, c.text)
			for xy := range slices.Chunk(c.cells, 2) {
				require.NoError(t, d.Paint(snake.Point{X: xy[0], Y: xy[1]}, c.what))
			}
			assert.Equal(t, c.want, d.String())
		})
	}
}

func TestADraftUsesASharedLegendWithoutRepeatingIt(t *testing.T) {
	base, err := level.Level{}.With(map[string]string{"legend": "C=food:crate"})
	require.NoError(t, err)
	d, err := base.Draft(">..\n...\n")
	require.NoError(t, err)
	require.NoError(t, d.Paint(snake.Point{X: 1}, "food:crate"))
	require.NoError(t, d.Paint(snake.Point{X: 2}, "mark:coal"))
	assert.Equal(t, "legend: O=mark:coal\n>CO\n...\n", d.String())
	assert.Equal(t, []string{"food:crate", "mark:coal"}, d.Meanings())
}

func TestSetKey(t *testing.T) {
	d := draftOf(t, "; name: no\nNAME = Old\nwrap: yes\n\n> \n..\n")
	require.NoError(t, d.SetKey("Name", " New\nline "))
	require.NoError(t, d.SetKey("wrap", ""))
	require.NoError(t, d.SetKey("goal", "3"))
	assert.Equal(t, "; name: no\nname: New line\ngoal: 3\n\n> \n..\n", d.String())
}

func TestResize(t *testing.T) {
	d := draftOf(t, "####\n#>*#\n####\n")
	require.NoError(t, d.Resize(5, 4))
	assert.Equal(t, "#####\n#>*.#\n#...#\n#####\n", d.String())
	require.NoError(t, d.Resize(3, 3))
	assert.Equal(t, "###\n#>#\n###\n", d.String())

	d = draftOf(t, "size: 4x2\n>.#\n")
	require.NoError(t, d.Resize(3, 3))
	assert.Equal(t, "size: 3x3\n>.#\n...\n...\n", d.String())
}

func TestADraftRefusesWhatItCannotDo(t *testing.T) {
	const text = "...\n..>\n"
	d := draftOf(t, text)
	for want, err := range map[string]error{
		"off the 3x2 board": d.Paint(snake.Point{X: 3}, "wall"),
		"cannot be painted": d.Paint(snake.Point{}, "mark:a b"),
		"unknown key":       d.SetKey("colour", "red"),
		"in the way":        d.Resize(2, 2),
		"from 2 to 1024":    d.Resize(3, 1),
	} {
		assert.ErrorContains(t, err, want)
		assert.ErrorIs(t, err, snake.ErrInvalid)
	}
	assert.Equal(t, text, d.String())
	_, err := level.Level{}.Draft("start\n@.\n..\nend\n")
	assert.ErrorContains(t, err, "nSnake")
}

func TestAnyStrokesGiveAFileThatStartsAsItIsDrawn(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	tools := []string{"start", "start", "start", "start", "floor", "floor", "wall", "apple", "mark:m", "food:f"}
	text := "; kept\nreach: any\nwrap: yes\napples: 0\n\n.....\n.o>..\n.....\n.....\n"
	for range 500 {
		d, tool := draftOf(t, text), tools[random.IntN(len(tools))]
		p := snake.Point{X: random.IntN(5), Y: random.IntN(4)}
		if tool == "start" && random.IntN(8) > 0 {
			p, _ = d.Snake().Board().Next(d.Snake().Head(), snake.Up+snake.Direction(random.IntN(4)))
		}
		require.NoError(t, d.Paint(p, tool))
		text = d.String()
		l, err := level.Parse(strings.NewReader(text))
		require.NoError(t, err, text)
		g, err := snake.New(l.Options()...)
		require.NoError(t, err)
		require.Equal(t, slices.Collect(d.Snake().Body()), slices.Collect(g.Body()), text)
		require.Equal(t, tool == "start" || g.Head() == p, g.At(p) == snake.CellSnake, text)
		require.True(t, strings.HasPrefix(text, "; kept\nreach: any\n"))
	}
}

func TestADraftWithNoCellsCanGrow(t *testing.T) {
	for _, d := range []*level.Draft{draftOf(t, "\ufe0f\n"), {}} {
		require.NoError(t, d.Resize(2, 2))
		require.NoError(t, d.Paint(snake.Point{}, "mark:m"))
		assert.Equal(t, []snake.Mark{{Kind: "m"}}, d.Pieces().Marks)
	}
}

func TestAnyMeaningGetsAGlyph(t *testing.T) {
	d := draftOf(t, "size: 60x2\nlegend: >▶►@=wall\n")
	require.NoError(t, d.Paint(snake.Point{Y: 1}, "start"))
	for x := range 60 {
		require.NoError(t, d.Paint(snake.Point{X: x}, fmt.Sprint("mark:", x)))
	}
	l := parse(t, d.String())
	assert.Equal(t, []level.Start{{At: snake.Point{Y: 1}, Heading: snake.Right}}, l.Starts())
	assert.Equal(t, snake.Mark{At: snake.Point{X: 59}, Kind: "59"}, l.Marks()[59])
	assert.ErrorContains(t, d.Paint(snake.Point{}, "mark:a\u00a0b"), "cannot be painted")
}
