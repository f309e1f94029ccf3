package match

import (
	"fmt"
	"slices"
	"strings"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/internal/snakewire"
)

// you is the name of a person who plays against bots.
const you = "You"

// playerNames returns names like "You", "Player 2" and "Easy bot".
func playerNames(players []string) []string {
	var names []string
	for _, player := range players {
		switch {
		case player != setup.Person:
			names = append(names, strings.ToUpper(player[:1])+player[1:]+" bot")
		case count(players, player) == 1:
			names = append(names, you)
		default:
			names = append(names, "Player")
		}
	}
	return numbered(names)
}

// recordedNames returns a name for each snake of a record: the one that it gives,
// or else the snake's colour.
func recordedNames(snakes int, given []string) []string {
	names := make([]string, snakes)
	for i := range names {
		if i < len(given) {
			names[i] = strings.TrimSpace(words.Printable(given[i], 24))
		}
		if names[i] == "" {
			names[i] = picture.SnakeColour(i)
		}
	}
	return numbered(names)
}

// numbered tells apart the names that come more than once.
func numbered(names []string) []string {
	distinct := slices.Clone(names)
	for i, name := range names {
		if count(names, name) > 1 {
			distinct[i] = fmt.Sprint(name, " ", count(names[:i+1], name))
		}
	}
	return distinct
}

func count(names []string, name string) (n int) {
	for _, other := range names {
		if other == name {
			n++
		}
	}
	return n
}

// news tells of a death, since the others play on.
func (c *contest) news(event snake.Event) string {
	if died, ok := event.(arena.Died); ok {
		return c.names[died.Snake] + " " + c.fateOf(died.Snake, died.Cause, died.By) + "."
	}
	return ""
}

// ending returns who won, and that with how each of the others died.
func (c *contest) ending(g arena.Game) (verdict, ending string) {
	winner, won := g.Winner()
	switch {
	case won && c.names[winner] == you:
		verdict = "You won!"
	case won:
		verdict = c.names[winner] + " won."
	case !g.Over():
		verdict = endOfReplay
	case g.Settings().Solo:
		verdict = fmt.Sprintf("The game lasted %d turns.", g.Steps())
	default:
		verdict = "It is a draw."
	}
	ending = verdict
	for seat, name := range c.names {
		if fate := c.fate(g, seat); fate != "" {
			ending += " " + name + " " + fate + "."
		}
	}
	return verdict, ending
}

// fate says how a snake died, or returns "" if it lives.
func (c *contest) fate(g arena.Game, seat int) string {
	s := g.Snake(seat)
	if s.Alive() {
		return ""
	}
	by, known := s.KilledBy()
	if !known {
		by = -1
	}
	return c.fateOf(seat, s.Cause(), by)
}

func (c *contest) fateOf(seat int, cause snake.Cause, by int) string {
	other := "another snake"
	if 0 <= by && by < len(c.names) {
		other = c.names[by]
	}
	if other == you {
		other = "you"
	}
	switch cause {
	case snake.HitSelf:
		if c.names[seat] == you {
			return "bit yourself"
		}
	case arena.Starved:
		return "starved"
	case arena.HitHazard:
		return "died in a hazard"
	case arena.HitSnake:
		return "ran into " + other
	case arena.HeadOn:
		return "met " + other + " head-on"
	case snakewire.Trapped:
		return "had nowhere to go"
	case snakewire.Unknown:
		return "died"
	}
	return words.Fate(cause)
}
