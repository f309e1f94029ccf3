// Package setup turns an App, and the flags or the form that a player filled in,
// into games.
//
// [NewCatalog] checks the App once. [Catalog.Apply] checks a player's [Choice]
// against it, and gives a [Setup], which is known to start.
package setup

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"example.com/snake"
	"example.com/snake/bot"
	"example.com/snake/internal/app/words"
	"example.com/snake/level"
)

// A Choice is what the player asked for, as typed.
type Choice struct {
	// Level is a level's name, or a list like "a,b,c" to play in turn. "" is the
	// opened level file if there is one, and otherwise the first level.
	Level string            `json:"level"`
	Keys  map[string]string `json:"keys"` // level keys, to override all others
	Seed  string            `json:"seed"` // "" for a random one in each game
	Bot   string            `json:"bot"`  // "" for none

	// Players lists the snakes of an arena, like "you,strong". It is "" for the
	// game of one snake.
	Players string `json:"players,omitempty"`
	Ruleset string `json:"ruleset,omitempty"` // of an arena; "" for the first of [Rulesets]
}

// A FieldError is a wrong value in a [Choice].
type FieldError struct {
	Field string // a level key, "level", "seed", "bot", "players" or "ruleset"; "" if no one field is wrong
	Text  string
}

func (e *FieldError) Error() string { return e.Text }

// A Setup is a [Choice] that is known to start.
type Setup struct {
	Catalog *Catalog
	Choice  Choice // with its names in their plain spelling

	LevelName  string // as in [Catalog.Levels]; "" for the opened file
	LevelTitle string // safe to show
	Level      level.Level
	Seed       *uint64  // nil for a random one in each game
	Bot        string   // "" for none, and in an arena
	Players    []string // nil for the game of one snake

	following []string   // the levels that wins lead to
	sample    snake.Game // a game on the level, which lends an arena its board and speed
}

// Apply checks a choice. The error is a [*FieldError], or a [*Panic] from the
// app's code.
func (c *Catalog) Apply(choice Choice) (Setup, error) {
	levels, err := c.lookUp(choice.Level)
	if err != nil {
		return Setup{}, err
	}
	s, err := c.applyTo(levels[0], choice)
	if err != nil {
		return Setup{}, err
	}
	// A mistake in a later level should not wait for the player to get there.
	checked := map[string]bool{s.LevelName: true}
	for _, l := range levels[1:] {
		if !checked[l.name] {
			if _, err := c.applyTo(l, choice); err != nil {
				return Setup{}, onLevel(l.name, err)
			}
		}
		checked[l.name], s.following = true, append(s.following, l.name)
	}
	s.Choice.Level = strings.Join(append([]string{s.LevelName}, s.following...), ",")
	if len(levels) == 1 {
		s.following = c.after(s.LevelName)
	}
	return s, nil
}

func onLevel(name string, err error) error {
	var wrong *FieldError
	if errors.As(err, &wrong) {
		return &FieldError{wrong.Field, fmt.Sprintf("%s (on the level %s)", wrong.Text, name)}
	}
	return err
}

func (c *Catalog) applyTo(base namedLevel, choice Choice) (s Setup, err error) {
	choice.Keys = plainKeys(choice.Keys)
	s = Setup{Catalog: c, Choice: choice, LevelName: base.name}
	keys := choice.Keys
	if strings.TrimSpace(choice.Players) != "" {
		if err := s.seatPlayers(); err != nil {
			return s, err
		}
		keys = s.arenaKeys()
	}
	if s.Level, err = c.keyed(base.Level, keys); err != nil {
		return s, err
	}
	s.LevelTitle = namedLevel{base.name, s.Level}.title()
	if text := strings.TrimSpace(choice.Seed); text != "" {
		seed, err := strconv.ParseUint(text, 10, 64)
		if err != nil {
			return s, &FieldError{"seed", fmt.Sprintf("seed %.40q: want a whole number from 0 to %d", text, uint64(math.MaxUint64))}
		}
		s.Seed = &seed
	}
	if s.sample, err = s.NewGame(); err != nil {
		return s, err
	}
	if s.Choice.Bot, err = c.botName(choice.Bot); err != nil {
		return s, err
	}
	if s.Players != nil {
		_, err = s.NewArena(0)
		return s, err
	}
	if s.Bot = s.Choice.Bot; s.Bot != "" {
		_, err = s.NewBot(s.sample)
	}
	return s, err
}

func (c *Catalog) botName(typed string) (string, error) {
	if i := findName(c.Bots, typed); i >= 0 {
		return c.Bots[i], nil
	} else if findName([]string{"", "none"}, typed) >= 0 {
		return "", nil
	}
	return "", &FieldError{"bot", fmt.Sprintf("unknown bot %.40q: want %s", strings.TrimSpace(typed), words.Either(c.Bots))}
}

// HasNext reports whether winning this level leads to another.
func (s Setup) HasNext() bool { return len(s.following) > 0 }

// Next returns the same choice on the level that follows this one.
func (s Setup) Next() (Setup, error) {
	if !s.HasNext() {
		return Setup{}, &FieldError{"level", "there is no next level"}
	}
	choice := s.Choice
	choice.Level = s.following[0]
	next, err := s.Catalog.Apply(choice)
	if next.following = s.following[1:]; strings.Contains(s.Choice.Level, ",") {
		next.Choice.Level = strings.Join(s.following, ",")
	}
	return next, err
}

// NewGame starts a game of one snake.
func (s Setup) NewGame() (g snake.Game, err error) {
	opts := s.Level.Options()
	if s.Seed != nil {
		opts = append(opts, snake.WithSeed(*s.Seed))
	}
	err = Guard("a rule", func() error {
		g, err = snake.New(opts...)
		return err
	})
	return g, err
}

// NewBot returns the chosen bot, ready to play g. The error is a [*FieldError]
// or a [*Panic].
func (s Setup) NewBot(g snake.Game) (b bot.Bot, err error) {
	i := findName(s.Catalog.Bots, s.Bot)
	if i < 0 {
		return nil, &FieldError{"bot", "no bot was chosen"}
	}
	err = Guard("the bot", func() error {
		switch b, err = s.Catalog.bots[i].New(g); {
		case err != nil && s.Bot == perfect: // its errors go on from its name
			return &FieldError{"bot", "the perfect bot " + words.Cause(err)}
		case err != nil:
			return &FieldError{"bot", fmt.Sprintf("the %s bot cannot play this game: %s", s.Bot, words.Printable(words.Cause(err), 300))}
		case b == nil:
			return &FieldError{"bot", fmt.Sprintf("ui.App.Bots: the New of %q returned no bot and no error", s.Bot)}
		}
		return nil
	})
	return b, err
}
