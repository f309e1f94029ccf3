package snake

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"time"

	"example.com/snake/internal/engine/items"
	"example.com/snake/internal/file/savefile"
)

// saveHeader is what Save writes. Each version has only added to the one before,
// so Load reads them all alike.
var saveHeader = savefile.Header{Format: "snake-save", Version: 3}

// A record is a game as a file holds it.
type record = savefile.Game[Direction]

type saveFile struct {
	savefile.Header
	record
}

// Save writes the game as JSON, for [Load]. The file names the game's rules and
// notes a custom speed curve, but cannot hold their code.
//
// It refuses the zero Game, and a game whose file would be larger than 64 MiB.
func (g Game) Save(w io.Writer) error {
	r, err := g.record()
	if err != nil {
		return named(savefile.CannotSave(err))
	}
	return named(savefile.Write(w, saveFile{saveHeader, r}))
}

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
	g, err := savefile.Read(r, saveHeader, func(f *saveFile) (Game, error) { return restore(&f.record, opts) })
	return g, named(err)
}

func (g Game) record() (record, error) {
	s := g.state
	if s == nil {
		return record{}, errors.New("it is the zero Game")
	}
	var body []byte
	for back := range s.grid.Backs(g.trail) {
		body = append(body, savefile.Letters[fromGrid(back)])
	}
	food, err := savefile.FoodList(s.food.All)
	return record{
		Board: g.Board().record(), Marks: savefile.NewMarks(s.marks.All),
		Growth: s.growth, AppleCount: s.appleCount, Goal: s.goal, WinOnClear: s.winOnClear,
		Speed: recordSpeed(s.speed), Rules: savefile.Names(g.Rules()), Seed: s.seed,
		Heading: g.Heading(), Body: string(body), Food: food, Vars: savefile.VarValues(s.vars),
		Outcome: g.outcome(),
	}, err
}

func (b Board) record() savefile.Board {
	r := savefile.Board{Width: b.Width(), Height: b.Height(), Wrap: b.Wraps(), Walls: savefile.DrawWalls(b.Walls())}
	for p := range b.Portals() {
		r.Portals = append(r.Portals, savefile.Portal{A: savefile.Point(p.A), B: savefile.Point(p.B)})
	}
	return r
}

func (g Game) outcome() savefile.Outcome {
	g.noteStepsMatter()
	return savefile.Outcome{
		Head: savefile.Point(g.Head()), Length: g.Len(), Score: g.Score(), Steps: g.steps(),
		Won: g.Won(), Cause: savefile.Name(g.Cause()), Random: g.view().random,
	}
}

func recordSpeed(curve SpeedCurve) savefile.Speed {
	record := func(kind string, start, step, floor time.Duration, every int) savefile.Speed {
		type text = savefile.Duration
		return savefile.Speed{Kind: kind, Start: text(start), Step: text(step), Floor: text(floor), Every: every}
	}
	switch c := curve.(type) {
	case Constant:
		return record("constant", time.Duration(c), 0, 0, 0)
	case TurnBased:
		return record("turn-based", time.Duration(c), 0, 0, 0)
	case Stepped:
		return record("stepped", c.Start, c.Step, c.Floor, c.Every)
	case Accelerating:
		return record("accelerating", c.Start, c.Step, c.Floor, 0)
	}
	return savefile.Speed{Kind: "custom"}
}

// restore checks a record as New checks options. Only rules and a custom curve come from opts.
func restore(r *record, opts []Option) (Game, error) {
	code := collect(opts)
	board, boardErr := boardOption(r.Board)
	speed, speedErr := restoreSpeed(r.Speed, code.speed)
	vars, varsErr := savefile.ParseVars(r.Vars)
	rules, rulesErr := savefile.LookUpRules(r.Rules, code.rules, func(r Rule) string { return r.Name })
	if err := cmp.Or(boardErr, speedErr, varsErr, rulesErr); err != nil {
		return Game{}, err
	}
	s := collect([]Option{
		board, WithGrowth(r.Growth), WithAppleCount(r.AppleCount), WithGoal(r.Goal),
		WithWinOnClear(r.WinOnClear), WithSpeed(speed), WithRules(rules...), WithSeed(r.Seed),
	})
	s.vars, s.snake = vars, r.ParseBody
	var d draft
	if err := s.build(&d); err != nil {
		return Game{}, err
	}
	for i, f := range r.Food {
		if err := d.placeFood(Food{Point(f.At), string(f.Kind), f.ExpiresAt}, nil); err != nil {
			return Game{}, fmt.Errorf(`"food": entry %d: %w`, i+1, err)
		}
	}
	marks, marksErr := r.Marks.Kinds(&s.board)
	d.state.marks = items.NewMarks(&s.board, marks)
	outcomeErr := d.restoreOutcome(r.Outcome)
	return d.finish(), cmp.Or(marksErr, outcomeErr)
}

func boardOption(b savefile.Board) (Option, error) {
	walls, err := savefile.WallCells[Point](b.Walls)
	return func(s *setup) {
		s.width, s.height, s.wrap, s.walls = b.Width, b.Height, b.Wrap, [][]Point{walls}
		for _, p := range b.Portals {
			s.portals = append(s.portals, Portal{Point(p.A), Point(p.B)})
		}
	}, err
}

func restoreSpeed(saved savefile.Speed, custom SpeedCurve) (curve SpeedCurve, err error) {
	start, step, floor := time.Duration(saved.Start), time.Duration(saved.Step), time.Duration(saved.Floor)
	switch saved.Kind {
	case "constant":
		curve = Constant(start)
	case "turn-based":
		curve = TurnBased(start)
	case "stepped":
		curve = Stepped{start, step, floor, saved.Every}
	case "accelerating":
		curve = Accelerating{start, step, floor}
	case "custom":
		curve, err = checkCurve(custom)
		if err != nil || recordSpeed(curve).Kind != "custom" {
			return nil, savefile.MissingCurveError{}
		}
	default:
		return nil, fmt.Errorf("the speed has the unknown kind %.40q", saved.Kind)
	}
	if recordSpeed(curve) != saved {
		return nil, fmt.Errorf("the speed has a field that a %s curve does not", saved.Kind)
	}
	return curve, nil
}

func (d *draft) restoreOutcome(r savefile.Outcome) error {
	switch {
	case r.Score < 0 || r.Score > math.MaxInt32:
		return fmt.Errorf("the score is %d, and must be 0 to %d", r.Score, math.MaxInt32)
	case r.Steps < 0 || r.Steps > maxSteps:
		return fmt.Errorf("the steps are %d, and must be 0 to 2^62", r.Steps)
	case r.Won && r.Cause != "":
		return errors.New("the game is both won and lost")
	case r.Won:
		d.end(victory)
	case r.Cause != "":
		d.end(&Died{Point(r.Head), Cause(r.Cause)})
	}
	d.state.score, d.state.steps, d.state.random = int32(r.Score), r.Steps, r.Random
	return nil
}
