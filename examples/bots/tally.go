package main

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"text/tabwriter"
	"time"
)

// A tally sums up results.
type tally struct {
	games        int
	outcomes     map[string]int
	score, steps spread
	best         result // the highest score, in the fewest steps
}

// A spread is a running mean and deviation, by Welford's method.
type spread struct {
	n, mean, squares float64
	least, most      int
}

func (s *spread) add(value int) {
	s.n++
	if s.n == 1 {
		s.least = value
	}
	s.least, s.most = min(s.least, value), max(s.most, value)
	before := float64(value) - s.mean
	s.mean += before / s.n
	s.squares += before * (float64(value) - s.mean)
}

func (s spread) String() string {
	return fmt.Sprintf("%.1f\t%.1f\t%d\t%d\t", s.mean, math.Sqrt(s.squares/max(s.n-1, 1)), s.least, s.most)
}

func (t *tally) add(r result) {
	t.games++
	if t.games == 1 {
		t.outcomes, t.best = make(map[string]int), r
	}
	t.outcomes[r.Outcome]++
	t.score.add(r.Score)
	t.steps.add(r.Steps)
	if cmp.Or(r.Score-t.best.Score, t.best.Steps-r.Steps) > 0 {
		t.best = r
	}
}

func (t *tally) print(w io.Writer, of tournament, took time.Duration) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintf(table, "%s bot, %d of %d games, seeds %d to %d\n\n", of.Bot, t.games, of.games, *of.Seed, *of.Seed+uint64(of.games-1))
	fmt.Fprintf(table, "won\tdied\tstalled\tsteps/s\t\n%d\t%d\t%d\t%.0f\t\n", t.outcomes["won"], t.outcomes["died"], t.outcomes["stalled"],
		t.steps.mean*t.steps.n/max(took, time.Microsecond).Seconds())
	if t.games > 0 {
		fmt.Fprintf(table, "\n\tmean\tstd dev\tmin\tmax\t\nscore\t%v\nsteps\t%v\n", t.score, t.steps)
	}
	return table.Flush()
}
