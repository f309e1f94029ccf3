// Package modelist reads a list of modes as people type it, in a level file, a
// flag or a form.
package modelist

import (
	"fmt"
	"slices"
	"strings"
)

// None is the list that names no mode.
const None = "none"

// Plain returns a name without its letter case and stray spaces.
func Plain(name string) string { return strings.ToLower(strings.Join(strings.Fields(name), " ")) }

// Split returns those of the known modes that list names, in the order that they have in known.
func Split[Mode any](list string, known []Mode, nameOf func(Mode) string) ([]Mode, error) {
	if Plain(list) == None {
		return nil, nil
	}
	var names []string
	for _, mode := range known {
		names = append(names, Plain(nameOf(mode)))
	}
	wanted := map[string]bool{}
	for item := range strings.SplitSeq(list, ",") {
		item = Plain(item)
		// Spaces part names as commas do, unless they are inside a mode's name.
		if slices.Contains(names, item) {
			wanted[item] = true
			continue
		}
		for name := range strings.FieldsSeq(item) {
			if !slices.Contains(names, name) {
				return nil, fmt.Errorf("unknown mode %.40q: want any of %s", name, strings.Join(names, ", "))
			}
			wanted[name] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(known), func(mode Mode) bool { return !wanted[Plain(nameOf(mode))] }), nil
}
