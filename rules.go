package snake

import (
	"slices"
	"time"
)

// An Option changes how [New] sets up a game. A nil Option is skipped.
//
// [WithWalls] and [WithRules] add to earlier ones. Any other option replaces an
// earlier one of its kind, and [WithStart] and [WithBody] are one kind. Order
// does not otherwise matter. Options copy the slices that they are given.
type Option func(*setup)

func defaults() *setup {
	return &setup{
		width:  20,
		height: 20,
		settings: settings{
			growth:     1,
			appleCount: 1,
			speed:      Stepped{Start: 150 * time.Millisecond, Step: 10 * time.Millisecond, Floor: 60 * time.Millisecond, Every: 5},
		},
		seed:  randomSeed,
		snake: func(b Board) (pose, error) { return coiledPose(b, Point{b.Width() / 2, b.Height() / 2}, Right, 3) },
	}
}

// WithSize sets the size of the board: 2 to 1024 cells a side. The default is
// 20 by 20.
func WithSize(width, height int) Option {
	return func(s *setup) { s.width, s.height = width, height }
}

// WithWrap makes a snake that leaves by one edge enter by the opposite. By
// default the edges kill.
func WithWrap(on bool) Option { return func(s *setup) { s.wrap = on } }

// WithWalls adds walls, which must be on the board.
func WithWalls(cells ...Point) Option {
	cells = slices.Clone(cells)
	return func(s *setup) { s.walls = append(s.walls, cells...) }
}

// WithStart starts the snake coiled on one open cell. The heading must not be
// [Straight], and the length must be at least 1 and less than the number of
// open cells. The default is (width/2, height/2), [Right] and 3.
func WithStart(head Point, heading Direction, length int) Option {
	return func(s *setup) {
		s.snake = func(b Board) (pose, error) { return coiledPose(b, head, heading, length) }
	}
}

// WithBody starts the snake laid out on the given cells, head first. It heads
// away from its second cell, or [Right] if it covers only one.
//
// The cells must be open, joined by [Board.Next], and fewer than the open
// cells. Only the last may repeat: the repeats are coiled segments. Where two
// cells are joined both directly and across the edge, the direct link counts.
func WithBody(cells ...Point) Option {
	cells = slices.Clone(cells)
	return func(s *setup) {
		s.snake = func(b Board) (pose, error) { return laidPose(b, cells) }
	}
}

// WithGrowth sets the number of segments that an apple adds: 0 to 1024. The
// default is 1.
func WithGrowth(segments int) Option { return func(s *setup) { s.growth = segments } }

// WithSpeed sets the speed curve, which must not be nil. A stock curve needs
// 0 < Floor <= Start, Step >= 0 and Every >= 1, and a [Constant] more than 0.
// The default is [Stepped]: from 150ms, 10ms less every 5 points, down to 60ms.
func WithSpeed(c SpeedCurve) Option { return func(s *setup) { s.speed = c } }

// WithAppleCount sets the number of apples that the game keeps on the board: 0
// to 4096. The default is 1. No board holds more than 4096 foods of all kinds.
func WithAppleCount(n int) Option { return func(s *setup) { s.appleCount = n } }

// WithApplesAt places apples on empty cells at the start. They count toward
// [WithAppleCount].
func WithApplesAt(cells ...Point) Option {
	cells = slices.Clone(cells)
	return func(s *setup) { s.apples = cells }
}

// WithWinOnClear stops apples from spawning, and wins the game once none is
// left. It needs [WithApplesAt].
func WithWinOnClear(on bool) Option { return func(s *setup) { s.winOnClear = on } }

// WithGoal wins the game at the given score. The default, 0, sets no goal.
func WithGoal(score int) Option { return func(s *setup) { s.goal = score } }

// WithSeed fixes the game's random numbers. The same options, seed and moves
// give the same game on every platform and in every later release. By default
// the seed is random; [Game.Seed] tells it.
func WithSeed(seed uint64) Option {
	return func(s *setup) { s.seed = func() uint64 { return seed } }
}

// WithRules adds rules. The first is outermost: it sees the direction first and
// the result last. So a rule that revives must come before those that kill.
// Names must be unique and not empty.
func WithRules(rules ...Rule) Option {
	rules = slices.Clone(rules)
	return func(s *setup) { s.rules = append(s.rules, rules...) }
}

// A StepFunc moves the snake. On a game that is over it changes nothing.
type StepFunc func(g Game, dir Direction) (Game, []Event)

// A Rule changes how the game is played. It wraps the snake's move as HTTP
// middleware wraps a handler.
//
// A rule must be pure, or rewinding and replays break: it remembers with
// [Game.SetVar], and draws with [Game.RandomInt] and [Game.RandomCell].
type Rule struct {
	// Name stands for the rule in saves and replays.
	Name string

	// Start, if not nil, edits the game at the end of New. It does not run
	// when a game is loaded.
	Start func(g Game) Game

	// Step, if not nil, makes the move. It may change the direction, call
	// next any number of times, edit the result and add events. It must not
	// call Game.Step.
	//
	// next reports only Ate and the events of inner rules. A rule sees death
	// through Game.Cause, and leaves SpedUp, Died and Won to the engine.
	Step func(g Game, dir Direction, next StepFunc) (Game, []Event)
}

// compose wraps the plain move in the rules.
func compose(rules []Rule) StepFunc {
	step := StepFunc(move)
	for _, rule := range slices.Backward(rules) {
		if rule.Step == nil {
			continue
		}
		wrap, next := rule.Step, step
		step = func(g Game, dir Direction) (Game, []Event) {
			if g.Over() {
				return g, nil
			}
			return wrap(g, dir, next)
		}
	}
	return step
}
