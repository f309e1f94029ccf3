package snakewire

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/ruleset"
)

// A Tracker turns the requests of one game into arena games. A request lists only
// the living, so the Tracker remembers who has which index, and who has died.
// The zero Tracker is ready for the first request.
type Tracker struct {
	ids   []string // by index
	rules Game
	last  arena.Game
}

// Index returns the index of the snake with the given id, or -1.
func (t *Tracker) Index(id string) int { return slices.Index(t.ids, id) }

// Follows reports whether r has the rules, the board and no other snakes than the
// requests so far.
func (t *Tracker) Follows(r Request) bool {
	board := t.last.Board()
	return r.Game.Ruleset == t.rules.Ruleset && r.Game.Map == t.rules.Map &&
		r.Board.Width == board.Width() && r.Board.Height == board.Height() &&
		!slices.ContainsFunc(r.Board.Snakes, func(s Snake) bool { return t.Index(s.ID) < 0 })
}

// Next returns the game that r describes. After an error t is as it was.
func (t *Tracker) Next(r Request) (arena.Game, error) {
	g, err := t.next(r, []Snake{r.You})
	if err != nil {
		return arena.Game{}, Invalid(err)
	}
	return g, nil
}

// next takes hints: snakes that may be shown as they died.
func (t *Tracker) next(r Request, hints []Snake) (arena.Game, error) {
	position, err := r.position()
	if err != nil {
		return arena.Game{}, err
	}
	if t.ids == nil {
		return t.first(r, position)
	}
	if !t.Follows(r) {
		return arena.Game{}, errors.New("the rules, the board's size or the snakes are not those of the turns before")
	}
	living := position.Snakes
	position.Snakes = make([]arena.Placement, len(t.ids))
	for i, s := range r.Board.Snakes {
		position.Snakes[t.Index(s.ID)] = living[i]
	}
	if len(living) < len(t.ids) {
		fillInDead(t.last, position, t.fatalMoves(r, hints))
	}
	g, err := t.last.With(arena.WithPosition(position))
	if err != nil {
		return g, refused(err)
	}
	t.last = g
	return g, nil
}

func (t *Tracker) first(r Request, position arena.Position) (arena.Game, error) {
	var ids []string
	for _, s := range r.Board.Snakes {
		ids = append(ids, s.ID)
	}
	if len(ids) == 0 {
		// A game has at least one snake, so a dead one stands in.
		ids, position.Snakes = []string{""}, []arena.Placement{{Cause: Unknown, KilledBy: -1}}
	}
	g, err := arena.New(len(ids), append(r.options(), arena.WithPosition(position))...)
	if err != nil {
		return g, refused(err)
	}
	*t = Tracker{ids, r.Game, g}
	return g, nil
}

// fatalMoves returns, by index, the last moves that the hints give away, and
// Straight for the rest.
func (t *Tracker) fatalMoves(r Request, hints []Snake) []snake.Direction {
	moves := make([]snake.Direction, len(t.ids))
	for _, s := range hints {
		i := t.Index(s.ID)
		if i < 0 || r.Board.Index(s.ID) >= 0 {
			continue
		}
		body := r.Board.flip(s.Body[:min(2, len(s.Body))])
		if head := t.last.Snake(i).Head(); len(body) == 2 && body[1] == head {
			moves[i] = way(t.last.Board(), head, body[0])
		}
	}
	return moves
}

// refused puts the arena's complaint in terms of the request.
func refused(err error) error {
	return fmt.Errorf("impossible game (with y counted from the top): %s", strings.TrimPrefix(err.Error(), "arena: "))
}

// options returns the rules. An unknown ruleset is standard, as in the official
// engine. That engine takes any number for a setting, and one past the arena's
// range has the same effect as the end of that range.
func (r Request) options() []arena.Option {
	s := r.Game.Ruleset.Settings
	opts := []arena.Option{
		arena.WithSeed(0),
		arena.WithSize(r.Board.Width, r.Board.Height),
		arena.WithSolo(len(r.Board.Snakes) <= 1),
		arena.WithFood(min(max(s.MinimumFood, 0), r.Board.Width*r.Board.Height), min(max(s.FoodSpawnChance, 0), 100)),
		arena.WithHazardDamage(min(max(s.HazardDamagePerTurn, -arena.MaxHealth), arena.MaxHealth)),
	}
	rules, err := ruleset.Find(ruleset.Stock(), r.Game.Ruleset.Name)
	if err == nil && rules.Official {
		opts = append(opts, rules.Options...)
	}
	if rules.Name == "royale" || r.Game.Map == "royale" {
		opts = append(opts, arena.WithShrink(max(s.Royale.ShrinkEveryNTurns, 0)))
	}
	return opts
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
	p.Hazards = slices.DeleteFunc(b.flip(b.Hazards), b.lacks)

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
	cells := b.flip(points)
	if i := slices.IndexFunc(cells, b.lacks); i >= 0 {
		return nil, fmt.Errorf("%s[%d] is off the board, at (%d,%d)", field, i, points[i].X, points[i].Y)
	}
	return cells, nil
}

func (b *Board) lacks(p snake.Point) bool {
	return p.X < 0 || p.X >= b.Width || p.Y < 0 || p.Y >= b.Height
}
