//go:build !js

package web

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/snake/internal/app/room"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A visitor is a page in a room.
type visitor struct {
	testing.TB
	url    string // of the room
	body   io.Closer
	events *bufio.Scanner
	key    string
	bytes  int
}

type step struct {
	Moves int
	Phase string
}

// heard is the part of a roomMessage that the tests read.
type heard struct {
	Room  *room.State
	Game  *struct{ Changes step }
	At    int64
	Ended string
}

func openRoom(t testing.TB, url, settings string) string {
	status, id := fetch(t, "POST", url+"/rooms", settings)
	require.Equal(t, http.StatusOK, status, id)
	return url + "/rooms/" + id + "/"
}

func visit(t testing.TB, url, name string) *visitor {
	response := ask(t, "POST", url+"join", fmt.Sprintf(`{"name": %q}`, name))
	require.Equal(t, http.StatusOK, response.StatusCode)
	t.Cleanup(func() { response.Body.Close() })
	v := &visitor{TB: t, url: url, body: response.Body, events: bufio.NewScanner(response.Body)}
	v.key = v.until(func(h heard) bool { return h.Room != nil }).Room.Key
	return v
}

// next returns false once the stream has ended.
func (v *visitor) next() (h heard, ok bool) {
	for v.events.Scan() {
		v.bytes += len(v.events.Bytes()) + 1
		if data, ok := strings.CutPrefix(v.events.Text(), "data: "); ok {
			return h, json.Unmarshal([]byte(data), &h) == nil
		}
	}
	return h, false
}

func (v *visitor) until(done func(heard) bool) heard {
	for {
		h, ok := v.next()
		require.True(v, ok, "the stream ended")
		if done(h) {
			return h
		}
	}
}

func (v *visitor) command(fields string) int {
	status, _ := fetch(v, "POST", v.url+"command", fmt.Sprintf(`{"key": %q, %s}`, v.key, fields))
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
	assert.Equal(t, http.StatusForbidden, bob.command(`"do": "start"`))
	assert.Equal(t, http.StatusBadRequest, bob.command(`"do": "rewind"`))
	assert.Equal(t, http.StatusBadRequest, bob.command(`"do": "steer", "turns": ["sideways"]`))
	assert.Equal(t, http.StatusRequestEntityTooLarge, bob.command(`"do": "`+strings.Repeat("x", maxRequest)+`"`))
	require.Equal(t, http.StatusOK, ann.command(`"do": "start"`))
	bob.until(func(h heard) bool { return h.Game != nil && h.Game.Changes.Moves >= 2 })

	status, replay := fetch(t, "GET", link+"replay.json", "")
	assert.Equal(t, http.StatusOK, status)
	assert.Contains(t, replay, `"Frozen"`)
	require.Equal(t, http.StatusOK, ann.command(`"do": "remove", "who": 2`))
	assert.Contains(t, frozen.until(func(h heard) bool { return h.Ended != "" }).Ended, "removed")
	assert.Equal(t, http.StatusGone, frozen.command(`"do": "ping"`))

	for status = http.StatusOK; status == http.StatusOK; {
		status = bob.command(`"do": "ping"`)
	}
	assert.Equal(t, http.StatusTooManyRequests, status)
}

func TestARoomsSecretsOpenNothingElse(t *testing.T) {
	url := listen(t)
	tab, first, second := connect(t, url), openRoom(t, url, "{}"), openRoom(t, url, "{}")
	ann := visit(t, first, "Ann")
	ann.url = second
	assert.Equal(t, http.StatusGone, ann.command(`"do": "ping"`))
	for _, wrong := range []string{strings.Replace(first, "rooms", "games", 1), strings.Replace(tab.url, "games", "rooms", 1)} {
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
