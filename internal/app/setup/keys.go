package setup

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/app/words"
	"example.com/snake/level"
)

// keyed returns base with every key applied: the app's, those of the modes in
// play, and the player's, in that order. The error is a [*FieldError] or a [*Panic].
func (c *Catalog) keyed(base level.Level, player map[string]string) (l level.Level, err error) {
	err = Guard("a rule", func() error {
		modes, err := c.modesInPlay(base, player)
		if err != nil {
			return asFieldError(err)
		}
		keys := maps.Clone(c.keys)
		for _, m := range c.Modes {
			if slices.Contains(modes, m.Name) {
				maps.Copy(keys, m.keys)
			}
		}
		maps.Copy(keys, player)
		if len(modes) > 0 {
			keys["modes"] = strings.Join(modes, ",")
		}
		// The keys go in together, since one may be right only beside another.
		l, err = base.With(keys)
		return asFieldError(err)
	})
	return l, err
}

// modesInPlay returns the modes that the player chose. If they chose none, it
// returns the app's or the level's, those that are on, and any that these need.
func (c *Catalog) modesInPlay(base level.Level, player map[string]string) (modes []string, err error) {
	if list, chosen := player["modes"]; chosen {
		return c.modeNames.read(list)
	}
	if list, set := c.keys["modes"]; set {
		modes, err = c.modeNames.read(list)
	} else {
		modes, err = modesOf(base)
	}
	for _, m := range c.Modes {
		if m.On {
			modes = append(modes, m.Name)
		}
	}
	for i := 0; i < len(modes) && err == nil; i++ {
		m := c.Modes[slices.IndexFunc(c.Modes, func(m Mode) bool { return m.Name == modes[i] })]
		if list, needs := m.keys["modes"]; needs {
			var needed []string
			needed, err = c.modeNames.read(list)
			modes = append(modes, slices.DeleteFunc(needed, func(name string) bool { return slices.Contains(modes, name) })...)
		}
	}
	return modes, err
}

func modesOf(l level.Level) ([]string, error) {
	g, err := snake.New(l.Options()...)
	return g.Rules(), err
}

// A modeReader reads a list of modes exactly as a level does. It is a level whose
// rules are only names, so that reading runs none of the app's code.
type modeReader struct{ level level.Level }

func newModeReader(names []string) (modeReader, error) {
	var rules []snake.Rule
	for _, name := range names {
		rules = append(rules, snake.Rule{Name: name})
	}
	l, err := level.ParseWith(strings.NewReader("size: 4x4"), rules...)
	return modeReader{l}, err
}

func (r modeReader) read(list string) ([]string, error) {
	l, err := r.level.With(map[string]string{"modes": list})
	if err != nil {
		return nil, err
	}
	return modesOf(l)
}

// asFieldError turns an error from package level into one that names its key.
func asFieldError(err error) error {
	if err == nil {
		return nil
	}
	wrong := &FieldError{Text: words.Cause(err)}
	var mistake *level.Error
	if errors.As(err, &mistake) {
		wrong.Field = mistake.Key
	}
	return wrong
}
