//go:build !js

package web

import (
	"compress/gzip"
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/snake/internal/app/room"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// proxyTo returns the address of a proxy that gives each request a Host.
func proxyTo(t *testing.T, server, hostHeader string) string {
	target, err := url.Parse(server)
	require.NoError(t, err)
	proxy := &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(target)
		r.Out.Host = hostHeader
	}}
	return host(t, proxy)
}

func TestANameBehindAProxy(t *testing.T) {
	s := testServer(t)
	s.reach.Host = "snake.example"
	inner := host(t, onlyAt("", s))
	for _, c := range []struct {
		host, origin, site string
		want               int
	}{
		{"Snake.Example:8443", "https://Snake.Example:8443", "same-origin", 200},
		{"snake.example", "http://snake.example:8080", "", 200}, // as from nginx, with Host $host
		{"127.0.0.1", "http://127.0.0.1:8080", "", 200},
		{"127.0.0.1:1", "http://snake.example:8080", "", 200},
		{"snake.example", "https://snake.example:8080", "same-site", 403},
		{"snake.example:1", "http://snake.example:2", "", 403},
		{"127.0.0.1:1", "http://127.0.0.1:2", "", 403},
		{"snake.example", "http://other.example:8080", "", 403},
		{"127.0.0.1:1", "null", "", 403},
		{"other.example", "http://other.example", "", 403},
	} {
		status, _ := fetch(t, "POST", proxyTo(t, inner, c.host)+"/rooms", "{}", "Origin", c.origin, "Sec-Fetch-Site", c.site)
		assert.Equal(t, c.want, status, c)
	}
	_, text := fetch(t, "GET", inner, "", "Host", "other.example:8080")
	assert.Contains(t, text, "-host other.example ")
}

func TestInvitationsUseThePublicName(t *testing.T) {
	for _, c := range [][3]string{
		{"Snake.example", "127.0.0.1", "https://Snake.example/"},
		{"snake.example:8443", "127.0.0.1", "https://snake.example:8443/"},
		{" http://snake.example:81/fun ", "127.0.0.1", "http://snake.example:81/fun/"},
		{"snake.example", "::", "http://snake.example:8080/"},
	} {
		public, err := parseHost(c[0])
		require.NoError(t, err)
		got := reachAt(*public, &net.TCPAddr{IP: net.ParseIP(c[1]), Port: 8080})
		assert.Equal(t, reach{Host: "snake.example", URLs: []string{c[2]}}, got)
	}
	for _, wrong := range []string{"", ":80", "a b", "ftp://snake.example"} {
		_, err := parseHost(wrong)
		assert.ErrorContains(t, err, "want a name", wrong)
	}
}

// A compressor holds back all that it compresses, which is any answer that names no encoding.
type compressor struct {
	http.ResponseWriter
	packed *gzip.Writer
}

func (c compressor) Unwrap() http.ResponseWriter { return c.ResponseWriter }

func (c compressor) Write(data []byte) (int, error) {
	if c.Header().Get("Content-Encoding") == "" {
		return c.packed.Write(data)
	}
	return c.ResponseWriter.Write(data)
}

func TestAStreamPassesACompressor(t *testing.T) {
	s := testServer(t)
	c := connect(t, host(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.ServeHTTP(compressor{w, gzip.NewWriter(w)}, r)
	})))
	assert.Equal(t, "ready", c.first.Frame.Phase)
}

func TestMiddlewareThatHidesFlushIsNamed(t *testing.T) {
	s := testServer(t)
	url := host(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.ServeHTTP(struct{ http.ResponseWriter }{w}, r)
	}))
	for _, stream := range []string{url + "/games", openRoom(t, url, "{}")} {
		status, text := fetch(t, "POST", stream, `{"name": "Ann"}`)
		assert.Equal(t, http.StatusInternalServerError, status)
		assert.Contains(t, text, "hides Flush")
	}
}

func TestOnlyItsOwnSiteMayFrameThePage(t *testing.T) {
	response := ask(t, "GET", listen(t), "")
	defer response.Body.Close()
	assert.True(t, strings.HasSuffix(response.Header.Get("Content-Security-Policy"), "frame-ancestors 'self'"))
}

func TestARoomHearsThatTheServerStops(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	ctx, stop := context.WithCancel(t.Context())
	handler, stopped := testServer(t), make(chan error)
	go func() { stopped <- serve(ctx, listener, handler) }()
	ann := visit(t, openRoom(t, "http://"+listener.Addr().String(), "{}"), "Ann")
	stop()
	assert.Contains(t, ann.until(func(m seen) bool { return m.End.Status == http.StatusNotFound }).End.Ended, "server has stopped")
	assert.NoError(t, <-stopped)
}

func TestAStreamThatMiddlewareTimesOutDoesNotEndTheRoom(t *testing.T) {
	s := testServer(t)
	link := openRoom(t, host(t, s), "{}")
	ctx, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	answer := httptest.NewRecorder()
	s.ServeHTTP(answer, httptest.NewRequestWithContext(ctx, "POST", link, strings.NewReader(`{"name": "Ann"}`)))
	assert.Equal(t, http.StatusOK, answer.Code)
	assert.NotContains(t, answer.Body.String(), `"ended"`)
}

func TestInviteKeepsTheSetUp(t *testing.T) {
	url := listen(t)
	c := connect(t, url)
	c.post("open", "name: Pond\nsize: 9x8")
	c.post("setup", `{"keys": {"wrap": "yes", "speed": "80ms"}, "players": "you,strong", "ruleset": "royale", "seed": "7", "wins": "5"}`)
	_, id := fetch(t, "POST", c.url+"room", "")
	ann := visit(t, url+"/rooms/"+id, "Ann")
	m := ann.first
	if m.Match == nil {
		m = ann.until(newMatch)
	}
	assert.Equal(t, []any{"9x8", true, "80ms", "7"}, []any{sizeOf(m.Frame), m.Frame.Board.Wrap, m.Match.Speed, m.Frame.Seed})
	assert.Equal(t, room.Settings{Ruleset: "royale", Speed: "80ms", Wins: "5", Bots: []string{"strong"}}, m.Frame.Room.Settings)
}

func TestSafariGetsAHeartbeatCloseBehindEachFrame(t *testing.T) {
	for agent, want := range map[string]string{
		"AppleWebKit/605.1.15 CriOS/120.0 Safari/604.1": "data: {}\n\n:\n\n",
		"AppleWebKit/537.36 Chrome/120.0 Safari/537.36": "data: {}\n\n",
	} {
		synctest.Test(t, func(t *testing.T) {
			w, r := httptest.NewRecorder(), httptest.NewRequest("POST", "/games", nil)
			r.Header.Set("User-Agent", agent)
			require.NoError(t, sendEvents(w, r, func(send sender) error {
				defer time.Sleep(2 * safariHeartbeat)
				return send([]byte("{}"))
			}))
			assert.Equal(t, want, w.Body.String())
		})
	}
}
