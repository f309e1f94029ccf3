package main

import (
	"fmt"
	"math"
)

// doubt is how often an interval may miss, or equal players be called unequal.
const doubt = 0.05

// wilson returns the 95% confidence interval of the points per game, by Wilson's
// method, which holds up for few games and for rates near 0 and 1. A win is a
// point. The points may include halves for the given draws, which narrow it.
func wilson(points float64, games, draws int) (low, high float64) {
	const z = 1.96
	n := float64(games)
	points = min(max(points, 0), n)
	middle := (points + z*z/2) / (n + z*z)
	variance := points*(n-points)/n + z*z/4 - float64(draws)/4*(1+z*z/n)
	spread := z * math.Sqrt(max(variance, 0)) / (n + z*z)
	low, high = max(middle-spread, 0), min(middle+spread, 1)
	// Rounding leaves a speck at either end, which would read as thousands of Elo.
	switch points {
	case 0:
		low = 0
	case n:
		high = 1
	}
	return low, high
}

// luck returns the chance that one of two equal players wins this many of the
// games, or more. It is the sign test, which is exact even for a handful of games.
func luck(wins, games int) (chance float64) {
	logChance := -float64(games) * math.Ln2 // that a given player wins just k
	for k := games; k >= wins; k-- {
		chance += 2 * math.Exp(logChance)
		logChance += math.Log(float64(k) / float64(games-k+1))
	}
	return min(chance, 1)
}

// elo returns the lead in Elo of a player who takes this share of the points.
func elo(share float64) float64 { return 400 * math.Log10(share/(1-share)) }

// eloText words an estimate. One who took every point has no finite lead, and only
// one end of the interval says anything.
func eloText(e estimate) string {
	switch e.share {
	case 0:
		return fmt.Sprintf("at most %+.0f Elo, with 95%% confidence", elo(e.high))
	case 1:
		return fmt.Sprintf("at least %+.0f Elo, with 95%% confidence", elo(e.low))
	}
	return fmt.Sprintf("%+.0f Elo, with a 95%% interval of %+.0f to %+.0f", elo(e.share), elo(e.low), elo(e.high))
}

// An estimate is the first of two players' share of the points, with its interval.
type estimate struct {
	share, low, high float64
	unequal          bool // chance does not explain the result
}

// estimateOnce is for a number of games that was fixed beforehand.
func estimateOnce(wins, losses, draws int) estimate {
	points, games := float64(wins)+float64(draws)/2, wins+losses+draws
	// Half a point each way allows for games coming whole, as the sign test does.
	low, _ := wilson(points-0.5, games, draws)
	_, high := wilson(points+0.5, games, draws)
	return estimate{points / float64(games), low, high, luck(max(wins, losses), wins+losses) < doubt}
}

// A sequentialTest compares two players, and may be consulted after every seed.
// Stopping the sign test as soon as it looks good would call equal players unequal
// far more often than it says.
//
// Think of gamblers who each stake a fixed part of their money, seed after seed,
// that the first player's share will be above some figure, or below it. If that
// figure is the true mean, the bets are fair, and the chance that their money ever
// grows twentyfold is at most one in twenty (Ville's inequality). So a figure is
// ruled out once it has.
//
// The two games of a seed are one bet, so a start that favours one seat does not
// bend the odds. The test counts the seeds by the first player's half points.
type sequentialTest [5]int

// stakes are the gamblers' parts. The small ones find small differences.
var stakes = []float64{0.95, 0.6, 0.3, 0.15, 0.075, 0.035}

// rulesOut reports whether the seeds so far rule out a mean share between 0 and 1.
func (s sequentialTest) rulesOut(mean float64) bool {
	money := 0.0
	for _, stake := range stakes {
		var above, below float64 // logarithms of two gamblers' money
		for halves, seeds := range s {
			share := float64(halves) / 4
			above += float64(seeds) * math.Log(1-stake+stake*share/mean)
			below += float64(seeds) * math.Log(1-stake+stake*(1-share)/(1-mean))
		}
		money += (math.Exp(above) + math.Exp(below)) / float64(2*len(stakes))
	}
	return money >= 1/doubt
}

func (s sequentialTest) settled() bool { return s.rulesOut(0.5) }

// estimate needs at least one seed.
func (s sequentialTest) estimate() estimate {
	points, count := 0, 0
	for halves, seeds := range s {
		points += halves * seeds
		count += seeds
	}
	share := float64(points) / float64(4*count)
	return estimate{share, s.edge(share, 0), s.edge(share, 1), s.settled()}
}

// edge finds, by halving, where the shares that are ruled out begin.
func (s sequentialTest) edge(inside, outside float64) float64 {
	for math.Abs(outside-inside) > 1e-6 {
		if middle := (inside + outside) / 2; s.rulesOut(middle) {
			outside = middle
		} else {
			inside = middle
		}
	}
	return outside
}
