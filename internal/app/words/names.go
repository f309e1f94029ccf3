package words

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// These bound an app's texts, in characters.
const (
	MaxName = 40
	MaxHelp = 200
)

// CheckName makes sure that a player can type a name, and that it means one thing.
func CheckName(name, what string, taken []string) error {
	switch {
	case strings.TrimSpace(name) == "":
		return errors.New("it is empty")
	case name != Printable(strings.Join(strings.Fields(name), " "), MaxName), strings.Contains(name, ","):
		return fmt.Errorf("%.60q must be at most %d printable characters, with no comma or stray space", name, MaxName)
	case strings.EqualFold(name, "none"):
		return fmt.Errorf("%q stands for no %s", name, what)
	case Find(taken, name) >= 0:
		return fmt.Errorf("there is already a %s called %q", what, name)
	}
	return nil
}

// Names returns the name of each item.
func Names[T any](items []T, name func(T) string) (names []string) {
	for _, item := range items {
		names = append(names, name(item))
	}
	return names
}

// Find returns the index of a name as a person might type it, or -1.
func Find(names []string, typed string) int {
	return slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, strings.TrimSpace(typed)) })
}

// Count returns how often a name comes in a list.
func Count(names []string, name string) (n int) {
	for _, other := range names {
		if other == name {
			n++
		}
	}
	return n
}

// Split returns the items between commas, without stray spaces or empty ones.
func Split(list string) (items []string) {
	for item := range strings.SplitSeq(list, ",") {
		if trimmed := strings.TrimSpace(item); trimmed != "" {
			items = append(items, trimmed)
		}
	}
	return items
}

// Either joins names like "a, b or c".
func Either(names []string) string {
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " or " + names[last]
	}
	return strings.Join(names, "")
}

// OneOf joins a longer list of names, like "one of a, b, c".
func OneOf(names []string) string { return "one of " + strings.Join(names, ", ") }
