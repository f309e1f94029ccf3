package battlesnake_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/arena/battlesnake"
	"example.com/snake/internal/versus/snakewire"
)

// A rig is a Handler whose bots are spies.
type rig struct {
	t       *testing.T
	handler http.Handler
	logger  *log.Logger
	log     strings.Builder

	mu    sync.Mutex
	spies []*spy
}

func newRig(t *testing.T, info battlesnake.Info, move arena.BotFunc) *rig {
	r := &rig{t: t}
	r.logger = log.New(&r.log, "", 0)
	r.handler = battlesnake.Handler(info, func() arena.Bot {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.spies = append(r.spies, &spy{move: move})
		return r.spies[len(r.spies)-1]
	})
	return r
}

func (r *rig) send(method, route, body string) *httptest.ResponseRecorder {
	ctx := context.WithValue(r.t.Context(), http.ServerContextKey, &http.Server{ErrorLog: r.logger})
	w := httptest.NewRecorder()
	r.handler.ServeHTTP(w, httptest.NewRequestWithContext(ctx, method, route, strings.NewReader(body)))
	assert.Equal(r.t, "application/json", w.Header().Get("Content-Type"))
	return w
}

// post returns the move in the answer, if it has one.
func (r *rig) post(route, body string) string {
	r.t.Helper()
	w := r.send("POST", route, body)
	assert.Equal(r.t, http.StatusOK, w.Code, w.Body)
	var answer struct{ Move string }
	assert.NoError(r.t, json.Unmarshal(w.Body.Bytes(), &answer))
	return answer.Move
}

func always(dir snake.Direction) arena.BotFunc {
	return func(context.Context, arena.Game, int) snake.Direction { return dir }
}

// timed runs a test on a clock that moves only when everything waits.
func timed(t *testing.T, name string, test func(*testing.T)) {
	t.Run(name, func(t *testing.T) { synctest.Test(t, test) })
}

func TestHandlerRoutes(t *testing.T) {
	r := newRig(t, battlesnake.Info{}, nil)
	assert.JSONEq(t, `{"apiversion": "1"}`, r.send("GET", "/", "").Body.String())
	assert.Equal(t, http.StatusNotFound, r.send("GET", "/ping", "").Code)
	assert.Equal(t, http.StatusMethodNotAllowed, r.send("POST", "/", "").Code)
	assert.Equal(t, "POST", r.send("GET", "/move", "").Header().Get("Allow"))

	r = newRig(t, battlesnake.Info{Author: "a", Color: "#123456", Head: "h", Tail: "t", Version: "v"}, always(snake.Right))
	r.handler = http.StripPrefix("/bot", r.handler)
	const info = `{"apiversion": "1", "author": "a", "color": "#123456", "head": "h", "tail": "t", "version": "v"}`
	assert.JSONEq(t, info, r.send("GET", "/bot", "").Body.String())
	assert.JSONEq(t, info, r.send("GET", "/bot/", "").Body.String())

	r.handler = battlesnake.Handler(battlesnake.Info{}, nil)
	assert.Contains(t, r.send("GET", "/", "").Body.String(), "newBot is nil")
}

func TestHandlerRefusesWrongRequests(t *testing.T) {
	r := newRig(t, battlesnake.Info{}, nil)
	wrong := wrongRequests(t)
	deadSnake := []string{"board.snakes[0].body is empty", "snake 0: (1,-1) is off the 5x4 board", "board.snakes[0].health is 0"}
	for _, route := range []string{"/end", "/start", "/move"} {
		for want, text := range wrong {
			if route == "/end" && slices.Contains(deadSnake, want) {
				continue
			}
			w := r.send("POST", route, strings.Replace(text, `"you": {"id": "b"`, `"you": {"id": "a"`, 1))
			assert.Equal(t, http.StatusBadRequest, w.Code, want)
			var answer struct{ Error string }
			require.NoError(t, json.Unmarshal(w.Body.Bytes(), &answer))
			assert.Contains(t, answer.Error, want)
		}
		wrong["not among board.snakes"] = sample(t, `"you": {"id": "b"`, `"you": {"id": "gone"`)
	}
	assert.Empty(t, r.spies)
}

func TestHandlerKeepsIndicesAndWorksOutDeaths(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, battlesnake.Info{}, always(snake.Down))
		g := laidOut(t, cells(0, 3, 1, 3, 2, 3), cells(4, 1, 4, 2, 4, 3), cells(6, 4, 6, 3, 6, 2))
		r.post("/start", request(t, "g", g, 2))
		assert.Equal(t, "down", r.post("/move", request(t, "g", g, 2)))
		assert.Equal(t, http.StatusBadRequest, r.send("POST", "/move", strings.Replace(request(t, "g", g, 2), "100", "101", 1)).Code)

		g, _ = g.Step(snake.Left, snake.Up, snake.Down)
		r.post("/move", request(t, "g", g, 2))
		// The official CLI counts one turn too many in /end.
		g, _ = g.Step(snake.Left, snake.Left, snake.Right)
		r.post("/end", strings.Replace(request(t, "g", g, 2), `"turn":2`, `"turn":3`, 1))
		r.post("/end", request(t, "g", g, 2))

		require.Len(t, r.spies, 1)
		require.Equal(t, "start move move end", r.spies[0].methods())
		calls := r.spies[0].seen()
		for _, c := range calls {
			assert.Equal(t, 2, c.me)
			assert.Equal(t, 3, c.game.Snakes())
		}
		assert.Equal(t, snake.HitWall, calls[2].game.Snake(0).Cause())
		assert.Equal(t, snake.HitWall, calls[3].game.Snake(2).Cause())
		winner, _ := calls[3].game.Winner()
		assert.Equal(t, 1, winner)
		assert.Empty(t, r.log.String())
	})
}

func TestHandlerBots(t *testing.T) {
	timed(t, "start was missed", func(t *testing.T) {
		r := newRig(t, battlesnake.Info{}, always(snake.Down))
		assert.Equal(t, "down", r.post("/move", sample(t)))
		r.post("/start", sample(t))
		r.post("/end", sample(t))
		require.Len(t, r.spies, 1)
		assert.Equal(t, "start move end", r.spies[0].methods())
	})
	timed(t, "games and snakes think side by side", func(t *testing.T) {
		r := newRig(t, battlesnake.Info{}, func(ctx context.Context, g arena.Game, me int) snake.Direction {
			<-ctx.Done()
			return snake.Up + snake.Direction(me)
		})
		g, start := newGame(t, 4), time.Now()
		var all sync.WaitGroup
		for n := range 12 {
			body := request(t, fmt.Sprint(n/4), g, n%4)
			all.Go(func() { assert.Equal(t, (snake.Up + snake.Direction(n%4)).String(), r.post("/move", body)) })
		}
		all.Wait()
		assert.Len(t, r.spies, 12)
		assert.Equal(t, 400*time.Millisecond, time.Since(start))
	})
	timed(t, "another game under the same ids", func(t *testing.T) {
		r := newRig(t, battlesnake.Info{}, nil)
		r.post("/move", sample(t))
		r.post("/move", sample(t, `"name": "standard"`, `"name": "wrapped"`))
		r.post("/move", sample(t, `"id": "a"`, `"id": "c"`))
		r.post("/start", sample(t, `"id": "a"`, `"id": "c"`, `12`, `0`))
		synctest.Wait()
		require.Len(t, r.spies, 4)
		for _, s := range r.spies[:3] {
			assert.Equal(t, "start move end", s.methods())
		}
		assert.True(t, r.spies[1].seen()[1].game.Board().Wraps())
	})
	timed(t, "the winner's extra move", func(t *testing.T) {
		r := newRig(t, battlesnake.Info{}, nil)
		g := laidOut(t, cells(0, 3, 1, 3, 2, 3), cells(4, 1, 4, 2, 4, 3))
		r.post("/start", request(t, "g", g, 1))
		g, _ = g.Step()
		assert.NotEmpty(t, r.post("/move", request(t, "g", g, 1)))
		assert.Equal(t, "start", r.spies[0].methods())
	})
}

func TestHandlerForgetsGamesThatNeverEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, battlesnake.Info{}, nil)
		running := func() (n int) {
			synctest.Wait()
			for _, s := range r.spies {
				n += 1 - strings.Count(s.methods(), "end")
			}
			return n
		}
		text := sample(t)
		for n := range 300 {
			r.post("/start", strings.Replace(text, "game-1", fmt.Sprint(n), 1))
			time.Sleep(time.Second)
			r.post("/move", strings.Replace(text, "game-1", "0", 1))
		}
		assert.Equal(t, 256, running())
		assert.NotContains(t, r.spies[0].methods(), "end", "a game that is still heard from stays")
		assert.Equal(t, "start end", r.spies[1].methods())

		time.Sleep(11 * time.Minute)
		r.post("/move", strings.Replace(text, "game-1", "0", 1))
		assert.Equal(t, 1, running())
		assert.Len(t, r.spies, 300)
	})
}

func TestHandlerHoldsFewerLargeGames(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, battlesnake.Info{}, nil)
		for n := range 34 {
			r.post("/start", sample(t, "game-1", fmt.Sprint(n), `"width": 5`, `"width": 256`, `"height": 4`, `"height": 256`))
			time.Sleep(time.Second)
		}
		for n, s := range r.spies {
			assert.Equal(t, n < 2, s.methods() == "start end", n)
		}
	})
}

// listingTheDead returns a request that has the dead among its snakes, as they died.
func listingTheDead(t *testing.T, g arena.Game, you int) string {
	labels := snakewire.Labels{GameID: "g"}
	r := labels.Request(g, you)
	r.Board.Snakes = nil
	for i := range g.Snakes() {
		s := labels.Request(g, i).You
		if cause := g.Snake(i).Cause(); cause != "" && cause != arena.Starved && cause != arena.HitHazard {
			s.Health = 50
		}
		r.Board.Snakes = append(r.Board.Snakes, s)
	}
	data, err := json.Marshal(r)
	require.NoError(t, err)
	return string(data)
}

func TestRequestsThatListTheDead(t *testing.T) {
	for name, opts := range rulesets {
		for seed := range uint64(3) {
			synctest.Test(t, func(t *testing.T) {
				turns := wanderings(newGame(t, 5, append(opts, arena.WithSize(7, 7), arena.WithSeed(seed))...))
				last := turns[len(turns)-2]
				me := slices.IndexFunc(last.Position().Snakes, func(s arena.Placement) bool { return s.Cause == "" })
				r, late := newRig(t, battlesnake.Info{}, nil), newRig(t, battlesnake.Info{}, nil)
				var file strings.Builder
				for n, g := range turns[:len(turns)-1] {
					text := listingTheDead(t, g, me)
					file.WriteString(text)
					r.post("/move", text)
					require.Equal(t, visible(g), visible(r.spies[0].seen()[n+1].game), "%s, seed %d", name, seed)
					assert.NotEmpty(t, late.post("/move", strings.Replace(text, `"g"`, fmt.Sprintf(`"%d"`, n), 1)))
				}
				assert.Equal(t, last.Position().Snakes, load(t, file.String()).Turns[len(turns)-2].Position().Snakes)
				r.post("/end", listingTheDead(t, turns[len(turns)-1], me))
				assert.Equal(t, visible(turns[len(turns)-1]), visible(r.spies[0].seen()[len(turns)].game))
			})
		}
	}
}

func TestEndWithNullSnakes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, battlesnake.Info{}, nil)
		g := laidOut(t, cells(2, 3, 1, 3, 0, 3), cells(4, 3, 5, 3, 6, 3))
		r.post("/start", request(t, "g", g, 0))
		g, _ = g.Step()
		r.post("/end", strings.Replace(request(t, "g", g, 0), `"snakes":[]`, `"snakes":null`, 1))
		require.Equal(t, "start end", r.spies[0].methods())
		assert.True(t, g.Reseed(0).Equal(r.spies[0].seen()[1].game))
	})
}

func TestHandlerMargin(t *testing.T) {
	const ms = time.Millisecond
	for _, c := range []struct {
		timeout             string
		margin, think, wait time.Duration
	}{
		{"500", 0, 400 * ms, 450 * ms},
		{"0", 0, 400 * ms, 450 * ms},
		{"50", -ms, 40 * ms, 45 * ms},
		{"500", 200 * ms, 300 * ms, 400 * ms},
		{"100", time.Hour, 10 * ms, 55 * ms},
		{"2000000000", 0, 48 * time.Second, 54 * time.Second},
	} {
		timed(t, fmt.Sprint(c.timeout, c.margin), func(t *testing.T) {
			release := make(chan struct{})
			defer close(release)
			r := newRig(t, battlesnake.Info{Margin: c.margin}, func(context.Context, arena.Game, int) snake.Direction {
				<-release
				return snake.Up
			})
			start := time.Now()
			r.post("/move", sample(t, "500", c.timeout))
			assert.Equal(t, c.wait, time.Since(start))
			assert.Equal(t, c.think, r.spies[0].seen()[1].left)
		})
	}
}

// In the sample, only right is safe.
func TestHandlerMovesForABotThatCannot(t *testing.T) {
	crash := func(context.Context, arena.Game, int) snake.Direction { panic("oops") }
	for want, newBot := range map[string]func() arena.Bot{
		"moved right after the bot's panic: oops": func() arena.Bot { return arena.BotFunc(crash) },
		"panic: no bot":       func() arena.Bot { panic("no bot") },
		"newBot returned nil": func() arena.Bot { return nil },
		"nil pointer":         func() arena.Bot { return (*spy)(nil) },
		"Start failed":        func() arena.Bot { return &spy{move: crash, startErr: errors.New("no")} },
		"was late":            func() arena.Bot { time.Sleep(2 * time.Second); return &spy{} },
	} {
		timed(t, want, func(t *testing.T) {
			r := newRig(t, battlesnake.Info{}, nil)
			r.handler = battlesnake.Handler(battlesnake.Info{}, newBot)
			r.post("/start", sample(t))
			assert.Equal(t, "right", r.post("/move", sample(t)))
			assert.Equal(t, "right", r.post("/move", sample(t)))
			r.post("/end", sample(t))
			time.Sleep(time.Minute)
			synctest.Wait()
			assert.Contains(t, r.log.String(), `game "game-1", turn 12: `)
			assert.Contains(t, r.log.String(), want)
		})
	}

	timed(t, "a late bot gets one call at a time", func(t *testing.T) {
		r := newRig(t, battlesnake.Info{}, func(_ context.Context, g arena.Game, _ int) snake.Direction {
			if g.Steps() != 14 {
				time.Sleep(time.Second)
			}
			return snake.Down
		})
		assert.Equal(t, "right", r.post("/move", sample(t)))
		assert.Equal(t, "right", r.post("/move", sample(t, "12", "13")))
		assert.Equal(t, "down", r.post("/move", sample(t, "12", "14")))
		assert.Equal(t, "right", r.post("/move", sample(t, "12", "15")))
		r.post("/end", sample(t, "12", "16"))
		assert.Equal(t, "start move move move", r.spies[0].methods())
		time.Sleep(time.Second)
		assert.Equal(t, "start move move move end", r.spies[0].methods())
	})

	timed(t, "the server's move avoids hazards", func(t *testing.T) {
		r := newRig(t, battlesnake.Info{}, crash)
		assert.Equal(t, "up", r.post("/move", sample(t, `"you": {"id": "b"`, `"you": {"id": "a"`, `"hazards": [`, `"hazards": [{"x": 3, "y": 0},`)))
	})
}

func TestHandlerSpellsOutStraight(t *testing.T) {
	for _, dir := range []snake.Direction{snake.Straight, 99} {
		timed(t, fmt.Sprint(int(dir)), func(t *testing.T) {
			assert.Equal(t, "up", newRig(t, battlesnake.Info{}, always(dir)).post("/move", sample(t)))
		})
	}
}
