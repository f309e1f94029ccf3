package match

import (
	"slices"

	"example.com/snake"
)

// The two sets of keys on one keyboard.
const (
	Arrows = iota
	WASD
)

// Press steers for whoever has the keys [Arrows] or [WASD]. A person who plays
// alone has both.
func (s *Series) Press(keys int, dir snake.Direction) {
	if people := s.current().people; len(people) > 0 {
		s.Steer(people[min(keys, len(people)-1)], dir)
	}
}

// AtKeyboard returns v as a screen shows it to all the people who play: it says who
// has which keys, and calls one who plays alone "you".
func (v View) AtKeyboard() View {
	v = v.SeenBy(slices.IndexFunc(v.Players, func(p Player) bool { return p.Name == lonePerson }))
	keys := []string{Arrows: "arrows", WASD: "WASD"}
	for i := range v.Players {
		if v.Players[i].Person && len(keys) > 0 {
			v.Players[i].Keys, keys = keys[0], keys[1:]
		}
	}
	return v
}
