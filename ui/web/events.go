//go:build !js

package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"time"

	"example.com/snake/internal/app/words"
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

// An ending is the last event of a stream whose source has failed.
type ending struct {
	Ended  string `json:"ended"`  // why
	Status int    `json:"status"` // as for a refusal
}

// sendEvents answers a request with the texts of source, as server-sent events. Its own
// error comes before any answer.
func sendEvents(w http.ResponseWriter, r *http.Request, source func(sender) error) error {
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
	write := func(event []byte, nextHeartbeat time.Duration) error {
		writing.Lock()
		defer writing.Unlock()
		defer quiet.Reset(nextHeartbeat)
		control.SetWriteDeadline(time.Now().Add(writeTimeout))
		if _, err := w.Write(event); err != nil {
			return err // and package http ends the request's context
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
				write([]byte(":\n\n"), heartbeat) // a comment, which a reader of events skips
			}
		}
	})
	afterFrame := heartbeat
	if agent := r.UserAgent(); strings.Contains(agent, "AppleWebKit") && !strings.Contains(agent, "Chrome/") {
		afterFrame = safariHeartbeat // each browser on an iPhone is Safari inside
	}
	var event []byte
	send := func(text []byte) error {
		event = fmt.Appendf(event[:0], "data: %s\n\n", text)
		return write(event, afterFrame)
	}
	if err := source(send); err != nil {
		last, _ := json.Marshal(ending{words.Cause(err), statusOf(err)}) // plain data always encodes
		send(last)
	}
	return nil
}
