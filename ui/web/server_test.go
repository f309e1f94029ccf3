//go:build !js

package web

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"image/gif"
	"io"
	"mime"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/snake"
	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
	"example.com/snake/render"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const lane = "name: <b>Lane\x1b\napples: 0\nspeed: 5ms\n>*.*.\n....#\n"

func testServer(t testing.TB, args ...string) *server {
	return serverOf(t, ui.App{}, scores.In(scores.File(filepath.Join(t.TempDir(), "scores.json"))), args...)
}

func serverOf(t testing.TB, app ui.App, store *scores.Store, args ...string) *server {
	return newServer(pageOf(t, app), setupOf(t, app, args...), match.Records{Scores: store})
}

func pageOf(t testing.TB, app ui.App) page {
	p, err := newPage(app)
	require.NoError(t, err)
	return p
}

func setupOf(t testing.TB, app ui.App, args ...string) setup.Choice {
	checked, err := setup.NewApp(app)
	require.NoError(t, err)
	flags := setup.NewFlags("gui", checked)
	flags.AddArena()
	require.NoError(t, flags.Read(args, io.Discard))
	first, err := flags.Check()
	require.NoError(t, err)
	return first
}

func listen(t testing.TB, args ...string) string { return host(t, onlyAt("", testServer(t, args...))) }

func host(t testing.TB, handler http.Handler) string {
	web := httptest.NewServer(handler)
	t.Cleanup(web.Close)
	return web.URL
}

// A client is a page, alone or in a room.
type client struct {
	testing.TB
	url    string
	body   io.Closer
	events *bufio.Scanner
	first  seen
	fields map[string]any // of the frame, so far
	bytes  int
}

// seen is a whole frame, and those of its fields that came whole with the last event.
type seen struct {
	frame
	Frame frame
	End   ending
}

func ask(t testing.TB, method, url, body string, header ...string) *http.Response {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	r, err := http.NewRequestWithContext(ctx, method, url, strings.NewReader(body))
	require.NoError(t, err)
	for pair := range slices.Chunk(header, 2) {
		r.Header.Set(pair[0], pair[1])
		if pair[0] == "Host" {
			r.Host = pair[1]
		}
	}
	response, err := http.DefaultClient.Do(r)
	require.NoError(t, err)
	return response
}

func fetch(t testing.TB, method, url, body string, header ...string) (int, string) {
	response := ask(t, method, url, body, header...)
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(text)
}

func connect(t testing.TB, url string, header ...string) *client {
	return follow(t, url+"/games", "", header...)
}

// follow opens a stream.
func follow(t testing.TB, url, body string, header ...string) *client {
	response := ask(t, "POST", url, body, header...)
	require.Equal(t, http.StatusOK, response.StatusCode)
	c := &client{TB: t, body: response.Body, events: bufio.NewScanner(response.Body), fields: map[string]any{}}
	c.events.Buffer(nil, 4<<20)
	c.first = c.until(func(seen) bool { return true })
	home, _, _ := strings.Cut(url, "?")
	c.url = home + "/" + c.first.Hello.ID + "/"
	return c
}

// next returns the text of an event, or false once the stream has ended.
func (c *client) next() ([]byte, bool) {
	for c.events.Scan() {
		c.bytes += len(c.events.Bytes()) + 1
		if data, ok := strings.CutPrefix(c.events.Text(), "data: "); ok {
			return []byte(data), true
		}
	}
	return nil, false
}

func (c *client) until(done func(seen) bool) seen {
	for {
		event, ok := c.next()
		require.True(c, ok, "the stream ended: %v", c.events.Err())
		var m seen
		var changed map[string]any
		require.NoError(c, json.Unmarshal(event, &changed))
		if changed["ended"] != nil {
			require.NoError(c, json.Unmarshal(event, &m.End))
		} else {
			require.NoError(c, json.Unmarshal(event, &m.frame))
			delete(changed, "hello") // To decode it again at each frame would hold up the benchmarks' clients.
			applyChanges(c.fields, changed)
		}
		whole, _ := json.Marshal(c.fields)
		require.NoError(c, json.Unmarshal(whole, &m.Frame))
		if done(m) {
			return m
		}
	}
}

func (c *client) post(action, body string) {
	status, text := fetch(c, "POST", c.url+action, body)
	require.Equal(c, http.StatusOK, status, text)
}

func newMatch(m seen) bool { return m.Match != nil }

func inPhase(phase string) func(seen) bool {
	return func(m seen) bool { return m.Frame.Phase == phase }
}

func TestAGameFromUploadToReplay(t *testing.T) {
	c := connect(t, listen(t))
	assert.Equal(t, 20, c.first.Board.Width)
	c.post("open", lane)
	m := c.until(newMatch)
	assert.Equal(t, []string{"<b>Lane?", ".........#"}, []string{m.Match.FileName, m.Board.Cells})

	c.post("command", "right")
	end := c.until(func(m seen) bool {
		assert.Nil(t, m.Board, "the walls were sent again")
		return m.Frame.Phase == "over"
	}).Frame
	assert.Equal(t, []any{2, 2, 1, "The snake hit a wall."}, []any{end.Score, end.Best, len(end.Top), end.Ending})

	_, picture := fetch(t, "GET", c.url+"replay.gif", "")
	frames, err := gif.DecodeAll(strings.NewReader(picture))
	require.NoError(t, err)
	assert.Len(t, frames.Image, 6)

	_, picture = fetch(t, "GET", c.url+"replay.gif?dark", "")
	dark, err := gif.Decode(strings.NewReader(picture))
	require.NoError(t, err)
	assert.Equal(t, render.Light().Checker, frames.Image[0].At(1, frames.Config.Height-1))
	assert.Equal(t, render.Dark().Checker, dark.At(1, frames.Config.Height-1))

	_, replay := fetch(t, "GET", c.url+"replay.json", "")
	c.post("open", "\ufeff"+replay)
	assert.Equal(t, 5, c.until(newMatch).Frame.TotalMoves)
	c.post("jump", "2")
	assert.Equal(t, 1, c.until(inPhase("paused")).Frame.Score)

	c.post("setup", `{"level": "", "keys": {"modes": "twin"}, "bot": "greedy"}`)
	assert.Equal(t, []string{"twin"}, c.until(newMatch).Match.Modes)
}

// A pipe can be read only once.
func TestALevelFromAPipe(t *testing.T) {
	r, w, err := os.Pipe()
	require.NoError(t, err)
	defer r.Close()
	_, err = w.WriteString(lane)
	require.NoError(t, err)
	require.NoError(t, w.Close())
	path := fmt.Sprint("/dev/fd/", r.Fd())
	if _, err := os.Stat(path); err != nil {
		t.Skip("this system has no path for a pipe")
	}
	first := connect(t, listen(t, "-level", path, "-growth", "4")).first
	assert.Equal(t, []any{".........#", 4}, []any{first.Board.Cells, first.Match.Growth})
}

func TestABotsScoreIsNotRecorded(t *testing.T) {
	c := connect(t, listen(t, "-bot", "perfect", "-size", "4x4", "-speed", "1ms"))
	end := c.until(inPhase("over")).Frame
	assert.Equal(t, []any{true, 13, 0, 0}, []any{end.Won, end.Score, end.Best, len(end.Top)})
}

func TestRefusalsKeepTheGame(t *testing.T) {
	c := connect(t, listen(t, "-wrap"))
	for _, r := range []struct {
		action, body string
		status       int
		want         string
	}{
		{"setup", `{"level": "classic", "keys": {"growth": "x"}}`, 400, `"field":"growth"`},
		{"setup", `{"level": "classic", "seed": "x"}`, 400, `"field":"seed"`},
		{"setup", `{"level": "rooms", "bot": "perfect"}`, 400, `"field":"bot"`},
		{"setup", `{"level": "server.go"}`, 400, `"field":"level"`},
		{"setup", `{"level": "` + strings.Repeat("x", maxRequest), 413, "limit"},
		{"command", "fly", 400, "unknown command"},
		{"turns", "up", 400, "do not match"},
		{"jump", "x", 400, "not the number"},
		{"open", "colour: red", 400, "line 1, column 1"},
		{"open", "{", 400, "cut short"},
		{"open", strings.Repeat(" ", maxUpload+1), 413, "limit"},
	} {
		status, text := fetch(t, "POST", c.url+r.action, r.body)
		assert.Equal(t, r.status, status)
		assert.Contains(t, text, r.want)
	}
	c.post("command", "up")
	c.until(func(m seen) bool {
		assert.Nil(t, m.Match)
		return m.Frame.Drawing.Snakes[0].Facing == point{0, -1}
	})
}

func TestOtherSitesAreRefused(t *testing.T) {
	url := listen(t)
	for _, header := range [][]string{{"Host", "other.example"}, {"Host", "localhost.example:80"}, {"Sec-Fetch-Site", "cross-site"}, {"Origin", "http://other.example"}} {
		status, text := fetch(t, "POST", url+"/games", "", header...)
		assert.Equal(t, http.StatusForbidden, status, header)
		assert.Contains(t, text, `{"error":`)
	}
	for host, want := range map[string]int{"other.example": 403, "localhost:1": 200, "[::1]:1": 200} {
		status, _ := fetch(t, "GET", url, "", "Host", host)
		assert.Equal(t, want, status, host)
	}
}

func TestGamesAreCappedAndFreed(t *testing.T) {
	url := listen(t)
	var c *client
	for i := range maxGames {
		if i < maxTabsInBrowser {
			c = connect(t, url, "Cookie", browserCookie+"=a")
			continue
		}
		if i == maxTabsInBrowser {
			_, text := fetch(t, "POST", url+"/games", "", "Cookie", browserCookie+"=a")
			assert.Contains(t, text, "close a tab")
		}
		connect(t, url)
	}
	status, text := fetch(t, "POST", url+"/games", "")
	assert.Equal(t, http.StatusServiceUnavailable, status)
	assert.Contains(t, text, "limit of 64")

	c.body.Close()
	require.Eventually(t, func() bool {
		return ask(t, "POST", url+"/games", "").StatusCode == http.StatusOK
	}, 20*time.Second, 5*time.Millisecond)
	status, _ = fetch(t, "POST", c.url+"command", "pause")
	assert.Equal(t, http.StatusNotFound, status, "the game that waited for its page has made way")
}

// A stuckWriter is a tab that has stopped reading.
type stuckWriter struct {
	*httptest.ResponseRecorder
	stuck   func()
	release chan struct{}
}

func (w stuckWriter) Write([]byte) (int, error) {
	w.stuck()
	<-w.release
	return 0, io.ErrClosedPipe
}

func TestASlowTabHoldsUpNoOther(t *testing.T) {
	s := testServer(t, "-speed", "1ms")
	web := httptest.NewServer(s)
	t.Cleanup(web.Close)
	stuck := make(chan struct{})
	w := stuckWriter{httptest.NewRecorder(), sync.OnceFunc(func() { close(stuck) }), make(chan struct{})}
	var group sync.WaitGroup
	group.Go(func() { s.play(w, httptest.NewRequest("POST", "/games", nil)) })
	<-stuck

	c := connect(t, web.URL)
	c.post("command", "up")
	assert.True(t, c.until(inPhase("over")).Frame.Dead)
	close(w.release)
	group.Wait()
}

func TestStoppingEndsTheStreams(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	ctx, stop := context.WithCancel(t.Context())
	handler, stopped := testServer(t), make(chan error)
	go func() { stopped <- serve(ctx, listener, handler) }()
	c := connect(t, "http://"+listener.Addr().String())
	stop()
	assert.NoError(t, <-stopped)
	for c.events.Scan() {
	}
	assert.NoError(t, c.events.Err())
}

func TestEveryRefusalIsJSON(t *testing.T) {
	url := listen(t)
	c := connect(t, url)
	for _, r := range []struct {
		method, url string
		status      int
	}{
		{"GET", url + "/nothing", 404}, {"GET", url + "/games", 404}, {"GET", url + "/games/x/replay.json", 404},
		{"POST", url + "/games/x/command", 404}, {"POST", url + "/", 405}, {"DELETE", c.url + "command", 405},
		{"POST", c.url + "replay.gif", 405}, {"POST", c.url + "setup", 400},
	} {
		response := ask(t, r.method, r.url, "")
		var body refusal
		assert.NoError(t, json.NewDecoder(response.Body).Decode(&body), r)
		response.Body.Close()
		assert.NotEmpty(t, body.Error, r)
		assert.Equal(t, []any{r.status, "application/json"}, []any{response.StatusCode, response.Header.Get("Content-Type")}, r)
	}
}

func TestContentTypesDoNotComeFromTheSystem(t *testing.T) {
	require.NoError(t, mime.AddExtensionType(".js", "text/plain"))
	url := listen(t)
	for name := range pageOf(t, ui.App{}).files("", "") {
		response := ask(t, "GET", url+"/"+name, "")
		response.Body.Close()
		assert.Regexp(t, `^text/(html|css|javascript);|^image/svg`, response.Header.Get("Content-Type"), name)
	}
}

func TestHandlerUnderAPrefixAtAnyHost(t *testing.T) {
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	handler, err := Handler(ui.App{Title: "<b>Eels</b>"})
	require.NoError(t, err)
	for _, prefix := range []string{"/fun/eels", "/fun/eels/"} {
		url := host(t, http.StripPrefix(prefix, handler)) + "/fun/eels"
		_, text := fetch(t, "GET", url+"/", "", "Host", "games.example")
		assert.Contains(t, text, "<title>&lt;b&gt;Eels&lt;/b&gt;</title>")

		c := connect(t, url, "Host", "games.example", "Origin", "https://games.example")
		c.post("command", "up")
		c.until(inPhase("running"))
		status, _ := fetch(t, "POST", c.url+"command", "left", "Host", "games.example", "Origin", "https://other.example")
		assert.Equal(t, http.StatusForbidden, status)
	}

	response := ask(t, "GET", host(t, http.StripPrefix("/fun/eels", handler))+"/fun/eels?seed=4", "")
	response.Body.Close()
	assert.Equal(t, "/fun/eels/?seed=4", response.Request.URL.RequestURI())

	_, err = Handler(ui.App{Bots: []ui.Bot{{Name: "idle"}}})
	assert.ErrorContains(t, err, "Bots[0].New")
}

func TestAQuietStreamHasAHeartbeat(t *testing.T) {
	c := connect(t, listen(t))
	for c.events.Scan() && c.events.Text() != ":" {
	}
	assert.Equal(t, ":", c.events.Text())
}

// turnIn returns the channel that is full during the tab's heavy job.
func (c *client) turnIn(s *server) chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.games[c.first.Hello.ID].fileTurn
}

// TestHeavyJobsAreCappedAndStopWithTheirRequest holds up the jobs inside a rule.
func TestHeavyJobsAreCappedAndStopWithTheirRequest(t *testing.T) {
	const moves = 100_000
	var steps atomic.Int64
	var crawling atomic.Bool
	crawl := snake.Rule{Name: "crawl", Step: func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		if crawling.Load() {
			steps.Add(1)
			time.Sleep(time.Millisecond)
		}
		return next(g, dir)
	}}
	start, err := snake.New(snake.WithWrap(true), snake.WithAppleCount(0), snake.WithRules(crawl))
	require.NoError(t, err)
	var replay strings.Builder
	require.NoError(t, snake.Replay{Start: start, Moves: make([]snake.Direction, moves)}.Save(&replay))

	s := serverOf(t, ui.App{Modes: []ui.Mode{{Rule: crawl}}}, scores.In(scores.File(filepath.Join(t.TempDir(), "scores.json"))))
	c := connect(t, host(t, s))
	c.post("open", replay.String())
	c.post("command", "pause")
	crawling.Store(true)
	turn := c.turnIn(s)

	for _, job := range [][3]string{{"GET", "replay.gif", ""}, {"POST", "open", replay.String()}} {
		steps.Store(0)
		ctx, drop := context.WithCancel(t.Context())
		var clients sync.WaitGroup
		for range 3 {
			r, err := http.NewRequestWithContext(ctx, job[0], c.url+job[1], strings.NewReader(job[2]))
			require.NoError(t, err)
			clients.Go(func() {
				if response, err := http.DefaultClient.Do(r); err == nil {
					response.Body.Close()
				}
			})
		}
		require.Eventually(t, func() bool { return len(turn) == 1 && steps.Load() > 0 }, time.Minute, time.Millisecond)
		c.post("command", "pause") // light requests do not queue
		drop()
		clients.Wait()
		require.Eventually(t, func() bool { return len(turn) == 0 }, time.Minute, time.Millisecond, job[1])
		assert.Less(t, steps.Load(), int64(moves/2), job[1])
	}
}

func TestAHeavyJobIsRefusedWhenItGetsNoTurn(t *testing.T) {
	s := testServer(t)
	c := connect(t, host(t, s))
	c.turnIn(s) <- struct{}{}
	ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
	defer cancel()
	answer := httptest.NewRecorder()
	s.ServeHTTP(answer, httptest.NewRequestWithContext(ctx, "GET", c.url+"replay.gif", nil))
	assert.Equal(t, http.StatusServiceUnavailable, answer.Code)
	assert.Contains(t, answer.Body.String(), "busy")
}
