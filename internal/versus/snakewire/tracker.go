package snakewire

import (
	"cmp"
	"slices"
	"strings"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/file/fault"
)

// A Tracker turns the requests of one game into arena games. A request lists only
// the living, so the Tracker remembers who has which index, and who has died.
// The zero Tracker is ready for the first request, and a copy goes its own way.
type Tracker struct {
	Last arena.Game // that of the last request

	ids     []string // by index
	rules   rules
	corpses []string // those that the last request listed
	deaths  []Death  // those that came with the last request
	hints   []Snake  // snakes that some turn of a file shows as they died
}

// Index returns the index of the snake with the given id, or -1.
func (t *Tracker) Index(id string) int { return slices.Index(t.ids, id) }

// Follows reports whether r has the rules, the board and no other snakes than the
// requests so far.
func (t *Tracker) Follows(r Request) bool {
	return r.rules() == t.rules && !slices.ContainsFunc(r.Board.Snakes, func(s Snake) bool { return t.Index(s.ID) < 0 })
}

// Next returns the game that r describes. After an error t is as it was.
func (t *Tracker) Next(r Request) (g arena.Game, err error) {
	next := Tracker{ids: make([]string, max(len(r.Board.Snakes), 1)), rules: r.rules(), hints: t.hints}
	for i, s := range r.Board.Snakes {
		next.ids[i] = s.ID
		// A position would take these for a dead snake and for full health.
		switch {
		case len(s.Body) == 0:
			return g, invalidf("board.snakes[%d].body is empty", i)
		case s.Health < 1:
			return g, invalidf("board.snakes[%d].health is %d: want 1 to %d", i, s.Health, arena.MaxHealth)
		}
	}
	for _, s := range r.dead {
		next.corpses = append(next.corpses, corpse(s))
	}
	switch position := r.position(r.Board.cell); {
	case t.ids == nil:
		next.Last, err = next.rules.newGame(position)
	case t.Follows(r):
		next.ids = t.ids
		position.Snakes, next.deaths = t.place(r, position.Snakes)
		next.Last, err = t.Last.With(arena.WithPosition(position))
	default:
		return g, invalidf("the rules, the board's size or the snakes are not those of the turns before")
	}
	if err != nil {
		// The arena counts y from the top, so it is shown the mirror image, which has
		// the same fault at the request's own coordinates.
		_, mirrored := next.rules.newGame(r.position(func(p Point) snake.Point { return snake.Point(p) }))
		return g, invalidf("impossible game: %v", fault.Cause(cmp.Or(mirrored, err)))
	}
	*t = next
	return t.Last, nil
}

// rules are all that a request says of how its game is played. They hold none of
// its text, which may be huge.
type rules struct {
	arena.Settings
	width, height int
	wrap, snail   bool
}

// rules takes an unknown ruleset for standard, as the official engine does. That
// engine takes any number for a setting, and one past the arena's range has the
// same effect as the end of that range.
func (r Request) rules() rules {
	s, name := r.Game.Ruleset.Settings, strings.ToLower(strings.TrimSpace(r.Game.Ruleset.Name))
	shrink := s.Arena.ShrinkEvery
	if name == "royale" || r.Game.Map == "royale" {
		shrink = s.Royale.ShrinkEveryNTurns
	}
	return rules{
		Settings: arena.Settings{
			Hunger:       !s.Arena.NoHunger,
			MinFood:      max(min(s.MinimumFood, r.Board.Width*r.Board.Height, arena.MaxSide*arena.MaxSide), 0),
			FoodChance:   min(max(s.FoodSpawnChance, 0), 100),
			HazardDamage: min(max(s.HazardDamagePerTurn, -arena.MaxHealth), arena.MaxHealth),
			ShrinkEvery:  max(shrink, 0),
			Constrictor:  name == "constrictor" || name == "wrapped_constrictor",
			Solo:         name == "solo" || s.Arena.Solo,
			SafeFood:     s.Arena.SafeFood,
		},
		width: r.Board.Width, height: r.Board.Height,
		wrap:  name == "wrapped" || name == "wrapped_constrictor",
		snail: r.Game.Map == snailMap,
	}
}

// newGame leaves it to the arena to check the rules and the position.
func (r rules) newGame(p arena.Position) (arena.Game, error) {
	if len(p.Snakes) == 0 {
		// A game has at least one snake, so a dead one stands in.
		p.Snakes = []arena.Placement{{Cause: Unknown, KilledBy: -1}}
	}
	var snail arena.Option
	if r.snail {
		snail = arena.WithRules(arena.Snail())
	}
	return arena.New(len(p.Snakes), arena.WithPosition(p), arena.WithSeed(0), snail,
		arena.WithSize(r.width, r.height), arena.WithWrap(r.wrap),
		arena.WithHunger(r.Hunger), arena.WithFood(r.MinFood, r.FoodChance), arena.WithSafeFood(r.SafeFood),
		arena.WithHazardDamage(r.HazardDamage), arena.WithShrink(r.ShrinkEvery),
		arena.WithConstrictor(r.Constrictor), arena.WithSolo(r.Solo || len(p.Snakes) == 1))
}

// position returns what lies on the board, with the snakes in the request's order.
func (r Request) position(cellOf func(Point) snake.Point) arena.Position {
	p := arena.Position{Steps: r.Turn, Food: convert(r.Board.Food, cellOf)}
	// Some official maps keep notes as hazards off the board, where they hurt nobody.
	offBoard := func(p snake.Point) bool { return !r.Board.has(Point(p)) }
	p.Hazards = slices.DeleteFunc(convert(r.Board.Hazards, cellOf), offBoard)
	for _, s := range r.Board.Snakes {
		p.Snakes = append(p.Snakes, arena.Placement{Body: convert(s.Body, cellOf), Health: s.Health})
	}
	return p
}

// convert returns f of each point. It never returns nil, which JSON would write as null.
func convert[From, To Point | snake.Point](points []From, f func(From) To) []To {
	list := make([]To, len(points))
	for i, p := range points {
		list[i] = f(p)
	}
	return list
}

// cell returns p in the arena's coordinates, and point does the reverse.
func (b *Board) cell(p Point) snake.Point  { return snake.Point{X: p.X, Y: b.Height - 1 - p.Y} }
func (b *Board) point(p snake.Point) Point { return Point{p.X, b.Height - 1 - p.Y} }

func (b *Board) has(p Point) bool { return 0 <= p.X && p.X < b.Width && 0 <= p.Y && p.Y < b.Height }
