package setup

import (
	"cmp"
	"fmt"
	"io"
	"sync/atomic"

	"example.com/snake/internal/app/levels"
	"example.com/snake/internal/app/words"
	"example.com/snake/level"
)

// A levelFile is a level that the player opened. It has a title, but no name.
type levelFile struct {
	levels.Level
	id int
}

var filesOpened atomic.Int32

// WithFile reads a level file, and returns a choice of it that is yet to be checked.
// The name is shown if the level gives itself none.
func (c Choice) WithFile(name string, r io.Reader) (Choice, error) {
	file, err := c.app.readLevel(name, r)
	c.Level, c.file = "", file
	return c, err
}

// FileName returns the title of the level file that the level "" stands for, or "" if
// none has been opened.
func (c Choice) FileName() string {
	if c.file == nil {
		return ""
	}
	return c.file.Title()
}

// FileID is higher for each level file that is opened. It is 0 if there is none.
func (c Choice) FileID() int {
	if c.file == nil {
		return 0
	}
	return c.file.id
}

func (a *App) readLevel(name string, r io.Reader) (*levelFile, error) {
	if a.Campaign {
		return nil, fmt.Errorf("%s plays only its own levels", a.Title)
	}
	l, err := a.levels.Parse(r)
	if err != nil {
		return nil, err
	}
	l.Name = cmp.Or(l.Name, name, "Your level")
	return &levelFile{levels.Level{File: l}, int(filesOpened.Add(1))}, nil
}

// addLevel offers one more level, and returns the name that it got.
func (a *App) addLevel(file string, l level.Level) string {
	name := levels.NameOf(file)
	for n := 2; words.Find(a.Levels, name) >= 0; n++ {
		name = fmt.Sprintf("%s-%d", levels.NameOf(file), n)
	}
	a.levels.Levels = append(a.levels.Levels, levels.Level{Name: name, File: l})
	a.Levels = a.levels.Names()
	return name
}
