//go:build !js

package web

import (
	"context"
	"encoding/json"
	"fmt"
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

// sendEvents answers a request with the messages of source, as server-sent events.
// The source's context ends when the client has gone.
func sendEvents(ctx context.Context, w http.ResponseWriter, source func(context.Context, func(message) error) error) {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // asks nginx to pass each frame on at once
	var writing sync.Mutex
	quiet, control := time.NewTimer(heartbeat), http.NewResponseController(w)
	write := func(text []byte, nextHeartbeat time.Duration) error {
		writing.Lock()
		defer writing.Unlock()
		defer quiet.Reset(nextHeartbeat)
		control.SetWriteDeadline(time.Now().Add(writeTimeout))
		if _, err := w.Write(text); err != nil {
			return err
		}
		return control.Flush()
	}

	ctx, stop := context.WithCancel(ctx)
	var beating sync.WaitGroup
	defer beating.Wait()
	defer stop()
	beating.Go(func() {
		for ctx.Err() == nil {
			select {
			case <-ctx.Done():
			case <-quiet.C:
				if write([]byte(":\n\n"), heartbeat) != nil { // a comment, which a reader of events skips
					stop()
				}
			}
		}
	})
	source(ctx, func(msg message) error { // it ends when no one is left to tell why
		data, _ := json.Marshal(msg) // plain data always encodes
		return write(fmt.Appendf(nil, "data: %s\n\n", data), firstHeartbeat)
	})
}
