package battlesnake

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"maps"
	"net/http"
	"path"
	"runtime"
	"slices"
	"strings"
	"time"

	"example.com/snake/arena"
	"example.com/snake/internal/file/fault"
	"example.com/snake/internal/versus/snakewire"
)

// Info is what a server says about its snake. Every field may be left out.
type Info struct {
	Author     string
	Color      string // such as "#2e8b57"
	Head, Tail string // the names of Battlesnake's pictures
	Version    string

	// Margin is the part of a game's timeout that the bot does not get, because the
	// timeout covers the way to the server and back. Make it twice that round trip.
	// If it is 0 it is a fifth of the timeout. It is never more than nine tenths.
	Margin time.Duration

	_ struct{}
}

// Handler returns a Battlesnake server. It answers GET / with info, and POST
// /start, /move and /end with a bot that newBot makes for each snake in each game.
// To serve it under a path, use [http.StripPrefix].
//
// Games run side by side, so newBot must be safe to call from several goroutines,
// but each bot gets one call at a time. Every snake keeps its index for the whole
// game. A bot that is an [arena.Watcher] has Start and End called once each, even if
// /start or /end never comes.
//
// A bot's context ends [Info].Margin before the game's timeout, which counts as a
// minute at most. If the bot panics, failed to start, or has not answered half way
// through the margin, the server makes a safe move for it, if there is one. It
// reports that to the [http.Server]'s ErrorLog, or the standard logger.
//
// With more games than cores, a bot that thinks until its deadline must call
// [runtime.Gosched] every 100 µs or so, as [arena.Strong] does. Go otherwise runs
// each for 10 ms at a time, and the rest miss their deadlines while they wait. The
// server measures that wait, and makes up for it with up to three quarters of a bot's time.
//
// The server keeps at most 256 games, with 2^21 cells in all, where a board counts
// again for each dead snake. It ends the one that has been silent longest to make
// room, and any that it finds silent for ten minutes.
//
// A request that lists another snake which is dead, with no health or with its head
// off the board or on a body, is played without it. Any other request that [Decode]
// would refuse gets status 400, and JSON whose "error" names the cause.
func Handler(info Info, newBot func() arena.Bot) http.Handler {
	return &server{info: info, newBot: newBot, playing: make(map[gameKey]servedGame)}
}

var routeMethods = map[string][]string{"/": {"GET", "HEAD"}, "/start": {"POST"}, "/move": {"POST"}, "/end": {"POST"}}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch route := path.Clean("/" + r.URL.Path); {
	case s.newBot == nil:
		refuse(w, http.StatusInternalServerError, errors.New("the Handler's newBot is nil"))
	case routeMethods[route] == nil:
		refuse(w, http.StatusNotFound, errors.New("the routes are /, /start, /move and /end"))
	case !slices.Contains(routeMethods[route], r.Method):
		w.Header().Set("Allow", strings.Join(routeMethods[route], ", "))
		refuse(w, http.StatusMethodNotAllowed, fmt.Errorf("%s takes %s", route, routeMethods[route][0]))
	case route == "/":
		info := map[string]string{
			"apiversion": "1", "author": s.info.Author, "version": s.info.Version,
			"color": s.info.Color, "head": s.info.Head, "tail": s.info.Tail,
		}
		maps.DeleteFunc(info, func(_, value string) bool { return value == "" })
		answer(w, http.StatusOK, info)
	default:
		if err := s.play(w, r, route); err != nil {
			refuse(w, http.StatusBadRequest, err)
		}
	}
}

type moveAnswer struct {
	Move string `json:"move"`
}

// play answers /start, /move or /end, or returns what is wrong with the request.
func (s *server) play(w http.ResponseWriter, r *http.Request, route string) error {
	arrived := time.Now()
	if r.ContentLength > snakewire.MaxRequest {
		return fmt.Errorf("the request is larger than the limit of %d MiB", snakewire.MaxRequest>>20)
	}
	request, err := snakewire.ReadRequest(r.Body)
	if err != nil {
		return err
	}
	if route != "/end" && request.Board.Index(request.You.ID) < 0 {
		return fmt.Errorf("you.id is %q, which is not among board.snakes", request.You.ID)
	}
	bot, g, err := s.find(request, route, errorLog(r))
	if err != nil {
		return err
	}

	think, wait := s.info.budget(request.Game.Timeout)
	// On a crowded server the request has queued for a processor, and so will the answer.
	queued := min(queueing(), think*3/4)
	think, wait = think-queued, wait-queued/2
	patience, cancel := context.WithDeadline(r.Context(), arrived.Add(wait))
	defer cancel()
	if route == "/move" {
		answer(w, http.StatusOK, moveAnswer{bot.move(patience, arrived.Add(think), g).String()})
		return nil
	}
	if bot != nil {
		bot.awaitFree(patience)
	}
	answer(w, http.StatusOK, struct{}{})
	return nil
}

// budget returns how long a bot may think, and how long the server waits for it.
// The gap lets a bot answer when its context ends.
func (info Info) budget(timeoutMS int) (think, wait time.Duration) {
	const maxTimeout = time.Minute // or one request could set a bot to think for ever
	timeout := snakewire.DefaultTimeout
	if timeoutMS > 0 {
		timeout = time.Duration(min(int64(timeoutMS), maxTimeout.Milliseconds())) * time.Millisecond
	}
	margin := min(cmp.Or(max(info.Margin, 0), timeout/5), timeout*9/10)
	return timeout - margin, timeout - margin/2
}

// queueing estimates the time that a request spends waiting for a processor, from
// one such wait. It is 0 unless there is more work than cores.
func queueing() time.Duration {
	const (
		noWait          = 50 * time.Microsecond
		waitsPerRequest = 10                    // to connect, read, think and write, and some to spare
		slowPolling     = 60 * time.Millisecond // with no idle core, Go looks at the network every 10 to 20 ms
	)
	start := time.Now()
	runtime.Gosched()
	if wait := time.Since(start); wait > noWait {
		return slowPolling + waitsPerRequest*wait
	}
	return 0
}

func errorLog(r *http.Request) *log.Logger {
	if server, ok := r.Context().Value(http.ServerContextKey).(*http.Server); ok && server.ErrorLog != nil {
		return server.ErrorLog
	}
	return log.Default()
}

func answer[T any](w http.ResponseWriter, status int, body T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	json.NewEncoder(w).Encode(body) // it fails only if the engine has hung up
}

func refuse(w http.ResponseWriter, status int, err error) {
	answer(w, status, map[string]string{"error": "battlesnake: " + fault.Cause(err).Error()})
}
