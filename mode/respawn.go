package mode

import "example.com/snake"

// respawn searches outward from the head, so that it never crosses a wall, for
// a cell that is roomy enough or else the roomiest.
func respawn(g snake.Game) snake.Game {
	const enough, maxCells = 4, 4096
	board, length, best := g.Board(), g.Len(), g.Head()
	g, _ = g.PlaceSnake(snake.Straight, best) // takes the old body out of the way
	var queue []snake.Point
	seen := make([]uint8, board.Width()*board.Height()/8+1) // A bit for each cell is far quicker than a map.
	visit := func(p snake.Point) {
		if n := uint(p.Y*board.Width() + p.X); seen[n/8]&(1<<(n%8)) == 0 {
			seen[n/8] |= 1 << (n % 8)
			queue = append(queue, p)
		}
	}
	visit(best)
	bestRoom := -1 // the shortest run from best
	for i := 0; i < len(queue) && bestRoom < enough && len(queue) < maxCells; i++ {
		p := queue[i]
		for bestRoom < enough && roomier(g, p, bestRoom) && g.At(p) != snake.CellFood {
			best, bestRoom = p, bestRoom+1
		}
		for dir := snake.Up; dir <= snake.Left; dir++ {
			if next, open := board.Next(p, dir); open {
				visit(next)
			}
		}
	}
	g, _ = g.PlaceSnake(longestRun(g, best), best)
	return g.Grow(length - 1)
}

// roomier reports whether every run from p is longer than room.
func roomier(g snake.Game, p snake.Point, room int) bool {
	for dir := snake.Up; dir <= snake.Left; dir++ {
		if run(g, p, dir, max(room+1, 1)) <= room {
			return false
		}
	}
	return true
}

func longestRun(g snake.Game, p snake.Point) (longest snake.Direction) {
	const far = 16
	most := -2
	for dir := snake.Up; dir <= snake.Left; dir++ {
		if n := run(g, p, dir, far); n > most {
			longest, most = dir, n
		}
	}
	return longest
}

// run counts the cells from p to the first wall or food, up to far. A wall right
// beside p counts as -1, since even food is better than that.
func run(g snake.Game, p snake.Point, dir snake.Direction, far int) int {
	for n := range far {
		var open bool
		p, open = g.Board().Next(p, dir)
		if !open && n == 0 {
			return -1
		}
		if _, isFood := g.FoodAt(p); !open || isFood {
			return n
		}
	}
	return far
}
