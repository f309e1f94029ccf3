package levels

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/snake"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// folder takes files as "name" or "name=text".
func folder(files ...string) fstest.MapFS {
	dir := fstest.MapFS{}
	for _, file := range files {
		name, text, _ := strings.Cut(file, "=")
		dir[name] = &fstest.MapFile{Data: []byte("size: 9x9\n" + text)}
	}
	return dir
}

type ownMode struct {
	Rule snake.Rule
	On   bool
	Keys Keys
}

func read(files fs.FS, campaign bool, keys Keys, modes []ownMode) (*List, error) {
	s := New(keys)
	for _, m := range modes {
		s.AddMode(m.Rule, m.On, m.Keys)
	}
	return s, s.Read(files, campaign)
}

func listOf(t *testing.T, files ...string) *List {
	s, err := read(folder(files...), false, nil, nil)
	require.NoError(t, err)
	return s
}

func TestLevelsComeInTheOrderOfTheirNumbersWithoutClutter(t *testing.T) {
	s := listOf(t, "10-c.txt", "2-b.txt", "1/z.txt", "1-a,b.txt",
		".hidden", ".git/x.txt", "2-b.txt~", "README.md", "levels.go", "Thumbs.db", "old.BAK")
	assert.Equal(t, []string{"z", "1-a b", "2-b", "10-c"}, s.Names())
	assert.Equal(t, []any{true, "z"}, []any{s.OwnLevels != nil, s.first})
}

func TestAWrongAppNamesItsField(t *testing.T) {
	mode := func(name string, keys Keys) []ownMode { return []ownMode{{Rule: snake.Rule{Name: name}, Keys: keys}} }
	for want, app := range map[string]struct {
		files []string
		keys  Keys
		modes []ownMode
	}{
		"ui.App.Levels: it holds no level file":         {files: []string{"README.md"}},
		`b/A.txt: there is already a level called "A"`:  {files: []string{"a.txt", "b/A.txt"}},
		"ui.App.Levels: a.txt: line 2":                  {files: []string{"a.txt=growth: many"}},
		`b.txt: was "a": that is the name of a.txt`:     {files: []string{"a.txt", "b.txt=was: A"}},
		`ui.App.Keys: on the level "a"`:                 {files: []string{"a"}, keys: Keys{"growth": "many"}},
		"ui.App.Modes[0].Rule.Name: there is already a": {files: []string{"a"}, modes: mode("Lives", nil)},
		"ui.App.Modes[0].Keys":                          {files: []string{"a"}, modes: mode("m", Keys{"modes": "nil"})},
	} {
		_, err := read(folder(app.files...), false, app.keys, app.modes)
		assert.ErrorContains(t, err, want)
	}
	_, err := read(nil, true, nil, nil)
	assert.EqualError(t, err, "ui.App.Campaign: it needs Levels")
}

func TestANameFromAnEarlierReleaseFindsItsLevel(t *testing.T) {
	for _, c := range []struct{ files, name, want string }{
		{"010_ford.txt", "1-ford", "010_ford"},
		{"010_ford.txt", "ford", "010_ford"},
		{"Ford.txt", " 2. FORD ", "Ford"},
		{"03ford.txt", "1 - ford", "03ford"},
		{"2-3d.txt", "3d", "2-3d"},
		{"2-ford.txt", "2-brook", ""},
		{"1.txt|2.txt", "2", "2"},
		{"1.txt|2.txt", "3", ""},

		// A name that two levels share stands for neither.
		{"1-cave.txt|2-cave.txt", "2-cave", "2-cave"},
		{"1-cave.txt|2-cave.txt", "3-cave", ""},
		{"cave.txt|2-cave.txt", "3-cave", ""},
		{"cave.txt|2-cave.txt", "cave", "cave"},

		{"1-weir.txt=was: ford, Old Brook", "7-ford", "1-weir"},
		{"1-weir.txt=was: ford, Old Brook", "old brook", "1-weir"},
		{"1-weir.txt=was: 2-ford.txt", "ford", "1-weir"},
		{"1-weir.txt=was: 1-weir, weir,", "weir", "1-weir"},
		{"1-a.txt=was: ford|2-b.txt=was: ford", "1-ford", "1-a|2-b"},
		{"1-weir.txt=was: ford|7-ford.txt", "1-ford", "1-weir"},
		{"1-weir.txt=was: ford|7-ford.txt", "7-ford", "7-ford"},
		{"1-den.txt=was: 1-cave|3-cave.txt", "1-cave", "1-den"},
		{"1-den.txt=was: 1-cave|3-cave.txt", "2-cave", "3-cave"},
		{"5-cave.txt=was: 1-cave|6-cave.txt", "1-cave", "5-cave"},
	} {
		s := listOf(t, strings.Split(c.files, "|")...)
		assert.Equal(t, c.want, strings.Join(s.CurrentNames(c.name), "|"), c)
		found, err := s.Find(c.name)
		first, _, _ := strings.Cut(c.want, "|")
		assert.Equal(t, []any{first, first == ""}, []any{found.Name, err != nil}, c)
	}
}

func TestABuiltInLevelGoesOnlyByItsName(t *testing.T) {
	s, err := read(nil, false, nil, nil)
	require.NoError(t, err)
	first, err := s.Find("")
	assert.Equal(t, []any{"classic", nil}, []any{first.Name, err})
	_, err = s.Find("1-classic")
	assert.ErrorContains(t, err, `unknown level "1-classic"`)
}

func TestKeysApplyInTheOrderLevelAppModePlayer(t *testing.T) {
	modes := []ownMode{
		{Rule: snake.Rule{Name: "on"}, On: true, Keys: Keys{"length": "3", "goal": "3", "modes": "zen"}},
		{Rule: snake.Rule{Name: "off"}},
	}
	files := folder("a.txt=modes: twin\napples: 1\ngrowth: 1\nlength: 1\ngoal: 1")
	s, err := read(files, false, Keys{" Growth": "2", "length": "2", "goal": "2"}, modes)
	require.NoError(t, err)
	start := func(player Keys, with, without string) snake.Game {
		keyed, err := s.Keyed(s.Levels[0].File, player, with, without)
		require.NoError(t, err)
		g, err := snake.New(keyed.Options()...)
		require.NoError(t, err)
		return g
	}

	g := start(Keys{"goal": "9"}, "", "")
	assert.Equal(t, []int{1, 2, 3, 9}, []int{g.AppleCount(), g.Growth(), g.Len(), g.Goal()})
	assert.ElementsMatch(t, []string{"twin", "zen", "on"}, g.Rules())
	assert.ElementsMatch(t, []string{"twin", "off"}, start(nil, "off", "on").Rules())
	assert.Equal(t, []string{"on"}, start(Keys{"modes": "on"}, "", "").Rules(), "a player's list is whole")

	_, err = s.Keyed(s.Levels[0].File, nil, "flying", "")
	assert.Equal(t, "modes", KeyAtFault(err))
}
