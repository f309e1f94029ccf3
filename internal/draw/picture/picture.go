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

	"example.com/snake"
)

// A Picture is one moment of a game of either kind. Its lists are in the order
// of drawing, from the bottom up, but a mark whose look is OnTop comes last. Each
// kind in it is a [ShortKind].
type Picture struct {
	// Board has the size and the walls, which include the ends of the portals.
	// Draw the walls and portals again only when it is != the last one.
	Board   snake.Board
	Portals []Portal

	Hazards []Hazard // row by row, as are Marks
	Marks   []Mark
	Food    []Food

	// Snakes keep their places in this list for the whole game.
	Snakes []Snake
	// Arena reports a game of several snakes, which have health, and wear the
	// colours and badges of [SnakeLook].
	Arena bool
}

// A Portal is a pair of ends that lead to each other. Draw both ends of the ith
// pair with PortalLook(i).
type Portal struct{ A, B snake.Point }

// A Mark is a label on the floor.
type Mark struct {
	At    snake.Point
	Kind  string
	Shift snake.Point // the step that has just brought it there, or zero
}

// A Hazard is a cell that drains health.
type Hazard struct {
	At    snake.Point
	Depth int // how many hazards are stacked there; at least 1
}

// Food is something to eat.
type Food struct {
	At    snake.Point
	Kind  string      // "" for an apple
	Left  int         // steps until it expires; 0 for never
	Shift snake.Point // as for a [Mark]
}

// Of returns the picture of a game in which nothing moves. It takes time in
// proportion to what lies on the board, walls aside.
func Of(g snake.Game) Picture {
	p := Empty(g.Board())
	p.Marks, p.Food = MarksOf(g.Marks()), FoodOf(g.Food(), g.Steps())
	if g.Len() > 0 { // the zero Game has no snake
		p.Snakes = []Snake{{Segments: Join(g.Board(), g.Segments()), Len: g.Len(), Dead: g.Cause() != ""}}
	}
	return p
}

// MarksOf returns marks as a picture lists them.
func MarksOf(marks iter.Seq[snake.Mark]) (listed []Mark) {
	var kinds shortKinds
	for m := range marks {
		listed = append(listed, Mark{At: m.At, Kind: kinds.of(m.Kind)})
	}
	return listed
}

// FoodOf returns food as a picture lists it, once a game has made so many steps.
func FoodOf(food iter.Seq[snake.Food], steps int) (listed []Food) {
	var kinds shortKinds
	for f := range food {
		listed = append(listed, Food{At: f.At, Kind: kinds.of(f.Kind), Left: max(f.ExpiresAt-steps, 0)})
	}
	return listed
}

// Between returns the picture of g, with the motion that led to it from
// previous, the game one step earlier.
func Between(previous, g snake.Game) Picture {
	p := Of(g)
	if len(p.Snakes) > 0 && previous.Len() > 0 {
		p.Snakes[0].SlideFrom(p.Board, previous.Segments())
		p.SlideThings(previous.Marks(), previous.Food())
	}
	return p
}

// Empty returns the picture of a board with nothing on it but walls and portals.
func Empty(b snake.Board) Picture {
	p := Picture{Board: b}
	for portal := range b.Portals() {
		p.Portals = append(p.Portals, Portal(portal))
	}
	return p
}
