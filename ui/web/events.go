//go:build !js

package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"sync"
	"time"
)

const (
	// writeTimeout frees the place of a page that has stopped reading.
	writeTimeout = 10 * time.Second

	// A quiet stream sends a heartbeat, by which the page knows that the server
	// lives. Safari may hold back a piece of a stream until the next one arrives, so
	// it gets one closely after each frame. That doubles the writes, so others do not.
	heartbeat       = 2 * time.Second
	safariHeartbeat = 20 * time.Millisecond
)

// sendEvents answers a request with the messages of source, as server-sent events.
// The source's context ends when the client has gone. An error comes before any answer.
func sendEvents(w http.ResponseWriter, r *http.Request, source func(context.Context, sender)) error {
	w.Header().Set("Content-Type", "text/event-stream")
	// These ask nginx, and proxies that compress, to pass each frame on at once.
	w.Header().Set("X-Accel-Buffering", "no")
	w.Header().Set("Cache-Control", "no-store, no-transform")
	w.Header().Set("Content-Encoding", "identity")
	control := http.NewResponseController(w)
	if errors.Is(control.Flush(), http.ErrNotSupported) {
		return statusf(http.StatusInternalServerError, "middleware on this server hides Flush, "+
			"so no frame can be sent; its http.ResponseWriter needs a Flush or an Unwrap method")
	}

	var writing sync.Mutex
	quiet := time.NewTimer(heartbeat)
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

	ctx, stop := context.WithCancel(r.Context())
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
	afterFrame := heartbeat
	if agent := r.UserAgent(); strings.Contains(agent, "AppleWebKit") && !strings.Contains(agent, "Chrome/") {
		afterFrame = safariHeartbeat // each browser on an iPhone is Safari inside
	}
	var event bytes.Buffer
	encoder := json.NewEncoder(&event)
	source(ctx, func(msg message) error {
		event.Reset()
		event.WriteString("data: ")
		encoder.Encode(msg) // plain data always encodes
		event.WriteString("\n")
		return write(event.Bytes(), afterFrame)
	})
	return nil
}

// A sender sends one message. It fails once no one is left to hear.
type sender func(message) error
