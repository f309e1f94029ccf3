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
	"strings"
	"sync"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/driver"
	"example.com/snake/internal/snakewire"
)

// maxAnswer is the size of the largest answer that is read, in bytes.
const maxAnswer = 1 << 20

// Remote returns a bot that asks the Battlesnake server at url for its moves. The
// url may have a path. The bot plays one snake, in one game at a time.
//
// As in the official engine, an answer that is late, missing, not status 200, not
// JSON, or not exactly "up", "down", "left" or "right" repeats the snake's last move,
// which is up on the first turn. The timeout that the server is told is the Limit of
// [arena.Play]'s match, or else the time to the context's deadline, or else 500ms.
//
// The bot is an [arena.Watcher]. Its Start fails if GET / is not answered with JSON,
// or if the board has walls or portals. What /start and /end answer is ignored.
//
// The bot also has the method Err() error, which says why its last Move had to
// repeat a move, or returns nil.
func Remote(url string) arena.Bot {
	return &remote{url: strings.TrimSpace(url)}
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
	var info struct{}
	if err := call(ctx, r.url, http.MethodGet, "", nil, &info); err != nil {
		return err
	}
	r.mu.Lock()
	r.labels, r.err = snakewire.Labels{GameID: rand.Text()}, nil
	r.labels.Timeout, _ = driver.Limit(ctx)
	r.mu.Unlock()
	r.notify(ctx, "start", g, me)
	return nil
}

func (r *remote) End(ctx context.Context, g arena.Game, me int) { r.notify(ctx, "end", g, me) }

func (r *remote) Move(ctx context.Context, g arena.Game, me int) snake.Direction {
	asked := time.Now()
	dir, err := r.move(ctx, g, me)

	r.mu.Lock()
	defer r.mu.Unlock()
	// A Remote knows the latency of its own snake alone.
	if r.labels.Latency = make([]time.Duration, g.Snakes()); me >= 0 && me < g.Snakes() {
		r.labels.Latency[me] = time.Since(asked)
	}
	if r.err = err; err != nil {
		return g.Snake(me).Heading()
	}
	return dir
}

// ThinksElsewhere tells package driver that this bot needs no share of a processor.
func (r *remote) ThinksElsewhere() {}

func (r *remote) Err() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.err
}

func (r *remote) move(ctx context.Context, g arena.Game, me int) (snake.Direction, error) {
	if err := snakewire.Check(g); err != nil {
		return snake.Straight, err
	}
	deadline, ok := ctx.Deadline()
	if !ok {
		deadline = time.Now().Add(snakewire.DefaultTimeout)
	}
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	r.mu.Lock()
	if r.labels.Timeout, ok = driver.Limit(ctx); !ok {
		r.labels.Timeout = max(time.Until(deadline), time.Millisecond)
	}
	r.mu.Unlock()

	var got moveAnswer
	if err := call(ctx, r.url, http.MethodPost, "move", r.body(g, me), &got); err != nil {
		return snake.Straight, err
	}
	for dir := snake.Up; dir <= snake.Left; dir++ {
		if got.Move == dir.String() {
			return dir, nil
		}
	}
	return snake.Straight, fmt.Errorf(`battlesnake: the move %.40q is not "up", "down", "left" or "right"`, got.Move)
}

// notify sends /start or /end, whose answers count for nothing.
func (r *remote) notify(ctx context.Context, route string, g arena.Game, me int) {
	if snakewire.Check(g) == nil {
		call(ctx, r.url, http.MethodPost, route, r.body(g, me), new(struct{}))
	}
}

func (r *remote) body(g arena.Game, me int) []byte {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.labels.GameID == "" {
		r.labels.GameID = rand.Text() // Start was not called
	}
	body, _ := json.Marshal(r.labels.Request(g, me)) // it cannot fail on this type
	return body
}

// call sends one request to the server at base, and reads the JSON of its answer.
func call[T any](ctx context.Context, base, method, route string, body []byte, answer *T) error {
	address, err := url.Parse(base)
	if err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
		return snakewire.Invalid(fmt.Errorf("%q is not a URL like http://127.0.0.1:8000", base))
	}
	address = address.JoinPath(route)
	data, err := fetch(ctx, method, address.String(), body)
	if err == nil && json.Unmarshal(data, answer) != nil {
		err = fmt.Errorf("the answer is not Battlesnake's JSON: %.40q", data)
	}
	if err != nil {
		return fmt.Errorf("battlesnake: %s %s: %w", method, address.Redacted(), err)
	}
	return nil
}

func fetch(ctx context.Context, method, address string, body []byte) ([]byte, error) {
	if _, ok := ctx.Deadline(); !ok {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, driver.WatcherLimit)
		defer cancel()
	}
	request, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, errors.Unwrap(err) // without the URL, which the caller adds
	}
	defer response.Body.Close()
	data, err := io.ReadAll(io.LimitReader(response.Body, maxAnswer+1))
	switch {
	case response.StatusCode != http.StatusOK:
		return nil, fmt.Errorf("status %d: %.200q", response.StatusCode, bytes.TrimSpace(data))
	case len(data) > maxAnswer:
		return nil, fmt.Errorf("the answer is larger than %d MiB", maxAnswer>>20)
	}
	return data, err
}
