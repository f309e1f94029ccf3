package snakewire

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/file/fault"
	"example.com/snake/internal/versus/ruleset"
)

// rules are all that a request says of how its game is played. They hold none of
// its text, which may be huge.
type rules struct {
	ruleset                     string // of those in package ruleset
	width, height               int
	minFood, foodChance, damage int
	shrink                      int
	snail                       bool
	noHunger, safeFood, solo    bool
}

// rules takes an unknown ruleset for standard, as the official engine does. That
// engine takes any number for a setting, and one past the arena's range has the
// same effect as the end of that range.
func (r Request) rules() rules {
	s := r.Game.Ruleset.Settings
	found := rules{
		ruleset: "standard", width: r.Board.Width, height: r.Board.Height,
		noHunger: s.Arena.NoHunger, safeFood: s.Arena.SafeFood, solo: s.Arena.Solo,
		shrink:     max(s.Arena.ShrinkEvery, 0),
		snail:      r.Game.Map == snailMap,
		minFood:    min(max(s.MinimumFood, 0), r.Board.Width*r.Board.Height),
		foodChance: min(max(s.FoodSpawnChance, 0), 100),
		damage:     min(max(s.HazardDamagePerTurn, -arena.MaxHealth), arena.MaxHealth),
	}
	if stock, err := ruleset.Find(ruleset.Stock(), r.Game.Ruleset.Name); err == nil && stock.Official {
		found.ruleset = stock.Name
	}
	if found.ruleset == "royale" || r.Game.Map == "royale" {
		found.shrink = max(s.Royale.ShrinkEveryNTurns, 0)
	}
	return found
}

// newGame returns a game by r's rules, at the given position.
func (r Request) newGame(p arena.Position) (arena.Game, error) {
	if len(p.Snakes) == 0 {
		// A game has at least one snake, so a dead one stands in.
		p.Snakes = []arena.Placement{{Cause: Unknown, KilledBy: -1}}
	}
	rules := r.rules()
	stock, _ := ruleset.Find(ruleset.Stock(), rules.ruleset)
	if rules.snail {
		stock.Options = append(stock.Options, arena.WithRules(arena.Snail()))
	}
	if rules.solo {
		stock.Options = append(stock.Options, arena.WithSolo(true))
	}
	return arena.New(len(p.Snakes), append(stock.Options,
		arena.WithSeed(0),
		arena.WithHunger(!rules.noHunger),
		arena.WithSafeFood(rules.safeFood),
		arena.WithSize(rules.width, rules.height),
		arena.WithFood(rules.minFood, rules.foodChance),
		arena.WithHazardDamage(rules.damage),
		arena.WithShrink(rules.shrink),
		arena.WithPosition(p),
	)...)
}

// ids returns an id for each snake of newGame.
func (r Request) ids() []string {
	ids := make([]string, max(len(r.Board.Snakes), 1))
	for i, s := range r.Board.Snakes {
		ids[i] = s.ID
	}
	return ids
}

// explain puts the arena's complaint in terms of the request. The arena counts y
// from the top, so it is shown the mirror image, which has the same fault at the
// request's own coordinates.
func (r Request) explain(complaint error) error {
	p, _ := r.position()
	lists := [][]snake.Point{p.Food, p.Hazards}
	for _, s := range p.Snakes {
		lists = append(lists, s.Body)
	}
	for _, list := range lists {
		for i := range list {
			list[i] = snake.Point(r.Board.point(list[i]))
		}
	}
	_, mirrored := r.newGame(p)
	return fmt.Errorf("impossible game: %w", fault.Cause(cmp.Or(mirrored, complaint)))
}

// position returns what lies on the board, with the snakes in the request's order.
func (r Request) position() (p arena.Position, err error) {
	b := r.Board
	switch {
	case min(b.Width, b.Height) < 2 || max(b.Width, b.Height) > arena.MaxSide:
		return p, fmt.Errorf("board.width and board.height are %d and %d: want 2 to %d", b.Width, b.Height, arena.MaxSide)
	case r.Turn < 0:
		return p, fmt.Errorf("turn is %d: want 0 or more", r.Turn)
	}
	p.Steps = r.Turn
	if p.Food, err = b.cells(b.Food, "board.food"); err != nil {
		return p, err
	}
	// Some official maps keep notes as hazards off the board, where they hurt nobody.
	p.Hazards = slices.DeleteFunc(b.flip(b.Hazards), func(p snake.Point) bool { return !b.has(Point(p)) })

	for i, s := range b.Snakes {
		field := fmt.Sprintf("board.snakes[%d]", i)
		body, err := b.cells(s.Body, field+".body")
		switch {
		case err != nil:
			return p, err
		case len(body) == 0:
			return p, fmt.Errorf("%s.body is empty", field)
		case s.Health < 1 || s.Health > arena.MaxHealth:
			return p, fmt.Errorf("%s.health is %d: want 1 to %d", field, s.Health, arena.MaxHealth)
		}
		p.Snakes = append(p.Snakes, arena.Placement{Body: body, Health: s.Health})
	}
	return p, nil
}

// flip returns the points in the arena's coordinates.
func (b *Board) flip(points []Point) []snake.Point {
	cells := make([]snake.Point, len(points))
	for i, p := range points {
		cells[i] = snake.Point{X: p.X, Y: b.Height - 1 - p.Y}
	}
	return cells
}

// cells is flip for points that must be on the board.
func (b *Board) cells(points []Point, field string) ([]snake.Point, error) {
	for i, p := range points {
		if !b.has(p) {
			return nil, fmt.Errorf("%s[%d] is off the board, at (%d,%d)", field, i, p.X, p.Y)
		}
	}
	return b.flip(points), nil
}

func (b *Board) has(p Point) bool { return 0 <= p.X && p.X < b.Width && 0 <= p.Y && p.Y < b.Height }
