// Package levels holds an app's levels, and says which keys and modes each is played
// with. Package ui starts games with it, so it takes the fields of a ui.App one by one.
package levels

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/words"
	"example.com/snake/level"
	"example.com/snake/mode"
)

// A List is the levels of an app. Make one with [New], add the app's modes, and call
// [List.Read]. After that each of its levels is known to start.
type List struct {
	Levels    []Level
	OwnLevels []Level      // those that came with the app, of which each leads to the next; nil for the built-in ones
	Rules     []snake.Rule // of every mode, the stock ones first
	OwnModes  []string     // the names of those that the app added
	Base      level.Level  // what each file builds on: the rules, and the app's legend and reach

	first          string          // the level that is played unless another is chosen
	keys           Keys            // the app's
	on             []string        // the modes that are played unless the player says otherwise
	modeKeys       map[string]Keys // by the mode's name
	byName, byStem index           // of the app's own levels
}

// New returns a list with the stock modes, for an app with these keys.
func New(keys Keys) *List {
	return &List{Rules: mode.All(), first: "classic", keys: keys.Plain(), modeKeys: map[string]Keys{}}
}

// AddMode adds one of the app's modes.
func (s *List) AddMode(rule snake.Rule, on bool, keys Keys) {
	s.Rules = append(s.Rules, rule)
	s.OwnModes = append(s.OwnModes, rule.Name)
	s.modeKeys[rule.Name] = keys.Plain()
	if on {
		s.on = append(s.on, rule.Name)
	}
}

// Read reads the app's levels, or the built-in ones if files is nil, and tries the
// modes and keys on them. An error names the field of the ui.App that is wrong.
func (s *List) Read(files fs.FS, campaign bool) error {
	if campaign && files == nil {
		return errors.New("ui.App.Campaign: it needs Levels")
	}
	for i, name := range s.OwnModes {
		if err := words.CheckName(name, "mode", s.modeNames()[:len(mode.All())+i]); err != nil {
			return fmt.Errorf("ui.App.Modes[%d].Rule.Name: %w", i, err)
		}
	}
	if err := s.makeBase(); err != nil {
		return err
	}
	// Many large files take a while, so there is no limit on the time.
	read := func() (*List, error) { return s, s.readAll(files) }
	if _, err := guard.Within(context.Background(), guard.Forever, "the file system", read); err != nil {
		return fmt.Errorf("ui.App.Levels: %w", err)
	}
	for i, name := range s.OwnModes {
		if err := s.tryOnSomeLevel(name); err != nil {
			return fmt.Errorf("ui.App.Modes[%d]%w", i, err)
		}
	}
	return s.keepPlayable()
}

// makeBase takes from the app's keys those that a file cannot be read without.
func (s *List) makeBase() error {
	base, err := level.ParseWith(strings.NewReader(""), s.Rules...)
	if err != nil {
		return fmt.Errorf("ui.App.Modes: %w", words.Plain(err))
	}
	shared := maps.Clone(s.keys)
	maps.DeleteFunc(shared, func(key, _ string) bool { return key != "legend" && key != "reach" })
	s.Base, err = base.With(shared)
	if err != nil {
		return fmt.Errorf("ui.App.Keys: %w", words.Plain(err))
	}
	delete(s.keys, "legend") // or it would replace the one that a file has added to
	return nil
}

func (s *List) modeNames() []string {
	return words.Names(s.Rules, func(r snake.Rule) string { return r.Name })
}

// Names returns the names of the levels, in order.
func (s *List) Names() []string { return words.Names(s.Levels, func(l Level) string { return l.Name }) }

// Find returns the level with a name as a person might type it, or as an old link
// has it. "" is the first.
func (s *List) Find(name string) (Level, error) {
	i := words.Find(s.Names(), cmp.Or(name, s.first))
	if current := s.CurrentNames(name); i < 0 && current != nil {
		i = slices.Index(s.Names(), current[0])
	}
	if i < 0 {
		return Level{}, fmt.Errorf("unknown level %.40q: want %s", name, words.OneOf(s.Names()))
	}
	return s.Levels[i], nil
}

// Place returns the index of a level in [List.OwnLevels], or -1.
func (s *List) Place(name string) int {
	return slices.IndexFunc(s.OwnLevels, func(l Level) bool { return l.Name == name })
}

// Try starts a game on a level with a player's keys, which may be nil. Only that runs
// the Start of each rule, so the error may be a [*guard.Panic].
func (s *List) Try(l Level, player Keys) (Level, error) {
	return guard.Get("a rule", func() (_ Level, err error) {
		l.Keyed, err = s.Keyed(l.File, player, "", "")
		if err == nil {
			l.Start, err = snake.New(l.Keyed.Options()...)
		}
		return l, err
	})
}

// keepPlayable drops the built-in levels that the app's keys rule out. Its own must all start.
func (s *List) keepPlayable() (err error) {
	for i, l := range s.Levels {
		s.Levels[i], err = s.Try(l, nil)
		if err != nil && (s.OwnLevels != nil || l.Name == s.first) {
			return fmt.Errorf("%s: on the level %q: %w", s.fieldAtFault(err), l.Name, words.Plain(err))
		}
	}
	s.Levels = slices.DeleteFunc(s.Levels, func(l Level) bool { return l.Start.IsZero() })
	return nil
}

// tryOnSomeLevel returns the error from the first level, if a mode starts on none.
func (s *List) tryOnSomeLevel(mode string) error {
	if _, err := s.Split(s.modeKeys[mode]["modes"]); err != nil {
		return fmt.Errorf(".Keys: %w", words.Plain(err))
	}
	var first error
	for _, l := range s.Levels {
		_, err := s.Try(l, Keys{"modes": mode})
		if err == nil {
			return nil
		}
		first = cmp.Or(first, err)
	}
	if guard.IsPanic(first) {
		return fmt.Errorf(".Rule.Start: %w", first)
	}
	if key := KeyAtFault(first); s.keys.Has(key) && !s.modeKeys[mode].Has(key) {
		return nil // App.Keys are at fault, and are checked next
	}
	return fmt.Errorf(".Keys: %w", words.Plain(first))
}

func (s *List) fieldAtFault(err error) string {
	for i, name := range slices.Backward(s.OwnModes) {
		if slices.Contains(s.on, name) && s.modeKeys[name].Has(KeyAtFault(err)) {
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
