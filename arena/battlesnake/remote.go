package battlesnake

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/file/fault"
	"example.com/snake/internal/versus/driver"
	"example.com/snake/internal/versus/snakewire"
)

// Remote returns a bot that asks the Battlesnake server at url for its moves. The
// url may have a path. The bot plays one snake, in one game at a time.
//
// As in the official engine, an answer that is late, missing, not status 200, not
// JSON, or not exactly "up", "down", "left" or "right" repeats the snake's last move,
// which is up on the first turn. The timeout that the server is told is the Limit of
// [arena.Play]'s match, or else the time to the context's deadline, or else 500ms.
//
// The bot is an [arena.Watcher]. Its Start fails if GET / is not answered with JSON,
// if the board has walls or portals, or if the game has more than 2^18 hazards and
// segments together. As in the official engine, any answer to /start and /end will do.
//
// The bot also has the method Err() error, which says why its last Move had to
// repeat a move, or returns nil.
func Remote(url string) arena.Bot {
	return &remote{url: strings.TrimSpace(url), labels: snakewire.Labels{GameID: rand.Text()}}
}

type remote struct {
	url string

	mu     sync.Mutex // a late Move may still be running when End or Err is called
	labels snakewire.Labels
	err    error
}

func (r *remote) Start(ctx context.Context, g arena.Game, me int) error {
	if err := snakewire.Check(g); err != nil {
		return err
	}
	if _, err := r.call(ctx, "", nil); err != nil {
		return err
	}
	r.mu.Lock()
	r.labels, r.err = snakewire.Labels{GameID: rand.Text()}, nil
	r.mu.Unlock()
	r.post(ctx, "start", g, me) // Any answer will do, as for /end.
	return nil
}

func (r *remote) End(ctx context.Context, g arena.Game, me int) { r.post(ctx, "end", g, me) }

func (r *remote) Move(ctx context.Context, g arena.Game, me int) snake.Direction {
	asked := time.Now()
	ctx, cancel := orTimeout(ctx, snakewire.DefaultTimeout)
	defer cancel()
	word, err := r.post(ctx, "move", g, me)
	move := slices.Index([]string{"up", "right", "down", "left"}, word)
	if err == nil && move < 0 {
		err = fault.From("battlesnake", fmt.Errorf(`the move %.40q is not "up", "down", "left" or "right"`, word))
	}

	r.mu.Lock()
	defer r.mu.Unlock()
	r.labels.Latency = map[int]time.Duration{me: time.Since(asked)} // A Remote knows no other snake's.
	r.err = err
	if err != nil {
		return g.Snake(me).Heading()
	}
	return snake.Up + snake.Direction(move)
}

// ThinksElsewhere tells package driver that this bot needs no share of a processor.
func (r *remote) ThinksElsewhere() {}

func (r *remote) Err() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.err
}

// post describes g to snake me, and returns the move in the answer.
func (r *remote) post(ctx context.Context, route string, g arena.Game, me int) (string, error) {
	r.mu.Lock()
	if limit := driver.Limit(ctx); limit > 0 {
		r.labels.Timeout = limit
	} else if deadline, _ := ctx.Deadline(); route == "move" {
		r.labels.Timeout = max(time.Until(deadline), time.Millisecond)
	}
	labels := r.labels
	r.mu.Unlock()

	body, err := labels.JSON(g, me)
	if err != nil {
		return "", err
	}
	return r.call(ctx, route, body)
}

// client is the default client, with room for a connection for each snake. The stock
// transport keeps two for each server, so a third snake would dial anew at every turn.
var client = sync.OnceValue(func() *http.Client {
	c := *http.DefaultClient
	if stock, ok := http.DefaultTransport.(*http.Transport); ok && c.Transport == nil {
		pool := stock.Clone()
		pool.MaxIdleConns, pool.MaxIdleConnsPerHost = 4*maxGames, maxGames
		c.Transport = pool
	}
	return &c
})

// call posts body to a route of the server, and returns the move in its answer. With
// no route, it gets the URL as it is, with any slash at its end.
func (r *remote) call(ctx context.Context, route string, body []byte) (string, error) {
	address, err := url.Parse(r.url)
	if err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
		return "", snakewire.Invalid(fmt.Errorf("%q is not a URL like http://127.0.0.1:8000", r.url))
	}
	method := http.MethodGet
	if route != "" {
		method, address = http.MethodPost, address.JoinPath(route)
	}
	var got moveAnswer
	data, err := fetch(ctx, method, address.String(), body)
	if err == nil && json.Unmarshal(data, &got) != nil {
		err = fmt.Errorf("the answer is not Battlesnake's JSON: %.40q", data)
	}
	if err != nil {
		return "", fault.From("battlesnake", fmt.Errorf("%s %s: %w", method, address.Redacted(), err))
	}
	return got.Move, nil
}

func fetch(ctx context.Context, method, address string, body []byte) ([]byte, error) {
	ctx, cancel := orTimeout(ctx, driver.WatcherLimit)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	response, err := client().Do(request)
	if err != nil {
		return nil, errors.Unwrap(err) // without the URL, which the caller adds
	}
	defer response.Body.Close()
	const maxAnswer = 1 << 20 // bytes
	data, err := io.ReadAll(io.LimitReader(response.Body, maxAnswer+1))
	switch {
	case response.StatusCode != http.StatusOK:
		return nil, fmt.Errorf("status %d: %.200q", response.StatusCode, bytes.TrimSpace(data))
	case len(data) > maxAnswer:
		return nil, fmt.Errorf("the answer is larger than %d MiB", maxAnswer>>20)
	}
	return data, err
}

// orTimeout gives ctx a timeout if it has no deadline.
func orTimeout(ctx context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	if _, ok := ctx.Deadline(); ok {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, timeout)
}
