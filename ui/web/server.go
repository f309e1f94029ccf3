//go:build !js

package web

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"
	"strings"
	"sync"
	"time"

	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/room"
	"example.com/snake/internal/app/setup"
	"example.com/snake/ui"
)

const (
	// A heavy job waits this long for its turn, and has this long to be sent
	// each way, so that a client that stalls cannot keep its place.
	queueTimeout    = 5 * time.Second
	transferTimeout = time.Minute
)

// Handler returns the page and the games of app, for a server of your own. It
// works at any host name, and under [http.StripPrefix]. It writes no file: each
// player's scores and progress are kept in that player's browser.
//
// It refuses requests from other sites' pages, and limits the number of games and
// rooms, the size of uploads and the jobs of each game. Unlike [Main], it does not
// check the Host header, and it has no log-in.
//
// Each open page holds one request, so [http.Server.Shutdown] waits for them.
// Cancel the server's BaseContext first: that pauses the games, and they end a minute
// later. A proxy in between must pass on the Host header, and not buffer answers.
// Middleware must pass on Flush. A page of the same origin may show the game in an iframe.
//
// The error names what is wrong with app. Handler does not exist on js/wasm.
func Handler(app ui.App) (http.Handler, error) {
	page, err := newPage(app)
	if err != nil {
		return nil, err
	}
	first, err := page.app.Check(setup.Choice{})
	if err != nil {
		return nil, err
	}
	return newServer(page, first, match.Records{}), nil
}

// A server runs one game for each open tab, and one for each room.
type server struct {
	first   setup.Choice  // what a new tab plays
	records match.Records // for a browser on this computer; any other keeps its own
	files   map[string][]byte
	mux     *http.ServeMux
	hall    room.Hall
	reach   reach

	mu    sync.Mutex
	games map[string]*game // by id
}

func newServer(p page, first setup.Choice, records match.Records) *server {
	s := &server{
		first: first, records: records, files: p.files("server", ""), mux: http.NewServeMux(),
		games: map[string]*game{},
	}
	for pattern, handle := range s.routes() {
		s.mux.Handle(pattern, handle)
	}
	s.addRoomRoutes()
	s.mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Allow", "GET, HEAD")
		refuse(w, statusf(http.StatusMethodNotAllowed, "this address does not take a %.20s request", r.Method))
	})
	return s
}

func (s *server) routes() map[string]route {
	routes := map[string]route{"GET /": s.sendPage, "POST /games": s.play}
	for name, a := range actions {
		method := http.MethodPost
		if a.limit == 0 {
			method = http.MethodGet
		}
		routes[method+" /games/{id}/"+name] = s.act(a)
	}
	return routes
}

// isOwnPage reports whether a request is safe from other sites' pages. Over plain HTTP
// a browser tells only its page's origin, and a proxy may have changed the Host that
// this should match: nginx drops the port, and a tunnel may put in the local address.
func (s *server) isOwnPage(r *http.Request) bool {
	if new(http.CrossOriginProtection).Check(r) == nil {
		return true
	}
	origin, err := url.Parse(r.Header.Get("Origin"))
	if err != nil || origin.Host == "" || r.Header.Get("Sec-Fetch-Site") != "" {
		return false
	}
	portless := strings.TrimSuffix(origin.Host, ":"+origin.Port())
	isLocal := isLoopback(r.Host)
	return strings.EqualFold(portless, r.Host) || isLocal && strings.EqualFold(origin.Hostname(), s.reach.Host)
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Security-Policy",
		"default-src 'self'; img-src 'self' data:; font-src 'self' data:; frame-ancestors 'self'")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
	if !s.isOwnPage(r) {
		refuse(w, statusf(http.StatusForbidden, "only the game's own page may do that; a proxy must pass on Host"))
		return
	}
	// The page's links are relative, so its address must end in a slash.
	asked, err := url.ParseRequestURI(r.RequestURI)
	if r.URL.Path == "" && err == nil && !strings.HasSuffix(asked.Path, "/") {
		folder := url.URL{Path: "./" + path.Base(asked.Path) + "/", RawQuery: asked.RawQuery}
		w.Header().Set("Location", folder.String())
		w.WriteHeader(http.StatusTemporaryRedirect)
		return
	}
	// StripPrefix may have taken the first slash, and the mux would answer that
	// with a redirect that leads out of the prefix.
	address := *r.URL
	address.Path, address.RawPath = path.Clean("/"+address.Path), ""
	r = r.WithContext(r.Context()) // a copy, since a handler must not change its request
	r.URL = &address
	s.mux.ServeHTTP(w, r)
}

func (s *server) sendPage(w http.ResponseWriter, r *http.Request) error {
	name := cmp.Or(r.URL.Path[1:], "index.html")
	data, ok := s.files[name]
	if !ok {
		return statusf(http.StatusNotFound, "there is nothing at this address")
	}
	sendFile(w, name, data)
	return nil
}

func sendFile(w http.ResponseWriter, name string, data []byte) {
	w.Header().Set("Content-Type", contentTypes[strings.ToLower(path.Ext(name))])
	w.Write(data) // if a write fails, no one is left to tell
}

// perform answers a request for an action. A heavy action first waits for its turn.
// perform returns once the request is dropped, even if a rule hangs.
func perform(w http.ResponseWriter, r *http.Request, a action, turn chan struct{}, t *tab) error {
	if a.heavy {
		queue, cancel := context.WithTimeout(r.Context(), queueTimeout)
		defer cancel()
		select {
		case turn <- struct{}{}:
			defer func() { <-turn }()
		case <-queue.Done():
			return statusf(http.StatusServiceUnavailable, "this game is busy with another file; try again in a moment")
		}
	}
	body, err := readBody(w, r, a.limit)
	if err != nil {
		return err
	}
	asked := request{r.Context(), body, r.URL.Query(), new(bytes.Buffer)}
	file, err := guard.Within(r.Context(), guard.Forever, "the game", func() (*bytes.Buffer, error) {
		return asked.answer, a.do(t, asked)
	})
	http.NewResponseController(w).SetWriteDeadline(time.Now().Add(transferTimeout))
	if err == nil && a.file != "" {
		w.Header().Set("Content-Disposition", "attachment; filename="+a.file)
		sendFile(w, a.file, file.Bytes())
	}
	return err
}

// readBody reads a request to its end. Only after that does the request's context
// notice a client that goes away.
func readBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	if r.ContentLength == 0 {
		return nil, nil
	}
	control := http.NewResponseController(w)
	control.SetReadDeadline(time.Now().Add(transferTimeout))
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	if errors.As(err, new(*http.MaxBytesError)) {
		return nil, statusError{tooLarge(limit), http.StatusRequestEntityTooLarge}
	} else if err != nil {
		return nil, errors.New("the request was cut short")
	}
	control.SetReadDeadline(time.Time{})
	return body, nil
}

func readJSON[T any](w http.ResponseWriter, r *http.Request, limit int64, value *T) error {
	body, err := readBody(w, r, limit)
	if err == nil && json.Unmarshal(body, value) != nil {
		return errOtherPage
	}
	return err
}

// A route answers a request, or returns why it refuses to.
type route func(http.ResponseWriter, *http.Request) error

func (handle route) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if err := handle(w, r); err != nil {
		refuse(w, err)
	}
}

// A statusError is a refusal with another status than 400.
type statusError struct {
	error
	status int
}

func statusf(status int, format string, args ...any) error {
	return statusError{fmt.Errorf(format, args...), status}
}

// roomStatuses are those by which the page tells a room's refusals apart.
var roomStatuses = map[error]int{
	room.ErrGone: http.StatusNotFound, room.ErrNoSeat: http.StatusGone, room.ErrNotHost: http.StatusForbidden,
	room.ErrTooFast: http.StatusTooManyRequests, room.ErrFull: http.StatusServiceUnavailable,
}

func statusOf(err error) int {
	for cause, status := range roomStatuses {
		if errors.Is(err, cause) {
			return status
		}
	}
	refused := statusError{status: http.StatusBadRequest}
	errors.As(err, &refused)
	return refused.status
}

func refuse(w http.ResponseWriter, err error) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(statusOf(err))
	w.Write(refusalOf(err))
}
