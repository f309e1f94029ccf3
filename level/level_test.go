package level_test

import (
	"bytes"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"
	"unicode/utf16"

	"example.com/snake"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/level"
	"example.com/snake/mode"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const ms = time.Millisecond

func pt(x, y int) snake.Point { return snake.Point{X: x, Y: y} }

func parse(t *testing.T, text string) level.Level {
	t.Helper()
	l, err := level.Parse(strings.NewReader(text))
	require.NoError(t, err, text)
	return l
}

func start(t *testing.T, text string) snake.Game {
	t.Helper()
	return gametest.New(t, parse(t, text).Options()...)
}

func golden(t testing.TB, version string) string {
	text, err := os.ReadFile("testdata/" + version + ".txt")
	require.NoError(t, err)
	return string(text)
}

func TestVersion1KeepsItsMeaning(t *testing.T) {
	want := gametest.Draw(t, "####.###. #..*.###. #.0..###. ....*.... ......... .........",
		snake.WithWrap(true), snake.WithGrowth(2), snake.WithStart(pt(2, 2), snake.Down, 4), snake.WithAppleCount(3), snake.WithGoal(40),
		snake.WithRules(mode.Lives(), mode.Poison()), snake.WithSpeed(snake.Stepped{Start: 250 * ms, Step: 20 * ms, Floor: 50 * ms, Every: 4}))
	assert.True(t, want.Equal(start(t, golden(t, "v1"))), "\n%v", start(t, golden(t, "v1")))
	assert.Equal(t, "Walled Garden", parse(t, golden(t, "v1")).Name)
}

func TestVersion3KeepsItsMeaning(t *testing.T) {
	want := gametest.Draw(t, "######### #0..#.*.# #...#...# #########", snake.WithStart(pt(1, 1), snake.Down, 3),
		snake.WithAppleCount(1), snake.WithWinOnClear(true), snake.WithMarks(snake.Mark{At: pt(5, 1), Kind: "hazard"}),
		snake.WithVar("keys", 2), snake.WithVar("bomb.Fuse", -5), snake.WithSpeed(snake.TurnBased(120*ms)))
	clean := golden(t, "v3")
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, text := range map[string]string{
		"clean": clean, "CRLF": swap("\n", " \r\n"), "UTF-16": toUTF16("\ufeff"+clean, 0), "equals": swap("vars:", "VARS="),
		"commas": swap("2 ", "2, "), "spaced": swap("=", " = "), "upper case": swap("any", "Any", "turn-based", "Turn Based"),
		"pace": swap("turn-based", "turn-based 120 ms"),
	} {
		l := parse(t, text)
		g := gametest.New(t, l.Options()...)
		assert.True(t, want.Equal(g), "%s\n%v", name, g)
		assert.Equal(t, "Two rooms: blast a way through.", l.Key("Intro"))
		assert.Equal(t, []level.Start{{At: pt(1, 1), Heading: snake.Down}, {At: pt(3, 2), Heading: snake.Right}, {At: pt(7, 2), Heading: snake.Left}}, l.Starts())
		assert.Equal(t, slices.Collect(g.Marks()), l.Marks())
		assert.Equal(t, slices.Collect(g.Board().Walls()), slices.Collect(l.Board().Walls()))
	}
}

func TestVersion4KeepsItsMeaning(t *testing.T) {
	l := parse(t, golden(t, "v4"))
	assert.Equal(t, "ford, old brook", l.Key("was"))
	assert.True(t, start(t, "######\n#>..*#\n######").Equal(gametest.New(t, l.Options()...)))
}

func TestTheZeroLevelIsTheDefaultGame(t *testing.T) {
	var l level.Level
	assert.Equal(t, 400, l.Board().OpenCells())
	assert.Empty(t, l.Starts())
	assert.Empty(t, l.Key("intro"))
}

func TestNSnakeFilesStillIgnoreLaterKeys(t *testing.T) {
	const rooms = "start\n@..#.\n...#.\nend"
	assert.True(t, start(t, rooms).Equal(start(t, "intro=a\nintro=b\nvars=many\nreach=any\nwas=a\nwas=b\n"+rooms)))
	assert.Equal(t, "a, b", parse(t, "was = a, b\n"+rooms).Key("was"), "but not this one, which keeps progress")
}

func toUTF16(text string, high int) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = append(data, byte(unit>>(8*high)), byte(unit>>(8-8*high)))
	}
	return string(data)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := golden(t, "v1")
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, text := range map[string]string{
		"CRLF": swap("\n", "\r\n"), "CR": swap("\n", "\r"), "BOM": "\ufeff" + clean, "upper case": strings.ToUpper(clean),
		"UTF-16LE": toUTF16("\ufeff"+swap("\n", "\r\n"), 0), "UTF-16BE": toUTF16("\ufeff"+clean, 1), "UTF-16, no mark": toUTF16(clean, 0),
		"equals": swap(": ", " = "), "tight": swap(": ", ":", ", ", ","), "on": swap("yes", "On"), "true": swap("yes", "true"),
		"spaced": swap("ms", " ms", "9x6", "9 × 6", "2,2", "(2, 2)", "wrap:", "\t wrap :\t"), "seconds": swap("250ms", "0.25 s"),
		"trailing blanks": swap("\n", " \t\n"), "no blank lines": strings.TrimSpace(swap("\n\n", "\n")),
		"extra blank lines": "\n \n" + swap("\n\n", "\n\n\n\n", "yes\n", "yes\n\n"), "hard spaces": swap(" ", "\u00a0"),
		"comment in the map": swap("....*", "; a note\n....*"),
	} {
		assert.True(t, start(t, clean).Equal(start(t, text)), name)
	}
}

func TestMaps(t *testing.T) {
	assert.True(t, start(t, "").Equal(gametest.New(t)))
	assert.True(t, start(t, ">.*\n...").WinOnClear())
	assert.False(t, start(t, "apples: 1\n>.*\n...").WinOnClear())
	for text, want := range map[string]string{
		"@  #\n\n#":            ">..# .... #...",
		"...\n...\n...":        "... .>. ...",
		"..#.\n<.#.":           "..## <.##",
		"wrap: y\n..#.\n^.#.":  "..#. ^.#.",
		"wrap: y\n#>#\n\n# #":  "#># ... #.#",
		"size: 3x3\n>":         ">.. ... ...",
		"size: 4x2\nstart:0,1": ".... >...",
	} {
		assert.Equal(t, gametest.Rows(want), start(t, "apples: 0\n"+text).String(), text)
	}
}

func TestErrorsGiveLineColumnAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"\n colour: red":                     `line 2, column 2: unknown key "colour"`,
		"wrap: no\nWRAP: no":                 `line 2, column 1: the key "wrap" is repeated from line 1`,
		"wrap: maybe":                        `line 1, column 7: wrap "maybe": want yes or no`,
		"wrap yes":                           `line 1, column 1: unknown glyph 'w': a key needs a colon`,
		"growth: -1":                         `line 1, column 9: growth "-1": want a whole number from 0 to 1024`,
		"size: 30":                           `line 1, column 7: size "30": want a width and a height`,
		"speed: 200":                         `line 1, column 8: speed "200": want a time like 200ms`,
		"speed: accelerating 1s 1s 2s":       `the floor must be more than 0 and at most the start`,
		"modes: zen, turbo":                  `unknown mode "turbo"`,
		"heading: straight":                  `want up, right, down or left`,
		"name: caf\xe9":                      `line 1, column 10: the text is not Unicode`,
		">.\n.x":                             `line 2, column 2: unknown glyph 'x'`,
		">.\n.\x1b":                          `unknown glyph '\x1b'`,
		">\t.\n..":                           `line 1, column 2: a tab`,
		">.#.\n..#<":                         `line 2, column 4: this start is walled off from the first`,
		">>>>>>>>>\n<<<<<<<<<":               `line 2, column 8: the map has more than the limit of 16 starts`,
		"heading: action":                    `want up, right, down or left`,
		"speed: turn-based 0s":               `the interval must be more than 0`,
		"vars: keys":                         `line 1, column 7: vars "keys": want names and their values`,
		"vars: keys=two":                     `for "keys", want a whole number`,
		"vars: a=1 a=2":                      `it sets "a" twice`,
		"vars: " + strings.Repeat("a", 5000): `limit of 4096 bytes`,
		"reach: any\nlength: 4\n>#.\n.#.":    `a snake of length 4 needs 5 open cells`,
		"reach: all":                         `want start or any`,
		">.\n..\nwrap: no":                   `line 3, column 1: the key "wrap" must come before the map`,
		"start: 1,0\n.#.\n...":               `line 1, column 8: the start 1,0 is on a wall`,
		"...\n.#.":                           `line 2, column 2: no start is marked, and the centre 1,1 is on a wall`,
		"start: 20,0":                        `line 1, column 8: the start 20,0 is off the 20x20 board`,
		"start: 1,1\n>.\n..":                 `line 1, column 8: start 1,1 contradicts the map`,
		"heading: up\n@.\n..":                `line 1, column 10: heading up contradicts`,
		"size: 2x2\n>..\n...":                `line 1, column 7: size 2x2 is smaller than the 3x2 map`,
		"\n>.#*\n..#.":                       `line 2, column 4: this apple is out of the snake's reach`,
		">.#\n###":                           `line 1, column 1: a snake of length 3 needs 4 open cells`,
		">....":                              `line 1, column 1: the map is 5x1`,
		"####\n#>.#\n\n#..#\n####":           `line 3, column 1: a blank line splits the map`,
		">..\n\n...\n\n...":                  `line 2, column 1: a blank line splits the map`,
		" ####\n #> #\n\n #  #\n ####":       `line 3, column 1: a blank line splits the map`,
		"size: 9x9\n####\n#..#\n####":        `the centre 4,4 is walled off`,
		"start\n@.\n..":                      `line 1, column 1: the map that starts here has no "end"`,
		strings.Repeat(".", 1025):            `line 1, column 1025: the map is wider`,
		strings.Repeat("..\n", 1025):         `line 1025, column 1: the map is higher`,
		"size:99x99\n" + strings.Repeat(strings.Repeat("*", 99)+"\n", 42): `more than the limit of 4096 apples`,
	} {
		_, err := level.Parse(strings.NewReader(text))
		assert.ErrorIs(t, err, snake.ErrInvalid)
		assert.ErrorContains(t, err, want)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, bytes.Repeat([]byte{' '}, len(p))), nil }

func TestReadErrors(t *testing.T) {
	_, err := level.Parse(endless{})
	assert.ErrorContains(t, err, "8 MiB")
	_, err = level.Parse(iotest.ErrReader(io.ErrClosedPipe))
	assert.ErrorIs(t, err, io.ErrClosedPipe)
	_, err = level.Builtin("../level")
	assert.ErrorContains(t, err, "classic")
}

func TestWith(t *testing.T) {
	base := parse(t, "name: A\nwrap: yes\nmodes: zen\napples: 0\n>.#.\n..#.")
	l, err := base.With(map[string]string{"Wrap": "no", "modes": "twin"})
	require.NoError(t, err)
	g := gametest.New(t, l.Options()...)
	assert.Equal(t, []any{"A", []string{"twin"}, gametest.Rows(">.## ..##")}, []any{l.Name, g.Rules(), g.String()})
	assert.True(t, gametest.New(t, base.Options()...).Board().Wraps(), "the old level changed")

	_, err = level.Level{}.With(map[string]string{"growth": "x"})
	assert.EqualError(t, err, `level: growth "x": want a whole number from 0 to 1024`)
}

func TestBuiltins(t *testing.T) {
	require.GreaterOrEqual(t, len(level.Names()), 10)
	games := make(map[string]snake.Game)
	for _, name := range level.Names() {
		l, err := level.Builtin(strings.ToUpper(name))
		require.NoError(t, err)
		g := gametest.New(t, l.Options()...)
		games[name] = g
		assert.True(t, strings.EqualFold(name, l.Name))
		assert.True(t, name == "ladder" || g.Board().Width() <= 39 && g.Board().Height() <= 20, "%s must fit 80x24", name)
		ahead, _ := gametest.Play(g, "SSSSS")
		assert.False(t, ahead.Over(), name)
		gametest.Exercise(t, g, 200, snake.WithRules(mode.All()...))
	}
	assert.True(t, games["classic"].Equal(gametest.New(t)))
	assert.True(t, games["arcade"].Equal(gametest.New(t, snake.WithStart(pt(5, 5), snake.Right, 3),
		snake.WithSpeed(snake.Accelerating{Start: 400 * ms, Step: 2 * ms, Floor: 100 * ms}))))
	assert.True(t, games["ladder"].Equal(gametest.New(t, snake.WithSize(30, 30), snake.WithStart(pt(0, 0), snake.Right, 1),
		snake.WithSpeed(snake.Stepped{Start: 200 * ms, Step: 20 * ms, Floor: 20 * ms, Every: 10}))))
	assert.Equal(t, []int{4, 2}, []int{games["handheld"].Len(), games["handheld"].Growth()})
	assert.True(t, games["orchard"].WinOnClear() && len(slices.Collect(games["orchard"].Food())) > 5)
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{golden(f, "v1"), golden(f, "v2"), golden(f, "v3"), "reach: any\n>#\n##", "1,0\n0,1", "+-+\n|S|\n1..1", "a=b\nstart\n#####\n#@# #\n# # #\n#####\nend", "speed: 1 s\n*<\n..", "\xff\xfe>\x00"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		l, err := level.Parse(strings.NewReader(text))
		if err != nil {
			blame(t, err)
			return
		}
		require.Positive(t, l.Board().OpenCells())
		if g := gametest.New(t, l.Options()...); g.Board().Width()*g.Board().Height() < 5000 {
			require.NoError(t, gametest.Valid(g))
		}
		if written, err := l.MarshalText(); err == nil {
			assertSameLevel(t, l, parse(t, string(written)))
		}
	})
}

func TestOptionsAreTheCallersOwn(t *testing.T) {
	l := parse(t, "size: 5x4")
	clear(l.Options())
	assert.Equal(t, 5, gametest.New(t, l.Options()...).Board().Width())
}
