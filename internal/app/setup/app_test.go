package setup

import (
	"errors"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/bot"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type keys = map[string]string

func named(name string) ui.Mode { return ui.Mode{Rule: snake.Rule{Name: name}} }

func files(namesAndTexts ...string) fstest.MapFS {
	fsys := fstest.MapFS{}
	for i := 0; i < len(namesAndTexts); i += 2 {
		fsys[namesAndTexts[i]] = &fstest.MapFile{Data: []byte(namesAndTexts[i+1])}
	}
	return fsys
}

func appOf(t *testing.T, app ui.App) *App {
	c, err := NewApp(app)
	require.NoError(t, err)
	return c
}

func gameOf(t *testing.T, c *App, choice Choice) snake.Game {
	s, err := c.Check(choice)
	require.NoError(t, err)
	g, err := s.NewGame()
	require.NoError(t, err)
	return g
}

func newGreedy(snake.Game) (bot.Bot, error) { return bot.Greedy(), nil }

func newEasy() arena.Bot { return arena.Easy{} }

func TestAWrongAppNamesItsField(t *testing.T) {
	bad := snake.Rule{Name: "a", Start: func(snake.Game) snake.Game { panic("oops") }}
	for want, app := range map[string]ui.App{
		"Modes[0].Rule.Name: it is empty":                              {Modes: []ui.Mode{{}}},
		`Modes[1].Rule.Name: there is already a mode called "A"`:       {Modes: []ui.Mode{named("a"), named("A")}},
		`Modes[0].Rule.Name: there is already a mode called "lives"`:   {Modes: []ui.Mode{named("lives")}},
		`Modes[0].Rule.Name: "a,b" must be`:                            {Modes: []ui.Mode{named("a,b")}},
		`Modes[0].Rule.Name: "\x1b[2J" must be`:                        {Modes: []ui.Mode{named("\x1b[2J")}},
		`Modes[0].Rule.Name: "None" stands for no mode`:                {Modes: []ui.Mode{named("None")}},
		"Modes[0].Rule.Start: a rule panicked: oops":                   {Modes: []ui.Mode{{Rule: bad}}},
		`Modes[1].Keys: unknown key "colour"`:                          {Modes: []ui.Mode{named("a"), {Rule: snake.Rule{Name: "b"}, Keys: keys{"colour": "red"}}}},
		`Modes[0].Keys: modes "turbo"`:                                 {Modes: []ui.Mode{{Rule: snake.Rule{Name: "a"}, Keys: keys{"modes": "turbo"}}}},
		"Bots[0].New: it is nil":                                       {Bots: []ui.Bot{{Name: "a"}}},
		"Bots[0].Name: it is empty":                                    {Bots: []ui.Bot{{New: newGreedy}}},
		`Bots[0].Name: there is already a bot called "Greedy"`:         {Bots: []ui.Bot{{Name: "Greedy", New: newGreedy}}},
		`Keys: on the level "classic": growth "lots"`:                  {Keys: keys{"Growth": "lots"}, Modes: []ui.Mode{named("a")}},
		`Keys: on the level "classic": modes "turbo"`:                  {Keys: keys{"modes": "turbo"}},
		`Keys: on the level "b": size 3x3`:                             {Keys: keys{"size": "3x3"}, Levels: files("a.txt", ">..\n...", "b.txt", ">...\n....")},
		"Levels: it holds no level file":                               {Levels: files("README.md", "# Levels")},
		"Levels: levels/b.txt: line 2":                                 {Levels: files("levels/a.txt", "size: 9x9", "levels/b.txt", "size: 9x9\nwrap: maybe")},
		`Levels: a.txt: there is already a level called "a"`:           {Levels: files("A.level", "size: 9x9", "a.txt", "size: 9x9")},
		"Campaign: it needs Levels":                                    {Campaign: true},
		"Players[0].New: it is nil":                                    {Players: []ui.Player{{Name: "a"}}},
		`Players[0].Name: there is already a player called "You"`:      {Players: []ui.Player{{Name: "You", New: newEasy}}},
		`Players[0].Name: "a=b" must have no equals sign`:              {Players: []ui.Player{{Name: "a=b", New: newEasy}}},
		`Rulesets[0].Name: there is already a ruleset called "Royale"`: {Rulesets: []ui.Ruleset{{Name: "Royale"}}},
		"Levels: ": {Levels: os.DirFS("nowhere")},
	} {
		_, err := NewApp(app)
		assert.ErrorContains(t, err, "ui.App."+want, want)
	}
}

func TestKeysApplyInTheOrderLevelAppModePlayer(t *testing.T) {
	c := appOf(t, ui.App{
		Levels: files("a.txt", "goal: 1\ngrowth: 1\napples: 1\nlength: 1"),
		Keys:   keys{"growth": "2", " Apples": "2", "length": "2"},
		Modes:  []ui.Mode{{Rule: snake.Rule{Name: "m"}, On: true, Keys: keys{"apples": "3", "LENGTH": "3"}}},
	})
	numbers := func(g snake.Game) []int { return []int{g.Goal(), g.Growth(), g.AppleCount(), g.Len()} }
	assert.Equal(t, []int{1, 2, 3, 4}, numbers(gameOf(t, c, Choice{Keys: keys{"Length": "4"}})))
	assert.Equal(t, []int{1, 2, 2, 2}, numbers(gameOf(t, c, Choice{Keys: keys{"modes": ""}})))
}

func TestWhichModesArePlayed(t *testing.T) {
	c := appOf(t, ui.App{
		Levels: files("a.txt", "size: 9x9", "b.txt", "modes: OFF, bonus"),
		Modes: []ui.Mode{
			{Rule: snake.Rule{Name: "off"}, Keys: keys{"apples": "5", "modes": "lives, off"}},
			{Rule: snake.Rule{Name: "Yin Yang"}, On: true},
		},
	})
	assert.Equal(t, []string{"Yin Yang"}, gameOf(t, c, Choice{}).Rules())
	assert.Equal(t, []string{"lives", "bonus", "off", "Yin Yang"}, gameOf(t, c, Choice{Level: "b"}).Rules())
	assert.Equal(t, 5, gameOf(t, c, Choice{Level: "b"}).AppleCount())
	assert.Equal(t, []string{"zen", "off"}, gameOf(t, c, Choice{Keys: keys{"modes": "off,zen"}}).Rules())
	assert.Empty(t, gameOf(t, c, Choice{Level: "b", Keys: keys{"modes": "none"}}).Rules())
}

func TestBuiltInLevelsTakeAnAppsModes(t *testing.T) {
	c := appOf(t, ui.App{Keys: keys{"size": "12x12"}, Modes: []ui.Mode{named("mine")}})
	assert.Equal(t, []string{"mine"}, gameOf(t, c, Choice{Keys: keys{"modes": "mine"}}).Rules())
	assert.Contains(t, c.Names(), "classic")
	assert.NotContains(t, c.Names(), "rooms", "its map is larger than the app's size")
}

// playOrder returns the titles of the levels that wins lead through.
func playOrder(t *testing.T, s Choice, err error) (titles []string) {
	for {
		require.NoError(t, err)
		if titles = append(titles, s.LevelTitle()); !s.HasNext() {
			return titles
		}
		s, err = s.Next()
	}
}

func TestLevelsLeadOneToTheNext(t *testing.T) {
	c := appOf(t, ui.App{Levels: files(
		"levels/2.txt", "name: Two", "levels/1.txt", "name: One\x1b", "levels/3", "size: 9x9", "levels/.DS_Store", "?", "levels/1.txt~", "?",
	)})
	assert.Equal(t, []string{"1", "2", "3"}, c.Names())
	for list, want := range map[string][]string{
		"": {"One?", "Two", "3"}, "2": {"Two", "3"}, "3, 1,": {"3", "One?"}, "2,2,1": {"Two", "Two", "One?"},
	} {
		s, err := c.Check(Choice{Level: list})
		assert.Equal(t, want, playOrder(t, s, err), list)
	}
	s, err := Stock().Check(Choice{Level: "Orchard"})
	assert.Equal(t, []string{"Orchard"}, playOrder(t, s, err))
}

func TestNumbersInLevelsNamesSortByValue(t *testing.T) {
	names, err := ui.App{Levels: files("l10.txt", "", "l2.txt", "", "w10/a.txt", "", "w9/c.txt", "", "w9-2/b.txt", "", "l2b.txt", "")}.LevelNames()
	require.NoError(t, err)
	assert.Equal(t, []string{"l2", "l2b", "l10", "c", "b", "a"}, names)
}

func TestAnAppStartsTheGameThatAFrontEndDoes(t *testing.T) {
	app := ui.App{Keys: keys{"growth": "3"}, Modes: []ui.Mode{{Rule: snake.Rule{Name: "m"}, On: true, Keys: keys{"apples": "4"}}}}
	for _, name := range []string{"", "Carnival"} {
		g, err := app.NewGame(name, snake.WithSeed(7))
		require.NoError(t, err)
		assert.True(t, g.Equal(gameOf(t, appOf(t, app), Choice{Level: name, Seed: "7"})))
	}
	_, err := app.NewGame("nowhere")
	assert.ErrorIs(t, err, snake.ErrInvalid)
}

func TestTheLevelFlagListsNamesAndFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"rooms.txt", "a,b.txt"} {
		require.NoError(t, os.WriteFile(name, []byte("size: 9x9"), 0o666))
	}
	s, err := read("-level orchard,rooms.txt,ROOMS")
	assert.Equal(t, []string{"Orchard", "rooms.txt", "Rooms"}, playOrder(t, s, err))
	assert.Equal(t, "orchard,rooms-2,rooms", s.Level)

	s, err = read("-level a,b.txt")
	assert.Equal(t, []string{"a,b.txt"}, playOrder(t, s, err))
	assert.Equal(t, []string{"", "a,b.txt"}, []string{s.Level, s.FileName()})

	_, err = read("-level classic,rooms -size 9x9")
	assert.ErrorContains(t, err, "on the level rooms")
}

func TestAnAppsBots(t *testing.T) {
	c := appOf(t, ui.App{Bots: []ui.Bot{
		{Name: "Mine", New: newGreedy},
		{Name: "shy", New: func(snake.Game) (bot.Bot, error) { return nil, errors.New("too\nhard") }},
		{Name: "absent", New: func(snake.Game) (bot.Bot, error) { return nil, nil }},
		{Name: "broken", New: func(snake.Game) (bot.Bot, error) { panic("oops") }},
	}})
	s, err := c.Check(Choice{Bot: " mINE "})
	require.NoError(t, err)
	assert.Equal(t, "Mine", s.Bot)
	for name, want := range map[string]string{"shy": "cannot play this game: too?hard", "absent": "no bot", "broken": "panicked: oops"} {
		_, err := c.Check(Choice{Bot: name})
		assert.ErrorContains(t, err, want)
	}
}

func TestARefusalNamesItsField(t *testing.T) {
	for field, choice := range map[string]Choice{
		"level": {Level: "a"}, "seed": {Seed: "x"}, "bot": {Level: "rooms", Bot: "perfect"},
		"modes": {Keys: keys{"modes": "x"}}, "speed": {Keys: keys{"speed": "0s", "wrap": "yes"}}, "size": {Level: "rooms", Keys: keys{"size": "9x9"}},
		"players": {Players: "easy,easy,easy,easy,easy", Keys: keys{"size": "2x2"}}, "ruleset": {Players: "2", Ruleset: "x"},
	} {
		_, err := Stock().Check(choice)
		var wrong *FieldError
		if assert.ErrorAs(t, err, &wrong, field) {
			assert.Equal(t, field, wrong.Field, wrong.Text)
		}
	}
}

func TestListShowsWhatAnAppAdds(t *testing.T) {
	c := appOf(t, ui.App{
		Title: "A\x1b", Levels: files("first.txt", "size: 9x8\ngoal: 5"), Bots: []ui.Bot{{Name: "mine", New: newGreedy}},
		Modes: []ui.Mode{{Rule: snake.Rule{Name: "feast"}, Help: "more\x1b[2J", On: true}},
	})
	var out strings.Builder
	NewFlags("test", c).Read([]string{"-list"}, &out)
	assert.Regexp(t, `(?s)^Levels:\n  first +9x8, score 5, feast\nModes:.*zen.*feast +more\?\[2J \(on.*greedy, perfect, mine\n$`, out.String())
	assert.Equal(t, "A?", c.Title)
}

func TestAnOpenedFileStaysWithTheChoice(t *testing.T) {
	app := Stock()
	first, err := app.Check(Choice{})
	require.NoError(t, err)
	opened, err := first.WithFile("mine.txt", strings.NewReader("size: 9x8"))
	require.NoError(t, err)
	assert.Greater(t, opened.FileID, first.FileID)

	elsewhere, err := opened.Change(Choice{Level: "rooms"})
	require.NoError(t, err)
	back, err := elsewhere.Change(Choice{})
	require.NoError(t, err)
	inRoom, err := elsewhere.Change(Choice{Players: "you,you,you", InRoom: true})
	require.NoError(t, err)
	for _, c := range []Choice{back, inRoom} {
		assert.Equal(t, []any{"mine.txt", 9, opened.FileID}, []any{c.LevelTitle(), c.Sample.Board().Width(), c.FileID})
	}

	other, err := app.Check(Choice{})
	require.NoError(t, err)
	assert.Equal(t, []string{"classic", ""}, []string{other.LevelName, other.FileName()}, "another player has no file")
}

type brokenFS struct{}

func (brokenFS) Open(string) (fs.File, error) { panic("oops") }

func TestAPanicWhileCheckingIsAnError(t *testing.T) {
	_, err := NewApp(ui.App{Levels: brokenFS{}})
	assert.EqualError(t, err, "ui.App.Levels: the file system panicked: oops")

	picky := snake.Rule{Name: "picky", Start: func(g snake.Game) snake.Game {
		if g.Seed() == 13 {
			panic("unlucky")
		}
		return g
	}}
	_, err = appOf(t, ui.App{Modes: []ui.Mode{{Rule: picky, On: true}}}).Check(Choice{Seed: "13"})
	assert.EqualError(t, err, "a rule panicked: unlucky")
}
