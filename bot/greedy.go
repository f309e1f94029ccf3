package bot

import (
	"cmp"
	"slices"

	"example.com/snake"
)

// Greedy returns a bot for any game. It takes the shortest path to an apple from
// which it can still reach its tail. If there is none, it plays for room. It
// eats food that is not an apple only when every other move is fatal.
//
// It makes no promise: it may die, or circle for ever.
func Greedy() Bot { return &greedy{} }

type greedy struct {
	route       route
	now, future field
}

// maxApplesTried bounds the time of one move among thousands of apples.
const maxApplesTried = 8

func (b *greedy) Move(g snake.Game) snake.Direction {
	if g.Over() {
		return snake.Straight
	}
	if dir, ok := b.route.next(g); ok && g.Safe(dir) && !eatsOtherFood(g, dir) {
		return dir
	}
	b.now.load(g)
	b.future.load(g)
	tried := 0
	for cell := range b.now.reach(hash(g.Steps())) {
		if b.now.food[cell] != apple {
			continue
		}
		if path := b.now.pathTo(cell); b.after(g, path).way != trapped {
			return b.route.start(g, path)
		}
		if tried++; tried == maxApplesTried {
			break
		}
	}
	return b.playForRoom(g)
}

// A prospect is how the snake stands after a path.
type prospect struct {
	way  int // to its tail
	room int // cells that it can reach before that
}

const (
	trapped = iota
	likely  // the tail is coiled, but there seems to be room to wait for it
	certain // or else the game is won
)

func (b *greedy) after(g snake.Game, path []snake.Direction) prospect {
	body, at := slices.Clone(b.now.body), g.Head()
	for _, dir := range path {
		at, _ = g.Board().Next(at, dir)
		body = append(body, b.now.index(at))
	}
	length, ate := g.Len(), b.now.food[b.now.index(at)] == apple
	if ate {
		length = min(length+g.Growth(), g.Board().OpenCells())
	}
	body = body[max(len(body)-length, 0):]
	reachedGoal := ate && (g.Score()+1 == g.Goal() || g.WinOnClear() && b.now.apples == 1)
	if reachedGoal || len(body) == g.Board().OpenCells() || length == 1 {
		return prospect{way: certain}
	}

	f := &b.future
	f.lay(body, length, path[len(path)-1].Opposite())
	var p prospect
	for cell := range f.reach(0) {
		if p.room++; f.freeAt[cell] > 0 {
			p.way = certain
			return p
		}
	}
	if f.touchedTail && p.room > 2*(length-len(body)) {
		p.way = likely
	}
	return p
}

// playForRoom prefers a move that keeps the tail in reach, and then the one
// that leaves the most room before it.
func (b *greedy) playForRoom(g snake.Game) snake.Direction {
	best, bestRank := snake.Straight, []int(nil)
	for dir := snake.Up; dir <= snake.Left; dir++ {
		if !g.Safe(dir) {
			continue
		}
		p := b.after(g, []snake.Direction{dir})
		if p.way == certain && hash(g.Steps())%8 == 0 {
			p.room = hash(g.Steps() + int(dir)) // breaks out of a rut
		}
		rank := []int{count(!eatsOtherFood(g, dir)), p.way, p.room}
		if slices.Compare(rank, bestRank) > 0 {
			best, bestRank = dir, rank
		}
	}
	return cmp.Or(best, g.Heading())
}

func eatsOtherFood(g snake.Game, dir snake.Direction) bool {
	to, _ := g.Board().Next(g.Head(), dir)
	if g.At(to) == snake.CellFood {
		for food := range g.Food() {
			if food.At == to {
				return food.Kind != ""
			}
		}
	}
	return false
}

func hash(n int) int { return int(uint64(n) * 0x9e3779b97f4a7c15 >> 40) }

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}
