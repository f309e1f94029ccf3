package arena

import (
	"cmp"
	"fmt"
	"math/rand/v2"

	"example.com/snake"
)

// New returns a game of 1 to [MaxSnakes] snakes that is ready for its first
// step. With no options it is Battlesnake's standard game on 11 by 11 cells.
// Each snake starts at full health, with three segments stacked on one cell.
//
// A wrong set-up gets an error that names the cause and wraps [snake.ErrInvalid].
func New(snakes int, opts ...Option) (Game, error) {
	s := defaults(snakes)
	s.apply(opts)
	g, err := s.build(snakes, nil)
	if err == nil {
		g, err = startRules(g, s.rules)
	}
	return g, invalid(err)
}

func defaults(snakes int) setup {
	return setup{
		Settings:  Settings{Hunger: true, MinFood: 1, FoodChance: 15, HazardDamage: 14, Solo: snakes == 1},
		boardSpec: boardSpec{width: 11, height: 11},
		seed:      rand.Uint64(),
	}
}

// With returns g with other options. It keeps whatever they do not name: the board,
// the settings, the rules, the seed and the position. Its errors are those of [New].
func (g Game) With(opts ...Option) (Game, error) {
	if g.state == nil {
		return Game{}, invalid(errZeroGame)
	}
	s := setupOf(g)
	running := len(s.rules)
	s.apply(opts)
	g, err := s.build(g.Snakes(), &g)
	if err == nil {
		g, err = startRules(g, s.rules[running:])
	}
	return g, invalid(err)
}

// setupOf returns all of g but its position.
func setupOf(g Game) setup {
	st := g.state
	return setup{Settings: st.Settings, boardSpec: specOf(st.board), seed: st.seed, rules: st.rules.all()}
}

func startRules(g Game, rules []Rule) (Game, error) {
	for _, rule := range rules {
		if rule.Start == nil {
			continue
		}
		g = rule.Start(g)
		if g.IsZero() {
			return g, fmt.Errorf("the Start of the rule %.80q returned the zero Game", rule.Name)
		}
	}
	return g, nil
}

// A setup is a game as options, a file or a diagram describe it. It is checked once,
// in build, and the game that comes of it is trusted from then on.
type setup struct {
	Settings
	boardSpec
	seed         uint64
	position     *Position
	stacks       []hazardStack // go with a position
	rules        []Rule
	marks        []snake.Mark
	starts       []givenStart
	openHeadings bool
	lanes        bool
}

type givenStart struct {
	at      snake.Point
	heading snake.Direction
}

func (s *setup) apply(opts []Option) {
	for _, opt := range opts {
		if opt != nil {
			opt(s)
		}
	}
}

// build returns a new game, or one that goes on from old if that is not nil.
func (s *setup) build(snakes int, old *Game) (g Game, err error) {
	if err := s.check(snakes); err != nil {
		return Game{}, err
	}
	st, err := s.newState(old)
	if err != nil {
		return Game{}, err
	}
	switch {
	case s.position != nil:
		g, err = s.position.layOut(st, snakes)
	case old == nil:
		return s.start(st, snakes)
	case old.state.graph != st.graph:
		g, err = old.Position().layOut(st, snakes)
	default:
		g = *old
		kept := g.copyState()
		kept.Settings, kept.rules, kept.seed, kept.key = st.Settings, st.rules, st.seed, st.key
	}
	if err == nil {
		err = cmp.Or(g.state.addStacks(s.stacks), s.addMarks(g.state))
	}
	if err != nil {
		return Game{}, err
	}
	return g, nil
}

// newState returns a state with nothing on its board.
func (s *setup) newState(old *Game) (st *state, err error) {
	st = &state{Settings: s.Settings}
	st.setSeed(s.seed)
	if st.rules, err = chainRules(s.rules); err != nil {
		return nil, fmt.Errorf("WithRules: %w", err)
	}
	if old != nil && s.describes(old.state.graph) {
		st.graph = old.state.graph
		return st, nil
	}
	st.graph, err = s.graph()
	return st, err
}

// addMarks puts what WithMarks was given into the new state st.
func (s *setup) addMarks(st *state) error {
	if len(s.marks) == 0 {
		return nil
	}
	var marks []snake.Mark
	var hazards []snake.Point
	for _, m := range s.marks {
		if m.Kind == "hazard" {
			hazards = append(hazards, m.At)
		} else {
			marks = append(marks, m)
		}
	}
	return cmp.Or(st.addMarks(marks), st.addHazards(hazards))
}

func (s *Settings) check(snakes int) error {
	switch {
	case snakes < 1 || snakes > MaxSnakes:
		return fmt.Errorf("a game has 1 to %d snakes, not %d", MaxSnakes, snakes)
	case s.MinFood < 0 || s.MinFood > maxCells:
		return fmt.Errorf("the minimum of food is %d, and must be 0 to %d", s.MinFood, maxCells)
	case s.FoodChance < 0 || s.FoodChance > 100:
		return fmt.Errorf("the chance of food is %d, and must be 0 to 100", s.FoodChance)
	case s.ShrinkEvery < 0:
		return fmt.Errorf("the board shrinks every %d turns, which must not be negative", s.ShrinkEvery)
	}
	return nil
}
