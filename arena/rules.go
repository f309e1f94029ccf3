package arena

import (
	"fmt"
	"slices"

	"example.com/snake"
)

// A StepFunc makes stages 1 to 5 of a turn: it moves, feeds and judges the
// snakes. On a game that is over it changes nothing.
type StepFunc func(g Game, moves []snake.Direction) (Game, []snake.Event)

// A Rule changes how the game is played. It wraps the snakes' moves as HTTP
// middleware wraps a handler, and is [snake.Rule] for several snakes.
//
// A rule must be pure, or rewinding, replays and bots that search break: it
// remembers with [Game.SetVar], and draws with [Game.RandomInt] and
// [Game.RandomCell].
type Rule struct {
	// Name stands for the rule in saves and replays. They hold nothing else of
	// it, so a rule with parameters keeps them in its name or in variables.
	Name string

	// Start, if not nil, edits the game at the end of the New or Game.With that
	// adds the rule. It does not run when a game is loaded. To return the zero
	// Game makes that call fail.
	Start func(g Game) Game

	// Step, if not nil, makes the moves. It gets one for each snake, in a slice
	// that it may change, and g.Steps already counts this turn. It may call next
	// any number of times, edit the result and add events. It must not call
	// Game.Step.
	//
	// next reports Ate, Died and the events of inner rules. The engine adds a Died
	// for any other death, makes stage 6 if the game goes on, and reports Won. So
	// a rule that revives a snake keeps the game going.
	Step func(g Game, moves []snake.Direction, next StepFunc) (Game, []snake.Event)
}

// WithRules adds rules to those that the game has. The first is outermost. Each
// needs a name of its own.
func WithRules(rules ...Rule) Option {
	rules = slices.Clone(rules)
	return func(s *setup) { s.rules = slices.Concat(s.rules, rules) }
}

// Rules returns the names of the game's rules, outermost first.
func (g Game) Rules() []string {
	var names []string
	for _, rule := range g.view().rules {
		names = append(names, rule.Name)
	}
	return names
}

func (st *state) setRules(rules []Rule) error {
	st.rules, st.outermost, st.inner = rules, callNext, innermostStep
	first := slices.IndexFunc(rules, func(r Rule) bool { return r.Step != nil })
	for i, rule := range slices.Backward(rules) {
		switch {
		case rule.Name == "":
			return fmt.Errorf("WithRules: rule %d has no name", i+1)
		case slices.ContainsFunc(rules[:i], rule.hasNameOf):
			return fmt.Errorf("WithRules: two rules are named %.80q", rule.Name)
		case i == first: // Step calls it directly, which saves copying the game.
			st.outermost = rule.Step
		case rule.Step != nil:
			st.inner = rule.around(st.inner)
		}
	}
	return nil
}

func (r Rule) hasNameOf(other Rule) bool { return r.Name == other.Name }

func callNext(g Game, moves []snake.Direction, next StepFunc) (Game, []snake.Event) {
	return next(g, moves)
}

func (r Rule) around(next StepFunc) StepFunc {
	return func(g Game, moves []snake.Direction) (Game, []snake.Event) {
		if g.over() {
			return g, nil
		}
		// A rule may return a slice that it keeps. Without spare capacity, an
		// append further out cannot write into it.
		g, events := r.Step(g, g.movesForRule(moves), next)
		return g, slices.Clip(events)
	}
}

// movesForRule returns a new slice with a known move for each snake.
func (g *Game) movesForRule(moves []snake.Direction) []snake.Direction {
	own := make([]snake.Direction, g.snakes)
	for i, dir := range moves[:min(len(moves), len(own))] {
		if isCompass(dir) || dir == snake.Action {
			own[i] = dir
		}
	}
	return own
}

// innermostStep is the next of the last rule.
func innermostStep(g Game, moves []snake.Direction) (Game, []snake.Event) {
	if g.over() {
		return g, nil
	}
	var t turn
	t.Game = g
	t.play(&g, moves)
	return t.Game, t.events
}

// adoptEvents takes over the events that the rules returned, and makes them tell each
// death of this turn, with its final cause. The snakes in living began the turn alive.
func (t *turn) adoptEvents(living snakeSet) {
	if len(t.events) == 0 {
		t.events = nil
	}
	t.events = slices.Clip(t.events)
	untold := make([]Died, 0, 4)
	for c := t.dead; c != nil; c = c.earlier {
		// A snake may also have been laid out dead, by WithPosition.
		if c.step == t.steps || c.step == 0 && living.has(c.Snake) {
			untold = append(untold, c.Died)
		}
	}
	slices.Reverse(untold)
	for n, e := range t.events {
		told, ok := e.(Died)
		k := slices.IndexFunc(untold, func(d Died) bool { return ok && d.Snake == told.Snake })
		if k < 0 {
			continue
		}
		if untold[k].Cause != told.Cause {
			t.events = slices.Clone(t.events)
			t.events[n] = untold[k]
		}
		untold = slices.Delete(untold, k, k+1)
	}
	for _, d := range untold {
		t.report(d)
	}
}
