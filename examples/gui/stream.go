package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"

	"example.com/snake"
	"example.com/snake/play"
)

// writeTimeout frees the game of a tab that has stopped reading.
const writeTimeout = 10 * time.Second

// stream makes a game, and sends its frames as server-sent events for as long as
// the request lasts. It is a POST, so that no other site can start a game.
func (s *server) stream(w http.ResponseWriter, r *http.Request) {
	// The server sees a tab close only once its request has been read.
	if _, err := io.Copy(io.Discard, http.MaxBytesReader(w, r.Body, maxRequest)); err != nil {
		refuse(w, http.StatusRequestEntityTooLarge, err)
		return
	}
	t, err := s.admit(w, r)
	if err != nil {
		refuse(w, http.StatusServiceUnavailable, err)
		return
	}
	defer s.dismiss(t)
	if err := t.begin(s.first, nil); err != nil {
		refuse(w, http.StatusInternalServerError, err)
		return
	}

	w.Header().Set("Content-Type", "text/event-stream")
	var sentMatch *match
	var sentBoard snake.Board
	draw := func(m *match, f play.Frame) error {
		msg := message{Frame: describeFrame(f, m.scores)}
		if sentMatch == nil {
			msg.Hello = describeServer(t.id)
		}
		if m != sentMatch {
			msg.Match, sentMatch = &m.info, m
		}
		if board := f.Game.Board(); board != sentBoard {
			msg.Board, sentBoard = describeBoard(board), board
		}
		if err := s.store.Problem(); err != nil {
			msg.Notice = err.Error()
		}
		return send(w, msg)
	}
	for t.run(r.Context(), draw) == nil {
	}
}

func send(w http.ResponseWriter, msg message) error {
	data, err := json.Marshal(msg)
	if err != nil {
		return err
	}
	control := http.NewResponseController(w)
	control.SetWriteDeadline(time.Now().Add(writeTimeout))
	if _, err := fmt.Fprintf(w, "data: %s\n\n", data); err != nil {
		return err
	}
	return control.Flush()
}
