package main

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"text/tabwriter"
	"time"

	"example.com/snake/internal/draw/paint"
	"example.com/snake/internal/file/filekind"
)

type tally struct {
	of           tournament
	start        time.Time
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

// Add counts a game, and writes its replay if the flags ask for that.
func (t *tally) Add(r *result) (enough bool, err error) {
	t.outcomes[r.Outcome]++
	t.score.add(r.Score)
	t.steps.add(r.Steps)
	if t.score.n == 1 || cmp.Or(r.Score-t.best.Score, t.best.Steps-r.Steps) > 0 {
		t.best = *r
	}
	if t.of.replays != "" {
		err = filekind.Write(t.of.replayPath(r.Seed), filekind.Replay, r.replay.Save)
	}
	return false, err
}

// Status adds nothing to the count of games.
func (t *tally) Status() string { return "" }

// Film returns the best game.
func (t *tally) Film() paint.Film { return paint.ReplayFilm(t.best.replay) }

// Print writes the table.
func (t *tally) Print(w io.Writer) error {
	speed := t.steps.mean * t.steps.n / max(time.Since(t.start), time.Microsecond).Seconds()
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintf(table, "%s bot, %.0f of %d games, seeds %d to %d\n\n",
		t.of.choice.Bot, t.score.n, t.of.Games, t.of.seed, t.of.seed+uint64(t.of.Games-1))
	fmt.Fprintf(table, "won\tdied\tstalled\tsteps/s\t\n%d\t%d\t%d\t%.0f\t\n",
		t.outcomes["won"], t.outcomes["died"], t.outcomes["stalled"], speed)
	fmt.Fprintf(table, "\n\tmean\tstd dev\tmin\tmax\t\nscore\t%v\nsteps\t%v\n", t.score, t.steps)
	return table.Flush()
}
