package setup

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/snake/arena"
	"example.com/snake/internal/app/arenalevel"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/levels"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/versus/ruleset"
)

// These are names in [Choice.Players].
const (
	Person = "you"
	Easy   = "easy"
)

const (
	maxAtKeyboard = 2 // one on the arrows, and one on WASD
	// MaxInRoom is the most people who can play one game on their own screens.
	MaxInRoom = 8

	startLength = 3
)

func (c *Catalog) playerNames() []string { return append([]string{Person}, c.Rivals...) }

// NewRival returns one of [Catalog.Rivals], for one game. The error is a
// [*FieldError] or a [*guard.Panic].
func (c *Catalog) NewRival(name string) (arena.Bot, error) {
	b, err := guard.Get("a bot", func() (arena.Bot, error) { return c.rivals[slices.Index(c.Rivals, name)].New(), nil })
	if b == nil && err == nil {
		err = &FieldError{"players", fmt.Sprintf("ui.App.Players: the New of %q returned no bot", name)}
	}
	return b, err
}

// ApplyInRoom is like [Catalog.Apply] for people on their own screens, who play one
// level. The choice must have players.
func (c *Catalog) ApplyInRoom(choice Choice) (Plan, error) {
	list, err := c.lookUp(choice.Level)
	if err != nil {
		return Plan{}, err
	}
	choice.Level = list[0].Name
	return c.applyTo(list[0], choice, MaxInRoom)
}

// readArena checks the part of the choice that describes an arena.
func (p *Plan) readArena(maxPeople int) (err error) {
	p.Players, err = p.Catalog.parsePlayers(p.Choice.Players, maxPeople)
	if err != nil {
		return &FieldError{"players", err.Error()}
	}
	p.Choice.Players = strings.Join(p.Players, ",")
	p.sharedStart = maxPeople > maxAtKeyboard || words.Count(p.Players, Person) > 1
	typed := strings.TrimSpace(p.Choice.Ruleset)
	p.Ruleset, err = ruleset.Find(p.Catalog.Rulesets, cmp.Or(typed, p.Catalog.Rulesets[0].Name))
	if err != nil {
		return &FieldError{"ruleset", err.Error()}
	}
	if typed != "" {
		p.Choice.Ruleset = p.Ruleset.Name
	}
	return nil
}

func (c *Catalog) parsePlayers(list string, maxPeople int) (players []string, err error) {
	if strings.TrimSpace(list) == "2" {
		return []string{Person, Person}, nil
	}
	known := c.playerNames()
	for _, item := range words.Split(list) {
		names := []string{item}
		if words.Find(known, item) < 0 {
			names = strings.Fields(item) // spaces may stand for commas
		}
		for _, name := range names {
			i := words.Find(known, name)
			if i < 0 {
				return nil, fmt.Errorf("unknown player %.40q: want a list of %s, like you,easy", name, words.Either(known))
			}
			players = append(players, known[i])
		}
	}
	switch {
	case len(players) < 2 || len(players) > arena.MaxSnakes:
		return nil, fmt.Errorf("want 2 to %d players, like you,easy", arena.MaxSnakes)
	case words.Count(players, Person) > maxPeople:
		return nil, errors.New("one keyboard has room for two people")
	}
	return players, nil
}

// arenaWishes returns the player's keys, less those that are for one snake. The
// choice keeps those, for when the player goes back.
func arenaWishes(chosen levels.Keys) levels.Wishes {
	keys := maps.Clone(chosen)
	delete(keys, "growth")
	keys["modes"], keys["length"] = "none", "1"
	return levels.Wishes{Keys: keys}
}

// checkArena makes sure that the arena starts, and is what the player asked for.
func (p Plan) checkArena() error {
	g, err := p.NewArena(0)
	if err == nil && levels.Keys(p.Choice.Keys).Has("wrap") && g.Board().Wraps() != p.Sample.Board().Wraps() {
		return &FieldError{"wrap", fmt.Sprintf("wrap cannot be changed: the ruleset %s decides it", p.Ruleset.Name)}
	}
	return err
}

// NewArena starts a game of several snakes on the level's board. With a chosen
// seed, each round that has been decided moves on to the next seed.
func (p Plan) NewArena(roundsDecided int) (arena.Game, error) {
	opts := arenalevel.Options(p.Level)
	if levels.Keys(p.Choice.Keys).Has("apples") && p.Sample.AppleCount() == 0 {
		opts = append(opts, arena.WithFood(0, 0))
	}
	opts = append(opts, arena.WithOpenHeadings(p.sharedStart))
	opts = append(opts, p.Ruleset.Options...)
	if p.Seed != nil {
		opts = append(opts, arena.WithSeed(*p.Seed+uint64(roundsDecided)))
	}
	return guard.Get("a rule", func() (arena.Game, error) {
		g, err := arena.New(len(p.Players), opts...)
		if err != nil {
			return g, &FieldError{"players", fmt.Sprintf("%d snakes cannot play on this board: %s", len(p.Players), words.Cause(err))}
		}
		return g, CheckSnakes(g.Snakes(), len(p.Players))
	})
}

// CheckSnakes catches a rule that returns some other game than the one that it was given.
func CheckSnakes(got, want int) error {
	if got != want {
		return fmt.Errorf("a rule returned a game of %d snakes, and not %d", got, want)
	}
	return nil
}

// ArenaPace returns the wait before g's next turn. It is the level's, as if the
// longest snake had scored a point for each meal.
func (p Plan) ArenaPace(g arena.Game) time.Duration {
	meals := 0
	if !g.Settings().Constrictor { // where snakes grow without eating
		for i := range g.Snakes() {
			meals = max(meals, g.Snake(i).Len()-startLength)
		}
	}
	return p.Sample.AddScore(meals).Interval()
}
