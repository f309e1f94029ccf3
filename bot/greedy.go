package bot

import (
	"cmp"
	"slices"

	"example.com/snake"
)

// Greedy returns a bot for any game. It takes the shortest path to an apple from
// which it can still reach its tail, across edges and through portals. If there
// is none, it plays for room.
//
// It eats food that is not an apple only when every other move is fatal. It treats
// a mark as floor, until it finds that a rule makes that kind of mark deadly.
//
// It makes no promise: it may die, or circle for ever.
func Greedy() Bot { return &greedy{} }

type greedy struct {
	route           route
	field           field
	toApple, toTail flood
	deadly          []string // the kinds of mark that have been found to kill, on this board
}

// maxApplesTried bounds the time of one move among thousands of apples.
const maxApplesTried = 8

func (b *greedy) Move(g snake.Game) snake.Direction {
	if g.Over() {
		return snake.Straight
	}
	if dir, ok := b.route.next(g); ok && g.Safe(dir) && !risky(g, dir) {
		return dir
	}
	if g.Board() != b.field.board {
		b.deadly = nil
	}
	b.field.load(g)
	b.avoidMarks(g)
	tried := 0
	for cell := range b.toApple.reach(&b.field, hash(g.Steps())) {
		if b.field.holds[cell] != apple {
			continue
		}
		if path := b.toApple.pathTo(&b.field, cell); b.after(g, path).tail != trapped {
			return b.route.start(g, path)
		}
		tried++
		if tried == maxApplesTried {
			break
		}
	}
	return b.playForRoom(g)
}

// A prospect is how the snake stands after a path.
type prospect struct {
	tail int // the chance that it reaches its tail
	room int // cells that it can reach before that
}

// The chances of reaching the tail, from worst to best.
const (
	trapped = iota
	likely  // the tail is coiled, but there seems to be room to wait for it
	certain // or else the game is won
)

// after returns the prospect at the end of path. g must be on the field.
func (b *greedy) after(g snake.Game, path []snake.Direction) prospect {
	f := &b.field
	undo := f.imagine(path)
	defer undo()
	ate := f.holds[f.head()] == apple
	if ate {
		f.length = min(f.length+g.Growth(), g.Board().OpenCells())
	}
	reachedGoal := ate && (g.Score()+1 == g.Goal() || g.WinOnClear() && f.apples == 1)
	if reachedGoal || f.covered() == g.Board().OpenCells() || f.length == 1 {
		return prospect{tail: certain}
	}

	var p prospect
	for cell := range b.toTail.reach(f, 0) {
		// Once the head is on a cell that the body has left, it can follow the tail.
		p.room++
		if f.freeAt(cell) > 0 {
			return prospect{certain, p.room}
		}
	}
	if b.toTail.touchedTail && p.room > 2*(f.length-f.covered()) {
		p.tail = likely
	}
	return p
}

// playForRoom prefers a move that is not risky, then one that keeps the tail in
// reach, and then the one that leaves the most room before it.
func (b *greedy) playForRoom(g snake.Game) snake.Direction {
	best, bestRank := snake.Straight, []int(nil)
	for dir := snake.Up; dir <= snake.Left; dir++ {
		if !g.Safe(dir) {
			continue
		}
		p := b.after(g, []snake.Direction{dir})
		if p.tail == certain && hash(g.Steps())%8 == 0 {
			p.room = hash(g.Steps() + int(dir)) // A move at random now and then breaks out of a rut.
		}
		rank := []int{1, p.tail, p.room}
		if risky(g, dir) {
			rank[0] = 0
		}
		if slices.Compare(rank, bestRank) > 0 {
			best, bestRank = dir, rank
		}
	}
	return cmp.Or(best, g.Heading())
}

// risky reports whether a safe move ends on strange food or a killing mark.
func risky(g snake.Game, dir snake.Direction) bool {
	to, _ := g.Board().Next(g.Head(), dir)
	food, _ := g.FoodAt(to)
	return food.Kind != "" || killingMark(g, dir) != ""
}

// hash scrambles a number. It stands in for chance, and keeps the bot deterministic.
func hash(n int) int { return int(uint64(n) * 0x9e3779b97f4a7c15 >> 40) }
