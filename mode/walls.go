package mode

import "example.com/snake"

// Walls returns the rule "walls". Each apple leaves a wall on a random cell,
// if twenty tries find room for one.
//
// A wall is never in the head's row or column, so it is never right ahead. The
// eight cells round it are free of walls, portals, edges and snake, so a path can
// always go round: it never seals off part of the board or a portal's exit, and
// never makes a dead end.
func Walls() snake.Rule {
	step := func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		g, events := next(g, dir)
		for range eaten(events, apple) {
			g = raiseWall(g)
		}
		return g, events
	}
	return snake.Rule{Name: "walls", Step: step}
}

func raiseWall(g snake.Game) snake.Game {
	for range 20 {
		drawn, cell, ok := g.RandomCell()
		g = drawn
		if ok && cell.X != g.Head().X && cell.Y != g.Head().Y && standsAlone(g, cell) {
			g, _ = g.PlaceWall(cell) // RandomCell gave an empty one
			break
		}
	}
	return g
}

// standsAlone looks at the ring of cells round p. It does not use Board.Next,
// which would pass through a portal.
func standsAlone(g snake.Game, p snake.Point) bool {
	board := g.Board()
	for i := range 9 {
		near := snake.Point{X: p.X + i%3 - 1, Y: p.Y + i/3 - 1}
		if board.Wraps() {
			near.X = (near.X + board.Width()) % board.Width()
			near.Y = (near.Y + board.Height()) % board.Height()
		}
		if cell := g.At(near); cell == snake.CellWall || cell == snake.CellSnake {
			return false
		}
	}
	return true
}
