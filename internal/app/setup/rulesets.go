package setup

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/snake/arena"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/versus/ruleset"
	"example.com/snake/ui"
)

// A Ruleset has its Help and Action ready to show. No stock one has a use for the action key.
type Ruleset struct {
	ui.Ruleset
	Own   bool     // it is the app's, so its rules may do anything
	rules []string // their names
}

func (a *App) addRulesets(app ui.App) error {
	for _, r := range ruleset.Stock() {
		a.Rulesets = append(a.Rulesets, Ruleset{Ruleset: ui.Ruleset{Name: r.Name, Help: r.Help, Options: r.Options}})
	}
	for i, r := range app.Rulesets {
		if err := words.CheckName(r.Name, "ruleset", a.rulesetNames()); err != nil {
			return fmt.Errorf("ui.App.Rulesets[%d].Name: %w", i, err)
		}
		// Any other error may be one of this board or this number of snakes.
		g, err := guard.Get("a rule", func() (arena.Game, error) { return arena.New(2, r.Options...) })
		if guard.IsPanic(err) {
			return fmt.Errorf("ui.App.Rulesets[%d].Options: %w", i, err)
		}
		r.Help, r.Action = words.Printable(r.Help, words.MaxHelp), actionLabel(cmp.Or(r.Action, a.action))
		r.Options = slices.Clone(r.Options)
		a.Rulesets = append(a.Rulesets, Ruleset{r, true, g.Rules()})
	}
	return nil
}

func (a *App) rulesetNames() []string {
	return words.Names(a.Rulesets, func(r Ruleset) string { return r.Name })
}

// RulesetOf returns the app's own ruleset that has the rules of a game from a file. It
// returns the zero Ruleset if there is none.
func (a *App) RulesetOf(g arena.Game) Ruleset {
	for _, r := range a.Rulesets {
		if len(r.rules) > 0 && slices.Equal(r.rules, g.Rules()) {
			return r
		}
	}
	return Ruleset{}
}

// ArenaOptions returns options that hold every rule that an arena's file may name.
func (a *App) ArenaOptions() (opts []arena.Option) {
	for _, r := range a.Rulesets {
		opts = append(opts, r.Options...)
	}
	return opts
}
