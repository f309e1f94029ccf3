package level

import (
	"slices"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/file/modelist"
	"example.com/snake/mode"
)

// knownRules returns the stock rules and then the caller's own. One of those that has a stock
// name takes the stock rule's place. It fails if the key "modes" could not name each of them.
func knownRules(own []snake.Rule) ([]snake.Rule, error) {
	known := mode.All()
	for i, rule := range own {
		name := modelist.Plain(rule.Name)
		sameName := func(r snake.Rule) bool { return modelist.Plain(r.Name) == name }
		switch stock := slices.IndexFunc(known, sameName); {
		case name == "":
			return nil, position{}.errorf("ParseWith: rule %d has no name", i+1)
		case name == modelist.None || strings.Contains(name, ","):
			return nil, position{}.errorf(`ParseWith: "modes" cannot name a rule called %.40q`, rule.Name)
		case slices.ContainsFunc(own[:i], sameName):
			return nil, position{}.errorf("ParseWith: two rules are named %.40q", rule.Name)
		case stock >= 0:
			known[stock] = rule
		default:
			known = append(known, rule)
		}
	}
	return known, nil
}

// parseModes returns the rules that list names, in the order of [knownRules].
func parseModes(list string, own []snake.Rule) ([]snake.Rule, error) {
	known, _ := knownRules(own) // ParseWith has checked them
	var names []string
	for _, rule := range known {
		names = append(names, rule.Name)
	}
	wanted, err := modelist.Split(list, names)
	return slices.DeleteFunc(known, func(r snake.Rule) bool { return !slices.Contains(wanted, r.Name) }), err
}
