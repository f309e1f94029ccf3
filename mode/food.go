package mode

import "example.com/snake"

// apple is the Kind of an apple.
const apple = ""

func eaten(events []snake.Event, kind string) (food []snake.Food) {
	for _, event := range events {
		if ate, ok := event.(snake.Ate); ok && ate.Food.Kind == kind {
			food = append(food, ate.Food)
		}
	}
	return food
}

// crossing returns enough steps to cross the board from corner to corner.
func crossing(g snake.Game) int { return g.Board().Width() + g.Board().Height() }

// sprinkle may drop food of the given kind, once in so many calls on average.
// It never lands next to the head, where the player could not avoid it.
func sprinkle(g snake.Game, events []snake.Event, kind string, oneIn, lifetime int) (snake.Game, []snake.Event) {
	g, roll := g.RandomInt(oneIn)
	if roll != 0 || g.Over() {
		return g, events
	}
	g, cell, ok := g.RandomCell()
	for dir := snake.Up; dir <= snake.Left; dir++ {
		beside, _ := g.Board().Next(g.Head(), dir)
		ok = ok && cell != beside
	}
	food := snake.Food{At: cell, Kind: kind, ExpiresAt: g.Steps() + lifetime}
	placed, err := g.PlaceFood(food) // fails if the board holds all the food it can
	if !ok || err != nil {
		return g, events
	}
	return placed, append(events, snake.Spawned{Food: food})
}
