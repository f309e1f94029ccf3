//go:build !js

package web

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"sync"
	"time"
)

const (
	maxGames = 64
	// A browser opens six connections to a server. Each tab holds one for its
	// frames, and one must stay free for commands.
	maxTabsInBrowser = 5
	browserCookie    = "snake-browser"

	// writeTimeout frees the game of a tab that has stopped reading.
	writeTimeout = 10 * time.Second

	// A quiet stream sends a heartbeat, by which the page knows that the server
	// lives. The first follows a frame closely, because Safari may hold back a
	// piece of a stream until the next one arrives.
	firstHeartbeat = 20 * time.Millisecond
	heartbeat      = 2 * time.Second
)

// A slot is a tab's place among the games that a server may run.
type slot struct {
	tab     *tab // nil until its game is made
	browser string
}

// stream makes a game, and sends its frames as server-sent events for as long as
// the request lasts. It is a POST, so that no other site can start a game. Its
// body is the progress that the browser has stored.
func (s *server) stream(w http.ResponseWriter, r *http.Request) {
	stored, ok := readBody(w, r, maxProgress)
	if !ok {
		return
	}
	id, browser := rand.Text(), browserOf(w, r)
	if err := s.admit(id, browser); err != nil {
		refuse(w, http.StatusServiceUnavailable, err)
		return
	}
	defer s.dismiss(id)
	t, err := newTab(id, s.first, s.records, stored)
	if err != nil {
		refuse(w, http.StatusInternalServerError, err)
		return
	}
	s.mu.Lock()
	s.slots[id] = slot{t, browser}
	s.mu.Unlock()

	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // asks nginx to pass each frame on at once
	out := &events{w: w, encode: longhand, quiet: time.NewTimer(heartbeat)}
	if r.URL.Query().Has("short") {
		out.encode = new(shorthand).encode
	}
	ctx, stop := context.WithCancel(r.Context())
	var beating sync.WaitGroup
	defer beating.Wait()
	defer stop()
	beating.Go(func() {
		out.beat(ctx)
		stop()
	})
	t.run(ctx, out.send) // it ends when no one is left to tell why
}

// browserOf returns what tells a request's browser from others.
func browserOf(w http.ResponseWriter, r *http.Request) string {
	browser := rand.Text()
	if cookie, err := r.Cookie(browserCookie); err == nil {
		browser = cookie.Value
	}
	http.SetCookie(w, &http.Cookie{Name: browserCookie, Value: browser, HttpOnly: true, SameSite: http.SameSiteStrictMode})
	return browser
}

// admit takes a slot, if there is room. The caller must dismiss it.
func (s *server) admit(id, browser string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	siblings := 0
	for _, other := range s.slots {
		if other.browser == browser {
			siblings++
		}
	}
	if len(s.slots) >= maxGames {
		return fmt.Errorf("the server is at its limit of %d games; this one starts when another ends", maxGames)
	} else if siblings >= maxTabsInBrowser {
		return fmt.Errorf("one browser can play %d games at once; close a tab, and this one starts", maxTabsInBrowser)
	}
	s.slots[id] = slot{browser: browser}
	return nil
}

func (s *server) dismiss(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.slots, id)
}

// events writes server-sent events.
type events struct {
	mu     sync.Mutex
	w      http.ResponseWriter
	encode func(message) ([]byte, error)
	quiet  *time.Timer // fires when a heartbeat is due
}

func (e *events) send(msg message) error {
	data, err := e.encode(msg)
	if err != nil {
		return err
	}
	return e.write("data: "+string(data)+"\n\n", firstHeartbeat)
}

// beat sends heartbeats until ctx is done or one fails. They are comments, which
// a reader of events skips.
func (e *events) beat(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-e.quiet.C:
			if e.write(":\n\n", heartbeat) != nil {
				return
			}
		}
	}
}

func (e *events) write(text string, nextHeartbeat time.Duration) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	defer e.quiet.Reset(nextHeartbeat)
	control := http.NewResponseController(e.w)
	control.SetWriteDeadline(time.Now().Add(writeTimeout))
	if _, err := e.w.Write([]byte(text)); err != nil {
		return err
	}
	return control.Flush()
}
