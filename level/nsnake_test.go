package level_test

import (
	"testing"

	"example.com/snake/internal/dev/gametest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestNSnakeRowsAreTrimmed(t *testing.T) {
	g := start(t, "apples=0\n  start\n  #####\n\t#@  #\n #   # \n#####\n  end")
	assert.Equal(t, gametest.Rows("##### #>..# #...# #####"), g.String())
	assert.Contains(t, refusal(t, "start\n@.#.\n   ..#@\nend"), "line 3, column 7: this start is walled off")
}

func TestNSnakeTakesOtherGlyphsForFloor(t *testing.T) {
	for text, want := range map[string]string{
		"#@x\t#\n#é-=#":          "#>..# #...#",
		"#@\xe9\xb7#\n#...#":     "#>..# #...#",
		"1@..1\n█▲─.m":           ".>... .....",
		"@ love\n<^>...":         ">..... ......",
		"<.*\n.x.":               "<.* ...",
		"@..###\n...#*#\n...###": ">..### ...### ...###",
	} {
		l := parse(t, "apples=0\nwrap=no\nlegend = m=wall\nstart\n"+text+"\nend")
		assert.Equal(t, gametest.Rows(want), gametest.New(t, l.Options()...).String(), text)
		l, err := l.With(map[string]string{"legend": "mx=wall"})
		require.NoError(t, err)
		assert.Equal(t, gametest.Rows(want), gametest.New(t, l.Options()...).String(), text)
	}
}

func TestNSnakeKeys(t *testing.T) {
	const board = "\nstart\n@.\n..\nend\n"
	assert.Equal(t, "Café", parse(t, "name=Caf\xe9\nlevel = 3\nlevel = 4"+board+"e-mail=none").Name)
	assert.Equal(t, "Café", parse(t, "# \xa9 2014\nname=Café"+board).Name, "one Latin-1 line leaves the others as they are")
	assert.Contains(t, refusal(t, "growth=much"+board), "want a whole number")
}

func TestNSnakeFiles(t *testing.T) {
	const head = "# a comment\nname = Two = halves\ndate=today\ncomment = a: b\napples=0\n\nstart\n"
	for text, want := range map[string]string{
		"######\n#@   #\n#    #\n######\nend":             "###### #>...# #....# ######",
		"######\n#@ # #\n#  # #\n######\nEND\n; more\n":   ">.#. ..#.",
		"#######\n#@ ####\n#  # ##\n#######\nend\n# more": "####### #>.#### #..#### #######",
	} {
		g := start(t, head+text)
		assert.Equal(t, gametest.Rows(want), g.String())
		assert.Equal(t, want[0] != '#', g.Board().Wraps())
		assert.Equal(t, gametest.Rows(want), start(t, "wrap = yes\n"+head+text).String())
	}
	assert.Equal(t, "Two = halves", parse(t, head+"@.\n..\nend").Name)
}

func TestATeleportingMapWithoutAStart(t *testing.T) {
	g := start(t, "apples=0\nstart\n#\n.#\n.##...\n#\nend")
	assert.Equal(t, gametest.Rows("#... ##>."), g.String())
}

func TestWrapNoPreventsTeleporting(t *testing.T) {
	g := start(t, "apples=0\nwrap=no\nstart\n######\n#@ # #\n#  # #\n######\nend")
	assert.Equal(t, gametest.Rows("###### #>.### #..### ######"), g.String())
}

func TestABlankLineInAnNSnakeMapIsATunnel(t *testing.T) {
	g := start(t, "apples=0\nstart\n#@#\n\n# #\nend")
	assert.Equal(t, gametest.Rows("#># ... #.#"), g.String())
}
