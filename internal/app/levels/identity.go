package levels

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/snake/internal/app/words"
)

// An index leads from a name in lower case to the present names of levels. A level
// that was split in two leaves its name to both.
type index map[string][]string

// add counts a level once, even if it lists a name twice.
func (x index) add(name, level string) { x[name] = slices.Compact(append(x[name], level)) }

// CurrentNames returns the app's own levels that a name stands for. It may be from an earlier
// release of the app, in which a level had another number, or a name that "was" lists.
func (s *List) CurrentNames(name string) []string {
	name = strings.ToLower(strings.TrimSpace(name))
	if levels, ok := s.byName[name]; ok {
		return levels
	}
	if levels, ok := s.byStem[name]; ok { // its digits are part of the stem, as in "3d"
		return levels
	}
	return s.byStem[Stem(name)]
}

// Stem returns a name less any leading number and separator, unless that is all of it.
func Stem(name string) string {
	rest := strings.TrimLeft(name, digits)
	if rest == name {
		return name
	}
	return cmp.Or(strings.TrimLeft(rest, "-_. "), name)
}

func (s *List) indexNames(levelPaths []string) error {
	s.byName, s.byStem = index{}, index{}
	for _, l := range s.Levels {
		name := strings.ToLower(l.Name)
		s.byName.add(name, l.Name)
		s.byStem.add(Stem(name), l.Name)
	}
	for shared, levels := range s.byStem {
		if len(levels) > 1 {
			s.byStem[shared] = nil // it tells none of them from the others
		}
	}

	formerStems := index{}
	for i, l := range s.Levels {
		for _, name := range words.Split(strings.ToLower(l.File.Key("was"))) {
			name = strings.TrimSuffix(name, strings.ToLower(path.Ext(levelPaths[i]))) // it may keep its extension
			if other := words.Find(s.Names(), name); other >= 0 && other != i {
				return fmt.Errorf("%s: was %.40q: that is the name of %s, so their wins could not be told apart",
					levelPaths[i], name, levelPaths[other])
			}
			s.byName.add(name, l.Name)
			formerStems.add(Stem(name), l.Name)
		}
	}
	for former, levels := range formerStems {
		// "was: ford" claims that name with any number, and "was: 1-ford" only if no level has it.
		_, taken := s.byStem[former]
		if claimants := s.byName[former]; !taken {
			s.byStem[former] = levels
		} else if claimants != nil {
			s.byStem[former] = claimants
		}
	}
	return nil
}
