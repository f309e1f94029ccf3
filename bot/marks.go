package bot

import (
	"slices"

	"example.com/snake"
)

// avoidMarks tries the marks next to the head, and puts all of a deadly kind on the field.
func (b *greedy) avoidMarks(g snake.Game) {
	for dir := snake.Up; dir <= snake.Left; dir++ {
		if kind := killingMark(g, dir); kind != "" && !slices.Contains(b.deadly, kind) {
			b.deadly = append(b.deadly, kind)
		}
	}
	if len(b.deadly) == 0 {
		return
	}
	for mark := range g.Marks() {
		if slices.Contains(b.deadly, mark.Kind) {
			b.field.put(mark.At, danger)
		}
	}
}

// killingMark returns the kind of mark on which a rule turns a safe move fatal, or "".
func killingMark(g snake.Game, dir snake.Direction) string {
	to, _ := g.Board().Next(g.Head(), dir)
	kind := g.MarkAt(to)
	if kind == "" || !g.Safe(dir) {
		return ""
	}
	// Only the rules know what a mark means, so try the move. Other random numbers
	// keep the bot from peeking. A snake that has lost a life is coiled up again.
	next, _ := g.Reseed(0).Step(dir)
	if next.Cause() != "" || next.Len() > 1 && next.Head() == next.Tail() && next.Head() != g.Head() {
		return kind
	}
	return ""
}
