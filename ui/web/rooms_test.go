//go:build !js

package web

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func openRoom(t testing.TB, url, settings string) string {
	status, id := fetch(t, "POST", url+"/rooms", settings)
	require.Equal(t, http.StatusOK, status, id)
	return url + "/rooms/" + id
}

func visit(t testing.TB, url, name string) *client {
	c := follow(t, url, fmt.Sprintf(`{"name": %q}`, name))
	t.Cleanup(func() { c.body.Close() })
	return c
}

// command returns the status of a command in a room.
func (c *client) command(do, fields string) int {
	status, _ := fetch(c, "POST", c.url+do, "{"+fields+"}")
	return status
}

func TestARoomUnderAPrefixBehindAProxy(t *testing.T) {
	t.Parallel()
	mux := http.NewServeMux()
	mux.Handle("/snake/", http.StripPrefix("/snake", testServer(t, "-size", "7x7")))
	inner, err := url.Parse(host(t, mux))
	require.NoError(t, err)
	proxy := httputil.NewSingleHostReverseProxy(inner)
	outer := host(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Otherwise a quick answer closes the request's body while the proxy still reads it.
		http.NewResponseController(w).EnableFullDuplex()
		proxy.ServeHTTP(w, r)
	})) + "/snake"
	_, page := fetch(t, "GET", outer+"/room.html", "")
	assert.NotContains(t, page, "{{")

	link := openRoom(t, outer, `{"level": "classic", "speed": "50ms"}`)
	ann, frozen, bob := visit(t, link, "Ann"), visit(t, link, "Frozen"), visit(t, link, "Bob")
	assert.Equal(t, http.StatusForbidden, bob.command("start", ""))
	assert.Equal(t, http.StatusBadRequest, bob.command("rewind", ""))
	assert.Equal(t, http.StatusBadRequest, bob.command("turns", `"turns": ["sideways"]`))
	assert.Equal(t, http.StatusRequestEntityTooLarge, bob.command("ping", strings.Repeat(" ", maxRequest)))
	require.Equal(t, http.StatusOK, ann.command("start", ""))
	bob.until(func(h seen) bool { return h.Frame.Moves >= 2 })

	status, replay := fetch(t, "GET", frozen.url+"replay.json", "")
	assert.Equal(t, http.StatusOK, status)
	assert.Contains(t, replay, `"Frozen"`)
	require.Equal(t, http.StatusOK, ann.command("remove", `"who": 2`))
	assert.Contains(t, frozen.until(func(h seen) bool { return h.End.Ended != "" }).End.Ended, "removed")
	assert.Equal(t, http.StatusGone, frozen.command("ping", ""))
	status, _ = fetch(t, "GET", frozen.url+"replay.json", "")
	assert.Equal(t, http.StatusGone, status)
	_, refusal := fetch(t, "POST", link, `{"name": "Thawed"}`)
	assert.Contains(t, refusal, "link no longer works")

	for status = http.StatusOK; status == http.StatusOK; {
		status = bob.command("ping", "")
	}
	assert.Equal(t, http.StatusTooManyRequests, status)
}

func TestARoomsSecretsOpenNothingElse(t *testing.T) {
	url := listen(t)
	tab, first, second := connect(t, url), openRoom(t, url, "{}"), openRoom(t, url, "{}")
	ann := visit(t, first, "Ann")
	ann.url = strings.Replace(ann.url, first, second, 1)
	assert.Equal(t, http.StatusGone, ann.command("ping", ""))
	for _, wrong := range []string{strings.Replace(first+"/", "rooms", "games", 1), strings.Replace(tab.url, "games", "rooms", 1) + "key/"} {
		status, _ := fetch(t, "POST", wrong+"command", "{}")
		assert.Equal(t, http.StatusNotFound, status)
	}
	status, _ := fetch(t, "POST", url+"/rooms", "{}", "Origin", "http://elsewhere.example")
	assert.Equal(t, http.StatusForbidden, status)
}

func TestACampaignHasNoRooms(t *testing.T) {
	app := ui.App{Title: "Quest", Campaign: true, Levels: fstest.MapFS{"a": {}}}
	_, text := fetch(t, "POST", host(t, serverOf(t, app, nil))+"/rooms", "{}")
	assert.Contains(t, text, "Quest is a game for one")
}

func TestTheAddressForFriends(t *testing.T) {
	var own []net.Addr
	for _, text := range []string{"127.0.0.1/8", "172.17.0.1/16", "fe80::1/64", "169.254.3.4/16", "10.1.2.3/8", "192.168.1.20/24"} {
		ip, network, _ := net.ParseCIDR(text)
		own = append(own, &net.IPNet{IP: ip, Mask: network.Mask})
	}
	on := func(ip string) reach { return reachOf(&net.TCPAddr{IP: net.ParseIP(ip), Port: 80}, own) }
	assert.Equal(t, reach{URLs: []string{"http://192.168.1.20:80/", "http://10.1.2.3:80/", "http://172.17.0.1:80/"}}, on("::"))
	assert.Equal(t, reach{OnlyHere: true}, on("127.0.0.1"))
	assert.Equal(t, reach{}, on("10.1.2.3"))
}

func TestARoomsReplayTakesItsOwnTurn(t *testing.T) {
	s := testServer(t)
	url := host(t, s)
	busy, other := openRoom(t, url, "{}"), openRoom(t, url, "{}")
	found, err := s.hall.Find(path.Base(busy))
	require.NoError(t, err)
	found.FileTurn <- struct{}{}
	ann, bob := visit(t, busy, "Ann"), visit(t, other, "Bob")
	ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
	defer cancel()
	answer := httptest.NewRecorder()
	s.ServeHTTP(answer, httptest.NewRequestWithContext(ctx, "GET", ann.url+"replay.json", nil))
	assert.Contains(t, answer.Body.String(), "busy")
	status, _ := fetch(t, "GET", strings.TrimSuffix(ann.url, "/")+"wrong/replay.json", "")
	assert.Equal(t, http.StatusGone, status, "only a holder of a key waits for the turn")
	_, text := fetch(t, "GET", bob.url+"replay.json", "")
	assert.Contains(t, text, "no round has been played")
}
