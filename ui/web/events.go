//go:build !js

package web

import (
	"context"
	"net/http"
	"sync"
	"time"
)

const (
	// writeTimeout frees the place of a page that has stopped reading.
	writeTimeout = 10 * time.Second

	// A quiet stream sends a heartbeat, by which the page knows that the server
	// lives. The first follows a frame closely, because Safari may hold back a
	// piece of a stream until the next one arrives.
	firstHeartbeat = 20 * time.Millisecond
	heartbeat      = 2 * time.Second
)

// sendEvents answers a request with the server-sent events that source sends. Its
// context ends when the client has gone.
func sendEvents(w http.ResponseWriter, r *http.Request, source func(ctx context.Context, send func(data []byte) error)) {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // asks nginx to pass each frame on at once
	out := &events{w: w, quiet: time.NewTimer(heartbeat)}
	ctx, stop := context.WithCancel(r.Context())
	var beating sync.WaitGroup
	defer beating.Wait()
	defer stop()
	beating.Go(func() {
		out.beat(ctx)
		stop()
	})
	source(ctx, out.send)
}

// events writes server-sent events.
type events struct {
	mu    sync.Mutex
	w     http.ResponseWriter
	quiet *time.Timer // fires when a heartbeat is due
}

func (e *events) send(data []byte) error {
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
