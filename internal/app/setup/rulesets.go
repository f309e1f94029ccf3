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

// addRulesets makes the Help and Action of each ruleset ready to show. No stock one has
// a use for the action key.
func (a *App) addRulesets(app ui.App) error {
	for _, r := range ruleset.Stock() {
		a.Rulesets = append(a.Rulesets, ui.Ruleset{Name: r.Name, Help: r.Help, Options: r.Options})
	}
	a.rulesOf = map[string][]string{}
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
		a.Rulesets = append(a.Rulesets, r)
		a.rulesOf[r.Name] = g.Rules()
	}
	return nil
}

func (a *App) rulesetNames() []string {
	return words.Names(a.Rulesets, func(r ui.Ruleset) string { return r.Name })
}

// OwnsRuleset reports whether r is the app's own, whose rules may do anything.
func (a *App) OwnsRuleset(r ui.Ruleset) bool {
	_, ok := a.rulesOf[r.Name]
	return ok
}

// RulesetOf returns the app's own ruleset that has the rules of a game from a file. It
// returns the zero Ruleset if there is none.
func (a *App) RulesetOf(g arena.Game) ui.Ruleset {
	for _, r := range a.Rulesets {
		if rules := a.rulesOf[r.Name]; len(rules) > 0 && slices.Equal(rules, g.Rules()) {
			return r
		}
	}
	return ui.Ruleset{}
}

// ArenaOptions returns options that hold every rule that an arena's file may name.
func (a *App) ArenaOptions() (opts []arena.Option) {
	for _, r := range a.Rulesets {
		opts = append(opts, r.Options...)
	}
	return opts
}

// RulesetBrief describes a game of several snakes. A level's intro is for one snake, so
// it is left out.
func RulesetBrief(r ui.Ruleset) Brief { return Brief{Goal: words.Sentence(r.Help)} }

// RulesetStatus returns a ruleset's words for a snake. It runs the app's code.
func RulesetStatus(r ui.Ruleset, g arena.Game, seat int) string {
	if r.Status == nil {
		return ""
	}
	return words.Printable(r.Status(g, seat), words.MaxName)
}
