package setup

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"sync/atomic"

	"example.com/snake/internal/app/levels"
	"example.com/snake/internal/app/words"
	"example.com/snake/level"
)

// DraftSeed is the seed of every game on a draft, so that its author plays what the solver does.
const DraftSeed = "1"

var filesOpened atomic.Int32

// WithFile reads a level file, and returns a choice of it that is yet to be checked.
// The name is shown if the level gives itself none.
func (c Choice) WithFile(name string, r io.Reader) (Choice, error) {
	if c.App.Campaign {
		return c, fmt.Errorf("%s plays only its own levels", c.App.Title)
	}
	l, err := c.App.Parse(r)
	l.Name = cmp.Or(l.Name, name, "Your level")
	c.Level, c.file, c.FileID = "", levels.Level{File: l}, int(filesOpened.Add(1))
	return c, err
}

// FileName returns the title of the level file that the level "" stands for, or "" if
// none has been opened.
func (c Choice) FileName() string { return c.file.Title() }

// CheckDraft returns the choice of a level file's text, with none of a player's changes.
func (a *App) CheckDraft(text string) (Choice, error) {
	c, err := Choice{Seed: DraftSeed, checked: checked{App: a}}.WithFile("", strings.NewReader(text))
	if err != nil {
		return Choice{}, err
	}
	return a.Check(c)
}

// Shared returns a level that has only the keys which the app gives to each of its own.
func (a *App) Shared() level.Level {
	shared, _ := a.Keyed(a.Base, nil, "", "") // if they need a map, it is the base alone
	return shared
}

func (a *App) addLevel(file string, l level.Level) (name string) {
	name = levels.NameOf(file)
	for n := 2; words.Find(a.Names(), name) >= 0; n++ {
		name = fmt.Sprintf("%s-%d", levels.NameOf(file), n)
	}
	a.Levels = append(a.Levels, levels.Level{Name: name, File: l})
	return name
}
