package level

import (
	"slices"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/file/modelist"
	"example.com/snake/mode"
)

// checkRules makes sure that the key "modes" can name each of a caller's rules.
func checkRules(rules []snake.Rule) error {
	for i, rule := range rules {
		name := modelist.Plain(rule.Name)
		switch {
		case name == "":
			return position{}.errorf("ParseWith: rule %d has no name", i+1)
		case name == modelist.None || strings.Contains(name, ","):
			return position{}.errorf(`ParseWith: "modes" cannot name a rule called %.40q`, rule.Name)
		case findRule(rules[:i], name) >= 0:
			return position{}.errorf("ParseWith: two rules are named %.40q", rule.Name)
		}
	}
	return nil
}

// findRule returns the index of the rule with the given [modelist.Plain] name, or -1.
func findRule(rules []snake.Rule, name string) int {
	return slices.IndexFunc(rules, func(r snake.Rule) bool { return modelist.Plain(r.Name) == name })
}

// knownRules returns the stock rules and then the caller's own. One of those
// that has a stock name takes the stock rule's place.
func knownRules(own []snake.Rule) []snake.Rule {
	known := mode.All()
	for _, rule := range own {
		if i := findRule(known, modelist.Plain(rule.Name)); i >= 0 {
			known[i] = rule
		} else {
			known = append(known, rule)
		}
	}
	return known
}

// parseModes returns the rules that list names, in the order of [knownRules].
func parseModes(list string, own []snake.Rule) ([]snake.Rule, error) {
	known := knownRules(own)
	var names []string
	for _, rule := range known {
		names = append(names, rule.Name)
	}
	wanted, err := modelist.Split(list, names)
	return slices.DeleteFunc(known, func(r snake.Rule) bool { return !slices.Contains(wanted, r.Name) }), err
}
