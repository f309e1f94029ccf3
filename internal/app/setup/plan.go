// Package setup turns an App, and the flags or the form that a player filled in,
// into games.
//
// [NewCatalog] checks the App once. [Catalog.Apply] checks a player's [Choice]
// against it, and gives a [Plan], which is known to start.
package setup

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"example.com/snake"
	"example.com/snake/bot"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/levels"
	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/versus/ruleset"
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

	// With and Without list modes to add to each level's own, and to leave out.
	With    string `json:"with,omitempty"`
	Without string `json:"without,omitempty"`

	// Players lists the snakes of an arena, like "you,strong". It is "" for the
	// game of one snake.
	Players string `json:"players,omitempty"`
	Ruleset string `json:"ruleset,omitempty"` // of an arena; "" for the first
}

// A FieldError is a wrong value in a [Choice].
type FieldError struct {
	Field string // a level key, "level", "seed", "bot", "players" or "ruleset"; "" if no one field is wrong
	Text  string
}

func (e *FieldError) Error() string { return e.Text }

// A Plan is a [Choice] that is known to start.
type Plan struct {
	Catalog *Catalog
	Choice  Choice // with its names in their plain spelling

	LevelName  string // as in [Catalog.Levels]; "" for the opened file
	LevelTitle string // safe to show
	Level      level.Level
	Sample     snake.Game // a game of one snake on Level
	Seed       *uint64    // nil for a random one in each game
	Bot        string     // "" for none, and in an arena

	Players []string // nil for the game of one snake
	Ruleset ruleset.Ruleset

	// ScoreKey names the table of scores. A large level takes a while, so it works
	// that out only when asked, and once.
	ScoreKey func() (string, error)
	// Usual returns a game on the level as the app would start it, with none of the
	// player's changes. Every screen asks, so it too is made once.
	Usual func() snake.Game

	file        level.Level // Level, before any keys
	sharedStart bool        // the snakes may start before a person has chosen a direction
	following   []string    // the levels that wins lead to
}

// Apply checks a choice for one keyboard. The error is a [*FieldError], or a
// [*guard.Panic] from the app's code.
func (c *Catalog) Apply(choice Choice) (Plan, error) {
	if err := c.checkCampaign(choice); err != nil {
		return Plan{}, err
	}
	list, err := c.lookUp(choice.Level)
	if err != nil {
		return Plan{}, err
	}
	p, err := c.applyTo(list[0], choice, maxAtKeyboard)
	if err != nil {
		return Plan{}, err
	}
	// A mistake in a later level should not wait for the player to get there.
	for _, l := range list[1:] {
		if !slices.Contains(p.following, l.Name) {
			if _, err := c.applyTo(l, choice, maxAtKeyboard); err != nil {
				return Plan{}, onLevel(l.Name, err)
			}
		}
		p.following = append(p.following, l.Name)
	}
	if choice.Level != "" || !c.Campaign { // there "" leaves the level to the player's progress
		p.Choice.Level = strings.Join(append([]string{p.LevelName}, p.following...), ",")
	}
	if i := c.Place(p.LevelName); len(list) == 1 && i >= 0 {
		p.following = c.Levels[i+1 : len(c.course)]
	}
	return p, nil
}

// Place returns the index of a level in [Catalog.Course], or -1.
func (c *Catalog) Place(name string) int { return slices.Index(c.Levels[:len(c.course)], name) }

// checkCampaign refuses what would make a campaign another game than its author's.
func (c *Catalog) checkCampaign(choice Choice) error {
	if !c.Campaign {
		return nil
	}
	fields := slices.Sorted(maps.Keys(choice.Keys))
	for _, other := range [][2]string{{"modes", choice.With + choice.Without}, {"bot", choice.Bot}, {"players", choice.Players}, {"ruleset", choice.Ruleset}} {
		if other[1] != "" {
			fields = append(fields, other[0])
		}
	}
	if len(fields) > 0 {
		return &FieldError{fields[0], fmt.Sprintf("%s has no setting %.40q: its levels are played as they are", c.Title, fields[0])}
	}
	if len(words.Split(choice.Level)) > 1 {
		return &FieldError{"level", "want one level: " + c.Title + " has its own order"}
	}
	return nil
}

// lookUp returns the levels in a list like "a,b,c". An empty list stands for the
// opened file, or else for the first level.
func (c *Catalog) lookUp(list string) ([]levels.Level, error) {
	names := words.Split(list)
	if len(names) == 0 && c.file != nil {
		return []levels.Level{*c.file}, nil
	} else if len(names) == 0 {
		names = []string{c.set.First}
	}
	var found []levels.Level
	for _, name := range names {
		l, err := c.set.Find(name)
		if err != nil {
			return nil, &FieldError{"level", err.Error()}
		}
		found = append(found, l)
	}
	return found, nil
}

func onLevel(name string, err error) error {
	var wrong *FieldError
	if errors.As(err, &wrong) {
		return &FieldError{wrong.Field, fmt.Sprintf("%s (on the level %s)", wrong.Text, name)}
	}
	return err
}

func (c *Catalog) applyTo(base levels.Level, choice Choice, maxPeople int) (p Plan, err error) {
	choice.Keys = levels.Keys(choice.Keys).Plain()
	p = Plan{Catalog: c, Choice: choice, LevelName: base.Name, file: base.File}
	wishes := levels.Wishes{Keys: choice.Keys, With: choice.With, Without: choice.Without}
	if strings.TrimSpace(choice.Players) != "" {
		if err := p.readArena(maxPeople); err != nil {
			return p, err
		}
		wishes = arenaWishes(choice.Keys)
	}
	p.Level, err = c.set.Keyed(base.File, wishes)
	if guard.IsPanic(err) {
		return p, err
	} else if err != nil {
		return p, &FieldError{levels.KeyAtFault(err), words.Cause(err)}
	}
	p.LevelTitle = levels.Level{Name: base.Name, File: p.Level}.Title()
	p.ScoreKey = c.scoreKey(p.Level)
	p.Seed, err = parseSeed(choice.Seed)
	if err != nil {
		return p, err
	}
	p.Usual = sync.OnceValue(p.usualGame)
	p.Sample, err = p.NewGame()
	if err != nil {
		return p, err
	}
	p.Choice.Bot, err = c.botName(choice.Bot)
	switch {
	case err != nil:
	case p.Players != nil:
		err = p.checkArena()
	case p.Choice.Bot != "":
		p.Bot = p.Choice.Bot
		_, err = p.NewBot(p.Sample)
	}
	return p, err
}

func (c *Catalog) scoreKey(l level.Level) func() (string, error) {
	return sync.OnceValues(func() (string, error) {
		return guard.Get("a rule", func() (string, error) { return scores.Key(c.owner, l), nil })
	})
}

func parseSeed(typed string) (*uint64, error) {
	text := strings.TrimSpace(typed)
	if text == "" {
		return nil, nil
	}
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return nil, &FieldError{"seed", fmt.Sprintf("seed %.40q: want a whole number from 0 to %d", text, uint64(math.MaxUint64))}
	}
	return &seed, nil
}

func (c *Catalog) botName(typed string) (string, error) {
	if i := words.Find(c.Bots, typed); i >= 0 {
		return c.Bots[i], nil
	} else if words.Find([]string{"", "none"}, typed) >= 0 {
		return "", nil
	}
	return "", &FieldError{"bot", fmt.Sprintf("unknown bot %.40q: want %s", strings.TrimSpace(typed), words.Either(c.Bots))}
}

// HasNext reports whether winning this level leads to another.
func (p Plan) HasNext() bool { return len(p.following) > 0 }

// Next returns the same choice on the level that follows this one.
func (p Plan) Next() (Plan, error) {
	if !p.HasNext() {
		return Plan{}, &FieldError{"level", "there is no next level"}
	}
	next, err := p.On(p.following[0])
	next.following = p.following[1:]
	if strings.Contains(p.Choice.Level, ",") {
		next.Choice.Level = strings.Join(p.following, ",")
	}
	return next, err
}

// On returns the same choice on another level.
func (p Plan) On(level string) (Plan, error) {
	choice := p.Choice
	choice.Level = level
	return p.Catalog.Apply(choice)
}

func (p Plan) usualGame() snake.Game {
	if usual, err := p.Catalog.set.Keyed(p.file, levels.Wishes{}); err == nil {
		p.Level = usual
	}
	g, _ := p.NewGame() // a level always starts
	return g
}

// NewGame starts a game of one snake.
func (p Plan) NewGame() (snake.Game, error) {
	opts := p.Level.Options()
	if p.Seed != nil {
		opts = append(opts, snake.WithSeed(*p.Seed))
	}
	return guard.Get("a rule", func() (snake.Game, error) { return snake.New(opts...) })
}

// NewBot returns the chosen bot, ready to play g. The error is a [*FieldError]
// or a [*guard.Panic].
func (p Plan) NewBot(g snake.Game) (bot.Bot, error) {
	i := slices.Index(p.Catalog.Bots, p.Bot)
	if i < 0 {
		return nil, &FieldError{"bot", "no bot was chosen"}
	}
	// A bot may plan the whole game as it is made.
	return guard.Within(context.Background(), time.Minute, "the bot", func() (bot.Bot, error) {
		b, err := p.Catalog.bots[i].New(g)
		switch {
		case err != nil && p.Bot == perfect: // its errors go on from its name
			return nil, &FieldError{"bot", "the perfect bot " + words.Cause(err)}
		case err != nil:
			return nil, &FieldError{"bot", fmt.Sprintf("the %s bot cannot play this game: %s", p.Bot, words.Printable(words.Cause(err), 300))}
		case b == nil:
			return nil, &FieldError{"bot", fmt.Sprintf("ui.App.Bots: the New of %q returned no bot and no error", p.Bot)}
		}
		return b, nil
	})
}
