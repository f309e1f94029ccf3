package levels

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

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

// Keyed returns a level with every key applied: the app's, those of the modes in play,
// and the player's, in that order. The player may also list modes to play with, and
// without. Keyed runs the app's rules. The error is a [*level.Error].
func (s *List) Keyed(file level.Level, player Keys, with, without string) (level.Level, error) {
	modes, err := s.inPlay(file, player, with, without)
	if err != nil {
		return file, err
	}
	keys := maps.Clone(s.keys)
	for _, name := range modes {
		maps.Copy(keys, s.modeKeys[name])
	}
	maps.Copy(keys, player)
	keys["modes"] = cmp.Or(strings.Join(modes, ","), modelist.None)
	// The keys go in together, since one may be right only beside another.
	return file.With(keys)
}

// inPlay returns the modes that a level is played with. Unless the player lists them
// all, they are the app's or the level's, those that are on, and any that these need.
func (s *List) inPlay(file level.Level, player Keys, with, without string) ([]string, error) {
	lists := []string{with, file.Key("modes")}
	if s.keys.Has("modes") {
		lists[1] = s.keys["modes"]
	}
	lists = append(lists, s.on...)
	if player.Has("modes") {
		lists = []string{with, player["modes"]}
	}
	leftOut, err := s.Split(without)
	if err != nil {
		return nil, err
	}

	wanted := map[string]bool{}
	for i := 0; i < len(lists); i++ { // the list grows by what the modes need
		names, err := s.Split(lists[i])
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			if wanted[name] || slices.Contains(leftOut, name) {
				continue
			}
			wanted[name] = true
			if !player.Has("modes") {
				lists = append(lists, s.modeKeys[name]["modes"])
			}
		}
	}
	return slices.DeleteFunc(s.modeNames(), func(name string) bool { return !wanted[name] }), nil
}

// Split reads a list of modes as a level does.
func (s *List) Split(list string) ([]string, error) {
	names, err := modelist.Split(list, s.modeNames(), modelist.Plain)
	if err != nil {
		return nil, &level.Error{Key: "modes", Err: fmt.Errorf("modes %.40q: %w", list, err)}
	}
	return names, nil
}
