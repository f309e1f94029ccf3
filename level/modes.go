package level

import (
	"fmt"
	"slices"
	"strings"

	"example.com/snake"
	"example.com/snake/mode"
)

// noModes is the value of the key "modes" that names no rule.
const noModes = "none"

// checkRules makes sure that the key "modes" can name each of a caller's rules.
func checkRules(rules []snake.Rule) error {
	for i, rule := range rules {
		name := modeName(rule.Name)
		switch {
		case name == "":
			return position{}.errorf("ParseWith: rule %d has no name", i+1)
		case name == noModes || strings.Contains(name, ","):
			return position{}.errorf(`ParseWith: "modes" cannot name a rule called %.40q`, rule.Name)
		case findRule(rules[:i], name) >= 0:
			return position{}.errorf("ParseWith: two rules are named %.40q", rule.Name)
		}
	}
	return nil
}

// modeName returns a name without its letter case and stray spaces.
func modeName(name string) string { return strings.ToLower(strings.Join(strings.Fields(name), " ")) }

// findRule returns the index of the rule with the given [modeName], or -1.
func findRule(rules []snake.Rule, name string) int {
	return slices.IndexFunc(rules, func(r snake.Rule) bool { return modeName(r.Name) == name })
}

// knownRules returns the stock rules and then the caller's own. One of those
// that has a stock name takes the stock rule's place.
func knownRules(own []snake.Rule) []snake.Rule {
	known := mode.All()
	for _, rule := range own {
		if i := findRule(known, modeName(rule.Name)); i >= 0 {
			known[i] = rule
		} else {
			known = append(known, rule)
		}
	}
	return known
}

// parseModes returns the rules that text names, in the order of [knownRules].
func parseModes(text string, own []snake.Rule) ([]snake.Rule, error) {
	if text == noModes {
		return nil, nil
	}
	known := knownRules(own)
	var names []string
	for _, rule := range known {
		names = append(names, modeName(rule.Name))
	}
	wanted := map[string]bool{}
	for item := range strings.SplitSeq(text, ",") {
		// Spaces part names as commas do, unless they are inside a rule's name.
		if name := modeName(item); slices.Contains(names, name) {
			wanted[name] = true
			continue
		}
		for name := range strings.FieldsSeq(item) {
			if !slices.Contains(names, name) {
				return nil, fmt.Errorf("unknown mode %.40q: want any of %s", name, strings.Join(names, ", "))
			}
			wanted[name] = true
		}
	}
	return slices.DeleteFunc(known, func(r snake.Rule) bool { return !wanted[modeName(r.Name)] }), nil
}
