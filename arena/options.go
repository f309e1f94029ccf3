package arena

import (
	"maps"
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
	SafeFood     bool // WithSafeFood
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
	return func(s *setup) { s.boardSpec = specOf(b) }
}

// WithStart adds a start. If a new game has a start for each snake, they take them
// in order, and otherwise the starts are ignored. With the heading [snake.Straight],
// a snake faces open space, as under [WithOpenHeadings].
func WithStart(at snake.Point, heading snake.Direction) Option {
	return func(s *setup) { s.starts = append(s.starts, givenStart{at, heading}) }
}

// WithOpenHeadings makes each snake of a new game face its longest clear run, which
// gives a person time to steer. By default all face up, as in Battlesnake. It changes
// no cell, and no start that [WithStart] gives.
func WithOpenHeadings(on bool) Option { return func(s *setup) { s.openHeadings = on } }

// WithLanes starts a new game for people, who need time to react. The snakes share the
// board out evenly, and each can go straight on for 8 moves and meet nothing, as far as
// a short search finds room for that. It changes no start that [WithStart] gives.
func WithLanes(on bool) Option { return func(s *setup) { s.lanes = on } }

// WithMarks adds marks, such as those of a level. One of the kind "hazard" adds a
// hazard instead. The snakes of a new game start as under [WithBoard], and keep off
// marks and hazards if there is room.
func WithMarks(marks ...snake.Mark) Option {
	marks = slices.Clone(marks)
	return func(s *setup) { s.marks = append(s.marks, marks...) }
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

// WithSafeFood keeps new food off hazards that would kill a snake in full health,
// such as the walls of a Battlesnake maze. By default it falls there too.
func WithSafeFood(on bool) Option { return func(s *setup) { s.SafeFood = on } }

// WithHazardDamage sets the health that each hazard under a head takes in a
// turn, on top of hunger. The default is 14, and negative damage heals. Hazards
// come from [WithShrink], [WithMarks], [WithPosition] or a [Rule].
func WithHazardDamage(damage int) Option { return func(s *setup) { s.HazardDamage = damage } }

// WithShrink covers a random side of the safe area with hazards once in every
// so many turns. Battlesnake's royale is 25. The default of 0 is never.
func WithShrink(every int) Option { return func(s *setup) { s.ShrinkEvery = every } }

// WithConstrictor makes every snake grow and return to full health in every
// turn, so that no cell is ever freed. No food appears.
func WithConstrictor(on bool) Option { return func(s *setup) { s.Constrictor = on } }

// WithSolo makes the game go on until every snake is dead, or a rule calls
// [Game.Win]. It is the default for a game of one snake.
func WithSolo(on bool) Option { return func(s *setup) { s.Solo = on } }

// WithPosition starts from exactly p, with no food added. It must have as many
// snakes as the game.
func WithPosition(p Position) Option {
	p.Snakes, p.Food, p.Hazards = slices.Clone(p.Snakes), slices.Clone(p.Food), slices.Clone(p.Hazards)
	p.OtherFood, p.Marks, p.Vars = slices.Clone(p.OtherFood), slices.Clone(p.Marks), maps.Clone(p.Vars)
	for i := range p.Snakes {
		p.Snakes[i].Body = slices.Clone(p.Snakes[i].Body)
	}
	return func(s *setup) { s.position = &p }
}
