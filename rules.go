package snake

import (
	"fmt"
	"slices"
	"strings"
)

// A StepFunc moves the snake. On a game that is over it changes nothing.
type StepFunc func(g Game, dir Direction) (Game, []Event)

// A Rule changes how the game is played. It wraps the snake's move as HTTP
// middleware wraps a handler.
//
// A rule must be pure, or rewinding and replays break: it remembers with
// [Game.SetVar], and draws with [Game.RandomInt] and [Game.RandomCell].
type Rule struct {
	// Name stands for the rule in saves and replays. They hold nothing else of
	// it, so a rule with parameters keeps them in its name or in variables.
	Name string

	// Start, if not nil, edits the game at the end of New. It does not run
	// when a game is loaded.
	Start func(g Game) Game

	// Step, if not nil, makes the move. It may change the direction, call
	// next any number of times, edit the result and add events. It must not
	// call Game.Step. dir is Straight, Up, Right, Down, Left or Action.
	//
	// next reports only Ate and the events of inner rules. A rule sees death
	// through Game.Cause, and leaves SpedUp, Died and Won to the engine.
	//
	// To return the zero Game is a mistake. Game.Step then returns it too, with
	// one event: a Died whose cause names the rule.
	Step func(g Game, dir Direction, next StepFunc) (Game, []Event)
}

func checkRules(rules []Rule) error {
	for i, rule := range rules {
		if rule.Name == "" {
			return fmt.Errorf("WithRules: rule %d has no name", i+1)
		}
		if slices.ContainsFunc(rules[:i], rule.hasNameOf) {
			return fmt.Errorf("WithRules: two rules are named %q", rule.Name)
		}
	}
	return nil
}

func (r Rule) hasNameOf(other Rule) bool { return r.Name == other.Name }

// compose wraps the snake's move in the rules. It returns nil if none has a Step.
func compose(rules []Rule) (step StepFunc) {
	for _, rule := range slices.Backward(rules) {
		if rule.Step == nil {
			continue
		}
		if step == nil {
			step = innermostMove
		}
		step = rule.around(step)
	}
	return step
}

// around returns the rule's step, with next inside it. If it were inlined, the
// compiler would not inline the calls in its closure, and a step would be slower.
//
//go:noinline
func (r Rule) around(next StepFunc) StepFunc {
	name, step := r.Name, r.Step
	return func(g Game, dir Direction) (Game, []Event) {
		if g.Over() {
			return g, nil
		}
		g, events := step(g, dir, next)
		if g.state == nil {
			return g, blame(name, events)
		}
		// A rule may return a slice that it keeps. Without spare capacity,
		// an append further out cannot write into it.
		return g, slices.Clip(events)
	}
}

// blame returns the one event of a rule that returned the zero Game. If an inner
// rule did so first, the blame stays with that.
func blame(name string, events []Event) []Event {
	const fault = "returned the zero Game"
	for _, event := range events {
		if died, ok := event.(Died); ok && strings.HasSuffix(string(died.Cause), fault) {
			return []Event{died}
		}
	}
	return []Event{Died{Cause: Cause(fmt.Sprintf("the rule %q %s", name, fault))}}
}

func (d *draft) moveInsideRules(dir Direction) {
	if rules := d.state.move; rules != nil {
		d.resume(rules(d.finish(), dir.orStraight()))
	} else {
		d.move(dir)
	}
}

// resume goes on from what the rules returned. They may have kept that game, so
// the draft does not own it.
func (d *draft) resume(g Game, events []Event) {
	d.Game, d.owned = g, false
	if len(events) > 0 {
		d.events = events
	}
}
