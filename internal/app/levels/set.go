// Package levels holds an app's levels and modes, and says which keys and modes a
// level is played with. It takes plain data, so that package ui can use it too.
package levels

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"example.com/snake"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/words"
	"example.com/snake/level"
	"example.com/snake/mode"
)

// A Set is the levels and modes of an app. Each of its levels is known to start.
type Set struct {
	Levels []Level
	Own    bool   // the levels are the app's, and not the built-in ones
	First  string // the name of the level that is played unless another is chosen
	Modes  []Mode // the stock ones first

	keys           Keys
	byName, byStem index // of the app's own levels
}

// A Mode is a rule that the player can choose. Its fields are those of ui.Mode.
type Mode struct {
	Rule   snake.Rule
	Help   string
	On     bool
	Keys   Keys
	Action string
}

// New checks the fields of a ui.App, and names the one that is wrong.
func New(files fs.FS, campaign bool, keys Keys, modes []Mode) (*Set, error) {
	if campaign && files == nil {
		return nil, errors.New("ui.App.Campaign: it needs Levels")
	}
	s := &Set{keys: keys.Plain()}
	for _, rule := range mode.All() {
		s.Modes = append(s.Modes, Mode{Rule: rule, Help: words.Modes[rule.Name]})
	}
	for i, m := range modes {
		if err := words.CheckName(m.Rule.Name, "mode", s.ModeNames()); err != nil {
			return nil, fmt.Errorf("ui.App.Modes[%d].Rule.Name: %w", i, err)
		}
		s.Modes = append(s.Modes, Mode{m.Rule, words.Printable(m.Help, words.MaxHelp), m.On, m.Keys.Plain(), m.Action})
	}
	if err := s.readAll(files); err != nil {
		return nil, fmt.Errorf("ui.App.Levels: %w", err)
	}
	for i, m := range s.ownModes() {
		if err := s.tryOnSomeLevel(m); err != nil {
			return nil, fmt.Errorf("ui.App.Modes[%d]%w", i, err)
		}
	}
	return s, s.keepPlayable()
}

// Rules returns every rule that a level, a save or a replay may name.
func (s *Set) Rules() []snake.Rule {
	var rules []snake.Rule
	for _, m := range s.Modes {
		rules = append(rules, m.Rule)
	}
	return rules
}

// ModeNames returns the names of the modes, in order.
func (s *Set) ModeNames() []string {
	var names []string
	for _, m := range s.Modes {
		names = append(names, m.Rule.Name)
	}
	return names
}

// Names returns the names of the levels, in order.
func (s *Set) Names() []string {
	var names []string
	for _, l := range s.Levels {
		names = append(names, l.Name)
	}
	return names
}

// Find returns the level with a name as a person might type it, or as an old link
// has it. "" is the first.
func (s *Set) Find(name string) (Level, error) {
	i := words.Find(s.Names(), cmp.Or(name, s.First))
	if heirs := s.Heirs(name); i < 0 && heirs != nil {
		i = slices.Index(s.Names(), heirs[0])
	}
	if i < 0 {
		return Level{}, fmt.Errorf("unknown level %.40q: want %s", name, words.OneOf(s.Names()))
	}
	return s.Levels[i], nil
}

func (s *Set) ownModes() []Mode { return s.Modes[len(mode.All()):] }

// keepPlayable tries the app's keys on the levels. An app's own levels must all
// start. A built-in level that its keys rule out is not offered.
func (s *Set) keepPlayable() error {
	var playable []Level
	for _, l := range s.Levels {
		err := s.try(l, Wishes{})
		switch {
		case err == nil:
			playable = append(playable, l)
		case s.Own || l.Name == s.First:
			return fmt.Errorf("%s: on the level %q: %w", s.blame(err), l.Name, words.Plain(err))
		}
	}
	s.Levels = playable
	return nil
}

// try starts a game, since only that runs the Start of each rule.
func (s *Set) try(l Level, wishes Wishes) error {
	keyed, err := s.Keyed(l.File, wishes)
	if err == nil {
		_, err = guard.Get("a rule", func() (snake.Game, error) { return snake.New(keyed.Options()...) })
	}
	return err
}

// tryOnSomeLevel returns the error from the first level, if m starts on none.
func (s *Set) tryOnSomeLevel(m Mode) error {
	if _, err := s.Split(m.Keys["modes"]); err != nil {
		return fmt.Errorf(".Keys: %w", words.Plain(err))
	}
	var first error
	for _, l := range s.Levels {
		err := s.try(l, Wishes{Keys: Keys{"modes": m.Rule.Name}})
		if err == nil {
			return nil
		}
		first = cmp.Or(first, err)
	}
	if guard.IsPanic(first) {
		return fmt.Errorf(".Rule.Start: %w", first)
	}
	if key := KeyAtFault(first); s.keys.Has(key) && !m.Keys.Has(key) {
		return nil // App.Keys are at fault, and are checked next
	}
	return fmt.Errorf(".Keys: %w", words.Plain(first))
}

// blame names the field of the App that holds the key at fault in err.
func (s *Set) blame(err error) string {
	for i, m := range slices.Backward(s.ownModes()) {
		if m.On && m.Keys.Has(KeyAtFault(err)) {
			return fmt.Sprintf("ui.App.Modes[%d].Keys", i)
		}
	}
	if len(s.keys) == 0 {
		return "ui.App.Modes"
	}
	return "ui.App.Keys"
}

// KeyAtFault returns the level key that err blames, or "".
func KeyAtFault(err error) string {
	var mistake *level.Error
	if errors.As(err, &mistake) {
		return mistake.Key
	}
	return ""
}
