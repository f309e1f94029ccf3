package env

import (
	"example.com/snake"
	"example.com/snake/arena"
)

// The planes of an observation, in order.
//
// The last four give the order of the body. Each cell of the snake is in one of
// them: the way to the next cell toward the head, or for the head, its heading.
// So they lead from the tail to the head, and show where the tail will go.
const (
	PlaneWall   = iota // walls, but not the ends of portals
	PlanePortal        // the ends of portals
	PlaneMark          // marks of any kind, which may lie under other things
	PlaneHead          // the head
	PlaneBody          // every cell of the snake, with its head and its tail
	PlaneTail          // the last cell of the snake
	PlaneApple         // apples
	PlaneFood          // food of any other kind
	PlaneUp            // the cells of the snake that lead up
	PlaneRight         // those that lead right
	PlaneDown          // those that lead down
	PlaneLeft          // those that lead left

	planeCount = iota
)

// The observation of a snake among several has these planes after the twelve of
// a single snake. There, [PlaneHead], [PlaneBody] and [PlaneTail] show only the
// snake that observes, and [PlaneUp] to [PlaneLeft] show every snake.
//
// When two heads meet, the shorter snake dies, and both do if they are equally
// long. So a rival of equal length is in both PlaneThreat and PlanePrey.
const (
	PlaneRival     = PlaneLeft + 1 + iota // every cell of the other snakes
	PlaneRivalTail                        // their last cells
	PlaneThreat                           // the heads of those that are at least as long
	PlanePrey                             // the heads of those that are at most as long
	PlaneHazard                           // not 0 or 1: the number of hazards, up to 255
	PlaneHealth                           // not 0 or 1: on each head, that snake's health

	arenaPlaneCount = planeCount + iota
)

// wayPlane returns the plane for the cells of the snake that lead in direction d.
func wayPlane(d snake.Direction) int32 { return PlaneUp + int32(d-snake.Up) }

func planeWay(plane uint8) snake.Direction { return snake.Up + snake.Direction(plane-PlaneUp) }

func foodPlane(f snake.Food) int {
	if f.Kind == "" {
		return PlaneApple
	}
	return PlaneFood
}

func paintBoard(put func(plane int, p snake.Point, value uint8), b snake.Board) {
	for p := range b.Walls() {
		put(PlaneWall, p, 1)
	}
	for portal := range b.Portals() {
		for _, end := range [...]snake.Point{portal.A, portal.B} {
			put(PlaneWall, end, 0)
			put(PlanePortal, end, 1)
		}
	}
}

// foodChange returns the food that an event takes away, with 0, or adds, with 1.
func foodChange(event snake.Event) (food snake.Food, value uint8, ok bool) {
	switch e := event.(type) {
	case snake.Ate:
		return e.Food, 0, true
	case arena.Ate:
		return e.Food, 0, true
	case snake.Expired:
		return e.Food, 0, true
	case snake.Spawned:
		return e.Food, 1, true
	}
	return food, 0, false
}

func isMoreThanFood(event snake.Event) bool {
	_, _, ok := foodChange(event)
	return !ok
}

func isMeal(event snake.Event) bool {
	switch event.(type) {
	case snake.Ate, arena.Ate:
		return true
	}
	return false
}
