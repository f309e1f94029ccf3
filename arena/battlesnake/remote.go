package battlesnake

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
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
	var info struct{}
	if err := call(ctx, r.url, http.MethodGet, "", nil, &info); err != nil {
		return err
	}
	r.mu.Lock()
	r.labels, r.err = snakewire.Labels{GameID: rand.Text()}, nil
	r.labels.Timeout, _ = driver.Limit(ctx)
	r.mu.Unlock()
	r.post(ctx, "start", g, me, new(moveAnswer)) // Any answer will do, as for /end.
	return nil
}

func (r *remote) End(ctx context.Context, g arena.Game, me int) {
	r.post(ctx, "end", g, me, new(moveAnswer))
}

func (r *remote) Move(ctx context.Context, g arena.Game, me int) snake.Direction {
	asked := time.Now()
	dir, err := r.move(ctx, g, me)

	r.mu.Lock()
	defer r.mu.Unlock()
	// A Remote knows the latency of its own snake alone.
	r.labels.Latency = make([]time.Duration, g.Snakes())
	if me >= 0 && me < g.Snakes() {
		r.labels.Latency[me] = time.Since(asked)
	}
	r.err = err
	if err != nil {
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
	deadline, ok := ctx.Deadline()
	if !ok {
		deadline = time.Now().Add(snakewire.DefaultTimeout)
	}
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	timeout, ok := driver.Limit(ctx)
	if !ok {
		timeout = max(time.Until(deadline), time.Millisecond)
	}
	r.mu.Lock()
	r.labels.Timeout = timeout
	r.mu.Unlock()

	var got moveAnswer
	if err := r.post(ctx, "move", g, me, &got); err != nil {
		return snake.Straight, err
	}
	for dir := snake.Up; dir <= snake.Left; dir++ {
		if got.Move == dir.String() {
			return dir, nil
		}
	}
	err := fmt.Errorf(`the move %.40q is not "up", "down", "left" or "right"`, got.Move)
	return snake.Straight, fault.From("battlesnake", err)
}

// post describes g to snake me, and reads the answer.
func (r *remote) post(ctx context.Context, route string, g arena.Game, me int, answer *moveAnswer) error {
	r.mu.Lock()
	labels := r.labels
	r.mu.Unlock()
	body, err := labels.JSON(g, me)
	if err != nil {
		return err
	}
	return call(ctx, r.url, http.MethodPost, route, body, answer)
}
