package setup

import (
	"context"
	"strconv"
	"strings"
	"time"

	"example.com/snake"
	"example.com/snake/bot"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/levels"
	"example.com/snake/internal/app/words"
	"example.com/snake/level"
)

// A Choice is what to play. The exported fields are as the player typed them, until
// [App.Check] gives them their plain spelling. All else is for a checked choice.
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

	// Wins is how many rounds win a match: "1", "3" or "5". "" is 3, or no end if only bots play.
	Wins string `json:"wins,omitempty"`
	// Tally is that of a match to go on with, which a page keeps over a reload.
	Tally []int `json:"tally,omitempty"`

	// ForFile has the next check take only the name of the bot, which will play a file's game and not this one.
	ForFile bool `json:"-"`
	InRoom  bool `json:"-"` // the people are on their own screens
	FileID  int  `json:"-"` // higher for each level file that is opened; 0 if there is none

	file    levels.Level // the one that was opened last, if any; it has a title, but no name
	checked `json:"-"`
}

// checked is what [App.Check] finds out about a choice.
type checked struct {
	App        *App
	LevelName  string      // of one of the app's levels, or "" for the opened file
	KeyedLevel level.Level // with every key applied
	Sample     snake.Game  // a game of one snake on it

	// These are for an arena.
	Seats        []string // who plays each snake: [Person] or one of [App.Rivals]; nil for the game of one snake
	ArenaRuleset Ruleset
	FirstTo      int // the rounds that win the match, or 0 if it has no end

	// These take a while on a large level, so they are worked out when first asked for.
	ScoreKey func() string     // names the table of scores; it runs the app's rules
	Usual    func() snake.Game // like Sample, but with none of the player's changes

	bare      level.Level // as its file has it
	following []string    // the levels that wins lead to
}

// LevelTitle returns what the player sees for the level.
func (c Choice) LevelTitle() string {
	return levels.Level{Name: c.LevelName, File: c.KeyedLevel}.Title()
}

// FixedSeed returns the seed of every game, if one was chosen.
func (c Choice) FixedSeed() (seed uint64, ok bool) {
	seed, err := strconv.ParseUint(strings.TrimSpace(c.Seed), 10, 64)
	return seed, err == nil
}

// HasBot reports whether a bot was chosen, and the game is one that it plays.
func (c Choice) HasBot() bool { return c.Bot != "" && c.Seats == nil }

// Change checks a new choice by the same player, who keeps the opened level file.
func (c Choice) Change(typed Choice) (Choice, error) {
	typed.file, typed.FileID = c.file, c.FileID
	return c.App.Check(typed)
}

// On returns the same choice on another level.
func (c Choice) On(level string) (Choice, error) {
	c.Level = level
	return c.App.Check(c)
}

// HasNext reports whether winning this level leads to another.
func (c Choice) HasNext() bool { return len(c.following) > 0 }

// Next returns the same choice on the level that follows this one.
func (c Choice) Next() (Choice, error) {
	if !c.HasNext() {
		return Choice{}, &FieldError{"level", "there is no next level"}
	}
	isList := strings.Contains(c.Level, ",") // its keys were chosen for all of it
	if !isList {
		c.Keys = c.LastingKeys()
	}
	next, err := c.On(c.following[0])
	next.following = c.following[1:]
	if isList {
		next.Level = strings.Join(c.following, ",")
	}
	return next, err
}

// NewGame starts a game of one snake. It runs the app's rules.
func (c Choice) NewGame() (snake.Game, error) {
	opts := c.KeyedLevel.Options()
	if seed, ok := c.FixedSeed(); ok {
		opts = append(opts, snake.WithSeed(seed))
	}
	return snake.New(opts...)
}

// NewBot returns the chosen bot, ready to play g. The error is a [*FieldError]
// or a [*guard.Panic].
func (c Choice) NewBot(g snake.Game) (bot.Bot, error) {
	// A bot may plan the whole game as it is made, so it gets longer than a rule does.
	return guard.Within(context.Background(), time.Minute, "the bot", func() (bot.Bot, error) {
		b, err := c.App.newBot[c.Bot](g)
		switch {
		case err != nil && c.Bot == perfect: // its errors go on from its name
			return nil, &FieldError{"bot", "the perfect bot " + words.Cause(err)}
		case err != nil:
			why := words.Printable(words.Cause(err), 300)
			return nil, refuse("bot", "the %s bot cannot play this game: %s", c.Bot, why)
		case b == nil:
			return nil, refuse("bot", "ui.App.Bots: the New of %q returned no bot and no error", c.Bot)
		}
		return b, nil
	})
}
