package main

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"image/gif"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/arena/battlesnake"
	"example.com/snake/examples/internal/runner"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/versus/ruleset"
)

// command runs a comparison in which nobody is late, however slow the machine.
func command(ctx context.Context, t *testing.T, args ...string) (stdout, stderr string, err error) {
	t.Helper()
	c, err := configure(append([]string{"-timeout", "1m"}, args...), io.Discard)
	require.NoError(t, err)
	var out, errOut strings.Builder
	err = compare(ctx, c.tournament, runner.Output{Stdout: &out, Stderr: &errOut})
	return out.String(), errOut.String(), err
}

func results(t *testing.T, lines string) map[int]result {
	all := make(map[int]result)
	for line := range strings.Lines(lines) {
		var r result
		require.NoError(t, json.Unmarshal([]byte(line), &r))
		all[r.Game] = r
	}
	return all
}

// server returns the URL of a server that calls during, and then answers.
func server(t *testing.T, answer string, during func(*http.Request)) string {
	s := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		io.Copy(io.Discard, r.Body)
		during(r)
		io.WriteString(w, answer)
	}))
	t.Cleanup(s.Close)
	return s.URL
}

func nothing(*http.Request) {}

func TestComparison(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "games")
	picture := filepath.Join(t.TempDir(), "longest.gif")
	lemming := server(t, `{"move": "Up"}`, nothing)
	lines, tables, err := command(t.Context(), t, "-games", "6", "old="+lemming, "new=strong:2", "-json", "-seed", "7", "-out", dir, "-gif", picture)
	require.NoError(t, err)
	assert.Contains(t, tables, "6 of 6 standard games from seed 7, 1m0s a move\n")
	assert.Regexp(t, `old +0 +0.0% +0% to 39%`, tables)
	assert.Regexp(t, `new +6 +100.0% +61% to 100%`, tables)
	assert.Regexp(t, `new +0 +0 +0 +0 +0 +0\n`, tables)
	assert.Contains(t, tables, `old gave wrong answers, such as: battlesnake: the move "Up" is not`)
	assert.Contains(t, tables, "new is better than old")

	games := results(t, lines)
	require.Len(t, games, 6)
	for n, r := range games {
		old := r.Snakes[1-n%2]
		assert.Equal(t, "old", old.Name, "the seats rotate")
		assert.Equal(t, r.Turns, old.Wrong)
		assert.Equal(t, uint64(7+(n-1)/2), r.Seed)
		record, err := setup.ReadFile(r.File, battlesnake.LoadRecord)
		require.NoError(t, err)
		assert.Len(t, record.Turns, r.Turns+1)
		assert.Equal(t, "old", record.Names[1-n%2])
		assert.Equal(t, old.Cause, record.Turns[r.Turns].Snake(1-n%2).Cause())
	}
	assert.Equal(t, filepath.Join(dir, "standard-seed9-2.jsonl"), games[6].File)
	film, err := setup.ReadFile(picture, gif.DecodeAll)
	require.NoError(t, err)
	assert.Greater(t, len(film.Image), 1)
}

func TestResultsDoNotDependOnParallelism(t *testing.T) {
	for _, stock := range ruleset.Stock() {
		rules := stock.Name
		args := []string{"-json", "-games", "3", "-size", "7x7", "-max-turns", "40", "-ruleset", rules, "easy", "strong:1", "easy"}
		one, _, err := command(t.Context(), t, append(args, "-sequential")...)
		require.NoError(t, err)
		many, _, err := command(t.Context(), t, append(args, "-parallel", "3")...)
		require.NoError(t, err)
		assert.Equal(t, results(t, one), results(t, many), rules)
		assert.Contains(t, one, `"easy#2"`)
	}
}

func TestRulesReachTheGame(t *testing.T) {
	for _, stock := range ruleset.Stock() {
		if stock.Name == "peaceful" || stock.Name == "snail" { // Battlesnake has no such rulesets.
			continue
		}
		rules := stock.Name
		c, err := configure([]string{"easy", "easy", "-ruleset", " " + strings.ToUpper(rules), "-size", "9X7",
			"-min-food", "2", "-food-chance", "3", "-hazard-damage", "4", "-shrink", "5"}, io.Discard)
		require.NoError(t, err)
		g, err := c.start(1)
		require.NoError(t, err)
		var file bytes.Buffer
		require.NoError(t, battlesnake.Record{Turns: []arena.Game{g}}.Save(&file))
		assert.Contains(t, file.String(), `"ruleset":{"name":"`+rules+`"`)
		assert.Contains(t, file.String(), `"foodSpawnChance":3,"minimumFood":2,"hazardDamagePerTurn":4`)
		assert.Contains(t, file.String(), `"height":7,"width":9`)
		assert.Equal(t, rules == "royale", g.Settings().ShrinkEvery == 5)
	}
}

func TestOutcomes(t *testing.T) {
	down := server(t, `{"move": "down"}`, nothing)
	for want, args := range map[string][]string{
		"ended":      {down},
		"unfinished": {"-max-turns", "1", down, down},
		"drawn":      {"-ruleset", "wrapped_constrictor", "-size", "7x7", "-seed", "1", down, down},
	} {
		lines, _, err := command(t.Context(), t, append(args, "-games", "1", "-json")...)
		require.NoError(t, err)
		assert.Equal(t, want, results(t, lines)[1].Outcome)
	}
}

func TestSequentialSendsOneRequestAtATime(t *testing.T) {
	var busy, overlaps atomic.Int32
	url := server(t, `{"move": "up"}`, func(*http.Request) {
		if busy.Add(1) > 1 {
			overlaps.Add(1)
		}
		time.Sleep(time.Millisecond)
		busy.Add(-1)
	})
	_, _, err := command(t.Context(), t, "-sequential", "-games", "2", url, url, url)
	require.NoError(t, err)
	assert.Zero(t, overlaps.Load())
}

func TestLateAnswersAreCounted(t *testing.T) {
	slow := server(t, "{}", func(r *http.Request) {
		if r.URL.Path == "/move" {
			<-r.Context().Done()
		}
	})
	tables, _, err := command(t.Context(), t, "-timeout", "5ms", "-games", "1", "-max-turns", "1", "slow="+slow)
	require.NoError(t, err)
	assert.Contains(t, tables, "slow was late on 1 of 1 moves")
	assert.NotContains(t, tables, "wrong answers")
}

func TestStoppingEarlyPrintsWhatThereIs(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	for want, stop := range map[string]func(){
		"interrupted": interrupt,
		"game 3":      func() { panic(http.ErrAbortHandler) },
	} {
		var greetings atomic.Int32
		url := server(t, `{"move": "up"}`, func(r *http.Request) {
			if r.Method == "GET" && greetings.Add(1) > 2 {
				stop()
			}
		})
		run := t.Context()
		if want == "interrupted" {
			run = ctx
		}
		tables, _, err := command(run, t, "-sequential", url, "easy")
		assert.ErrorContains(t, err, want)
		assert.Contains(t, tables, "2 of 100 standard games")
	}
}

func TestProgressOnATerminal(t *testing.T) {
	c, err := configure([]string{"-games", "2", "-max-turns", "1", "a\x1b=easy", "easy"}, io.Discard)
	require.NoError(t, err)
	var shown strings.Builder
	out := runner.Output{Stdout: io.Discard, Stderr: &shown, Redraw: true}
	require.NoError(t, compare(t.Context(), c.tournament, out))
	assert.Contains(t, shown.String(), "\r1 of 2 games, a? 0, easy 0")
	assert.True(t, strings.HasSuffix(shown.String(), " \r"), "the line is wiped at the end")
}

func TestVerdict(t *testing.T) {
	for wins, want := range map[int][]string{
		60: {"a against b: +70 Elo, with a 95% interval of -2 to +143.", "Too close to call: chance could explain this. Play more games."},
		61: {"a against b: +78 Elo, with a 95% interval of +5 to +151.", "a is better than b, with 95% confidence."},
		39: {"a against b: -78 Elo, with a 95% interval of -151 to -5.", "b is better than a, with 95% confidence."},
	} {
		sum := newTally(tournament{players: []player{{name: "a"}, {name: "b"}}})
		sum.games, sum.outcomes["won"], sum.scores[0].wins, sum.scores[1].wins = 100, 100, wins, 100-wins
		assert.Equal(t, want, sum.notes())
	}
}

func TestAShutOutHasOnlyABound(t *testing.T) {
	assert.Equal(t, "at most +243 Elo, with 95% confidence", eloText(estimateOnce(0, 2, 0)))
	assert.Equal(t, "at least -243 Elo, with 95% confidence", eloText(estimateOnce(2, 0, 0)))
}

func TestSettleStopsEarly(t *testing.T) {
	lemming := "old=" + server(t, `{"move": "up"}`, nothing)
	tables, _, err := command(t.Context(), t, "-settle", "-parallel", "3", lemming, "new=strong:2")
	require.NoError(t, err)
	assert.Contains(t, tables, "16 of 10000 standard games")
	assert.Contains(t, tables, "old against new: at most -")
	assert.Contains(t, tables, "new is better than old")

	tables, _, err = command(t.Context(), t, "-settle", "-games", "20", "easy", "easy")
	require.NoError(t, err)
	assert.Contains(t, tables, "20 of 20 standard games")
	assert.Contains(t, tables, "Too close")
}

func TestOnlySettleStopsEarly(t *testing.T) {
	lemming := "old=" + server(t, `{"move": "up"}`, nothing)
	for args, want := range map[string]string{
		"-games 20": "20 of 20 standard games", "-settle -games 20": "16 of 20 standard games",
		"-settle -games 15": "15 of 15 standard games", "-settle -games 1": "old against new: at most +",
	} {
		tables, _, err := command(t.Context(), t, append(strings.Fields(args), lemming, "new=strong:2")...)
		require.NoError(t, err)
		assert.Contains(t, tables, want, args)
	}
}

// tallyOf adds up games between a and b from seed 0. Each letter is the winner of one, and - is a draw.
func tallyOf(settle bool, winners string) *tally {
	sum := newTally(tournament{players: []player{{name: "a"}, {name: "b"}}, settle: settle})
	for n, winner := range winners {
		r := result{Game: n + 1, Seed: uint64(n / 2), rotation: n % 2, Outcome: "drawn"}
		r.Snakes = []performance{{Name: sum.scores[n%2].Name}, {Name: sum.scores[1-n%2].Name}}
		if winner != '-' {
			r.Outcome, r.Winner = "won", string(winner)
		}
		sum.Add(&r)
	}
	return sum
}

func TestSettleCountsEachSeedOnce(t *testing.T) {
	for winners, want := range map[string]sequentialTest{
		"a": {}, "bb": {0: 1}, "b-": {1: 1}, "-b": {1: 1}, "ab": {2: 1}, "--": {2: 1}, "-a": {3: 1}, "aa": {4: 1},
		"aab": {4: 1}, "aabbaa": {0: 1, 4: 2}, "abbaab": {2: 3},
	} {
		assert.Equal(t, want, tallyOf(true, winners).test, winners)
	}
}

func TestSettleJudgesByTheSequentialTest(t *testing.T) {
	// Six wins of six are enough if six games were planned, but not for a run that may stop at any time.
	assert.Contains(t, tallyOf(false, "aaaaaa").verdict()[1], "a is better than b")
	assert.Contains(t, tallyOf(true, "aaaaaa").verdict()[1], "Too close")
	assert.Contains(t, tallyOf(true, strings.Repeat("a", 14)).verdict()[1], "Too close")
	assert.Contains(t, tallyOf(true, strings.Repeat("a", 16)).verdict()[1], "a is better than b")
	assert.Contains(t, tallyOf(true, strings.Repeat("b", 16)).verdict()[1], "b is better than a")
	threeQuarters := tallyOf(true, strings.Repeat("aaaba-", 20))
	assert.Equal(t, "a against b: +191 Elo, with a 95% interval of +115 to +281.", threeQuarters.verdict()[0])
}

func TestAFileOfAnotherKindIsNeverWrittenOver(t *testing.T) {
	t.Chdir(t.TempDir())
	args := strings.Fields("easy easy -games 1 -max-turns 3 -out . -gif longest.gif")
	for range 2 { // A run may replace what an earlier one wrote.
		_, _, err := command(t.Context(), t, args...)
		require.NoError(t, err)
	}
	const game = "standard-seed1-1.jsonl"
	_, err := configure([]string{"easy", "-gif", game}, io.Discard)
	assert.ErrorContains(t, err, "it is a Battlesnake game, not a GIF")
	_, _, err = command(t.Context(), t, append(args, "-map", game)...)
	assert.ErrorContains(t, err, "the file of -map")

	require.NoError(t, os.WriteFile(game, []byte("milk"), 0o666))
	_, _, err = command(t.Context(), t, args...)
	assert.ErrorContains(t, err, `it is text that begins "milk"`)
	text, _ := os.ReadFile(game)
	assert.Equal(t, "milk", string(text))
}

func TestWrongArguments(t *testing.T) {
	for args, want := range map[string]string{
		"medium":                               `player "medium"`,
		"strong:0":                             `player "strong:0"`,
		"localhost:8000":                       "a URL like",
		"easy -ruleset squad":                  "want one of standard",
		"easy -settle":                         "two players",
		"easy easy easy -settle":               "two players",
		"easy easy -settle -ruleset solo":      "has a winner",
		"easy -map nowhere.txt":                "nowhere.txt",
		"easy -map x -size 7x7":                "leave out -size",
		"easy -size 11":                        "-size",
		"easy -size 1x1":                       "2 to 256",
		"easy -games 0":                        "-games 0",
		"easy -timeout 0":                      "-timeout",
		"easy -max-turns 0":                    "-max-turns",
		"easy -shrink 0":                       "-shrink",
		"easy -food-chance 101":                "chance of food",
		"easy -parallel -1":                    "-parallel",
		"easy -parallel 2 -sequential":         "leave out -parallel",
		"easy -gif " + os.DevNull + "/x/y.gif": "cannot write",
		"easy -seed 18446744073709551615":      "pass the largest",
		"easy -addr :1":                        "add -serve",
		"-games 5":                             "name the players",
		"-serve easy easy":                     "one bot",
		"-margin -1s":                          "-margin",
		"-nope":                                "-h lists",
		strings.Repeat("easy ", 17):            "at most 16",
	} {
		_, err := configure(strings.Fields(args), io.Discard)
		assert.ErrorContains(t, err, want, args)
	}
	var help strings.Builder
	_, err := configure([]string{"-h"}, &help)
	assert.ErrorIs(t, err, flag.ErrHelp)
	assert.Contains(t, help.String(), "-sequential")
}

func TestServe(t *testing.T) {
	t.Setenv("PORT", "8123")
	c, err := configure(nil, io.Discard)
	require.NoError(t, err)
	assert.Equal(t, "127.0.0.1:8123", c.addr)

	t.Setenv("PORT", "")
	c, err = configure(nil, io.Discard)
	require.NoError(t, err)
	assert.True(t, c.serve)
	assert.Equal(t, "127.0.0.1:8000", c.addr)

	c, err = configure([]string{"-serve", "strong:1", "-addr", "127.0.0.1:0"}, io.Discard)
	require.NoError(t, err)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	said, say := io.Pipe()
	done := make(chan error)
	go func() {
		err := serve(ctx, c, say)
		say.Close()
		done <- err
	}()
	var url string
	_, err = fmt.Fscanf(said, "Serving strong:1 at %s\n", &url)
	require.NoError(t, err)

	lines, _, err := command(t.Context(), t, "-json", "-games", "1", "-max-turns", "20", url)
	require.NoError(t, err)
	alone := results(t, lines)[1].Snakes[0]
	assert.Equal(t, []any{20, 0, snake.Cause("")}, []any{alone.Moves, alone.Wrong, alone.Cause})
	stop()
	assert.NoError(t, <-done)
}
