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
	g, err := s.build()
	return g, invalid(err)
}

func defaults(snakes int) setup {
	return setup{
		Settings:  Settings{Hunger: true, MinFood: 1, FoodChance: 15, HazardDamage: 14, Solo: snakes == 1},
		boardSpec: boardSpec{width: 11, height: 11},
		seed:      rand.Uint64(),
		snakes:    snakes,
	}
}

// With returns g with other options. It keeps whatever they do not name: the board,
// the settings, the rules, the seed and the position. Its errors are those of [New].
func (g Game) With(opts ...Option) (Game, error) {
	if g.state == nil {
		return Game{}, invalid(errZeroGame)
	}
	s := setupOf(g)
	s.apply(opts)
	g, err := s.build()
	return g, invalid(err)
}

func setupOf(g Game) setup {
	st := g.state
	return setup{
		Settings: st.Settings, boardSpec: specOf(st.board), seed: st.seed, snakes: g.Snakes(), old: g, rules: st.rules,
	}
}

// A setup is a game as options, a file or a diagram describe it. It is checked once,
// in build, and the game that comes of it is trusted from then on.
type setup struct {
	Settings
	boardSpec
	seed         uint64
	snakes       int
	old          Game // zero for a new game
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

func (s *setup) build() (Game, error) {
	g, err := s.layOut()
	if err != nil {
		return Game{}, err
	}
	for _, rule := range s.rules[len(s.old.view().rules):] {
		if rule.Start != nil {
			g = rule.Start(g)
		}
		if g.IsZero() {
			return g, fmt.Errorf("the Start of the rule %.80q returned the zero Game", rule.Name)
		}
	}
	return g, nil
}

// layOut is build without the Start of any rule.
func (s *setup) layOut() (Game, error) {
	gr, err := s.graph(s.old.view().graph)
	if err := cmp.Or(s.check(), err); err != nil {
		return Game{}, err
	}
	g := Game{cells: newCells(gr), bodies: newBodies(s.snakes), snakes: uint8(s.snakes)}
	g.state = &state{graph: gr, hazards: newHazards(gr)}
	switch {
	case s.position != nil:
		err = g.place(*s.position, s.stacks)
	case s.old.view().graph == gr:
		g = s.old
		g.copyState()
	case !s.old.IsZero():
		err = g.place(s.old.Position(), nil)
	}
	st := g.state
	st.Settings = s.Settings
	st.setSeed(s.seed)
	err = cmp.Or(st.setRules(s.rules), err, s.addMarks(st))
	if err == nil && s.position == nil && s.old.IsZero() {
		err = s.start(&g)
	}
	return g, err
}

func (s *setup) addMarks(st *state) error {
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

func (s *setup) check() error {
	switch {
	case s.snakes < 1 || s.snakes > MaxSnakes:
		return fmt.Errorf("a game has 1 to %d snakes, not %d", MaxSnakes, s.snakes)
	case s.MinFood < 0 || s.MinFood > maxCells:
		return fmt.Errorf("the minimum of food is %d, and must be 0 to %d", s.MinFood, maxCells)
	case s.FoodChance < 0 || s.FoodChance > 100:
		return fmt.Errorf("the chance of food is %d, and must be 0 to 100", s.FoodChance)
	case s.ShrinkEvery < 0:
		return fmt.Errorf("the board shrinks every %d turns, which must not be negative", s.ShrinkEvery)
	}
	return nil
}
