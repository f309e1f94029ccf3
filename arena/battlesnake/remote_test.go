package battlesnake_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/arena/battlesnake"
)

func listen(t *testing.T, h http.Handler) string {
	server := httptest.NewServer(h)
	t.Cleanup(server.Close)
	return server.URL
}

func reply(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		io.Copy(io.Discard, r.Body)
		w.WriteHeader(status)
		io.WriteString(w, body)
	}
}

func lastErr(bot arena.Bot) error { return bot.(interface{ Err() error }).Err() }

// A game over HTTP must be the game that the same bots play in one process, and
// each bot must see the same positions.
func TestRemoteAgainstHandler(t *testing.T) {
	for name, opts := range rulesets {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, battlesnake.Info{}, wander)
			url := listen(t, http.StripPrefix("/a/b", r.handler)) + "/a/b/"
			g := newGame(t, 3, append(opts, arena.WithSize(7, 7))...)
			bots := []arena.Bot{battlesnake.Remote(url), battlesnake.Remote(url), battlesnake.Remote(url)}
			replay, err := arena.Play(t.Context(), g, arena.Match{Bots: bots, Limit: time.Minute})
			require.NoError(t, err)

			turns := wanderings(g)
			assert.True(t, replay.End().Equal(turns[len(turns)-1]))
			require.Len(t, r.spies, 3)
			for i, s := range r.spies {
				assert.Regexp(t, "^start( move)+ end$", s.methods())
				for _, c := range s.seen() {
					assert.Equal(t, i, c.me)
					assert.Equal(t, visible(turns[c.game.Steps()]), visible(c.game))
				}
			}
		})
	}
}

func TestRemoteRequests(t *testing.T) {
	got := make(chan [2]string, 10)
	url := listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		got <- [2]string{fmt.Sprintln(r.Method, r.URL, r.Header.Get("Content-Type")), string(body)}
		io.WriteString(w, `{"apiversion": "1", "move": "left", "shout": "hi"}`)
	}))
	g := laidOut(t, cells(0, 1, 0, 2, 0, 2), cells(5, 6))
	_, err := arena.Play(t.Context(), g, arena.Match{Bots: []arena.Bot{battlesnake.Remote(url + "/x?k=v"), always(snake.Up)}, Limit: time.Minute})
	require.NoError(t, err)

	require.Len(t, got, 4)
	info, start, move, end := <-got, <-got, <-got, <-got
	assert.Equal(t, "GET /x?k=v \nPOST /x/start?k=v application/json\nPOST /x/move?k=v application/json\nPOST /x/end?k=v application/json\n",
		info[0]+start[0]+move[0]+end[0])
	var sent struct{ Game struct{ ID string } }
	require.NoError(t, json.Unmarshal([]byte(start[1]), &sent))
	require.NotEmpty(t, sent.Game.ID)

	const rest = `"latency": "0", "health": 100, "shout": "", "squad": "", "customizations": {"color": "#888888", "head": "default", "tail": "default"}`
	const you = `{"id": "snake-0", "name": "snake-0", "body": [{"x":0,"y":5}, {"x":0,"y":4}, {"x":0,"y":4}], "head": {"x":0,"y":5}, "length": 3, ` + rest + `}`
	assert.JSONEq(t, `{
		"game": {"id": "`+sent.Game.ID+`", "map": "standard", "timeout": 60000, "source": "custom",
			"ruleset": {"name": "standard", "version": "arena", "settings": {
				"foodSpawnChance": 0, "minimumFood": 0, "hazardDamagePerTurn": 14, "hazardMap": "", "hazardMapAuthor": "",
				"royale": {"shrinkEveryNTurns": 25},
				"squad": {"allowBodyCollisions": false, "sharedElimination": false, "sharedHealth": false, "sharedLength": false}}}},
		"turn": 0,
		"board": {"width": 7, "height": 7, "food": [], "hazards": [], "snakes": [`+you+`,
			{"id": "snake-1", "name": "snake-1", "body": [{"x":5,"y":0}], "head": {"x":5,"y":0}, "length": 1, `+rest+`}]},
		"you": `+you+`}`, start[1])
	assert.Equal(t, start[1], move[1])
	assert.Contains(t, end[1], `"body":[{"x":-1,"y":5},{"x":0,"y":5},{"x":0,"y":4}]`, "a dead snake is shown after its last move")
	assert.Contains(t, end[1], sent.Game.ID)
}

func TestRemoteRepeatsTheLastMove(t *testing.T) {
	first := laidOut(t, cells(3, 3, 3, 3, 3, 3))
	second, _ := first.Step(snake.Left)
	for want, h := range map[string]http.HandlerFunc{
		"status 500":      reply(500, `{"move": "down"}`),
		"status 201":      reply(201, `{"move": "down"}`),
		`JSON: ""`:        reply(200, ``),
		`JSON: "down"`:    reply(200, `down`),
		`move "" is`:      reply(200, `{}`),
		`move "Down" is`:  reply(200, `{"move": "Down"}`),
		`move "straight"`: reply(200, `{"move": "straight"}`),
		"larger than":     reply(200, `{"move": "down"}`+strings.Repeat(" ", 1<<20)),
		"POST":            func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
	} {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		bot := battlesnake.Remote(listen(t, h))
		assert.Equal(t, snake.Up, bot.Move(ctx, first, 0), want)
		assert.Equal(t, snake.Left, bot.Move(ctx, second, 0), want)
		assert.ErrorContains(t, lastErr(bot), want)
		cancel()
	}
}

func TestRemoteGivesUpAtTheDeadline(t *testing.T) {
	release := make(chan struct{})
	bot := battlesnake.Remote(listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		<-release
		reply(200, `{"move": "down"}`)(w, r)
	})))
	g := newGame(t, 1)
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	assert.Equal(t, snake.Up, bot.Move(ctx, g, 0))
	assert.ErrorIs(t, lastErr(bot), context.DeadlineExceeded)

	close(release)
	ctx, cancel = context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	assert.Equal(t, snake.Down, bot.Move(ctx, g, 0), "being late does not disqualify")
	assert.NoError(t, lastErr(bot))
}

func TestRemoteStart(t *testing.T) {
	start := func(url string, g arena.Game) error {
		return battlesnake.Remote(url).(arena.Watcher).Start(t.Context(), g, 0)
	}
	g := newGame(t, 2)
	onlyInfo := http.NewServeMux()
	onlyInfo.Handle("GET /{$}", reply(200, `{"apiversion": "1"}`))
	url := listen(t, onlyInfo)
	assert.NoError(t, start(url, g), "the answer to /start is ignored")
	assert.ErrorContains(t, start(url, walledGame(t)), "walls or portals")
	assert.ErrorIs(t, start(url, arena.Game{}), snake.ErrInvalid)
	assert.ErrorContains(t, start(url+"/other", g), "status 404")
	assert.ErrorContains(t, start(listen(t, reply(200, "<html>")), g), "not Battlesnake's JSON")
	for _, wrong := range []string{"", "127.0.0.1:8000", "localhost:8000", "file:///x", "http://"} {
		assert.ErrorContains(t, start(wrong, g), "is not a URL", wrong)
	}

	dead := httptest.NewServer(nil)
	dead.Close()
	err := start(strings.Replace(dead.URL, "//", "//me:secret@", 1), g)
	require.ErrorContains(t, err, strings.TrimPrefix(dead.URL, "http://"))
	assert.NotContains(t, err.Error(), "secret")
}

func TestRemoteKeepsItsConnectionsAndItsSlash(t *testing.T) {
	if runtime.GOARCH == "wasm" {
		t.Skip("bots are asked one by one there")
	}
	const snakes, turns = 6, 20
	var connections atomic.Int32
	var together [turns]sync.WaitGroup
	for n := range together {
		together[n].Add(snakes)
	}
	routes := http.NewServeMux()
	routes.Handle("GET /bot/{$}", reply(200, `{}`))
	routes.Handle("GET /bot", reply(404, ``))
	routes.HandleFunc("POST /bot/move", func(w http.ResponseWriter, r *http.Request) {
		var request struct{ Turn int }
		json.NewDecoder(r.Body).Decode(&request)
		together[request.Turn].Done()
		together[request.Turn].Wait()
		reply(200, `{"move": "up"}`)(w, r)
	})
	server := httptest.NewUnstartedServer(routes)
	server.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			connections.Add(1)
		}
	}
	server.Start()
	defer server.Close()

	var bots []arena.Bot
	var p arena.Position
	for x := range snakes {
		bots = append(bots, battlesnake.Remote(server.URL+"/bot/"))
		p.Snakes = append(p.Snakes, arena.Placement{Body: cells(x, 0)})
	}
	g := newGame(t, snakes, arena.WithWrap(true), arena.WithFood(0, 0), arena.WithPosition(p))
	replay, err := arena.Play(t.Context(), g, arena.Match{Bots: bots, Limit: time.Minute, MaxTurns: turns})
	require.NoError(t, err)
	assert.Len(t, replay.Moves, turns)
	assert.Less(t, connections.Load(), int32(4*snakes))
}

func TestRemoteTakesAnyIndex(t *testing.T) {
	bot := battlesnake.Remote(listen(t, reply(200, `{"move": "down"}`)))
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	for _, me := range []int{-1, 2} {
		assert.Equal(t, snake.Down, bot.Move(ctx, newGame(t, 2), me))
	}
	bot.Move(ctx, arena.Game{}, 0)
	assert.ErrorIs(t, lastErr(bot), snake.ErrInvalid)
}
