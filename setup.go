package snake

import (
	"fmt"
	"time"

	"example.com/snake/internal/grid"
)

const (
	minSide   = 2
	maxGrowth = 1024
	maxFood   = 4096
)

// A setup is the options as given. It is checked once, in build, and the game
// that comes of it is trusted from then on.
type setup struct {
	settings
	width, height int
	wrap          bool
	walls, apples []Point
	seed          func() uint64
	snake         func(Board) (pose, error)
}

func collect(opts []Option) *setup {
	s := defaults()
	for _, opt := range opts {
		if opt != nil {
			opt(s)
		}
	}
	return s
}

// build returns a game with its snake and its placed apples.
func (s *setup) build() (draft, error) {
	if s.winOnClear && len(s.apples) == 0 {
		return draft{}, invalidf("WithWinOnClear(true): there are no apples to clear; use WithApplesAt")
	}
	d, err := s.buildEmpty()
	if err != nil {
		return draft{}, invalidf("%v", err)
	}
	snake, err := s.snake(d.board)
	if err != nil {
		return draft{}, invalidf("%v", err)
	}
	d.lay(snake)
	for _, p := range s.apples {
		if err := d.checkFood(Food{At: p}); err != nil {
			return draft{}, invalidf("WithApplesAt: %s", err.text)
		}
		d.addFood(Food{At: p})
	}
	return d, nil
}

// buildEmpty returns a game that has yet to get its snake.
func (s *setup) buildEmpty() (draft, error) {
	board, err := s.buildBoard()
	if err != nil {
		return draft{}, err
	}
	settings, err := s.settings.checked()
	if err != nil {
		return draft{}, err
	}
	return draft{state: &state{
		grid:  grid.New(board.layout.shape, board.layout.walls),
		facts: &facts{settings: settings, board: board, random: newSource(s.seed())},
	}}, nil
}

func (s *setup) buildBoard() (Board, error) {
	if min(s.width, s.height) < minSide || max(s.width, s.height) > grid.MaxSide {
		return Board{}, fmt.Errorf("WithSize(%d, %d): each side must be %d to %d", s.width, s.height, minSide, grid.MaxSide)
	}
	shape := grid.Shape{Width: int16(s.width), Height: int16(s.height), Wrap: s.wrap}
	walls := grid.NewSet(shape).Edit()
	for _, p := range s.walls {
		if !shape.Contains(grid.Point(p)) {
			return Board{}, fmt.Errorf("WithWalls: %s is off the %dx%d board", coords(p), s.width, s.height)
		}
		walls.Put(grid.Point(p), true)
	}
	return newBoard(shape, walls.Set), nil
}

// checked returns the settings ready for play.
func (s settings) checked() (*settings, error) {
	switch {
	case s.growth < 0 || s.growth > maxGrowth:
		return nil, fmt.Errorf("WithGrowth(%d): the growth must be 0 to %d", s.growth, maxGrowth)
	case s.appleCount < 0 || s.appleCount > maxFood:
		return nil, fmt.Errorf("WithAppleCount(%d): the count must be 0 to %d", s.appleCount, maxFood)
	case s.goal < 0:
		return nil, fmt.Errorf("WithGoal(%d): the goal must not be negative", s.goal)
	}
	speed, err := checkCurve(s.speed)
	if err != nil {
		if c, ok := s.speed.(Constant); ok {
			return nil, fmt.Errorf("WithSpeed(%v): %w", time.Duration(c), err)
		}
		return nil, fmt.Errorf("WithSpeed(%+v): %w", s.speed, err)
	}
	named := make(map[string]bool)
	for i, rule := range s.rules {
		if rule.Name == "" {
			return nil, fmt.Errorf("WithRules: rule %d has no name", i+1)
		}
		if named[rule.Name] {
			return nil, fmt.Errorf("WithRules: two rules are named %q", rule.Name)
		}
		named[rule.Name] = true
	}
	s.speed, s.move = speed, compose(s.rules)
	return &s, nil
}
