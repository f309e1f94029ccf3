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

// Split returns those of the known names that list names. They keep the order
// and the spelling that they have in known.
func Split(list string, known []string) ([]string, error) {
	if Plain(list) == None {
		return nil, nil
	}
	var names []string
	for _, name := range known {
		names = append(names, Plain(name))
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
	return slices.DeleteFunc(slices.Clone(known), func(name string) bool { return !wanted[Plain(name)] }), nil
}
