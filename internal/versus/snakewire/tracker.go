package snakewire

import (
	"errors"
	"fmt"
	"slices"

	"example.com/snake"
	"example.com/snake/arena"
)

// A Tracker turns the requests of one game into arena games. A request lists only
// the living, so the Tracker remembers who has which index, and who has died.
// The zero Tracker is ready for the first request, and a copy goes its own way.
type Tracker struct {
	ids     []string // by index
	rules   rules
	last    arena.Game
	corpses []corpse // those that the last request listed
}

// Index returns the index of the snake with the given id, or -1.
func (t *Tracker) Index(id string) int { return slices.Index(t.ids, id) }

// Last returns the game of the last request.
func (t *Tracker) Last() arena.Game { return t.last }

// Follows reports whether r has the rules, the board and no other snakes than the
// requests so far.
func (t *Tracker) Follows(r Request) bool {
	return r.rules() == t.rules && !slices.ContainsFunc(r.Board.Snakes, func(s Snake) bool { return t.Index(s.ID) < 0 })
}

// Next returns the game that r describes. After an error t is as it was.
func (t *Tracker) Next(r Request) (arena.Game, error) {
	g, _, err := t.next(r, []Snake{r.You})
	return g, Invalid(err)
}

// next takes hints: snakes that may be shown as they died.
func (t *Tracker) next(r Request, hints []Snake) (g arena.Game, deaths []Death, err error) {
	ids := make([]string, max(len(r.Board.Snakes), 1))
	for i, s := range r.Board.Snakes {
		ids[i] = s.ID
		// A position would take these for a dead snake and for full health.
		if len(s.Body) == 0 {
			return g, nil, fmt.Errorf("board.snakes[%d].body is empty", i)
		} else if s.Health < 1 {
			return g, nil, fmt.Errorf("board.snakes[%d].health is %d: want 1 to %d", i, s.Health, arena.MaxHealth)
		}
	}
	switch position := r.position(r.Board.cell); {
	case t.ids == nil:
		g, err = r.rules().newGame(position)
	case t.Follows(r):
		ids = t.ids
		position.Snakes, deaths = t.place(r, position.Snakes, slices.Concat(hints, r.dead))
		g, err = t.last.With(arena.WithPosition(position))
	default:
		return g, nil, errors.New("the rules, the board's size or the snakes are not those of the turns before")
	}
	if err != nil {
		return g, nil, r.explain(err)
	}
	*t = Tracker{ids: ids, rules: r.rules(), last: g}
	for _, s := range r.dead {
		t.corpses = append(t.corpses, corpseOf(s))
	}
	return g, deaths, nil
}

// place returns all the snakes by index: the living of r, and the dead.
func (t *Tracker) place(r Request, living []arena.Placement, hints []Snake) ([]arena.Placement, []Death) {
	snakes := make([]arena.Placement, len(t.ids))
	for i, s := range r.Board.Snakes {
		snakes[t.Index(s.ID)] = living[i]
	}
	if len(living) == len(snakes) {
		return snakes, nil
	}
	return snakes, fillInDead(t.last, r.Turn, snakes, t.told(r, hints))
}

// told returns, by index, what the hints give away of each death.
func (t *Tracker) told(r Request, hints []Snake) []Fate {
	fates := make([]Fate, len(t.ids))
	for _, s := range hints {
		i := t.Index(s.ID)
		if i < 0 || r.Board.Index(s.ID) >= 0 {
			continue
		}
		if head := t.last.Snake(i).Head(); len(s.Body) >= 2 && r.Board.cell(s.Body[1]) == head {
			fates[i].Move = moveBetween(t.last.Board(), head, r.Board.cell(s.Body[0]))
		}
		if s.Death == nil {
			continue
		}
		fates[i].Cause, fates[i].By = s.Death.cause(), t.Index(s.Death.EliminatedBy)
		if fates[i].Cause == snake.HitSelf {
			fates[i].By = i
		} else if fates[i].By == i {
			fates[i].By = -1
		}
	}
	return fates
}
