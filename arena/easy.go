package arena

import (
	"context"
	"math"
	"slices"

	"example.com/snake"
	"example.com/snake/internal/engine/random"
)

// Easy is a [Bot] that a person can beat. It heads for the nearest food of any kind
// as the crow flies and now and then wanders, and it never looks more than two cells
// ahead. It avoids a move that a [Rule] would kill it for. The same game gets the
// same move. It keeps no state, so one Easy may play any number of games at once.
type Easy struct{ _ struct{} }

// Move returns a safe move if there is one.
func (Easy) Move(_ context.Context, g Game, me int) snake.Direction {
	const wanderOneIn, deathCost, deadEndCost, hazardCost = 5, 100_000, 10_000, 10
	draws := random.New(g.Hash() ^ g.Seed() + uint64(g.Steps()*MaxSnakes+me))
	wander := draws.IntN(wanderOneIn) == 0

	best, least := snake.Straight, math.MaxInt
	for dir := snake.Up; dir <= snake.Left; dir++ {
		if !g.Safe(me, dir) {
			continue
		}
		to, _ := g.Board().Next(g.Snake(me).Head(), dir)
		cost := draws.IntN(2) + hazardCost*min(g.Hazard(to), 1)
		if !wander {
			cost += 2 * distanceToFood(g, to)
		}
		if isDeadEnd(g, to) {
			cost += deadEndCost
		}
		if (len(g.state.rules) > 0 || g.state.SafeFood) && diesAlone(g, me, dir) {
			cost += deathCost
		}
		if cost < least {
			best, least = dir, cost
		}
	}
	return best
}

// diesAlone reports whether a move is fatal for a reason other than another snake.
func diesAlone(g Game, me int, dir snake.Direction) bool {
	moves := make([]snake.Direction, me+1)
	moves[me] = dir
	_, events := g.Step(moves...)
	return slices.ContainsFunc(events, func(e snake.Event) bool {
		died, ok := e.(Died)
		return ok && died.Snake == me && died.By == nobody
	})
}

// distanceToFood ignores whatever is in the way. With no food, it is the same everywhere.
func distanceToFood(g Game, from snake.Point) int {
	nearest := 2 * MaxSide
	for f := range g.Food() {
		nearest = min(nearest, distance(from, f.At))
	}
	return nearest
}

func isDeadEnd(g Game, p snake.Point) bool {
	for dir := snake.Up; dir <= snake.Left; dir++ {
		if next, open := g.Board().Next(p, dir); open && g.At(next) != snake.CellSnake {
			return false
		}
	}
	return true
}
