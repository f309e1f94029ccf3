package match

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/draw/picture"
)

const (
	// lonePerson is the name of a person who plays against bots. A replay keeps it.
	lonePerson = "You"
	maxName    = 24
)

// playerNames returns names like "You", "Player 2" and "Easy bot". Those in a room
// have their own, which people has in the order of their seats.
func playerNames(players, people []string) []string {
	var names []string
	for _, player := range players {
		switch {
		case player != setup.Person:
			names = append(names, words.Capital(player)+" bot")
		case len(people) > 0:
			names, people = append(names, people[0]), people[1:]
		case words.Count(players, player) == 1:
			names = append(names, lonePerson)
		default:
			names = append(names, "Player")
		}
	}
	return numbered(names)
}

// playerIDs returns what the tally knows each player by. Unlike a name, that does not
// change when a second bot of the same kind comes.
func playerIDs(players, people []string) (ids []string) {
	for seat, player := range players {
		id := fmt.Sprint(words.Count(players[:seat], player), " ", player)
		if player == setup.Person && len(people) > 0 {
			id, people = "person "+people[0], people[1:]
		}
		ids = append(ids, id)
	}
	return ids
}

// colours returns a [Player.Colour] for each id. Those who played in the round before keep
// theirs, and the others get the first that is free.
func colours(ids []string, before []Player) []int {
	list := slices.Repeat([]int{-1}, len(ids))
	for _, p := range before {
		if seat := slices.Index(ids, p.id); seat >= 0 {
			list[seat] = p.Colour
		}
	}
	for seat := range list {
		for colour := 0; list[seat] < 0; colour++ {
			if !slices.Contains(list, colour) {
				list[seat] = colour
			}
		}
	}
	return list
}

// recordedNames returns a name for each snake of a record: the one that it gives,
// or else the snake's colour.
func recordedNames(snakes int, given []string) []string {
	names := make([]string, snakes)
	for i := range names {
		if i < len(given) {
			names[i] = shortened(strings.TrimSpace(given[i]), given)
		}
		if names[i] == "" {
			names[i] = picture.SnakeColour(i)
		}
	}
	return numbered(names)
}

// shortened cuts a long name in the middle. What stays after the cut is the end or,
// if that would not tell it from another name, the place where the two part.
func shortened(name string, others []string) string {
	if utf8.RuneCountInString(name) <= maxName {
		return words.Printable(name, maxName)
	}
	const head, tail = 12, maxName - 13
	runes := []rune(name)
	from := len(runes) - tail
	for _, other := range others {
		other = strings.TrimSpace(other)
		looksAlike := strings.HasPrefix(other, string(runes[:head])) && strings.HasSuffix(other, string(runes[from:]))
		if other != name && looksAlike {
			from = min(from, max(commonRunes(name, other)-tail/2, head))
		}
	}
	return words.Printable(string(runes[:head])+"…"+string(runes[from:from+tail]), maxName)
}

func commonRunes(a, b string) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return utf8.RuneCountInString(a[:n])
}

// numbered tells apart the names that come more than once.
func numbered(names []string) []string {
	distinct := slices.Clone(names)
	for i, name := range names {
		if words.Count(names, name) > 1 {
			distinct[i] = fmt.Sprint(name, " ", words.Count(names[:i+1], name))
		}
	}
	return distinct
}
