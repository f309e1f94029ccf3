package term

import (
	"image/color"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.com/snake/internal/draw/chars"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var modern = Abilities{Colours: 256, Unicode: true}

func TestAColourIsExactWhereTheTerminalSaysSo(t *testing.T) {
	for colorterm, want := range map[string]string{"": "\x1b[0;48;5;17m", "truecolor": "\x1b[0;48;2;1;2;90m"} {
		a := detect(func(name string) string { return map[string]string{"COLORTERM": colorterm}[name] })
		assert.Equal(t, want, Style{Paper: color.RGBA{1, 2, 90, 255}}.escapeCode(a))
	}
}

func TestAbilitiesComeFromTheEnvironment(t *testing.T) {
	for variables, want := range map[string]Abilities{
		"":                                     modern,
		"TERM=xterm LANG=en_GB.UTF-8":          modern,
		"TERM=tmux-256color LC_CTYPE=C.utf8":   modern,
		"TERM=vte-256color":                    modern,
		"TERM=dumb LANG=en_GB.UTF-8":           {Dumb: true},
		"TERM=vt100 LANG=en_GB.UTF-8":          {},
		"TERM=vt220-w":                         {},
		"TERM=xterm LC_ALL=C LANG=en_GB.UTF-8": {Colours: 256},
		"LC_CTYPE=POSIX LANG=en_GB.UTF-8":      {Colours: 256},
		"LANG=ru_RU.KOI8-R":                    {Colours: 256},
		"TERM=linux":                           {Colours: 8, Unicode: true},
		"TERM=xterm-16color":                   {Colours: 8, Unicode: true},
		"TERM=xterm-mono":                      {Unicode: true},
		"TERM=linux NO_COLOR=1":                {Unicode: true},
	} {
		environment := map[string]string{}
		for _, variable := range strings.Fields(variables) {
			name, value, _ := strings.Cut(variable, "=")
			environment[name] = value
		}
		assert.Equal(t, want, detect(func(name string) string { return environment[name] }), variables)
	}
}

func TestOutputKeepsWithinTheAbilities(t *testing.T) {
	s := NewScreen(6, 2)
	s.Put(0, 0, "é蛇a", Style{Ink: color.RGBA{255, 0, 0, 255}, Paper: color.RGBA{28, 28, 28, 255}})
	assert.Contains(t, string(s.ChangesFrom(nil, modern)), "\x1b[0;38;5;196;48;5;234m")
	assert.Contains(t, string(s.ChangesFrom(nil, Abilities{Colours: 8})), "\x1b[0;31;40m")
	assert.NotRegexp(t, `[^\x00-\x7f]|;\d+m`, string(s.ChangesFrom(nil, Abilities{})))
	assert.Equal(t, "\r\n??a\r\n", string(s.ChangesFrom(nil, Abilities{Dumb: true})))
	for _, a := range []Abilities{modern, {Dumb: true}} {
		assert.Empty(t, s.ChangesFrom(s, a))
	}
}

// An emulator is one row of a terminal that has its own idea of widths.
type emulator struct {
	row   []string
	width func(char string) int
}

var token = regexp.MustCompile(`\x1b\[(?:\d+;(\d+)H|[\d;]*[mJ])|(.\pM*)`)

func (e *emulator) write(output []byte) {
	x := 0
	for _, m := range token.FindAllStringSubmatch(string(output), -1) {
		if column, err := strconv.Atoi(m[1]); err == nil {
			x = column - 1
		} else if m[2] != "" {
			width := e.width(m[2])
			e.row[x+width-1] = ""
			e.row[x] = m[2]
			x += width
		}
	}
}

func TestColumnsStayInLineWhateverWidthTheTerminalGives(t *testing.T) {
	texts := []string{"a", "bc", "蛇", "🍎", "♦", "e\u0301", "❤\ufe0f", "x蛇", ""}
	for _, doubtful := range []int{1, 2} {
		random := rand.New(rand.NewPCG(1, 2))
		e := emulator{row: strings.Split(strings.Repeat(" ", 14), ""), width: func(char string) int {
			if chars.IsPlain(char) {
				return 1
			}
			return doubtful
		}}
		var old Screen
		for range 500 {
			s := NewScreen(13, 1)
			for range 4 {
				s.Put(2*random.IntN(6), 0, chars.Pair(texts[random.IntN(len(texts))]), Style{})
				s.Put(random.IntN(11), 0, texts[random.IntN(len(texts))], Style{})
			}
			e.write(s.ChangesFrom(old, modern))
			for x, c := range s[0] {
				if c.text == "" {
					require.Contains(t, []string{"", " "}, e.row[x], s.String())
				} else {
					require.Equal(t, c.text, e.row[x], s.String())
				}
			}
			old = s
		}
	}
}
