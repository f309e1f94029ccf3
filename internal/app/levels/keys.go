package levels

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/file/modelist"
	"example.com/snake/level"
)

// Keys are level keys and their values.
type Keys map[string]string

// Plain returns a copy, with the names spelt as package level has them.
func (k Keys) Plain() Keys {
	plain := Keys{}
	for _, key := range slices.Sorted(maps.Keys(k)) {
		plain[strings.ToLower(strings.TrimSpace(key))] = k[key]
	}
	return plain
}

// Has reports whether a key is set, even to nothing.
func (k Keys) Has(key string) bool {
	_, ok := k[key]
	return ok
}

// Wishes are what a player changes about a level.
type Wishes struct {
	Keys Keys // plain
	// With and Without list modes to add to the level's usual ones, and to leave out.
	With, Without string
}

// Keyed returns base with every key applied: the app's, those of the modes in play,
// and the player's, in that order. The error is a [*level.Error] or a [*guard.Panic].
func (s *Set) Keyed(base level.Level, player Wishes) (level.Level, error) {
	modes, err := s.InPlay(base, player)
	if err != nil {
		return base, err
	}
	keys := maps.Clone(s.keys)
	var names []string
	for _, m := range modes {
		maps.Copy(keys, m.Keys)
		names = append(names, m.Rule.Name)
	}
	maps.Copy(keys, player.Keys)
	keys["modes"] = cmp.Or(strings.Join(names, ","), modelist.None)
	// The keys go in together, since one may be right only beside another.
	return guard.Get("a rule", func() (level.Level, error) { return base.With(keys) })
}

// InPlay returns the modes that a level is played with. Unless the player lists them
// all, they are the app's or the level's, those that are on, and any that these need.
func (s *Set) InPlay(base level.Level, player Wishes) ([]Mode, error) {
	lists := []string{player.With, base.Key("modes")}
	if s.keys.Has("modes") {
		lists[1] = s.keys["modes"]
	}
	for _, m := range s.Modes {
		if m.On {
			lists = append(lists, m.Rule.Name)
		}
	}
	chosen := player.Keys.Has("modes")
	if chosen {
		lists = []string{player.With, player.Keys["modes"]}
	}
	leftOut, err := s.Split(player.Without)
	if err != nil {
		return nil, err
	}

	wanted := map[string]bool{}
	for i := 0; i < len(lists); i++ { // the list grows by what the modes need
		names, err := s.Split(lists[i])
		if err != nil {
			return nil, err
		}
		for _, m := range s.Modes {
			name := m.Rule.Name
			if wanted[name] || !slices.Contains(names, name) || slices.Contains(leftOut, name) {
				continue
			}
			wanted[name] = true
			if !chosen {
				lists = append(lists, m.Keys["modes"])
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(s.Modes), func(m Mode) bool { return !wanted[m.Rule.Name] }), nil
}

// Split reads a list of modes as a level does.
func (s *Set) Split(list string) ([]string, error) {
	names, err := modelist.Split(list, s.ModeNames())
	if err != nil {
		return nil, &level.Error{Key: "modes", Err: fmt.Errorf("modes %.40q: %w", list, err)}
	}
	return names, nil
}
