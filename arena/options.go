package arena

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/snake"
)

// Settings are the rules that a game is played by, as [Game.Settings] reports
// them. Each is described at the option that sets it.
type Settings struct {
	_            struct{}
	Hunger       bool // WithHunger
	MinFood      int  // WithFood
	FoodChance   int  // WithFood
	HazardDamage int  // WithHazardDamage
	ShrinkEvery  int  // WithShrink
	Constrictor  bool // WithConstrictor
	Solo         bool // WithSolo
}

// An Option is a choice for [New] or [Game.With]. A later option overrides an
// earlier one, and a nil Option does nothing.
type Option func(*setup)

// WithSeed fixes where the snakes start, where food falls and how the board
// shrinks: the same seed, options and moves give the same game in every release.
// Without it, the seed is random.
func WithSeed(seed uint64) Option { return func(s *setup) { s.seed = seed } }

// WithSize sets the columns and rows, each from 2 to [MaxSide]. The default is
// 11 by 11. The snakes start as on Battlesnake's standard map, which is meant
// for squares with an odd side; [WithBoard] finds fair starts on any board.
func WithSize(width, height int) Option {
	return func(s *setup) { s.width, s.height = width, height }
}

// WithWrap makes a snake that leaves by one edge enter by the opposite, as in
// Battlesnake's wrapped games. Each side must then be 3 or more.
func WithWrap(on bool) Option { return func(s *setup) { s.wrap = on } }

// WithBoard plays on b, with its size, wrapping, walls and portals. The snakes
// start apart from each other in its largest open region, on cells that share
// that region out as evenly as a short search can.
func WithBoard(b snake.Board) Option {
	return func(s *setup) { s.ground = groundOf(b) }
}

// WithHunger sets whether each move costs a point of health. By default it does.
func WithHunger(on bool) Option { return func(s *setup) { s.Hunger = on } }

// WithFood sets how food appears. After each turn the board is topped up to the
// minimum. If it needs none, it gets one more by chance, from 0 to 100. Both are
// Battlesnake's settings, where the real odds are one point less: the default
// chance of 15 adds food in 14 turns of 100. The default minimum is 1.
//
// With both at 0, a game starts without food too.
func WithFood(minimum, chance int) Option {
	return func(s *setup) { s.MinFood, s.FoodChance = minimum, chance }
}

// WithHazardDamage sets the health that each hazard under a head takes in a
// turn, on top of hunger. The default is 14, and negative damage heals. Hazards
// come from [WithShrink] or [WithPosition].
func WithHazardDamage(damage int) Option { return func(s *setup) { s.HazardDamage = damage } }

// WithShrink covers a random side of the safe area with hazards once in every
// so many turns. Battlesnake's royale is 25. The default of 0 is never.
func WithShrink(every int) Option { return func(s *setup) { s.ShrinkEvery = every } }

// WithConstrictor makes every snake grow and return to full health in every
// turn, so that no cell is ever freed. No food appears.
func WithConstrictor(on bool) Option { return func(s *setup) { s.Constrictor = on } }

// WithSolo makes the game go on until every snake is dead, so that it has no
// winner. It is the default for a game of one snake.
func WithSolo(on bool) Option { return func(s *setup) { s.Solo = on } }

// WithPosition starts from exactly p, with no food added. It must have as many
// snakes as the game.
func WithPosition(p Position) Option {
	p.Snakes, p.Food, p.Hazards = slices.Clone(p.Snakes), slices.Clone(p.Food), slices.Clone(p.Hazards)
	for i := range p.Snakes {
		p.Snakes[i].Body = slices.Clone(p.Snakes[i].Body)
	}
	return func(s *setup) { s.position = &p }
}

// New returns a game of 1 to [MaxSnakes] snakes that is ready for its first
// step. With no options it is Battlesnake's standard game on 11 by 11 cells.
// Each snake starts at full health, with three segments stacked on one cell.
//
// A wrong set-up gets an error that names the cause and wraps [snake.ErrInvalid].
func New(snakes int, opts ...Option) (Game, error) {
	s := setup{
		Settings: Settings{Hunger: true, MinFood: 1, FoodChance: 15, HazardDamage: 14, Solo: snakes == 1},
		ground:   ground{width: 11, height: 11},
		seed:     rand.Uint64(),
	}
	s.apply(opts)
	g, err := s.build(snakes, nil)
	return g, invalid(err)
}

// With returns g with other options. It keeps whatever they do not name: the
// board, the settings, the seed and the position. Its errors are those of [New].
func (g Game) With(opts ...Option) (Game, error) {
	if g.world == nil {
		return Game{}, invalid(errZeroGame)
	}
	s := setup{Settings: g.world.Settings, ground: groundOf(g.world.board), seed: g.world.seed}
	s.apply(opts)
	g, err := s.build(g.Snakes(), &g)
	return g, invalid(err)
}

// Reseed returns g with another seed for the turns to come. A search can use it
// to try several futures, or to avoid knowing the real one.
func (g Game) Reseed(seed uint64) Game {
	if g.world != nil {
		w := *g.world
		w.setSeed(seed)
		g.world = &w
	}
	return g
}

// A setup is the options as given. It is checked once, in build, and the game
// that comes of it is trusted from then on.
type setup struct {
	Settings
	ground
	seed     uint64
	position *Position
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
	if err := cmp.Or(checkSnakeCount(snakes), s.check()); err != nil {
		return Game{}, err
	}
	w := &world{Settings: s.Settings}
	w.setSeed(s.seed)
	if old != nil && s.describes(old.world.terrain) {
		w.terrain = old.world.terrain
	} else if w.terrain, err = s.terrain(); err != nil {
		return Game{}, err
	}
	switch {
	case s.position != nil:
		return s.position.layOut(w, snakes)
	case old == nil:
		return start(w, snakes, s.board != snake.Board{})
	case old.world.terrain != w.terrain:
		return old.Position().layOut(w, snakes)
	}
	g, w.hazards = *old, old.world.hazards
	g.world = w
	return g, nil
}

func checkSnakeCount(n int) error {
	if n < 1 || n > MaxSnakes {
		return fmt.Errorf("a game has 1 to %d snakes, not %d", MaxSnakes, n)
	}
	return nil
}

func (s *Settings) check() error {
	switch {
	case s.MinFood < 0 || s.MinFood > maxCells:
		return fmt.Errorf("the minimum of food is %d, and must be 0 to %d", s.MinFood, maxCells)
	case s.FoodChance < 0 || s.FoodChance > 100:
		return fmt.Errorf("the chance of food is %d, and must be 0 to 100", s.FoodChance)
	case s.ShrinkEvery < 0:
		return fmt.Errorf("the board shrinks every %d turns, which must not be negative", s.ShrinkEvery)
	}
	return nil
}
