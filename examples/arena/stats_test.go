package main

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestKnownValues(t *testing.T) {
	low, high := wilson(70, 100, 0)
	assert.InDelta(t, 0.6041, low, 1e-4)
	assert.InDelta(t, 0.7811, high, 1e-4)
	assert.InDelta(t, 2.0/16, luck(4, 4), 1e-9)
	assert.InDelta(t, 2*11.0/1024, luck(9, 10), 1e-9)
	assert.InDelta(t, 190.8, elo(0.75), 0.1)
}

// A pairing is a pair of made-up players.
type pairing struct {
	win, draw float64 // the first player's chances in a game
	seat      float64 // added to win in a seed's first game, and taken off in its second
	alike     bool    // both games of a seed end the same way
}

func (p pairing) share() float64 { return p.win + p.draw/2 }

// seed returns the first player's half points in each game of one seed.
func (p pairing) seed(r *rand.Rand) (halves [2]int) {
	for game, win := range []float64{p.win + p.seat, p.win - p.seat} {
		switch roll := r.Float64(); {
		case roll < win:
			halves[game] = 2
		case roll < win+p.draw:
			halves[game] = 1
		}
	}
	if p.alike {
		halves[1] = halves[0]
	}
	return halves
}

// For equal players a missed interval is a wrong verdict.
func TestTheSequentialTestKeepsItsErrorRate(t *testing.T) {
	runs, seeds := 400, 500
	if testing.Short() {
		seeds = 50
	}
	r := rand.New(rand.NewPCG(1, 2))
	for _, p := range []pairing{{win: 0.5}, {win: 0.35, draw: 0.3, seat: 0.3}, {win: 0.5, alike: true}, {win: 0.7, draw: 0.1}} {
		misses := 0
		for range runs {
			var test sequentialTest
			for range seeds {
				halves := p.seed(r)
				test[halves[0]+halves[1]]++
				if test.rulesOut(p.share()) {
					misses++
					break
				}
			}
		}
		t.Logf("%+v: the truth was ruled out in %d of %d runs", p, misses, runs)
		assert.LessOrEqual(t, float64(misses), doubt*float64(runs), "%+v", p)
	}
}

func TestTheSequentialTestFindsTheBetterPlayer(t *testing.T) {
	const runs = 100
	for win, mostGames := range map[float64]int{1: 20, 0.7: 80, 0.4: 300, 0.55: 1200} {
		p, games, covered := pairing{win: win}, 0, 0
		r := rand.New(rand.NewPCG(3, uint64(mostGames)))
		for range runs {
			var test sequentialTest
			for ; !test.settled(); games += 2 {
				halves := p.seed(r)
				test[halves[0]+halves[1]]++
			}
			e := test.estimate()
			assert.True(t, e.low > 0.5 || e.high < 0.5, "the interval agrees with the verdict")
			if e.low <= win && win <= e.high {
				covered++
			}
		}
		t.Logf("a share of %v is settled in %d games on average", win, games/runs)
		assert.Less(t, games/runs, mostGames)
		assert.GreaterOrEqual(t, covered, 95)
	}
}

func TestTheIntervalOfAFixedRunCovers(t *testing.T) {
	const runs = 1000
	r := rand.New(rand.NewPCG(5, 6))
	for _, p := range []pairing{{win: 0.5}, {win: 0.95}, {win: 0.4, draw: 0.5}} {
		misses := 0
		for range runs {
			var games [3]int
			for range 50 {
				for _, halves := range p.seed(r) {
					games[halves]++
				}
			}
			if e := estimateOnce(games[2], games[0], games[1]); p.share() < e.low || p.share() > e.high {
				misses++
			}
		}
		assert.LessOrEqual(t, float64(misses), doubt*runs, "%+v", p)
	}
}
