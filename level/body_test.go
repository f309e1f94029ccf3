package level_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/snake"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/level"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestVersion4KeepsItsBody(t *testing.T) {
	body := snake.WithBody(pt(4, 1), pt(3, 1), pt(3, 2), pt(2, 2), pt(2, 1), pt(1, 1), pt(1, 1), pt(1, 1))
	plain := parse(t, "legend: _=mark:plate\n#######\n#...>.#\n#.._.*#\n#######")
	want := gametest.New(t, append(plain.Options(), body)...)
	clean := golden(t, "v4-body")
	for _, text := range []string{clean, strings.Replace(clean, "body: LDLUL", "BODY = l, d l ul ", 1)} {
		l := parse(t, text)
		assert.True(t, want.Equal(gametest.New(t, l.Options()...)))
		assert.Equal(t, "Out of the knot.", l.Key("outro"))
		written, err := l.MarshalText()
		require.NoError(t, err)
		assertSameLevel(t, l, parse(t, string(written)))
	}
}

func TestABodyIsTracedFromItsHead(t *testing.T) {
	for text, want := range map[string][]snake.Point{
		"o>.\n###":                      {pt(1, 0), pt(0, 0)},
		"ooo>\n.oo.":                    {pt(3, 0), pt(2, 0), pt(2, 1), pt(1, 1), pt(1, 0), pt(0, 0)},
		"o^.\noo.":                      {pt(1, 0), pt(1, 1), pt(0, 1), pt(0, 0)},
		".@o\n...":                      {pt(1, 0), pt(2, 0)},
		"wrap: yes\n>..o\n....":         {pt(0, 0), pt(3, 0)},
		".o1...1>.\n.........":          {pt(7, 0), pt(1, 0)},
		"size: 4x4\nbody: UL":           {pt(2, 2), pt(2, 1), pt(1, 1)},
		"legend: o=mark:x\no>..\n....":  {pt(1, 0), pt(1, 0), pt(1, 0)},
		"start\no@..\n....\nend\nbody=": {pt(1, 0), pt(1, 0), pt(1, 0)},
	} {
		assert.Equal(t, want, slices.Collect(start(t, text).Body()), text)
	}
	assert.Equal(t, snake.Left, parse(t, ".@o\n...").Starts()[0].Heading)
	assert.Equal(t, 2, start(t, "legend: ;=wall\n; oo\n>..\n...").Board().Height(), "a comment stays one")
}

func TestAWrongBodyIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"oo>\noo.":                "line 1, column 1: the map leaves unclear .* body: LDLU$",
		"o.>\n...":                "do not make one line",
		".>o\n...":                "do not make one line",
		".o.\noo>\n...":           "do not make one line",
		"heading: up\n.@o\n...":   "contradicts",
		"length: 2\noo>\n...":     "length 2 is less than the 3 cells",
		"body: LX\n..>\n...":      "want U, R, D or L",
		"body: LU\n..>\n...":      "link 2 of the body runs into a wall",
		"body: LR\n..>\n...":      "link 2 of the body runs into itself",
		"body: L\n.*>\n...":       "link 1 of the body runs into an apple",
		"body: D\n..>\n...":       "heads right, but its body makes it head up",
		"body: L\noo>\n...":       "line 2, column 1: .* does not lead through this segment",
		"o>\n##":                  "needs 3 open cells",
		"body: L\n.>#.\n..#o":     "does not lead through",
		"wrap: yes\n>o\n..\n..":   "link 1 of the body crosses the edge",
		tangle(30) + "\n.\no":     "unclear",
		tangle(1000) + "\n.\n.\n": "unclear",
	} {
		_, err := level.Parse(strings.NewReader(text))
		if assert.ErrorIs(t, err, snake.ErrInvalid, "%.40q", text) {
			assert.Regexp(t, want, err.Error())
		}
	}
}

// tangle returns a square of segments under a head.
func tangle(side int) string { return "^" + strings.Repeat("\n"+strings.Repeat("o", side), side) }

func TestAGamesPictureIsAMap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	traced, spelt := 0, 0
	for seed := range 60 {
		keys := []string{"wrap: no\n", "wrap: yes\n"}[seed%2]
		l := parse(t, keys+"length: 12\n.......\n.1..#..\n..>....\n.....1.\n.......")
		g := gametest.New(t, append(l.Options(), snake.WithSeed(uint64(seed)))...)
		for range 30 {
			dir := snake.Up + snake.Direction(random.IntN(4))
			if !g.Safe(dir) {
				continue
			}
			g, _ = g.Step(dir)
			back, err := level.Parse(strings.NewReader(keys + g.String()))
			if err == nil {
				traced++
			} else {
				require.ErrorContains(t, err, "unclear", g.String())
				links := ""
				for s := range g.Segments() {
					links += []string{"", "U", "R", "D", "L"}[s.Back]
				}
				back = parse(t, keys+"body: "+links+"\n"+g.String())
				spelt++
			}
			again := gametest.New(t, back.Options()...)
			require.Equal(t, g.String(), again.String())
			require.Equal(t, slices.Collect(g.Segments()), slices.Collect(again.Segments()), g.String())
		}
	}
	assert.Greater(t, traced, 300)
	assert.Greater(t, spelt, 30)
}

func TestALevelBuildsOnAnother(t *testing.T) {
	base := parse(t, "name: Base\nreach: any\nlegend: ;=wall k=food:key")
	l, err := base.Parse(strings.NewReader("legend: km=mark:mine\n;;;;;\n;>m;k\n;..;;"))
	require.NoError(t, err)
	whole := parse(t, "reach: any\nlegend: k=food:key m=mark:mine\n#####\n#>m#k\n#..##")
	assertSameLevel(t, whole, l)
	written, err := l.MarshalText()
	require.NoError(t, err)
	assertSameLevel(t, whole, parse(t, string(written)))

	const nsnake = "start\n@k.#.\n.;.#.\nend"
	l, err = base.Parse(strings.NewReader(nsnake))
	require.NoError(t, err)
	assertSameLevel(t, parse(t, nsnake), l)
}
