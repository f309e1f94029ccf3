package main

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"strings"
	"text/tabwriter"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/app/words"
)

var causes = []snake.Cause{snake.HitWall, snake.HitSelf, arena.HitSnake, arena.HeadOn, arena.Starved, arena.HitHazard}

// A tally sums up results.
type tally struct {
	of       tournament
	games    int
	outcomes map[string]int
	scores   []score // by player
	longest  result
}

// A score is the sum of one player's seats.
type score struct {
	seat
	wins   int
	deaths map[snake.Cause]int
}

func newTally(of tournament) *tally {
	t := &tally{of: of, outcomes: make(map[string]int)}
	for _, p := range of.players {
		t.scores = append(t.scores, score{seat: seat{Name: p.name}, deaths: make(map[snake.Cause]int)})
	}
	return t
}

func (t *tally) add(r result) {
	t.games++
	t.outcomes[r.Outcome]++
	if t.games == 1 || cmp.Or(r.Turns-t.longest.Turns, t.longest.Game-r.Game) > 0 {
		t.longest = r
	}
	for i, s := range r.Seats {
		sum := &t.scores[(i+r.rotation)%len(t.scores)]
		if s.Name == r.Winner {
			sum.wins++
		}
		sum.deaths[s.Cause]++
		sum.Length += s.Length
		sum.Moves += s.Moves
		sum.Late += s.Late
		sum.Wrong += s.Wrong
		sum.total += s.total
		sum.slowest = max(sum.slowest, s.slowest)
		sum.fault = cmp.Or(sum.fault, s.fault)
	}
}

// wilson returns the 95% confidence interval of a rate, by Wilson's method, which
// holds up for few games and for rates near 0 and 1.
func wilson(wins, games int) (low, high float64) {
	const z = 1.96
	k, n := float64(wins), float64(games)
	middle := (k + z*z/2) / (n + z*z)
	spread := z * math.Sqrt(k*(n-k)/n+z*z/4) / (n + z*z)
	return max(middle-spread, 0), min(middle+spread, 1)
}

// luck returns the chance that one of two equal players wins this many of the
// games, or more. It is the sign test, which is exact even for a handful of games.
func luck(wins, games int) (chance float64) {
	logFactorial := func(n int) float64 {
		log, _ := math.Lgamma(float64(n + 1))
		return log
	}
	for k := wins; k <= games; k++ {
		chance += 2 * math.Exp(logFactorial(games)-logFactorial(k)-logFactorial(games-k)-float64(games)*math.Ln2)
	}
	return min(chance, 1)
}

func (t *tally) print(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "%d of %d %s games from seed %d, %v a move", t.games, t.of.games, t.of.rules, t.of.seed, t.of.timeout)
	for _, outcome := range []string{"drawn", "unfinished"} {
		if n := t.outcomes[outcome]; n > 0 {
			fmt.Fprintf(table, ", %d %s", n, outcome)
		}
	}

	fmt.Fprint(table, "\n\nplayer\twins\trate\t95% interval\tmean turns\tmean length\n")
	games := float64(t.games)
	for _, s := range t.scores {
		low, high := wilson(s.wins, t.games)
		fmt.Fprintf(table, "%s\t%d\t%.1f%%\t%.0f%% to %.0f%%\t%.1f\t%.1f\n",
			s.Name, s.wins, 100*float64(s.wins)/games, 100*low, 100*high, float64(s.Moves)/games, float64(s.Length)/games)
	}

	fmt.Fprint(table, "\ndeaths")
	for _, cause := range causes {
		fmt.Fprint(table, "\t", cause)
	}
	for _, s := range t.scores {
		fmt.Fprint(table, "\n", s.Name)
		for _, cause := range causes {
			fmt.Fprint(table, "\t", s.deaths[cause])
		}
	}

	fmt.Fprint(table, "\n\nlatency\tmean\tmax\tlate\twrong\n")
	for _, s := range t.scores {
		mean := s.total / time.Duration(max(s.Moves, 1))
		fmt.Fprintf(table, "%s\t%.1fms\t%.1fms\t%d\t%d\n", s.Name, 1000*mean.Seconds(), 1000*s.slowest.Seconds(), s.Late, s.Wrong)
	}
	if notes := t.notes(); len(notes) > 0 {
		fmt.Fprintf(table, "\n%s\n", strings.Join(notes, "\n"))
	}
	return table.Flush()
}

// notes says what the tables mean, and what may have bent them.
func (t *tally) notes() (notes []string) {
	for _, s := range t.scores {
		if s.Late > 0 {
			notes = append(notes, fmt.Sprintf("%s was late on %d of %d moves, and went straight on. -timeout allows more time.", s.Name, s.Late, s.Moves))
		}
		if s.fault != nil {
			notes = append(notes, fmt.Sprintf("%s gave wrong answers, such as: %s", s.Name, words.Printable(s.fault.Error(), 400)))
		}
	}
	if len(t.scores) != 2 || t.outcomes["won"] == 0 {
		return notes
	}
	ahead, behind := t.scores[0], t.scores[1]
	if behind.wins > ahead.wins {
		ahead, behind = behind, ahead
	}
	if luck(ahead.wins, ahead.wins+behind.wins) < 0.05 {
		return append(notes, fmt.Sprintf("%s is better than %s, with 95%% confidence.", ahead.Name, behind.Name))
	}
	return append(notes, "Too close to call: chance could explain this. Play more games.")
}
