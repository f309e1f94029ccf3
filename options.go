package snake

import (
	"slices"

	"example.com/snake/internal/engine/grid"
)

// An Option changes how [New] sets up a game. A nil Option is skipped.
//
// [WithWalls], [WithPortals], [WithMarks], [WithFood] and [WithRules] add to
// earlier ones, and so does [WithVar] with another name. Any other option
// replaces an earlier one of its kind, and [WithStart] and [WithBody] are one
// kind. Order does not otherwise matter. Options copy the slices that they are given.
type Option func(*setup)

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
	return func(s *setup) { s.walls = append(s.walls, cells) }
}

// WithPortals adds portals: at most 256, with their ends on the board and apart
// as [Portal] says. An end may be among the cells of [WithWalls].
func WithPortals(portals ...Portal) Option {
	portals = slices.Clone(portals)
	return func(s *setup) { s.portals = append(s.portals, portals...) }
}

// WithMarks adds marks, which must be on the board. They are there before any
// apple is drawn. Of two on one cell the later counts, as with [Game.SetMark].
func WithMarks(marks ...Mark) Option {
	marks = slices.Clone(marks)
	return func(s *setup) { s.marks = append(s.marks, marks...) }
}

// WithFood adds food of any kind on empty cells, before any apple is drawn.
// Apples among it count toward [WithAppleCount].
func WithFood(food ...Food) Option {
	food = slices.Clone(food)
	return func(s *setup) { s.food = append(s.food, food...) }
}

// WithStart starts the snake coiled on one open cell. The heading must not be
// [Straight], and the length must be at least 1 and less than the number of
// open cells. The default is (width/2, height/2), [Right] and 3.
func WithStart(head Point, heading Direction, length int) Option {
	snake := func(b *grid.Board) (grid.Body, error) { return coiledBody(b, head, heading, length) }
	return func(s *setup) { s.snake = snake }
}

// WithBody starts the snake laid out on the given cells, head first. It heads
// away from its second cell, or [Right] if it covers only one.
//
// The cells must be open, joined by [Board.Next], and fewer than the open
// cells. Only the last may repeat: the repeats are coiled segments. Where two
// cells are joined both directly and across the edge, the direct link counts.
func WithBody(cells ...Point) Option {
	cells = slices.Clone(cells)
	snake := func(b *grid.Board) (grid.Body, error) { return laidBody(b, cells) }
	return func(s *setup) { s.snake = snake }
}

// WithGrowth sets the number of segments that an apple adds: 0 to 1024. The
// default is 1.
func WithGrowth(segments int) Option { return func(s *setup) { s.growth = segments } }

// WithSpeed sets the speed curve, which must not be nil. A stock curve needs
// 0 < Floor <= Start, Step >= 0 and Every >= 1, and a [Constant] or [TurnBased]
// more than 0. The default is [Stepped]: from 150ms, 10ms less every 5 points,
// down to 60ms.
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
// left. It needs apples from [WithApplesAt] or [WithFood].
func WithWinOnClear(on bool) Option { return func(s *setup) { s.winOnClear = on } }

// WithGoal wins the game at the given score. The default, 0, sets no goal.
func WithGoal(score int) Option { return func(s *setup) { s.goal = score } }

// WithRules adds rules. The first is outermost: it sees the direction first and
// the result last. So a rule that revives must come before those that kill.
// Names must be unique and not empty.
func WithRules(rules ...Rule) Option {
	rules = slices.Clone(rules)
	return func(s *setup) { s.rules = append(s.rules, rules...) }
}

// WithVar sets a variable, as [Game.SetVar] does, before any rule's Start runs.
// So one rule can differ from level to level.
func WithVar(name string, value int) Option {
	return func(s *setup) { s.vars = s.vars.With(name, value) }
}
