// Package mode has stock rules. Add them to a game with [snake.WithRules].
//
// Each is written on the public API of package snake alone, and is short enough
// to copy as the start of a rule of your own. Any of them work together, in the
// order of [All]. Their behaviour is fixed for good, since replays depend on it.
package mode

import (
	"slices"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/file/fault"
)

// All returns every stock rule, in an order that works: those that undo a death
// come first. Pass it to [snake.Load] to open any game that uses stock rules.
func All() []snake.Rule {
	return []snake.Rule{Lives(), Zen(), Bonus(), Walls(), Poison(), Twin()}
}

// Named returns the stock rules with the given names, in the order of [All].
// Letter case, stray spaces, repeats and empty names make no difference. An
// unknown name is an error that wraps [snake.ErrInvalid].
func Named(names ...string) ([]snake.Rule, error) {
	all, wanted := All(), make(map[string]bool)
	var known []string
	for _, rule := range all {
		known = append(known, rule.Name)
	}
	for _, name := range names {
		name = strings.ToLower(strings.TrimSpace(name))
		if name != "" && !slices.Contains(known, name) {
			return nil, fault.New(snake.ErrInvalid, "unknown mode %.40q: want any of %s",
				name, strings.Join(known, ", "))
		}
		wanted[name] = true
	}
	return slices.DeleteFunc(all, func(r snake.Rule) bool { return !wanted[r.Name] }), nil
}
