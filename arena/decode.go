package arena

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"example.com/snake"
	"example.com/snake/internal/engine/grid"
	"example.com/snake/internal/engine/items"
	"example.com/snake/internal/file/savefile"
	"example.com/snake/internal/file/strictjson"
)

// decode puts a file through the same checks as options. The rules come from opts.
func (j *gameJSON) decode(opts []Option) (Game, error) {
	settings := Settings{
		Hunger: j.Hunger, MinFood: j.MinFood, FoodChance: j.FoodChance, HazardDamage: j.HazardDamage,
		ShrinkEvery: j.ShrinkEvery, Constrictor: j.Constrictor, Solo: j.Solo, SafeFood: j.SafeFood,
	}
	if err := settings.check(); err != nil {
		return Game{}, err
	}
	board, err := j.decodeBoard()
	if err != nil {
		return Game{}, err
	}
	rules, err := decodeRules(j.Rules, opts)
	if err != nil {
		return Game{}, err
	}
	st := &state{Settings: settings, graph: newGraph(board), rules: rules}
	st.setSeed(j.Seed)
	return j.positionJSON.decode(st)
}

func decodeRules(list json.RawMessage, opts []Option) (*ruleChain, error) {
	if list == nil {
		return nil, nil
	}
	code := setup{rules: []Rule{Snail()}}
	code.apply(opts)
	rules, err := savefile.FindRules(list, code.rules, func(r Rule) string { return r.Name })
	if err != nil {
		return nil, err
	}
	return chainRules(rules)
}

func (j *gameJSON) decodeBoard() (snake.Board, error) {
	g := boardSpec{width: j.Width, height: j.Height, wrap: j.Wrap}
	if err := g.checkSize(); err != nil {
		return snake.Board{}, err
	}
	walls, err := savefile.ParseWalls[snake.Point](j.Walls)
	if err != nil {
		return snake.Board{}, err
	}
	const maxPortals = 256
	var portals []snake.Portal
	err = savefile.Each(j.Portals, "portals", maxPortals, func(p savefile.Portal) error {
		portals = append(portals, snake.Portal{A: snake.Point(p.A), B: snake.Point(p.B)})
		return nil
	})
	if err != nil {
		return snake.Board{}, err
	}
	return g.build(walls, portals)
}

// decode returns the position as a game with the state st, which has none yet.
func (j *positionJSON) decode(st *state) (Game, error) {
	p := Position{Steps: j.Steps, Drawn: j.Drawn}
	if j.Winner != nil {
		p.Won, p.Winner = true, *j.Winner
	}
	err := savefile.Each(j.Snakes, "snakes", MaxSnakes, func(s snakeJSON) error {
		placement, err := s.decode(st.board)
		p.Snakes = append(p.Snakes, placement)
		return err
	})
	if err := cmp.Or(err, checkSnakeCount(len(p.Snakes))); err != nil {
		return Game{}, err
	}
	if p.Food, p.OtherFood, err = j.decodeFood(st.graph); err != nil {
		return Game{}, err
	}
	if st.vars, err = savefile.ParseVars(j.Vars); err != nil {
		return Game{}, err
	}
	marks, err := savefile.ParseMarks(j.Marks, &st.outline)
	if err != nil {
		return Game{}, err
	}
	st.marks = items.NewMarks(&st.outline, marks)
	if err := j.decodeHazards(st); err != nil {
		return Game{}, err
	}
	return p.layOut(st, len(p.Snakes))
}

func (j *positionJSON) decodeFood(gr *graph) (apples []snake.Point, others []snake.Food, err error) {
	kinds, err := savefile.ParseMarks(j.FoodKinds, &gr.outline)
	if err != nil {
		return nil, nil, fmt.Errorf(`"foodKinds" is written like "marks": %w`, err)
	}
	err = savefile.Each(j.Food, "food", len(gr.places), func(entry foodJSON) error {
		f := snake.Food{At: snake.Point(entry.At), ExpiresAt: entry.ExpiresAt}
		if gr.contains(f.At) {
			f.Kind = kinds[grid.Point(f.At).Key()]
			delete(kinds, grid.Point(f.At).Key())
		}
		if f == (snake.Food{At: f.At}) {
			apples = append(apples, f.At)
		} else {
			others = append(others, f)
		}
		return nil
	})
	if err == nil && len(kinds) > 0 {
		err = errors.New(`"foodKinds" names a cell that has no food`)
	}
	return apples, others, err
}

func (j *positionJSON) decodeHazards(st *state) error {
	st.hazards.unshare(st.graph)
	return savefile.Each(j.Hazards, "hazards", len(st.places), func(h hazardJSON) error {
		return st.stackHazards(snake.Point(h.At), h.Count)
	})
}

func (j *snakeJSON) decode(b snake.Board) (p Placement, err error) {
	cause, err := strictjson.Unescape(j.Cause)
	if err != nil {
		return p, err
	}
	p = Placement{Health: j.Health, Facing: j.Facing, Cause: snake.Cause(cause), KilledBy: nobody, Heading: j.Heading}
	if j.KilledBy != nil {
		p.KilledBy = *j.KilledBy
	}
	switch {
	case (j.Health == 0) != (cause != ""):
		return p, errors.New(`a snake has either "health" above 0 or a "cause"`)
	case (j.Heading == snake.Straight) != (cause == ""):
		return p, errors.New(`a snake has a "heading" if it is dead, and only then`)
	case j.Heading == snake.Action || j.Facing == snake.Action:
		return p, errors.New(`"action" is no way to head`)
	case j.Facing != snake.Straight && (cause != "" || j.Body != ""):
		return p, errors.New(`only a living snake on one cell has "facing"`)
	case j.KilledBy != nil && p.Cause != HitSnake && p.Cause != HeadOn:
		return p, fmt.Errorf(`"killedBy" does not suit the cause %.40q`, cause)
	case j.Head == nil && (j.Length != 0 || j.Body != ""):
		return p, errors.New(`"head" is missing`)
	case j.Head == nil:
		return p, nil
	case j.Length <= len(j.Body) || j.Length > maxLength:
		return p, fmt.Errorf(`"length" is %d, which is not from %d to %d`, j.Length, len(j.Body)+1, maxLength)
	}
	backs, err := savefile.ParseLetters[snake.Direction]("body", j.Body)
	if slices.Contains(backs, snake.Straight) {
		return p, errors.New(`"body" needs a letter for each move, and S is none`)
	}
	at := snake.Point(*j.Head)
	p.Body = append(p.Body, at)
	for _, back := range backs {
		at, _ = b.Next(at, back) // A cell that is not open is refused with the rest of the position.
		p.Body = append(p.Body, at)
	}
	p.Body = append(p.Body, slices.Repeat([]snake.Point{at}, j.Length-len(p.Body))...)
	return p, err
}
