package setup

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/levels"
	"example.com/snake/internal/app/words"
	"example.com/snake/level"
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
	usualWins   = "3"
	foodChance  = 15 // Battlesnake's, in percent
)

func (a *App) playerNames() []string { return append([]string{Person}, a.Rivals...) }

// NewRival returns one of [App.Rivals], for one game. The error is a [*FieldError] or a
// [*guard.Panic].
func (a *App) NewRival(name string) (arena.Bot, error) {
	b, err := guard.Get("a bot", func() (arena.Bot, error) { return a.newRival[name](), nil })
	if b == nil && err == nil {
		err = refuse("players", "ui.App.Players: the New of %q returned no bot", name)
	}
	return b, err
}

func (c *Choice) readArena() (err error) {
	c.Seats, err = c.App.parsePlayers(c.Players)
	switch {
	case err != nil:
		return err
	case len(c.Seats) < 2 || len(c.Seats) > arena.MaxSnakes:
		return refuse("players", "want 2 to %d players, like you,easy", arena.MaxSnakes)
	case words.Count(c.Seats, Person) > maxAtKeyboard && !c.InRoom:
		return refuse("players", "one keyboard has room for two people")
	}
	c.Players = strings.Join(c.Seats, ",")
	typed, names := strings.TrimSpace(c.Ruleset), c.App.rulesetNames()
	i := words.Find(names, cmp.Or(typed, names[0]))
	if i < 0 {
		return refuse("ruleset", "unknown ruleset %.40q: want %s", typed, words.OneOf(names))
	}
	c.ArenaRuleset = c.App.Rulesets[i]
	if typed != "" {
		c.Ruleset = names[i]
	}

	c.Wins = strings.TrimSpace(c.Wins)
	switch {
	case !slices.Contains([]string{"", "1", "3", "5"}, c.Wins):
		return refuse("wins", "wins %.40q: want 1, 3 or 5", c.Wins)
	case names[i] == "solo": // nobody wins
	case c.Wins != "" || slices.Contains(c.Seats, Person):
		c.FirstTo, _ = strconv.Atoi(cmp.Or(c.Wins, usualWins))
	}
	return nil
}

func (a *App) parsePlayers(list string) (players []string, err error) {
	if strings.TrimSpace(list) == "2" {
		return []string{Person, Person}, nil
	}
	known := a.playerNames()
	for _, item := range words.Split(list) {
		names := []string{item}
		if words.Find(known, item) < 0 {
			names = strings.Fields(item) // spaces may stand for commas
		}
		for _, name := range names {
			i := words.Find(known, name)
			if i < 0 {
				want := words.Either(known)
				return nil, refuse("players", "unknown player %.40q: want a list of %s, like you,easy", name, want)
			}
			players = append(players, known[i])
		}
	}
	return players, nil
}

// LevelOptions returns the options for a game of several snakes on l: its board, starts,
// marks and hazards, and at least one apple at a time. A ruleset's go after them.
func LevelOptions(l level.Level) []arena.Option {
	opts := groundOf(l)
	for _, start := range l.Starts() {
		opts = append(opts, arena.WithStart(start.At, start.Heading))
	}
	return opts
}

// groundOf returns [LevelOptions] without the starts.
func groundOf(l level.Level) []arena.Option {
	apples, _ := strconv.Atoi(l.Key("apples")) // 0 if the level does not say
	marks := l.Marks()
	hazardous := slices.ContainsFunc(marks, func(m snake.Mark) bool { return m.Kind == "hazard" })
	return []arena.Option{
		arena.WithBoard(l.Board()),
		arena.WithMarks(marks...),
		arena.WithFood(max(apples, 1), foodChance),
		arena.WithSafeFood(hazardous),
	}
}

// NewArena starts a game of several snakes on the level's board. With a chosen
// seed, each round that has been decided moves on to the next seed. It runs the app's rules.
func (c Choice) NewArena(roundsDecided int) (arena.Game, error) {
	opts := []arena.Option{arena.WithLanes(slices.Contains(c.Seats, Person))}
	if levels.Keys(c.Keys).Has("apples") && c.Sample.AppleCount() == 0 {
		opts = append(opts, arena.WithFood(0, 0))
	}
	opts = append(opts, c.ArenaRuleset.Options...)
	if seed, ok := c.FixedSeed(); ok {
		opts = append(opts, arena.WithSeed(seed+uint64(roundsDecided)))
	}
	snakes := len(c.Seats)
	g, err := arena.New(snakes, append(LevelOptions(c.KeyedLevel), opts...)...)
	if err == nil && g.Snakes() == snakes && len(c.KeyedLevel.Starts()) < snakes {
		if starts := c.startsBySide(g); starts != nil {
			opts = slices.Concat(groundOf(c.KeyedLevel), starts, opts, []arena.Option{arena.WithSeed(g.Seed())})
			g, err = arena.New(snakes, opts...)
		}
	}
	if err != nil {
		return g, refuse("players", "%d snakes cannot play on this board: %s", snakes, words.Cause(err))
	}
	return g, CheckSnakes(g.Snakes(), snakes)
}

// startsBySide returns the starts of g, with the leftmost for the first of two people at one
// screen and the rightmost for the second, since each swipes on that half. It returns nil for
// other players, and if a rule has started the snakes in its own way.
func (c Choice) startsBySide(g arena.Game) (starts []arena.Option) {
	if c.InRoom || words.Count(c.Seats, Person) != maxAtKeyboard {
		return nil
	}
	var snakes []arena.Snake
	for i := range g.Snakes() {
		snakes = append(snakes, g.Snake(i))
	}
	if slices.ContainsFunc(snakes, func(s arena.Snake) bool { return !s.Alive() }) {
		return nil
	}
	slices.SortStableFunc(snakes, func(a, b arena.Snake) int { return a.Head().X - b.Head().X })
	people, bots := []arena.Snake{snakes[0], snakes[len(snakes)-1]}, snakes[1:len(snakes)-1]
	for _, player := range c.Seats {
		next := &bots
		if player == Person {
			next = &people
		}
		starts = append(starts, arena.WithStart((*next)[0].Head(), (*next)[0].Heading()))
		*next = (*next)[1:]
	}
	return starts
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
func (c Choice) ArenaPace(g arena.Game) time.Duration {
	meals := 0
	if !g.Settings().Constrictor { // where snakes grow without eating
		for i := range g.Snakes() {
			meals = max(meals, g.Snake(i).Len()-startLength)
		}
	}
	return c.Sample.AddScore(meals).Interval()
}
