package match

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"

	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/draw/picture"
)

const (
	// lonePerson is the name of a person who plays against bots. A replay keeps it.
	lonePerson = "You"
	maxName    = 24
)

// seatPlayers returns the players of a round, with names like "You", "Player 2" and "Easy bot".
// Those in a room have their own, which people has in the order of their seats. Whoever played
// in the round before keeps their colour, and the others get the first that is free.
func seatPlayers(seats, people []string, before []Player) (players []Player) {
	for seat, who := range seats {
		// Unlike a name, the id does not change when a second bot of the same kind comes.
		nth := words.Count(seats[:seat], who)
		p := Player{Person: who == setup.Person, id: fmt.Sprint(nth, " ", who), Colour: -1}
		switch {
		case !p.Person:
			p.Name = words.Capital(who) + " bot"
		case len(people) > 0:
			p.Name, p.id = people[0], "person "+people[0]
			people = people[1:]
		default:
			p.Name = either(words.Count(seats, who) == 1, lonePerson, "Player")
			p.Keys = either(nth == 0, "arrows", "WASD")
		}
		if i := slices.Index(idsOf(before), p.id); i >= 0 {
			p.Colour = before[i].Colour
		}
		players = append(players, p)
	}
	for seat := range players {
		for colour := 0; players[seat].Colour < 0; colour++ {
			if !slices.ContainsFunc(players, func(p Player) bool { return p.Colour == colour }) {
				players[seat].Colour = colour
			}
		}
	}
	return numbered(players)
}

func idsOf(players []Player) []string {
	return words.Names(players, func(p Player) string { return p.id })
}

func namesOf(players []Player) []string {
	return words.Names(players, func(p Player) string { return p.Name })
}

// recordedPlayers names each snake of a record as that does, or else by its colour.
func recordedPlayers(snakes int, names []string) (players []Player) {
	for seat := range snakes {
		p := Player{Name: picture.SnakeColour(seat), Colour: seat}
		if seat < len(names) {
			p.Name = cmp.Or(shortened(strings.TrimSpace(names[seat]), names), p.Name)
		}
		players = append(players, p)
	}
	return numbered(players)
}

// shortened cuts a long name in the middle. What stays after the cut is the end or,
// if that would not tell it from another name, the place where the two part.
func shortened(name string, others []string) string {
	runes := []rune(name)
	if len(runes) <= maxName {
		return words.Printable(name, maxName)
	}
	const head, tail = 12, maxName - 13
	from := len(runes) - tail
	for _, other := range others {
		other = strings.TrimSpace(other)
		looksAlike := strings.HasPrefix(other, string(runes[:head])) && strings.HasSuffix(other, string(runes[from:]))
		if other != name && looksAlike {
			same := sort.Search(len(runes), func(i int) bool { return !strings.HasPrefix(other, string(runes[:i+1])) })
			from = min(from, max(same-tail/2, head))
		}
	}
	return words.Printable(string(runes[:head])+"…"+string(runes[from:from+tail]), maxName)
}

// numbered tells apart the names that come more than once.
func numbered(players []Player) []Player {
	names := namesOf(players)
	for i, name := range names {
		if words.Count(names, name) > 1 {
			players[i].Name = fmt.Sprint(name, " ", words.Count(names[:i+1], name))
		}
	}
	return players
}
