package main

import (
	"crypto/rand"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"

	"example.com/snake/internal/scores"
	"example.com/snake/internal/setup"
	"example.com/snake/internal/words"
)

const (
	maxGames = 64
	// A browser opens six connections to a server. Each tab holds one for its
	// frames, and one must stay free for commands.
	maxTabsInBrowser = 5
	browserCookie    = "snake-browser"

	maxRequest = 4 << 10
	maxUpload  = 20 << 20 // holds a replay of the most moves
)

//go:embed page
var page embed.FS

// A server runs one game for each open tab.
type server struct {
	store *scores.Store
	host  string         // from -addr
	first order          // what a new tab plays
	file  *setup.Catalog // from -level, if that names a file

	mu   sync.Mutex
	tabs map[string]*tab
}

func newServer(flags *setup.Flags, store *scores.Store, host string) (*server, error) {
	chosen, err := flags.Setup()
	if err != nil {
		return nil, err
	}
	return &server{store: store, host: host, first: chosen.Choice, file: chosen.Catalog, tabs: map[string]*tab{}}, nil
}

func (s *server) handler() http.Handler {
	files, _ := fs.Sub(page, "page")
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(files))
	mux.HandleFunc("POST /games", s.stream)
	mux.Handle("POST /games/{id}/command", s.forTab(maxRequest, (*tab).command))
	mux.Handle("POST /games/{id}/jump", s.forTab(maxRequest, (*tab).jump))
	mux.Handle("POST /games/{id}/setup", s.forTab(maxRequest, (*tab).setUp))
	mux.Handle("POST /games/{id}/open", s.forTab(maxUpload, (*tab).open))
	mux.Handle("GET /games/{id}/replay.json", s.forTab(0, (*tab).downloadReplay))
	mux.Handle("GET /games/{id}/replay.gif", s.forTab(0, (*tab).downloadGIF))
	return http.NewCrossOriginProtection().Handler(s.guard(mux))
}

// guard refuses a Host that is not this server. A site that points its own name
// at this address would otherwise count as the same origin.
func (s *server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		host := (&url.URL{Host: r.Host}).Hostname()
		local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
		ip := net.ParseIP(host)
		named := strings.EqualFold(host, "localhost") || host != "" && strings.EqualFold(host, s.host)
		if !named && !ip.IsLoopback() && (local == nil || !ip.Equal(local.IP)) {
			refuse(w, http.StatusForbidden, errors.New("this server answers only at the address that it printed"))
			return
		}
		next.ServeHTTP(w, r)
	})
}

// forTab finds the tab that a request names, and answers for an action that fails.
func (s *server) forTab(limit int64, action func(*tab, http.ResponseWriter, *http.Request) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		t := s.tabs[r.PathValue("id")]
		s.mu.Unlock()
		if t == nil {
			refuse(w, http.StatusNotFound, errors.New("this game has ended; reload the page"))
			return
		}
		r.Body = http.MaxBytesReader(w, r.Body, limit)
		var tooLarge *http.MaxBytesError
		if err := action(t, w, r); errors.As(err, &tooLarge) {
			refuse(w, http.StatusRequestEntityTooLarge, fmt.Errorf("that is larger than the limit of %d KiB", limit>>10))
		} else if err != nil {
			refuse(w, http.StatusBadRequest, err)
		}
	})
}

// A refusal is the body of every error.
type refusal struct {
	Error string `json:"error"`
	Field string `json:"field,omitempty"` // of the set-up
}

func refuse(w http.ResponseWriter, status int, err error) {
	body := refusal{Error: words.Cause(err)}
	var wrong *setup.FieldError
	if errors.As(err, &wrong) {
		body.Field = wrong.Field
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	json.NewEncoder(w).Encode(body)
}

// admit makes a tab for a request, if there is room. The caller must dismiss it.
func (s *server) admit(w http.ResponseWriter, r *http.Request) (*tab, error) {
	t := &tab{id: rand.Text(), browser: rand.Text(), store: s.store, file: s.file}
	if cookie, err := r.Cookie(browserCookie); err == nil {
		t.browser = cookie.Value
	}
	http.SetCookie(w, &http.Cookie{Name: browserCookie, Value: t.browser, HttpOnly: true, SameSite: http.SameSiteStrictMode})

	s.mu.Lock()
	defer s.mu.Unlock()
	siblings := 0
	for _, other := range s.tabs {
		if other.browser == t.browser {
			siblings++
		}
	}
	if len(s.tabs) >= maxGames {
		return nil, fmt.Errorf("the server is at its limit of %d games; close one, and reload", maxGames)
	} else if siblings >= maxTabsInBrowser {
		return nil, fmt.Errorf("one browser can play %d games at once; close a tab, and reload", maxTabsInBrowser)
	}
	s.tabs[t.id] = t
	return t, nil
}

func (s *server) dismiss(t *tab) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.tabs, t.id)
}
