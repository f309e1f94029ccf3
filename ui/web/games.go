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
	"example.com/snake/internal/app/words"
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
	*tab
	browser  string
	fileTurn chan struct{} // full during a file job; each game has its own, so that it holds up no other
	playing  sync.Mutex    // held by the stream that runs the tab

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
	id, g, err := s.admit(r.URL.Query().Get("resume"), browserOf(w, r), cut)
	if err != nil {
		return statusError{err, http.StatusServiceUnavailable}
	}
	defer s.leave(id, g)
	// A new game may wait for its bots. The heartbeats go out meanwhile, so the page waits too.
	return sendEvents(w, r.WithContext(ctx), func(ctx context.Context, send sender) {
		g.playing.Lock()
		defer g.playing.Unlock()
		if g.tab == nil {
			var records match.Records
			if isFromHere(r) {
				records = s.records
			}
			g.tab, err = newTab(id, s.first, records, progress)
		}
		if err != nil {
			send(message{Ended: words.Cause(err)})
			return
		}
		g.run(ctx, send)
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
func (s *server) admit(id, browser string, cut context.CancelFunc) (string, *game, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	g := s.games[id]
	if g != nil {
		g.cut() // a page may notice a cut before the server does
	} else if err := s.makeSpace(browser); err != nil {
		return "", nil, err
	} else {
		id, g = rand.Text(), &game{browser: browser, fileTurn: make(chan struct{}, 1)}
		s.games[id] = g
	}
	g.cut = cut
	g.streams++
	return id, g, nil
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
		go oldest.Close()
	}
	return nil
}

// leave has a game wait for its page to come back.
func (s *server) leave(id string, g *game) {
	s.mu.Lock()
	defer s.mu.Unlock()
	g.streams--
	g.leftAt = time.Now()
	if g.tab == nil {
		delete(s.games, id)
	}
	time.AfterFunc(resumeWait, func() { s.endGames(resumeWait) })
}

// endGames ends the games that have waited so long for their pages.
func (s *server) endGames(waited time.Duration) {
	var closing sync.WaitGroup
	defer closing.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	for id, g := range s.games {
		if g.streams == 0 && time.Since(g.leftAt) >= waited {
			delete(s.games, id)
			closing.Go(g.Close)
		}
	}
}

// gameOf returns the game that a request names.
func (s *server) gameOf(r *http.Request) (*game, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if g := s.games[r.PathValue("id")]; g != nil {
		return g, nil
	}
	return nil, statusf(http.StatusNotFound, "this game has ended; reload the page")
}

// act carries out an action for the game that a request names.
func (s *server) act(a action) route {
	return func(w http.ResponseWriter, r *http.Request) error {
		g, err := s.gameOf(r)
		if err != nil {
			return err
		}
		return perform(w, r, a, g.fileTurn, func(asked request) error { return a.do(g.tab, asked) })
	}
}
