package level_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/snake"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/level"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func refusal(t *testing.T, text string) string {
	t.Helper()
	_, err := level.Parse(strings.NewReader(text))
	require.ErrorIs(t, err, snake.ErrInvalid, text)
	return err.Error()
}

func TestVersion2KeepsItsMeaning(t *testing.T) {
	want := gametest.Draw(t, "############ #....#.....# #..0.##.*..# #....##....# ############",
		snake.WithStart(pt(3, 2), snake.Up, 3), snake.WithAppleCount(1), snake.WithWinOnClear(true),
		snake.WithMarks(snake.Mark{At: pt(2, 1), Kind: "mine"}), snake.WithFood(snake.Food{At: pt(9, 1), Kind: "Key"}),
		snake.WithPortals(snake.Portal{A: pt(4, 0), B: pt(6, 2)}, snake.Portal{A: pt(11, 1), B: pt(0, 2)}, snake.Portal{A: pt(2, 4), B: pt(9, 4)}))
	clean := golden(t, "v2")
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, text := range map[string]string{
		"clean": clean, "CRLF": swap("\n", " \r\n"), "UTF-16": toUTF16("\ufeff"+clean, 0), "equals": swap("legend:", "LEGEND ="),
		"commas": swap("floor ", "floor, ", "start ", "start,"), "upper case": swap("floor", "FLOOR", "mark", "Mark"),
		"spaced": swap("S=start", "S = start", "mark:mine", "mark: mine", " a=", "\t\u00a0a=", "|==", "|= ="),
	} {
		assert.True(t, want.Equal(start(t, text)), "%s\n%v", name, start(t, text))
	}
	gametest.Exercise(t, start(t, clean), 100)
}

func TestMapsOfOtherGames(t *testing.T) {
	for text, want := range map[string]string{
		"┌───┐\n│▲  │\n│   │\n└───┘":                   "##### #^..# #...# #####",
		"▒▒▒▒\n▒ ▶░\n▒  ▟":                             "#### #.># #..#",
		"▼.\n..":                                       "v. ..",
		"◀\ufe0f.\n.■\n..":                             "<. .# ..",
		"►.\n..":                                       ">. ..",
		"◄.\n..":                                       "<. ..",
		"legend: #=floor .V=wall\n#>#\nV#.":            ".>. #.#",
		"legend: ;/:=wall\n; a comment\n;>.\n//.\n:..": "#>. ##. #..",
		"legend: 1=wall 0=floor ▲=apple\n>01\n0▲0":     ">.# .*.",
		"legend: 🧱=wall ⬜\ufe0f=floor\n>⬜\ufe0f🧱\n⬜⬜⬜":              ">.# ...",
		"legend: x=floor :;=wall ,=apple =-=wall\n>x,.\n:;=.\n-...": ">.*. ###. #...",
		"legend:\n>.\n..": ">. ..",
	} {
		assert.Equal(t, gametest.Rows(want), start(t, "apples: 0\n"+text).String(), text)
	}
}

func TestAnUnclearGlyphShowsTheLegendToFillIn(t *testing.T) {
	for text, want := range map[string]string{
		"#####\n#-S-#\n#---#":          "-=floor S=start",
		"+---+\n|S  |\n|  A|\n+---+":   "+=wall -=wall |=wall S=start A=apple",
		"XXXX\nX> X\nX  X":             "X=wall",
		"1111\n1>01\n1001":             "1=wall 0=floor",
		"█████\n█▶░░█\n█░░░█":          "░=floor",
		"legend: k=food:key\n>_k\n___": "k=food:key _=floor",
	} {
		_, line, found := strings.Cut(refusal(t, text), "legend: ")
		require.True(t, found, text)
		assert.Equal(t, strings.NewReplacer("floor", "?", "wall", "?", "start", "?", "apple", "?").Replace(want), line)
		parse(t, "legend: "+want+"\n"+strings.TrimPrefix(text, "legend: k=food:key"))
	}
	for _, text := range []string{"wrap yes\nsize: 3x3", ">.\n.\x1b", "legend: p=portal\n>p\n.."} {
		assert.NotContains(t, refusal(t, text), "legend", "a legend would not help")
	}
}

func TestALegendThatIsNotFilledInDoesNotLoad(t *testing.T) {
	for text, want := range map[string]string{
		">..S\n....":                      "S=?",
		"0000\n0>10\n0110\n0000":          "0=? 1=?",     // either may be the wall
		"1111\n1201\n1001":                "1=? 2=? 0=?", // a start, or food
		"111111\n12>001\n100021":          "1=? 0=? 2=?", // a portal, or two apples
		"10 10\n1111\n1>01\n1001":         "1=? 0=?",     // the size is no row
		"WWWW\nW>FW\nWFFW":                "W=? F=?",
		"_____\n|>..|\n|...|":             "_=? |=?",
		"#####\n#S.P#\n#...#":             "S=? P=?",
		"1111111\n1,0,0,1\n1,0,0,1\n1111": "1=? ,=? 0=?",
	} {
		_, line, _ := strings.Cut(refusal(t, text), "legend: ")
		assert.Equal(t, want, line)
		assert.Contains(t, refusal(t, "legend: "+line+"\n"+text), "in place of each ?, put floor, wall")
	}
}

func TestATableIsToldWhatAMapIs(t *testing.T) {
	const table = "1,1,1,1\n1,0,0,1\n1,0,0,1\n1,1,1,1"
	for _, swaps := range [][]string{
		{}, {",", ", "}, {",", ";"}, {",", " "}, {",", "|"}, {"\n", ",\r\n"}, {"1", `"1"`, "0", `"0"`},
		{"\n", "],\n["}, {"1", "X", "0", "-", ",", " "}, {"1", "#", "0", "."},
	} {
		text := refusal(t, strings.NewReplacer(swaps...).Replace(table))
		assert.Contains(t, text, "one character for each cell, and nothing between them", swaps)
	}
}

func TestErrorsInPortalsAndLegends(t *testing.T) {
	for text, want := range map[string]string{
		">.\n.7":                                         `line 2, column 2: a portal has two ends, but '7' is drawn once`,
		"1>..1...1\n.........":                           `line 1, column 1: a portal has two ends, but '1' is drawn 3 times`,
		">....\n.1..1":                                   `line 2, column 2: the portal '1': the ends (1,1) and (4,1) are 3 apart`,
		"1>...1\n......\n......\n2....2":                 `line 4, column 1: the portal '2': the ends (0,0) and (0,3) are 3 apart`,
		"wrap: yes\n1>..1\n.....":                        `are 1 apart`,
		"start: 4,0\n1...1\n.....":                       `line 1, column 8: the start 4,0 is on a portal`,
		"legend: k=food:key\nstart: 0,0\nk.\n..":         `line 2, column 8: the start 0,0 is on food`,
		"legend: k=food:key\n>.#k\n..#.":                 `line 2, column 4: this food is out of the snake's reach`,
		"legend: m=mark:ice\n>.#m\n..#.":                 `line 2, column 4: this mark is out of the snake's reach`,
		">.1##.1#\n..###*##":                             `line 2, column 6: this apple is out of the snake's reach`,
		"legend: x":                                      `line 1, column 9: legend "x": want glyphs and what they mean`,
		"legend: x=lava":                                 `unknown meaning "lava": want floor, wall`,
		"legend: x=mark":                                 `unknown meaning "mark"`,
		"legend: x=wall:red":                             `unknown meaning "wall:red"`,
		"legend: xy=wall y=floor":                        `it gives 'y' two meanings`,
		">x\n..\nlegend: x=wall":                         `line 3, column 1: the key "legend" must come before the map`,
		"┌──┐\n│▶ │\n\n│  │":                             `line 3, column 1: a blank line splits the map`,
		"wrap: y\nlegend: -=floor\n#>-#\n\n#--#":         `line 4, column 1: a blank line splits the map`,
		"legend: " + strings.Repeat("x", 5000) + "=wall": `limit of 4096 bytes`,
		"legend: k=food:key\nsize: 99x99\n*\n" + strings.Repeat(strings.Repeat("k", 64)+"\n", 64): `more than the limit of 4096`,
	} {
		assert.Contains(t, refusal(t, text), want)
	}
}

func TestTheLimitOfPortals(t *testing.T) {
	draw := func(portals int) string {
		var glyphs, ends strings.Builder
		for i := range rune(portals) {
			glyphs.WriteRune('一' + i)
			ends.WriteString(string('一'+i) + "..." + string('一'+i) + "\n.\n.\n.\n")
		}
		return fmt.Sprintf("start: 1,1\nlegend: %s=portal\n%s", &glyphs, strings.Replace(ends.String(), "\n.\n.\n.\n", "...", 1))
	}
	assert.Len(t, slices.Collect(start(t, draw(256)).Board().Portals()), 256)
	assert.Contains(t, refusal(t, draw(257)), "limit of 256")
}

func TestFloorIsReachedThroughPortals(t *testing.T) {
	// The first portal leads into the middle room. The second faces only walls.
	g := start(t, "apples: 0\n>.1###1..#.\n..#####.*#.\n###########\n#####2####2")
	assert.Equal(t, gametest.Rows(">.1###1..## ..#####.*## ########### #####2####2"), g.String())
	g, _ = gametest.Play(g, "RRRD")
	assert.Equal(t, 1, g.Score())
}

func TestWithKeepsPortalsAndCanChangeTheLegend(t *testing.T) {
	base := parse(t, golden(t, "v2"))
	same, err := base.With(map[string]string{"growth": "1"})
	require.NoError(t, err)
	assert.True(t, gametest.New(t, same.Options()...).Equal(gametest.New(t, base.Options()...)))

	changed, err := base.With(map[string]string{"legend": "-_=floor +|=P=wall S=start aK=apple m=mark:ice"})
	require.NoError(t, err)
	g := gametest.New(t, changed.Options()...)
	assert.Equal(t, []any{"ice", 2}, []any{g.MarkAt(pt(2, 1)), len(slices.Collect(g.Board().Portals()))})

	_, err = base.With(map[string]string{"legend": ""})
	assert.Equal(t, level.Error{Key: "legend", Line: 7, Column: 2}, blame(t, err))
	_, err = base.With(map[string]string{"wrap": "yes"})
	assert.Equal(t, "wrap", blame(t, err).Key, "wrapping brings two ends too near")
}

func TestTheStringOfANewGameIsALevel(t *testing.T) {
	r, tried := rand.New(rand.NewPCG(1, 1)), 0
	for range 200 {
		cell := func() snake.Point { return pt(r.IntN(14), r.IntN(11)) }
		wrap := r.IntN(2) == 0
		g := gametest.New(t, snake.WithSize(14, 11), snake.WithWrap(wrap), snake.WithAppleCount(0), snake.WithStart(cell(), snake.Direction(1+r.IntN(4)), 3))
		for range 9 {
			g, _ = g.PlacePortal(snake.Portal{A: cell(), B: cell()})
			g, _ = g.PlaceWall(cell())
		}
		// A level would turn a cell that is walled in into a wall, so those are left out.
		again := start(t, fmt.Sprintf("wrap: %t\napples: 0\n%v", wrap, g))
		if again.Board().OpenCells() == g.Board().OpenCells() {
			require.Equal(t, g.String(), again.String())
			require.Equal(t, g.Hash(), again.Hash())
			tried++
		}
	}
	assert.Greater(t, tried, 150)
}

func TestCellsShareTheirKind(t *testing.T) {
	allocated := func(kind string) uint64 {
		text := "legend: m=mark:" + kind + "\n>" + strings.Repeat(strings.Repeat("m", 100)+"\n", 100)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		start(t, text)
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	assert.Less(t, allocated(strings.Repeat("k", 4000)), 2*allocated("k"))
}
