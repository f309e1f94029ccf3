// Package setup turns flags and forms into games, for all the examples.
package setup

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/snake"
	"example.com/snake/bot"
	"example.com/snake/internal/words"
	"example.com/snake/level"
	"example.com/snake/mode"
)

// Bots are the names that [NewBot] knows.
var Bots = []string{"greedy", "perfect"}

// A Choice is what the user asked for, as typed.
type Choice struct {
	Keys map[string]string `json:"keys"` // level keys, to override the level's own
	Seed string            `json:"seed"` // "" for a random one in each game
	Bot  string            `json:"bot"`  // "" for none
}

// A FieldError is a wrong value in a [Choice].
type FieldError struct {
	Field string // a level key, "seed" or "bot"
	Text  string
}

func (e *FieldError) Error() string { return e.Text }

// A Setup is a [Choice] that is known to start.
type Setup struct {
	Base  level.Level // without the choice's keys
	Level level.Level
	Seed  *uint64 // nil for a random one in each game
	Bot   string
}

// Apply checks c against a level. The error is a [*FieldError].
func (c Choice) Apply(base level.Level) (Setup, error) {
	s := Setup{Base: base, Bot: strings.ToLower(strings.TrimSpace(c.Bot))}
	var err error
	if s.Level, err = base.With(c.Keys); err != nil {
		return Setup{}, c.blame(base, err)
	}
	if text := strings.TrimSpace(c.Seed); text != "" {
		seed, err := strconv.ParseUint(text, 10, 64)
		if err != nil {
			return Setup{}, &FieldError{"seed", fmt.Sprintf("seed %.40q: want a whole number from 0 to %d", text, uint64(math.MaxUint64))}
		}
		s.Seed = &seed
	}
	if s.Bot != "" {
		g, _ := s.NewGame() // a level always starts
		if _, err := NewBot(s.Bot, g); err != nil {
			return Setup{}, &FieldError{"bot", err.Error()}
		}
	}
	return s, nil
}

// blame finds the key that causes err by itself, if one does.
func (c Choice) blame(base level.Level, err error) error {
	field := ""
	for _, key := range slices.Sorted(maps.Keys(c.Keys)) {
		if _, alone := base.With(map[string]string{key: c.Keys[key]}); alone != nil && alone.Error() == err.Error() {
			field = key
			break
		}
	}
	return &FieldError{field, words.Cause(err)}
}

// NewGame starts a game.
func (s Setup) NewGame() (snake.Game, error) {
	opts := s.Level.Options()
	if s.Seed != nil {
		opts = append(opts, snake.WithSeed(*s.Seed))
	}
	return snake.New(opts...)
}

// NewBot returns one of [Bots], ready to play g.
func NewBot(name string, g snake.Game) (bot.Bot, error) {
	switch strings.ToLower(strings.TrimSpace(name)) {
	case "greedy":
		return bot.Greedy(), nil
	case "perfect":
		b, err := bot.Perfect(g)
		if err != nil {
			return nil, errors.New("the perfect bot " + strings.TrimPrefix(err.Error(), "bot: "))
		}
		return b, nil
	}
	return nil, fmt.Errorf("unknown bot %.40q: want %s", name, strings.Join(Bots, " or "))
}

// Modes returns the names of the stock rules.
func Modes() []string {
	var names []string
	for _, rule := range mode.All() {
		names = append(names, rule.Name)
	}
	return names
}

// StockRules lets a save or a replay use any of the stock rules.
func StockRules() snake.Option { return snake.WithRules(mode.All()...) }
