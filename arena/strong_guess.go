package arena

import (
	"cmp"
	"math"
	"slices"

	"example.com/snake"
)

// The rivals do not really see a move before they make their own. So for the turn
// at hand the search guesses what they will do, all of them together, and takes the
// move that does best on average. Only the later turns go by the worst case.

// A guess is one way in which all the rivals may move.
type guess struct {
	moves  [MaxSnakes]snake.Direction
	weight float64 // how likely it is, where the likeliest has 1
}

// chooseOnAverage puts the choice with the best prospect first, and returns that.
func (s *search) chooseOnAverage(g *Game, choices []snake.Direction, turns int, sofar score) score {
	const margin = 30
	s.guess(g, max(turns-2, min(turns, 2))) // A shallow search guesses nearly as well.
	return s.promote(choices, func(dir snake.Direction, best score) score {
		// A move that falls short against the likeliest guess seldom beats a sound one.
		if low := best - margin; best > sofar-mostLoss && s.try(g, dir, s.guesses[0], turns, low, low+1) <= low {
			return low
		}
		return s.prospect(g, dir, turns, sofar)
	})
}

// guess lists how the rivals may move, the likeliest way first, by looking so many
// turns ahead for each. A rival triples the list, so only the nearest have a choice.
func (s *search) guess(g *Game, turns int) {
	const mostRivals, reach = 3, 12
	s.guesses = append(s.guesses[:0], guess{weight: 1})
	var rivals []int
	for i := range s.count {
		if i != s.me && g.Snake(i).Alive() {
			rivals = append(rivals, i)
			s.guesses[0].moves[i] = s.usualMove(g, 0, i)
		}
	}
	slices.SortStableFunc(rivals, func(a, b int) int { return s.distance(0, a) - s.distance(0, b) })
	for _, rival := range rivals[:min(len(rivals), mostRivals)] {
		if options := movesOf(g, rival); options.count > 1 && s.distance(0, rival) <= reach {
			s.branch(g, options, turns)
		}
	}
	slices.SortStableFunc(s.guesses, func(a, b guess) int { return cmp.Compare(b.weight, a.weight) })
}

// branch replaces each guess by one for each move of a rival. It searches in the
// rival's place, and a move is the less likely the further it falls short of the best.
// Even the worst keeps some weight, since the rival may think otherwise.
func (s *search) branch(g *Game, options moveList, turns int) {
	const mostShortfall, scale = 320, 90
	me, best := s.me, -infinite
	s.me = options.snake
	n, depth := s.newNode(g, 0), s.depthFor(turns)
	var values [4]score
	for i, dir := range s.sort(&n, &options, n.key) {
		values[i] = s.after(&n, &n.mine, dir, depth, max(best-mostShortfall, -infinite), infinite)
		best = max(best, values[i])
	}
	s.me = me

	stems := len(s.guesses)
	for i, dir := range options.all() {
		for _, next := range s.guesses[:stems] {
			next.moves[options.snake] = dir
			next.weight *= math.Exp(-float64(min(best-values[i], mostShortfall)) / scale)
			s.guesses = append(s.guesses, next)
		}
	}
	s.guesses = slices.Delete(s.guesses, 0, stems)
}

// try returns the score of a move against a guess. One that is a quarter as likely
// as another is searched a turn less deeply.
func (s *search) try(g *Game, dir snake.Direction, guess guess, turns int, alpha, beta score) score {
	skipped := int(-math.Log2(guess.weight) / 2)
	n := node{game: g, cost: wholeTurn * (1 + skipped), moves: guess.moves}
	n.moves[s.me] = dir
	return s.play(&n, s.depthFor(turns), alpha, beta)
}

// prospect returns the score of a move over all the guesses, given what the position
// has seemed worth so far. It averages chances and not scores, which have no bounds.
func (s *search) prospect(g *Game, dir snake.Direction, turns int, sofar score) score {
	const riskCost = 5
	sum, weights, worst, best, fatal := 0.0, 0.0, infinite, -infinite, false
	for _, guess := range s.guesses {
		value := s.try(g, dir, guess, turns, -infinite, infinite)
		sum += guess.weight * chance(value, sofar)
		weights += guess.weight
		worst, best = min(worst, value), max(best, value)
		fatal = fatal || value < level && s.snakes[1][s.me].length == 0
	}
	if worst > decided {
		return worst
	}
	mean := sum / weights
	if fatal || best < -decided {
		// Two snakes that each count on the other to give way both die. So only a
		// far worse score, or a sure loss, is a reason to risk death in this turn.
		mean /= riskCost
	}
	return sofar + toEven + score(math.Round(1000*math.Log(mean/(1-mean))))
}

const (
	toEven   = 1200 // the gain that gives even odds; from behind, a snake plays for mistakes
	mostLoss = 1800 // the worst case is seldom as bad as it looks
)

// chance turns a score into a chance of a win. A proven loss leaves some, and more
// if it is further off, because the rivals have yet to find it.
func chance(value, sofar score) float64 {
	const mostGain, lossAtOnce = 12000, 3000
	gain := min(max(value-sofar, -mostLoss), mostGain)
	if value < -decided {
		gain -= lossAtOnce / (value + victory)
	}
	return 1 / (1 + math.Exp(float64(toEven-gain)/1000))
}
