package arena

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"example.com/snake"
	"example.com/snake/internal/engine/grid"
	"example.com/snake/internal/file/savefile"
)

// decode makes a setup of a file, which is then checked as options are. The rules come from opts.
func (j *gameJSON) decode(opts []Option) (Game, error) {
	s := setup{seed: j.Seed, boardSpec: boardSpec{width: j.Width, height: j.Height, wrap: j.Wrap}}
	s.Settings = Settings{
		Hunger: j.Hunger, MinFood: j.MinFood, FoodChance: j.FoodChance, HazardDamage: j.HazardDamage,
		ShrinkEvery: j.ShrinkEvery, Constrictor: j.Constrictor, Solo: j.Solo, SafeFood: j.SafeFood,
	}
	walls, err := savefile.WallCells[snake.Point](j.Walls)
	if err != nil {
		return Game{}, err
	}
	var portals []snake.Portal
	for _, p := range j.Portals {
		portals = append(portals, snake.Portal{A: snake.Point(p.A), B: snake.Point(p.B)})
	}
	if s.board, err = s.newBoard(walls, portals); err != nil {
		return Game{}, err
	}
	code := setup{rules: []Rule{Snail()}}
	code.apply(opts)
	if s.rules, err = savefile.LookUpRules(j.Rules, code.rules, func(r Rule) string { return r.Name }); err != nil {
		return Game{}, err
	}
	return j.positionJSON.decode(s)
}

// decode returns the game that s sets up, at this position.
func (j *positionJSON) decode(s setup) (Game, error) {
	var outline grid.Board
	outline.Init(s.width, s.height, false)
	food, errFood := j.decodeFood(&outline)
	marks, errMarks := j.Marks.Kinds(&outline)
	vars, errVars := savefile.ParseVars(j.Vars)
	if err := cmp.Or(errFood, errMarks, errVars); err != nil {
		return Game{}, err
	}
	p := Position{Steps: j.Steps, OtherFood: food, Vars: maps.Collect(vars.All), Drawn: j.Drawn}
	for key, kind := range marks {
		p.Marks = append(p.Marks, snake.Mark{At: snake.Point(grid.PointOf(key)), Kind: kind})
	}
	if j.Winner != nil {
		p.Won, p.Winner = true, *j.Winner
	}
	for i, listed := range j.Snakes {
		placement, err := listed.decode(s.board)
		if err != nil {
			return Game{}, fmt.Errorf("snake %d: %w", i, err)
		}
		p.Snakes = append(p.Snakes, placement)
	}
	s.snakes, s.position, s.stacks, s.running = len(p.Snakes), &p, j.Hazards, len(s.rules)
	return s.build()
}

func (j *positionJSON) decodeFood(outline *grid.Board) (food []snake.Food, err error) {
	kinds, err := j.FoodKinds.Kinds(outline)
	if err != nil {
		return nil, fmt.Errorf(`"foodKinds" is written like "marks": %w`, err)
	}
	for _, f := range j.Food {
		key := grid.Point(f.At).Key() // A cell off the board is refused with the rest of the position.
		food = append(food, snake.Food{At: snake.Point(f.At), Kind: kinds[key], ExpiresAt: f.ExpiresAt})
		delete(kinds, key)
	}
	if len(kinds) > 0 {
		return nil, errors.New(`"foodKinds" names a cell that has no food`)
	}
	return food, nil
}

func (j *snakeJSON) decode(b snake.Board) (Placement, error) {
	cause := snake.Cause(j.Cause)
	p := Placement{Health: j.Health, Facing: j.Facing, Cause: cause, KilledBy: nobody, Heading: j.Heading}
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
