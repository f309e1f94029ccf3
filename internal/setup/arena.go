package setup

import (
	"fmt"
	"slices"
	"strings"

	"example.com/snake/internal/words"
)

// Person stands in [Choice.Players] for someone at the keyboard.
const Person = "you"

const (
	maxPeople  = 2 // one on the arrows, and one on WASD
	maxPlayers = 16
)

// Rivals are the bots that play in an arena.
var Rivals = []string{"easy", "strong"}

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
	case len(players) < 2 || len(players) > maxPlayers:
		return nil, &FieldError{"players", fmt.Sprintf("want 2 to %d players, like you,easy", maxPlayers)}
	case people > maxPeople:
		return nil, &FieldError{"players", "one keyboard has room for two people"}
	}
	return players, nil
}
