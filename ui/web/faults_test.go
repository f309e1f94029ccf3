//go:build !js

package web

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/app/scores"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func listenTo(t *testing.T, app ui.App, args ...string) string {
	return host(t, serverOf(t, app, scores.In(scores.File(filepath.Join(t.TempDir(), "scores.json"))), args...))
}

// appCalling has a ruleset "own", whose rule calls before at each turn.
func appCalling(before func()) (ui.App, arena.Option) {
	step := func(g arena.Game, moves []snake.Direction, next arena.StepFunc) (arena.Game, []snake.Event) {
		before()
		return next(g, moves)
	}
	rules := arena.WithRules(arena.Rule{Name: "own", Step: step})
	return ui.App{Rulesets: []ui.Ruleset{{Name: "own", Options: []arena.Option{rules}}}}, rules
}

func TestAServerGetsItsTimeAndItsLapsesAreShown(t *testing.T) {
	t.Parallel()
	bot := host(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var asked struct {
			Game struct{ Timeout int }
			Turn int
		}
		if json.NewDecoder(r.Body).Decode(&asked) == nil {
			assert.Equal(t, 500, asked.Game.Timeout, r.URL.Path)
		}
		switch {
		case r.URL.Path != "/move":
			fmt.Fprint(w, "{}")
		case asked.Turn == 0:
			time.Sleep(150 * time.Millisecond) // far longer than the game's turn
			fmt.Fprint(w, `{"move": "down"}`)
		case asked.Turn == 1:
			http.Error(w, "oops", http.StatusInternalServerError)
		case asked.Turn == 2:
			fmt.Fprint(w, "<html>")
		default:
			<-r.Context().Done()
		}
	}))
	c := connect(t, listen(t, "-players", "you,mine="+bot, "-speed", "20ms"))
	c.post("open", ". . . . . > B\n> A . . . . .\n. . . . . . .\n. . . . . . .\n")
	c.post("command", "right")
	end := c.until(inPhase("over")).Frame
	assert.Equal(t, "You won! Mine bot hit a wall after it answered too late.", end.Ending)
	var lapses []string
	for _, d := range end.Deaths {
		lapses = append(lapses, fmt.Sprint(d.Turn, " ", d.Move, " ", d.Text))
	}
	assert.Equal(t, []string{
		"3 3 Mine bot answered too late.",
		`2 2 Mine bot gave no move (the answer is not Battlesnake's JSON: "<html>").`,
		`1 1 Mine bot gave no move (status 500: "oops").`,
	}, lapses)

	c.post("jump", "2")
	assert.Len(t, c.until(inPhase("paused")).Frame.Deaths, 1, "the later turns were taken back")
}

func TestALevelAndADiagramEachGetTheirOwnError(t *testing.T) {
	c := connect(t, listen(t))
	for text, want := range map[string]string{
		"######\n#>.A.#\n#.A..#\n######\n": "line 2, column 4: unknown glyph 'A'",
		"name: A maze\n>..A\n....\n":       "line 2, column 4: unknown glyph 'A'",
		"> A . .\n. . A <\n":               "diagram: line 2: there is a second A",
		">A..\n..B<\nA: health lots\n":     "diagram: line 3",
	} {
		status, answer := fetch(t, "POST", c.url+"open", text)
		assert.Equal(t, http.StatusBadRequest, status)
		assert.Contains(t, answer, want)
	}
	c.post("open", ">A..\n..B<\n")
	assert.Len(t, c.until(newMatch).Frame.Players, 2)
}

func TestADiagramIsPlayedWithItsRules(t *testing.T) {
	app, _ := appCalling(func() {})
	c := connect(t, listenTo(t, app, "-players", "you,easy", "-ruleset", "own"))
	_, diagram := fetch(t, "GET", c.url+"diagram.txt", "")
	c.post("open", diagram)
	_, again := fetch(t, "GET", c.url+"diagram.txt", "")
	assert.Contains(t, again, "rules: own")

	_, answer := fetch(t, "POST", connect(t, listen(t)).url+"open", diagram)
	assert.Contains(t, answer, "which Snake does not have")
}

func TestARuleThatEndsItsGoroutineIsReported(t *testing.T) {
	app, _ := appCalling(runtime.Goexit)
	c := connect(t, listenTo(t, app, "-players", "you,easy", "-ruleset", "own"))
	c.post("command", "up")
	assert.Contains(t, c.until(inPhase("over")).Frame.Ending, "a rule called runtime.Goexit")
}

func TestAHungFileHoldsUpNoOtherVisitor(t *testing.T) {
	var hanging atomic.Bool
	hung := make(chan struct{})
	app, rules := appCalling(func() {
		if hanging.Load() {
			hung <- struct{}{}
			<-t.Context().Done()
		}
	})
	start, err := arena.New(2, rules)
	require.NoError(t, err)
	var replay strings.Builder
	require.NoError(t, arena.Replay{Start: start, Moves: make([][]snake.Direction, 1)}.Save(&replay))
	hanging.Store(true)

	url := listenTo(t, app)
	ctx, drop := context.WithCancel(t.Context())
	defer drop()
	var c *client
	for range 4 {
		c = connect(t, url)
		r, err := http.NewRequestWithContext(ctx, "POST", c.url+"open", strings.NewReader(replay.String()))
		require.NoError(t, err)
		go http.DefaultClient.Do(r)
		<-hung
	}
	connect(t, url).post("open", lane)
	drop()
	c.post("open", lane) // the same visitor may go on too
}

func TestAHungRuleEndsItsRoundAndTheRoomGoesOn(t *testing.T) {
	if testing.Short() {
		t.Skip("waits until the rule is given up")
	}
	t.Parallel()
	app, _ := appCalling(func() { <-t.Context().Done() })
	ann := visit(t, openRoom(t, listenTo(t, app), `{"level": "classic", "ruleset": "own"}`), "Ann")
	require.Equal(t, http.StatusOK, ann.command("start", ""))
	ann.until(func(h seen) bool { return h.Frame.Phase == "over" })
	assert.Contains(t, ann.events.Text(), "a rule did not return within 10s")
	assert.Equal(t, http.StatusOK, ann.command("set", `"settings": {"level": "classic"}`))
}
