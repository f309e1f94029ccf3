package setup

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/snake/arena"
	"example.com/snake/internal/app/words"
)

// Person stands in [Choice.Players] for someone at the keyboard.
const Person = "you"

const (
	maxPeople = 2 // one on the arrows, and one on WASD

	startLength = 3
	royaleTurns = 25 // between one shrinking and the next
	foodChance  = 15
)

// Rivals are the bots that play in an arena.
var Rivals = []string{"easy", "strong"}

// NewRival returns one of [Rivals], for one game.
func NewRival(name string) arena.Bot {
	if name == "strong" {
		return &arena.Strong{}
	}
	return arena.Easy{}
}

var seats = append([]string{Person}, Rivals...)

// A Ruleset is a way to play in an arena.
type Ruleset struct{ Name, Help string }

// Rulesets are the choices for [Choice.Ruleset]. The first is the default.
var Rulesets = []Ruleset{
	{"standard", "eat or starve; the longer snake wins a head-on meeting"},
	{"peaceful", "as standard, but no snake starves"},
	{"wrapped", "as standard, and the edges wrap"},
	{"constrictor", "no food: every snake grows at every move"},
	{"royale", "hazards close in from the edges, and drain health"},
}

func rulesetNames() []string {
	var names []string
	for _, r := range Rulesets {
		names = append(names, r.Name)
	}
	return names
}

// seatPlayers checks the part of the choice that describes an arena.
func (s *Setup) seatPlayers() (err error) {
	if s.Players, err = parsePlayers(s.Choice.Players); err != nil {
		return err
	}
	s.Choice.Players = strings.Join(s.Players, ",")
	if typed := strings.TrimSpace(s.Choice.Ruleset); typed != "" {
		i := findName(rulesetNames(), typed)
		if i < 0 {
			return &FieldError{"ruleset", fmt.Sprintf("unknown ruleset %.40q: want %s", typed, words.Either(rulesetNames()))}
		}
		s.Choice.Ruleset = Rulesets[i].Name
	}
	return nil
}

func parsePlayers(list string) ([]string, error) {
	players := strings.Fields(strings.ToLower(strings.ReplaceAll(list, ",", " ")))
	if slices.Equal(players, []string{"2"}) {
		return []string{Person, Person}, nil
	}
	people := 0
	for _, name := range players {
		if !slices.Contains(seats, name) {
			return nil, &FieldError{"players", fmt.Sprintf("unknown player %.40q: want a list of %s, like you,easy", name, words.Either(seats))}
		} else if name == Person {
			people++
		}
	}
	switch {
	case len(players) < 2 || len(players) > arena.MaxSnakes:
		return nil, &FieldError{"players", fmt.Sprintf("want 2 to %d players, like you,easy", arena.MaxSnakes)}
	case people > maxPeople:
		return nil, &FieldError{"players", "one keyboard has room for two people"}
	}
	return players, nil
}

// arenaKeys returns the player's keys, less those that are for one snake. The
// choice keeps those, for when the player goes back.
func (s Setup) arenaKeys() map[string]string {
	keys := maps.Clone(s.Choice.Keys)
	delete(keys, "growth")
	keys["modes"], keys["length"] = "none", "1"
	if s.Choice.Ruleset == "wrapped" {
		keys["wrap"] = "yes"
	}
	return keys
}

// NewArena starts a game of several snakes on the level's board. With a chosen
// seed, each round that has been decided moves on to the next seed.
func (s Setup) NewArena(roundsDecided int) (arena.Game, error) {
	opts := []arena.Option{arena.WithBoard(s.sample.Board()), arena.WithFood(max(s.sample.AppleCount(), 1), foodChance)}
	switch s.Choice.Ruleset {
	case "peaceful":
		opts = append(opts, arena.WithHunger(false))
	case "constrictor":
		opts = append(opts, arena.WithConstrictor(true))
	case "royale":
		opts = append(opts, arena.WithShrink(royaleTurns))
	}
	if s.Seed != nil {
		opts = append(opts, arena.WithSeed(*s.Seed+uint64(roundsDecided)))
	}
	g, err := arena.New(len(s.Players), opts...)
	if err != nil {
		return g, &FieldError{"players", fmt.Sprintf("%d snakes cannot play on this board: %s", len(s.Players), words.Cause(err))}
	}
	return g, nil
}

// ArenaPace returns the wait before g's next turn. It is the level's, as if the
// longest snake had scored a point for each meal.
func (s Setup) ArenaPace(g arena.Game) time.Duration {
	meals := 0
	if !g.Settings().Constrictor { // where snakes grow without eating
		for i := range g.Snakes() {
			meals = max(meals, g.Snake(i).Len()-startLength)
		}
	}
	return s.sample.AddScore(meals).Interval()
}
