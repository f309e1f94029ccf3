// Package ruleset is the one table of the stock ways to play in an arena.
package ruleset

import (
	"fmt"
	"strings"

	"example.com/snake/arena"
)

// A Ruleset is a way to play in an arena.
type Ruleset struct {
	Name    string
	Help    string         // one line, which says how to win
	Options []arena.Option // they go after those for the board and the food
}

// RoyaleTurns is the wait between one shrinking of royale's board and the next.
const RoyaleTurns = 25

// Stock returns the stock rulesets. The first is the default.
func Stock() []Ruleset {
	wrap, constrictor := arena.WithWrap(true), arena.WithConstrictor(true)
	shrink, snail := arena.WithShrink(RoyaleTurns), arena.WithRules(arena.Snail())
	with := func(options ...arena.Option) []arena.Option { return options }
	return []Ruleset{
		{"standard", "outlive the rest: eat or starve; the longer snake wins head-on", nil},
		{"peaceful", "outlive the rest; no snake starves", with(arena.WithHunger(false))},
		{"wrapped", "outlive the rest; the edges wrap", with(wrap)},
		{"constrictor", "outlive the rest; no food, and every snake grows at every move", with(constrictor)},
		{"wrapped_constrictor", "outlive the rest; every snake grows at every move, and edges wrap",
			with(wrap, constrictor)},
		{"royale", "outlive the rest; hazards close in from the edges, and drain health", with(shrink)},
		{"snail", "outlive the rest; each tail leaves a trail of hazards, which fade", with(snail)},
		{"solo", "last as long as you can: nobody wins, and the last snake plays on", with(arena.WithSolo(true))},
	}
}

// Names lists the stock rulesets, for a message.
func Names() string {
	var names []string
	for _, r := range Stock() {
		names = append(names, r.Name)
	}
	return strings.Join(names, ", ")
}

// Find returns the stock ruleset with a name, whatever its letter case and the spaces
// around it. The error lists the choices.
func Find(name string) (Ruleset, error) {
	for _, r := range Stock() {
		if strings.EqualFold(r.Name, strings.TrimSpace(name)) {
			return r, nil
		}
	}
	return Ruleset{}, fmt.Errorf("unknown ruleset %.40q: want one of %s", name, Names())
}
