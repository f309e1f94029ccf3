package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"example.com/snake"
	"example.com/snake/bot"
	"example.com/snake/internal/atomicfile"
	"example.com/snake/internal/scores"
	"example.com/snake/internal/setup"
	"example.com/snake/play"
)

// A match is what the flags ask for: a session, and the files that go with it.
type match struct {
	session  *play.Session
	name     string
	watching bool
	bot      bot.Bot // nil without -bot
	ascii    bool

	store  *scores.Store
	scores *scores.Tracker // nil for a saved game or a replay

	loadPath, savePath, recordPath string
	previous                       snake.Replay // the last game that had any moves
}

func newMatch(args []string) (*match, error) {
	m := &match{store: scores.Open()}
	flags := setup.NewFlags("console", setup.Stock())
	flags.BoolVar(&m.ascii, "ascii", false, "draw with ASCII characters only")
	flags.StringVar(&m.savePath, "save", "", "on quitting, save the game to this `file`")
	flags.StringVar(&m.recordPath, "record", "", "on quitting, write the last game's replay to this `file`")
	flags.StringVar(&m.loadPath, "load", "", "go on with the game saved in this `file`")
	replay := flags.String("replay", "", "watch the replay in this `file`")
	err := flags.Read(args, os.Stdout)
	if err != nil {
		return nil, err
	}

	switch {
	case *replay != "" && (flags.SetsGame() || flags.Bot != "" || m.loadPath != ""):
		err = errors.New("-replay has its own game and moves, so it cannot go with -load, -bot or the game flags")
	case m.loadPath != "" && flags.SetsGame():
		err = errors.New("-load has its own set-up, so it cannot go with the game flags")
	case *replay != "":
		err = m.watch(*replay)
	case m.loadPath != "":
		err = m.resume(m.loadPath)
	default:
		err = m.begin(flags)
	}
	if err == nil && flags.Bot != "" {
		if m.bot, err = (setup.Setup{Catalog: flags.Catalog, Bot: flags.Bot}).NewBot(m.session.Replay().Start); err == nil {
			m.session.SetPilot(m.bot.Move)
		}
	}
	if err != nil {
		return nil, err
	}
	return m, cmp.Or(checkOutput(m.savePath, flags.Level, *replay), checkOutput(m.recordPath, flags.Level, m.loadPath, m.savePath))
}

func (m *match) begin(flags *setup.Flags) error {
	s, err := flags.Setup()
	if err != nil {
		return err
	}
	m.name, m.scores = s.Level.Name, m.store.Track(s.Level)
	m.session, err = play.New(s.NewGame)
	return err
}

// resume plays from a save. A restart goes back to it, or to a default game if
// the saved one had ended.
func (m *match) resume(path string) error {
	saved, err := setup.ReadFile(path, func(r io.Reader) (snake.Game, error) { return snake.Load(r, snake.WithRules(setup.Stock().Rules()...)) })
	if err != nil {
		return err
	}
	m.name = filepath.Base(path)
	m.session, err = play.New(func() (snake.Game, error) {
		if m.session != nil && saved.Over() {
			return snake.New()
		}
		return saved, nil
	})
	return err
}

func (m *match) watch(path string) error {
	r, err := setup.ReadFile(path, func(r io.Reader) (snake.Replay, error) { return snake.LoadReplay(r, snake.WithRules(setup.Stock().Rules()...)) })
	m.session, m.name, m.watching = play.Watch(r), filepath.Base(path), true
	return err
}

// checkOutput reports a path that cannot be written, or that would overwrite a
// file of another kind.
func checkOutput(path string, others ...string) error {
	if path == "" {
		return nil
	}
	for _, other := range others {
		if samePath(path, other) {
			return fmt.Errorf("%s is given to two flags that need different files", path)
		}
	}
	return atomicfile.Check(path)
}

func samePath(a, b string) bool {
	a, _ = filepath.Abs(a)
	b, _ = filepath.Abs(b)
	return a == b
}

// keepReplay remembers the game in play, so that a restart and a quit still
// record it.
func (m *match) keepReplay() {
	if r := m.session.Replay(); len(r.Moves) > 0 || len(m.previous.Moves) == 0 {
		m.previous = r
	}
}

func (m *match) writeSave() error {
	if m.savePath == "" {
		return nil
	}
	g := m.session.Advance(0).Game
	if g.Over() && samePath(m.savePath, m.loadPath) {
		return nil // dying must not cost the player the save that they went on from
	}
	return atomicfile.Write(m.savePath, g.Save)
}

func (m *match) writeRecord() error {
	if m.recordPath == "" {
		return nil
	}
	m.keepReplay()
	return atomicfile.Write(m.recordPath, m.previous.Save)
}
