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

// Extras are what a screen shows of an arena's ruleset.
type Extras struct {
	Brief  Brief
	Action string
	Own    bool // the ruleset is the app's, and its rules may do anything

	name   string
	rules  []string
	status func(arena.Game, int) string
}

func (c *Catalog) addRulesets(app ui.App) error {
	c.Rulesets = ruleset.Stock()
	for i, r := range app.Rulesets {
		if err := words.CheckName(r.Name, "ruleset", ruleset.Names(c.Rulesets)); err != nil {
			return fmt.Errorf("ui.App.Rulesets[%d].Name: %w", i, err)
		}
		// Any other error may be one of this board or this number of snakes.
		g, err := guard.Get("a rule", func() (arena.Game, error) { return arena.New(2, r.Options...) })
		if guard.IsPanic(err) {
			return fmt.Errorf("ui.App.Rulesets[%d].Options: %w", i, err)
		}
		help, action := words.Printable(r.Help, words.MaxHelp), actionLabel(cmp.Or(r.Action, c.action))
		c.Rulesets = append(c.Rulesets, ruleset.Ruleset{Name: r.Name, Help: help, Options: slices.Clone(r.Options)})
		c.extras = append(c.extras, Extras{Brief{Goal: words.Sentence(help)}, action, true, r.Name, g.Rules(), r.Status})
	}
	return nil
}

// Extras returns those of the plan's ruleset. A level's intro is for one snake, so
// the brief leaves it out.
func (p Plan) Extras() Extras {
	if i := slices.IndexFunc(p.Catalog.extras, func(e Extras) bool { return e.name == p.Ruleset.Name }); i >= 0 {
		return p.Catalog.extras[i]
	}
	return Extras{Brief: Brief{Goal: words.Sentence(p.Ruleset.Help)}} // no stock ruleset has a use for the action
}

// ExtrasOf is like [Plan.Extras] for a game from a file, which is known by its rules.
func (c *Catalog) ExtrasOf(g arena.Game) Extras {
	for _, e := range c.extras {
		if len(e.rules) > 0 && slices.Equal(e.rules, g.Rules()) {
			return e
		}
	}
	return Extras{}
}

// Status returns the ruleset's words for a snake. The error is a [*guard.Panic].
func (e Extras) Status(g arena.Game, seat int) (string, error) {
	if e.status == nil {
		return "", nil
	}
	return guard.Get("Ruleset.Status", func() (string, error) { return words.Printable(e.status(g, seat), words.MaxName), nil })
}

// ArenaOptions returns options that hold every rule that an arena's file may name.
func (c *Catalog) ArenaOptions() (opts []arena.Option) {
	for _, r := range c.Rulesets {
		opts = append(opts, r.Options...)
	}
	return opts
}
