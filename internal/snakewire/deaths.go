package snakewire

import (
	"slices"

	"example.com/snake"
	"example.com/snake/arena"
)

// Battlesnake's JSON never says how a snake died: the snake is just missing from
// the next turn. But the survivors' heads show their moves, so this file plays
// the turn again with every move that the others might have made, keeps the
// outcomes in which the right snakes die, and sees whether they agree.

// The causes of deaths that cannot be worked out.
const (
	Trapped snake.Cause = "trapped" // it had no safe move, and which it made is not known
	Unknown snake.Cause = "unknown"
)

// maxGuessed is the most snakes whose moves are tried in every combination.
const maxGuessed = 6

// fillInDead fills in the snakes that have no body in now, which comes some turns
// after before. Where a dead snake's last move is known, moves has it.
func fillInDead(before arena.Game, now arena.Position, moves []snake.Direction) {
	nextTurn := now.Steps == before.Steps()+1
	in := inquest{before: before, moves: moves}
	old := before.Position().Snakes
	for i, s := range now.Snakes {
		switch {
		case len(s.Body) > 0:
			in.survivors = append(in.survivors, i)
			if nextTurn {
				moves[i] = way(before.Board(), before.Snake(i).Head(), s.Body[0])
			}
		case !before.Snake(i).Alive():
			now.Snakes[i] = old[i]
		default:
			now.Snakes[i] = arena.Placement{Body: old[i].Body, Cause: Unknown, KilledBy: -1}
			// After a gap, only a known last move shows that it died on this very turn.
			if nextTurn || moves[i] != snake.Straight {
				in.victims = append(in.victims, i)
			}
		}
		if before.Snake(i).Alive() && moves[i] == snake.Straight {
			in.guessed = append(in.guessed, i)
		}
	}
	if len(in.victims) == 0 || len(in.guessed) > maxGuessed {
		return
	}
	if outcomes := in.outcomes(); len(outcomes) > 0 {
		for _, i := range in.victims {
			now.Snakes[i] = in.verdict(i, outcomes)
		}
	}
}

// An inquest is what is known about the turn after before.
type inquest struct {
	before             arena.Game
	moves              []snake.Direction
	survivors, victims []int
	guessed            []int // the snakes whose moves are not known
}

// An outcome is one way that the turn may have gone.
type outcome struct {
	moves  []snake.Direction
	deaths [arena.MaxSnakes]death
}

type death struct {
	cause snake.Cause
	by    int // -1 for nobody
}

// outcomes returns the ways that the turn fits the facts. A snake can always die
// by turning back on its own neck, but hardly any does, so it keeps only those
// with the fewest such turns.
func (in inquest) outcomes() (fits []outcome) {
	fewest := len(in.guessed)
	for combination := range 1 << (2 * len(in.guessed)) {
		reversals := 0
		for _, i := range in.guessed {
			in.moves[i] = snake.Up + snake.Direction(combination%4)
			combination /= 4
			if s := in.before.Snake(i); in.moves[i] == s.Heading().Opposite() && s.Head() != s.Tail() {
				reversals++
			}
		}
		if reversals > fewest {
			continue
		}
		after, _ := in.before.Step(in.moves...)
		alive := func(i int) bool { return after.Snake(i).Alive() }
		if slices.ContainsFunc(in.victims, alive) || slices.ContainsFunc(in.survivors, func(i int) bool { return !alive(i) }) {
			continue
		}
		if reversals < fewest {
			fewest, fits = reversals, nil
		}
		o := outcome{moves: slices.Clone(in.moves)}
		for _, i := range in.victims {
			o.deaths[i] = death{after.Snake(i).Cause(), -1}
			if by, ok := after.Snake(i).KilledBy(); ok {
				o.deaths[i].by = by
			}
		}
		fits = append(fits, o)
	}
	return fits
}

// verdict returns dead snake i, with what all the outcomes agree on.
func (in inquest) verdict(i int, outcomes []outcome) arena.Placement {
	first := outcomes[0].deaths[i]
	dead := arena.Placement{
		Body:  slices.Collect(in.before.Snake(i).Body()),
		Cause: first.cause, KilledBy: first.by, Heading: outcomes[0].moves[i],
	}
	for _, o := range outcomes[1:] {
		if o.deaths[i] != first {
			dead.KilledBy = -1
		}
		if o.moves[i] != outcomes[0].moves[i] {
			dead.Heading = snake.Straight
		}
		if o.deaths[i].cause != first.cause {
			dead.Cause = Unknown
		}
	}
	if _, ok := SafeMove(in.before, i); !ok && dead.Cause == Unknown {
		dead.Cause = Trapped
	}
	return dead
}

// SafeMove returns a move that is safe for snake i: one that stays out of hazards
// if it can, and straight on if it can. With none it returns the heading and false.
func SafeMove(g arena.Game, i int) (move snake.Direction, safe bool) {
	s := g.Snake(i)
	move = s.Heading()
	for _, dir := range []snake.Direction{move, snake.Up, snake.Right, snake.Down, snake.Left} {
		if !g.Safe(i, dir) {
			continue
		}
		if g.Hazard(ahead(g.Board(), s.Head(), dir)) == 0 {
			return dir, true
		}
		if !safe {
			move, safe = dir, true
		}
	}
	return move, safe
}

// ahead returns where a move from p ends, which may be off the board.
func ahead(b snake.Board, p snake.Point, dir snake.Direction) snake.Point {
	if next, ok := b.Next(p, dir); ok {
		return next
	}
	return snake.Point{X: p.X + dir.Delta().X, Y: p.Y + dir.Delta().Y}
}

// way returns the move that leads from one point to the other, or Straight.
func way(b snake.Board, from, to snake.Point) snake.Direction {
	for dir := snake.Up; dir <= snake.Left; dir++ {
		if ahead(b, from, dir) == to {
			return dir
		}
	}
	return snake.Straight
}
