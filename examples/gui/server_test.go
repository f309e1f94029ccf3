//go:build !js

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"image/gif"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/snake/internal/scores"
	"example.com/snake/internal/setup"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const lane = "name: <b>Lane\x1b\napples: 0\nspeed: 5ms\n>*.*.\n....#\n"

func testServer(t testing.TB, args ...string) *server {
	flags := setup.NewFlags("gui", setup.Stock())
	require.NoError(t, flags.Read(args, io.Discard))
	s, err := newServer(flags, scores.At(filepath.Join(t.TempDir(), "scores.json")), "")
	require.NoError(t, err)
	return s
}

func listen(t testing.TB, args ...string) string {
	web := httptest.NewServer(testServer(t, args...).handler())
	t.Cleanup(web.Close)
	return web.URL
}

// A client is a tab.
type client struct {
	testing.TB
	url    string
	body   io.Closer
	events *bufio.Scanner
	first  message
}

func request(t testing.TB, method, url, body string, header ...string) *http.Response {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	r, err := http.NewRequestWithContext(ctx, method, url, strings.NewReader(body))
	require.NoError(t, err)
	for pair := range slices.Chunk(header, 2) {
		if r.Header.Set(pair[0], pair[1]); pair[0] == "Host" {
			r.Host = pair[1]
		}
	}
	response, err := http.DefaultClient.Do(r)
	require.NoError(t, err)
	return response
}

func fetch(t testing.TB, method, url, body string, header ...string) (int, string) {
	response := request(t, method, url, body, header...)
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(text)
}

func connect(t testing.TB, url string, header ...string) *client {
	response := request(t, "POST", url+"/games", "", header...)
	require.Equal(t, http.StatusOK, response.StatusCode)
	c := &client{TB: t, body: response.Body, events: bufio.NewScanner(response.Body)}
	c.events.Buffer(nil, 4<<20)
	c.first = c.until(func(message) bool { return true })
	c.url = url + "/games/" + c.first.Hello.ID + "/"
	return c
}

func (c *client) until(done func(message) bool) message {
	for c.events.Scan() {
		if data, ok := strings.CutPrefix(c.events.Text(), "data: "); ok {
			var m message
			require.NoError(c, json.Unmarshal([]byte(data), &m))
			if done(m) {
				return m
			}
		}
	}
	c.Fatal("the stream ended:", c.events.Err())
	return message{}
}

func (c *client) post(action, body string) {
	status, text := fetch(c, "POST", c.url+action, body)
	require.Equal(c, http.StatusOK, status, text)
}

func newMatch(m message) bool { return m.Match != nil }

func inPhase(phase string) func(message) bool {
	return func(m message) bool { return m.Frame.Phase == phase }
}

func TestAGameFromUploadToReplay(t *testing.T) {
	c := connect(t, listen(t))
	assert.Equal(t, 20, c.first.Board.Width)
	c.post("open", lane)
	m := c.until(newMatch)
	assert.Equal(t, []string{"<b>Lane?", ".........#"}, []string{m.Match.FileName, m.Board.Cells})

	c.post("command", "right")
	end := c.until(func(m message) bool {
		assert.Nil(t, m.Board, "the walls were sent again")
		return m.Frame.Phase == "over"
	}).Frame
	assert.Equal(t, []any{2, 2, 1, "The snake hit a wall."}, []any{end.Score, end.Best, len(end.Top), end.News})

	_, picture := fetch(t, "GET", c.url+"replay.gif", "")
	frames, err := gif.DecodeAll(strings.NewReader(picture))
	require.NoError(t, err)
	assert.Len(t, frames.Image, 6)

	_, replay := fetch(t, "GET", c.url+"replay.json", "")
	c.post("open", "\ufeff"+replay)
	assert.Equal(t, 5, *c.until(newMatch).Match.ReplayMoves)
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
		{"setup", `{"level": "server.go"}`, 400, "not built in"},
		{"setup", `{"level": "` + strings.Repeat("x", maxRequest), 413, "limit"},
		{"command", "fly", 400, "unknown command"},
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
	c.until(func(m message) bool {
		assert.Nil(t, m.Match)
		return m.Frame.Heading == "U"
	})
}

func TestOtherSitesAreRefused(t *testing.T) {
	url := listen(t)
	for _, header := range [][]string{{"Host", "other.example"}, {"Host", "localhost.example:80"}, {"Sec-Fetch-Site", "cross-site"}, {"Origin", "http://other.example"}} {
		status, _ := fetch(t, "POST", url+"/games", "", header...)
		assert.Equal(t, http.StatusForbidden, status, header)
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
		status, _ := fetch(t, "POST", c.url+"command", "pause")
		return status == http.StatusNotFound
	}, 20*time.Second, 5*time.Millisecond)
	connect(t, url)
}

// A stuckWriter is a tab that has stopped reading.
type stuckWriter struct {
	*httptest.ResponseRecorder
	stuck, release chan struct{}
}

func (w stuckWriter) Write([]byte) (int, error) {
	close(w.stuck)
	<-w.release
	return 0, io.ErrClosedPipe
}

func TestASlowTabHoldsUpNoOther(t *testing.T) {
	s := testServer(t, "-speed", "1ms")
	web := httptest.NewServer(s.handler())
	t.Cleanup(web.Close)
	w := stuckWriter{httptest.NewRecorder(), make(chan struct{}), make(chan struct{})}
	var group sync.WaitGroup
	group.Go(func() { s.stream(w, httptest.NewRequest("POST", "/games", nil)) })
	<-w.stuck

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
	handler, stopped := testServer(t).handler(), make(chan error)
	go func() { stopped <- serve(ctx, listener, handler) }()
	c := connect(t, "http://"+listener.Addr().String())
	stop()
	assert.NoError(t, <-stopped)
	for c.events.Scan() {
	}
	assert.NoError(t, c.events.Err())
}

// BenchmarkFiftyGames runs 50 games for 100 ticks of 60ms each. Lateness is when
// a frame arrives, against a steady beat that passes through the earliest one.
// Each client also posts a command every fifth tick, and times its answering frame.
func BenchmarkFiftyGames(b *testing.B) {
	const tick = 60 * time.Millisecond
	url := listen(b, "-wrap", "-growth", "0", "-speed", tick.String())
	var mu sync.Mutex
	var lateness, response []time.Duration
	play := func() {
		c := connect(b, url)
		defer c.body.Close()
		var offsets, waits []time.Duration
		start := time.Now()
		c.post("command", "right")
		for move := 1; move <= 100; move++ {
			shown := c.until(func(m message) bool { return m.Frame.Moves >= move }).Frame.Moves
			offsets = append(offsets, time.Since(start)-time.Duration(shown)*tick)
			if move%5 == 0 {
				sent := time.Now()
				c.post("command", "right")
				c.until(func(message) bool { return true })
				waits = append(waits, time.Since(sent))
			}
		}
		mu.Lock()
		defer mu.Unlock()
		response = append(response, waits...)
		for _, offset := range offsets {
			lateness = append(lateness, offset-slices.Min(offsets))
		}
	}
	for b.Loop() {
		var group sync.WaitGroup
		for range 50 {
			group.Go(play)
		}
		group.Wait()
	}
	for name, times := range map[string][]time.Duration{"late": lateness, "command": response} {
		slices.Sort(times)
		for unit, i := range map[string]int{"-p50-ms": len(times) / 2, "-p99-ms": len(times) * 99 / 100, "-max-ms": len(times) - 1} {
			b.ReportMetric(times[i].Seconds()*1000, name+unit)
		}
	}
}
