package main

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"text/tabwriter"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/draw/arenapic"
	"example.com/snake/internal/draw/paint"
)

var causes = []snake.Cause{snake.HitWall, snake.HitSelf, arena.HitSnake, arena.HeadOn, arena.Starved, arena.HitHazard}

type tally struct {
	of       tournament
	games    int
	outcomes map[string]int
	scores   []score // by player
	longest  []arena.Game

	// These are for two players.
	test sequentialTest
	last result
}

// A score is the sum of one player's games.
type score struct {
	performance
	wins   int
	deaths map[snake.Cause]int
}

func newTally(of tournament) *tally {
	t := &tally{of: of, outcomes: make(map[string]int)}
	for _, p := range of.players {
		t.scores = append(t.scores, score{performance: performance{Name: p.name}, deaths: make(map[snake.Cause]int)})
	}
	return t
}

// Add counts a game and saves it. With -settle, it reports whether the better player is known.
func (t *tally) Add(r *result) (enough bool, err error) {
	t.games++
	t.outcomes[r.Outcome]++
	if len(r.record.Turns) > len(t.longest) {
		t.longest = r.record.Turns
	}
	for i, s := range r.Snakes {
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
	if len(t.scores) == 2 && t.games > 1 && t.last.Seed == r.Seed {
		t.test[t.halfPoints(t.last)+t.halfPoints(*r)]++
	}
	t.last = *r
	return t.of.settle && t.test.settled(), t.of.save(r)
}

// Status returns the wins so far.
func (t *tally) Status() (wins string) {
	for _, s := range t.scores {
		wins += fmt.Sprintf(", %s %d", s.Name, s.wins)
	}
	return wins
}

// Film returns the longest game.
func (t *tally) Film() paint.Film { return arenapic.GamesFilm(t.longest, 150*time.Millisecond) }

// halfPoints returns what the first player got in a game: 2 for a win, 1 for a draw.
func (t *tally) halfPoints(r result) int {
	switch r.Winner {
	case t.scores[0].Name:
		return 2
	case "":
		return 1
	}
	return 0
}

// Print writes the tables.
func (t *tally) Print(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "%d of %d %s games", t.games, t.of.Games, t.of.rules.Name)
	if t.of.mapFile != "" {
		fmt.Fprint(table, " on ", words.Printable(filepath.Base(t.of.mapFile), 40))
	}
	fmt.Fprintf(table, " from seed %d, %v a move", t.of.seed, t.of.timeout)
	for _, outcome := range []string{"drawn", "unfinished"} {
		if n := t.outcomes[outcome]; n > 0 {
			fmt.Fprintf(table, ", %d %s", n, outcome)
		}
	}

	fmt.Fprint(table, "\n\nplayer\twins\trate\t95% interval\tmean turns\tmean length\n")
	games := float64(t.games)
	for _, s := range t.scores {
		low, high := wilson(float64(s.wins), t.games, 0)
		fmt.Fprintf(table, "%s\t%d\t%.1f%%\t%.0f%% to %.0f%%\t%.1f\t%.1f\n",
			s.Name, s.wins, 100*float64(s.wins)/games, 100*low, 100*high,
			float64(s.Moves)/games, float64(s.Length)/games)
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
		fmt.Fprintf(table, "%s\t%.1fms\t%.1fms\t%d\t%d\n",
			s.Name, 1000*mean.Seconds(), 1000*s.slowest.Seconds(), s.Late, s.Wrong)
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
			notes = append(notes, fmt.Sprintf(
				"%s was late on %d of %d moves, and went straight on. -timeout allows more time.",
				s.Name, s.Late, s.Moves))
		}
		if s.fault != nil {
			example := words.Printable(s.fault.Error(), 400)
			notes = append(notes, fmt.Sprintf("%s gave wrong answers, such as: %s", s.Name, example))
		}
	}
	if len(t.scores) == 2 && t.outcomes["won"] > 0 {
		notes = append(notes, t.verdict()...)
	}
	return notes
}

func (t *tally) verdict() []string {
	first, second := t.scores[0], t.scores[1]
	e := estimateOnce(first.wins, second.wins, t.games-first.wins-second.wins)
	if t.of.settle && t.test != (sequentialTest{}) {
		e = t.test.estimate()
	}
	lead := fmt.Sprintf("%s against %s: %s.", first.Name, second.Name, eloText(e))
	if !e.unequal {
		return []string{lead, "Too close to call: chance could explain this. Play more games."}
	}
	if e.share < 0.5 {
		first, second = second, first
	}
	return []string{lead, fmt.Sprintf("%s is better than %s, with 95%% confidence.", first.Name, second.Name)}
}
