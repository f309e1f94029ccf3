//go:build !js

package web

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/http"

	"example.com/snake/internal/app/match"
)

const (
	maxGames = 64
	// A browser opens six connections to a server. Each tab holds one for its
	// frames, and one must stay free for commands.
	maxTabsInBrowser = 5
	browserCookie    = "snake-browser"
)

// A slot is a tab's place among the games that a server may run.
type slot struct {
	tab     *tab // nil until its game is made
	browser string
	heavy   chan struct{} // full during a heavy job; each tab has its own, so that it holds up no other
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
	var records match.Records
	if isFromHere(r) {
		records = s.records
	}
	t, err := newTab(id, s.first, records, stored)
	if err != nil {
		refuse(w, http.StatusInternalServerError, err)
		return
	}
	s.mu.Lock()
	s.slots[id] = slot{t, browser, make(chan struct{}, 1)}
	s.mu.Unlock()

	encode := longhand
	if r.URL.Query().Has("short") {
		encode = new(shorthand).encode
	}
	sendEvents(w, r, func(ctx context.Context, send func([]byte) error) {
		t.run(ctx, func(msg message) error { // it ends when no one is left to tell why
			data, err := encode(msg)
			if err != nil {
				return err
			}
			return send(data)
		})
	})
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
