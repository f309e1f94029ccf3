package snake

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"time"

	"example.com/snake/internal/grid"
	"example.com/snake/internal/strictjson"
)

// maxSteps is centuries of stepping, and far from overflow.
const maxSteps = 1 << 62

// Load reads a game that [Game.Save] wrote. The result is [Game.Equal] to the
// saved game, and has the same future.
//
// A file cannot hold code, so Load looks up the game's rules by name, and its
// custom speed curve if it had one, in opts. It takes nothing else from them,
// and ignores rules that the game does not use.
//
// The error wraps [ErrVersion] if the file is from a newer release. It wraps
// [ErrInvalid] if the file is damaged, is larger than 64 MiB, holds an
// impossible game, or needs code that opts lack.
func Load(r io.Reader, opts ...Option) (Game, error) {
	f, err := readFile[saveFile](r, saveFormat)
	if err != nil {
		return Game{}, err
	}
	g, err := f.decode(collect(opts))
	if err != nil {
		return Game{}, cannotLoad(err)
	}
	return g, nil
}

// decode puts the file through the same checks as options and edits.
func (j *gameJSON) decode(code *setup) (Game, error) {
	s := setup{
		width: j.Width, height: j.Height, wrap: j.Wrap, seed: func() uint64 { return j.Seed },
		settings: settings{growth: j.Growth, appleCount: j.AppleCount, goal: j.Goal, winOnClear: j.WinOnClear},
	}
	var err error
	if s.walls, err = decodeWalls(j.Walls); err != nil {
		return Game{}, err
	}
	if s.speed, err = j.Speed.decode(code.speed); err != nil {
		return Game{}, err
	}
	if s.rules, err = decodeRules(j.Rules, code.rules); err != nil {
		return Game{}, err
	}
	d, err := s.buildEmpty()
	if err != nil {
		return Game{}, err
	}
	for _, restore := range []func(*draft) error{j.restoreSnake, j.restoreFood, j.restoreVars, j.restoreOutcome} {
		if err := restore(&d); err != nil {
			return Game{}, err
		}
	}
	return d.game(), nil
}

func decodeWalls(rows json.RawMessage) (walls []Point, err error) {
	y := 0
	err = strictjson.DecodeList(rows, "walls", grid.MaxSide, func(data json.RawMessage) error {
		row, err := strictjson.DecodeString(data)
		if len(row) > grid.MaxSide {
			return fmt.Errorf("the row is longer than %d cells", grid.MaxSide)
		}
		for x, glyph := range row {
			if glyph == '#' {
				walls = append(walls, Point{x, y})
			} else if glyph != '.' {
				return fmt.Errorf("%q is neither '#' nor '.'", glyph)
			}
		}
		y++
		return err
	})
	return walls, err
}

func (j speedJSON) decode(custom SpeedCurve) (SpeedCurve, error) {
	var curve SpeedCurve
	start, step, floor := time.Duration(j.Start), time.Duration(j.Step), time.Duration(j.Floor)
	switch j.Kind {
	case "constant":
		curve = Constant(start)
	case "stepped":
		curve = Stepped{start, step, floor, j.Every}
	case "accelerating":
		curve = Accelerating{start, step, floor}
	case "custom":
		var err error
		if curve, err = checkCurve(custom); err != nil || stockCurve(curve) != nil {
			return nil, errors.New("the game has a custom speed curve: pass it with WithSpeed")
		}
	default:
		return nil, fmt.Errorf("the speed has the unknown kind %.40q", j.Kind)
	}
	if encodeSpeed(curve) != j {
		return nil, fmt.Errorf("the speed has a field that a %s curve does not", j.Kind)
	}
	return curve, nil
}

func decodeRules(names json.RawMessage, known []Rule) (rules []Rule, err error) {
	byName := make(map[string]Rule)
	for _, rule := range known {
		byName[strictjson.Escape(rule.Name)] = rule
	}
	// One more than are known must be a repeat, which is refused later by name.
	err = strictjson.DecodeList(names, "rules", len(known)+1, func(data json.RawMessage) error {
		name, err := strictjson.DecodeString(data)
		rule, ok := byName[name]
		if err == nil && !ok {
			return fmt.Errorf("the game needs the rule %.80q: pass it with WithRules", name)
		}
		rules = append(rules, rule)
		return err
	})
	return rules, err
}

func (j *gameJSON) restoreSnake(d *draft) error {
	if len(j.Body) >= d.board.OpenCells() {
		return fmt.Errorf("the body is longer than the board's %d open cells", d.board.OpenCells())
	}
	backs, err := parseLetters("body", j.Body)
	if err != nil {
		return err
	}
	snake := pose{Point(j.Head), j.Heading, make([]grid.Dir, len(backs)), j.Length}
	for i, back := range backs {
		if back == Straight {
			return fmt.Errorf("\"body\" has an S, which leads nowhere, at position %d", i+1)
		}
		snake.backs[i] = back.toGrid()
	}
	if err := snake.check(d.board, d.board.OpenCells()); err != nil {
		return fmt.Errorf("the snake: %w", err)
	}
	d.lay(snake)
	return nil
}

func (j *gameJSON) restoreFood(d *draft) error {
	return strictjson.DecodeList(j.Food, "food", maxFood, func(data json.RawMessage) error {
		var f foodJSON
		if err := strictjson.Decode(data, &f); err != nil {
			return err
		}
		kind, err := strictjson.Unescape(f.Kind)
		if err != nil {
			return err
		}
		food := Food{Point(f.At), kind, f.ExpiresAt}
		if err := d.checkFood(food); err != nil {
			return errors.New(err.text)
		}
		d.addFood(food)
		return nil
	})
}

func (j *gameJSON) restoreVars(d *draft) error {
	for escaped, value := range j.Vars {
		name, err := strictjson.Unescape(escaped)
		if err != nil {
			return err
		}
		// Two spellings of one name would load in map order.
		if strictjson.Escape(name) != escaped {
			return fmt.Errorf("the variable %.40q must be written %.40q", escaped, strictjson.Escape(name))
		}
		if value != 0 {
			d.vars = d.vars.Put(name, value)
		}
	}
	return nil
}

func (j *gameJSON) restoreOutcome(d *draft) error {
	cause, err := strictjson.Unescape(j.Cause)
	switch {
	case err != nil:
		return err
	case j.Score < 0 || j.Score > math.MaxInt32:
		return fmt.Errorf("the score is %d, and must be 0 to %d", j.Score, math.MaxInt32)
	case j.Steps < 0 || j.Steps > maxSteps:
		return fmt.Errorf("the steps are %d, and must be 0 to 2^62", j.Steps)
	case j.Won && cause != "":
		return errors.New("the game is both won and lost")
	}
	d.score, d.steps, d.won, d.died = int32(j.Score), j.Steps, j.Won, Died{Point(j.Head), Cause(cause)}
	d.random.pcg = rand.PCG(j.Random)
	return nil
}
