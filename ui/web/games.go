//go:build !js

package web

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"sync"
	"time"

	"example.com/snake/internal/app/match"
)

const (
	maxGames = 64
	// A browser opens six connections to a server. Each tab holds one for its
	// frames, and one must stay free for commands.
	maxTabsInBrowser = 5
	browserCookie    = "snake-browser"

	// resumeWait is how long a game whose stream was cut waits for its page.
	resumeWait = time.Minute
)

// A game is a tab that a server plays. The server's lock guards its last three fields.
type game struct {
	id, browser string
	fileTurn    chan struct{} // full during a file job; each game has its own, so that it holds up no other
	playing     sync.Mutex    // held by the stream that runs the tab
	tab         *tab          // made by the first stream

	cut     context.CancelFunc // ends the latest stream
	streams int
	leftAt  time.Time // by the last of them
}

// play sends the frames of a game for as long as the request lasts. That is the game
// which ?resume names, if it is still there, or else a new one. It is a POST, so that
// no other site can start a game. Its body is the progress that the browser has stored.
func (s *server) play(w http.ResponseWriter, r *http.Request) error {
	progress, err := readBody(w, r, maxProgress)
	if err != nil {
		return err
	}
	ctx, cut := context.WithCancel(r.Context())
	defer cut()
	g, err := s.admit(r.URL.Query().Get("resume"), browserOf(w, r), cut)
	if err != nil {
		return statusError{err, http.StatusServiceUnavailable}
	}
	defer s.leave(g)
	var records match.Records
	if isFromHere(r) {
		records = s.records
	}
	// A new game may wait for its bots. The heartbeats go out meanwhile, so the page waits too.
	return sendEvents(w, r, func(send sender) error {
		g.playing.Lock()
		defer g.playing.Unlock()
		if g.tab == nil {
			g.tab, err = newTab(g.id, s.first, records, progress)
		}
		if err == nil {
			g.tab.run(ctx, send) // it ends only with its stream
		}
		return err
	})
}

// browserOf returns what tells a request's browser from others.
func browserOf(w http.ResponseWriter, r *http.Request) string {
	browser := rand.Text()
	if cookie, err := r.Cookie(browserCookie); err == nil {
		browser = cookie.Value
	}
	cookie := http.Cookie{Name: browserCookie, Value: browser, HttpOnly: true, SameSite: http.SameSiteStrictMode}
	http.SetCookie(w, &cookie)
	return browser
}

// admit finds a stream its game, or the place for a new one. The caller must leave it.
func (s *server) admit(id, browser string, cut context.CancelFunc) (*game, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	g := s.games[id]
	if g != nil {
		g.cut() // a page may notice a cut before the server does
	} else if err := s.makeSpace(browser); err != nil {
		return nil, err
	} else {
		g = &game{id: rand.Text(), browser: browser, fileTurn: make(chan struct{}, 1)}
		s.games[g.id] = g
	}
	g.cut = cut
	g.streams++
	return g, nil
}

// makeSpace checks the limits. A full server gives up the game that has waited longest.
func (s *server) makeSpace(browser string) error {
	var oldest *game
	tabs := 0
	for _, g := range s.games {
		if g.streams > 0 && g.browser == browser {
			tabs++
		}
		if g.streams == 0 && (oldest == nil || g.leftAt.Before(oldest.leftAt)) {
			oldest = g
		}
	}
	switch {
	case tabs >= maxTabsInBrowser:
		return fmt.Errorf("one browser can play %d games at once; close a tab, and this one starts", maxTabsInBrowser)
	case len(s.games) < maxGames:
	case oldest == nil:
		return fmt.Errorf("the server is at its limit of %d games; this one starts when another ends", maxGames)
	default:
		delete(s.games, oldest.id)
		go oldest.end()
	}
	return nil
}

// leave has a game wait for its page to come back.
func (s *server) leave(g *game) {
	s.mu.Lock()
	defer s.mu.Unlock()
	g.streams--
	g.leftAt = time.Now()
	if g.tab == nil {
		delete(s.games, g.id)
	}
	time.AfterFunc(resumeWait, func() { s.endGames(resumeWait) })
}

// endGames ends the games that have waited so long for their pages or, for no time, all.
func (s *server) endGames(waited time.Duration) {
	var ending sync.WaitGroup
	defer ending.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	for id, g := range s.games {
		if waited == 0 || g.streams == 0 && time.Since(g.leftAt) >= waited {
			delete(s.games, id)
			ending.Go(g.end)
		}
	}
}

// end waits for the last stream to finish, which records the score.
func (g *game) end() {
	g.playing.Lock()
	defer g.playing.Unlock()
	if g.tab != nil {
		g.tab.Close()
	}
}

func (s *server) act(a action) route {
	return func(w http.ResponseWriter, r *http.Request) error {
		s.mu.Lock()
		g := s.games[r.PathValue("id")]
		s.mu.Unlock()
		if g == nil {
			return statusf(http.StatusNotFound, "this game has ended; reload the page")
		}
		return perform(w, r, a, g.fileTurn, g.tab)
	}
}
