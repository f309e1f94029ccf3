package snake

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"example.com/snake/internal/engine/grid"
	"example.com/snake/internal/engine/items"
	"example.com/snake/internal/engine/label"
)

const (
	minSide   = 2
	maxGrowth = 1024
	maxFood   = 4096
)

// New returns a game that is ready for its first step. With no options it is a
// snake of length 3 and one apple, on a board of 20 by 20 cells.
//
// A wrong set-up gets an error that names the option and wraps [ErrInvalid].
func New(opts ...Option) (Game, error) {
	s := collect(opts)
	if s.winOnClear && len(s.apples) == 0 && !slices.ContainsFunc(s.food, Food.isApple) {
		return Game{}, invalidf("WithWinOnClear(true): there are no apples to clear; use WithApplesAt")
	}
	var d draft
	if err := s.build(&d); err != nil {
		return Game{}, invalidf("%v", err)
	}
	for placed := true; placed && d.lacksApples(); {
		_, placed = d.dropApple()
	}
	g := d.finish()
	for _, rule := range g.state.rules {
		if rule.Start != nil {
			g = rule.Start(g)
		}
		if g.IsZero() {
			return Game{}, invalidf("WithRules: the Start of rule %q returned the zero Game", rule.Name)
		}
	}
	return g, nil
}

// NewBoard returns the board that [New] would make of [WithSize], [WithWrap],
// [WithWalls] and [WithPortals]. It ignores other options, and needs no room for
// a snake. Its error wraps [ErrInvalid].
func NewBoard(opts ...Option) (Board, error) {
	s := collect(opts)
	if err := s.buildBoard(); err != nil {
		return Board{}, invalidf("%v", err)
	}
	s.layout = layout{} // The board must not keep these lists alive.
	return Board{&s.board}, nil
}

// A setup is the options as given. It is checked once, in build, and the game
// that comes of it is trusted from then on.
//
// Programs that train start many short games. So a game's settings and board stay
// where they are in its setup, which spares them an allocation each.
type setup struct {
	settings
	board grid.Board
	layout
}

// A layout is the options that only say how a game starts.
type layout struct {
	width, height int
	wrap          bool
	seed          uint64
	walls         [][]Point // the list of each WithWalls, which is too long to copy for every game
	apples        []Point
	portals       []Portal
	marks         []Mark
	food          []Food
	vars          items.Vars
	snake         func(*grid.Board) (grid.Body, error)
}

var defaultSpeed SpeedCurve = Stepped{
	Start: 150 * time.Millisecond, Step: 10 * time.Millisecond, Floor: 60 * time.Millisecond, Every: 5,
}

func collect(opts []Option) *setup {
	s := new(setup)
	s.width, s.height, s.snake, s.seed = 20, 20, defaultBody, rand.Uint64()
	s.growth, s.appleCount, s.speed = 1, 1, defaultSpeed
	for _, opt := range opts {
		if opt != nil {
			opt(s)
		}
	}
	return s
}

// build makes d a game with its snake, marks and placed food.
func (s *setup) build(d *draft) error {
	if err := cmp.Or(s.buildBoard(), s.settings.prepare()); err != nil {
		return err
	}
	body, err := s.snake(&s.board)
	if err != nil {
		return err
	}
	first, room := grid.NewWithRoom[state](&s.board)
	first.settings, first.vars = &s.settings, s.vars
	first.reseed(s.seed)
	first.grid.Init(&s.board)
	first.grid.Own(room)
	d.state, d.owned = first, true
	first.grid.Lay(&d.trail, body)
	for _, p := range s.apples {
		if err := d.placeFood(Food{At: p}, nil); err != nil {
			return fmt.Errorf("WithApplesAt: %w", err)
		}
	}
	var kinds label.Cache
	for _, f := range s.food {
		if err := d.placeFood(f, &kinds); err != nil {
			return fmt.Errorf("WithFood: %w", err)
		}
	}
	first.marks, err = s.buildMarks()
	s.layout = layout{} // The game must not keep these lists alive.
	return err
}

func (s *setup) buildBoard() error {
	if min(s.width, s.height) < minSide || max(s.width, s.height) > grid.MaxSide {
		return fmt.Errorf("WithSize(%d, %d): each side must be %d to %d", s.width, s.height, minSide, grid.MaxSide)
	}
	s.board.Init(s.width, s.height, s.wrap)
	for _, walls := range s.walls {
		for _, p := range walls {
			if !s.board.Contains(grid.Point(p)) {
				return fmt.Errorf("WithWalls: %w", s.board.CheckOnBoard(grid.Point(p)))
			}
		}
		grid.PutWalls(&s.board, true, walls...)
	}
	var portals []grid.Portal
	for _, p := range s.portals {
		portals = append(portals, p.toGrid())
	}
	if err := s.board.AddPortals(portals...); err != nil {
		return fmt.Errorf("WithPortals: %w", err)
	}
	return nil
}

func defaultBody(b *grid.Board) (grid.Body, error) {
	body, err := coiledBody(b, Point{b.Width / 2, b.Height / 2}, Right, 3)
	if err != nil {
		return body, fmt.Errorf("the default start, %w", err)
	}
	return body, nil
}

func coiledBody(b *grid.Board, head Point, heading Direction, length int) (grid.Body, error) {
	body := grid.Body{Head: grid.Point(head), Heading: heading.toGrid(), Length: length}
	if err := body.Check(b, b.OpenCells()-1); err != nil {
		return body, fmt.Errorf("WithStart(%s, %v, %d): %w", coords(head), heading, length, err)
	}
	return body, nil
}

func laidBody(b *grid.Board, cells []Point) (grid.Body, error) {
	body, err := grid.Join(b, cells, grid.Right)
	if err := cmp.Or(err, body.Check(b, b.OpenCells()-1)); err != nil {
		return body, fmt.Errorf("WithBody: %w", err)
	}
	return body, nil
}

func (s *setup) buildMarks() (*items.Marks, error) {
	if len(s.marks) == 0 {
		return nil, nil
	}
	kinds := make(map[int]string)
	for _, mark := range s.marks {
		p := grid.Point(mark.At)
		if err := s.board.CheckOnBoard(p); err != nil {
			return nil, fmt.Errorf("WithMarks: %w", err)
		}
		kinds[p.Key()] = mark.Kind
	}
	return items.NewMarks(&s.board, kinds), nil
}

func (s *settings) prepare() error {
	switch {
	case s.growth < 0 || s.growth > maxGrowth:
		return fmt.Errorf("WithGrowth(%d): the growth must be 0 to %d", s.growth, maxGrowth)
	case s.appleCount < 0 || s.appleCount > maxFood:
		return fmt.Errorf("WithAppleCount(%d): the count must be 0 to %d", s.appleCount, maxFood)
	case s.goal < 0:
		return fmt.Errorf("WithGoal(%d): the goal must not be negative", s.goal)
	}
	speed, err := checkCurve(s.speed)
	s.speed, s.move = speed, compose(s.rules)
	return cmp.Or(err, checkRules(s.rules))
}
