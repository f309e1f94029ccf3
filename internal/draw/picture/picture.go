// Package picture turns a game into plain data that says what to draw. Text,
// images, the console and the page all draw from it, so none of them knows a
// rule of the game, or which cells are neighbours.
//
// A [Picture] lists what lies on the board, and how each snake has just moved.
// A [Grid] holds the same things cell by cell. [Looks], [SnakeLook] and
// [PortalLook] give them their glyphs and colours.
package picture

import (
	"iter"
	"slices"

	"example.com/snake"
)

// A Picture is one moment of a game of either kind. Its lists are in the order
// of drawing, from the bottom up, but a mark whose look is OnTop comes last. Each
// kind in it is a [ShortKind].
type Picture struct {
	// Board has the size and the walls, which include the ends of the portals.
	// Draw the walls and portals again only when it is != the last one.
	Board   snake.Board
	Portals []snake.Portal // both ends of the ith are drawn with PortalLook(i)

	Hazards []Hazard // row by row, as are Marks
	Marks   []Thing
	Food    []Thing

	// Snakes keep their places in this list for the whole game.
	Snakes []Snake
	// Arena reports a game of several snakes, which have health, and wear the
	// colours and badges of [SnakeLook].
	Arena bool
}

// A Thing is a mark or some food.
type Thing struct {
	At    snake.Point
	Kind  string      // "" for an apple
	Left  int         // steps until food expires; 0 for never
	Shift snake.Point // the step that has just brought it there, or zero
}

// A Hazard is a cell that drains health.
type Hazard struct {
	At    snake.Point
	Depth int // how many hazards are stacked there; at least 1
}

// A Game is a snake.Game or an arena.Game.
type Game interface {
	Board() snake.Board
	Marks() iter.Seq[snake.Mark]
	Food() iter.Seq[snake.Food]
	Steps() int
}

// WithoutSnakes returns the picture of a game's board, marks and food.
func WithoutSnakes(g Game) Picture {
	p, short := Picture{Board: g.Board(), Portals: slices.Collect(g.Board().Portals())}, shortKinds()
	for m := range g.Marks() {
		p.Marks = append(p.Marks, Thing{At: m.At, Kind: short(m.Kind)})
	}
	for f := range g.Food() {
		p.Food = append(p.Food, Thing{At: f.At, Kind: short(f.Kind), Left: max(f.ExpiresAt-g.Steps(), 0)})
	}
	return p
}

// Of returns the picture of a game in which nothing moves. It takes time in
// proportion to what lies on the board, walls aside.
func Of(g snake.Game) Picture {
	p := WithoutSnakes(g)
	if g.Len() > 0 { // the zero Game has no snake
		p.Snakes = []Snake{{Segments: Join(g.Segments(), g.Len()), Dead: g.Cause() != ""}}
	}
	return p
}

// Between returns the picture of g, with the motion that led to it from
// previous, the game one step earlier.
func Between(previous, g snake.Game) Picture {
	p := Of(g)
	if g.Len() > 0 && previous.Len() > 0 {
		p.Snakes[0].SlideFrom(p.Board, previous.Segments())
		p.SlideThings(WithoutSnakes(previous))
	}
	return p
}
