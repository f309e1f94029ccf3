//go:build !js

package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"example.com/snake/internal/app/room"
)

// roomRoutes are for page/room.js alone, which comes with the program. So unlike
// the other routes, they are free to change.
func (s *server) roomRoutes() map[string]http.HandlerFunc {
	return map[string]http.HandlerFunc{
		"POST /rooms":                 s.openRoom,
		"POST /rooms/{id}":            s.inRoom(s.joinRoom),
		"POST /rooms/{id}/{key}/{do}": s.inRoom(commandRoom),
		"GET /rooms/{id}/replay.json": s.inRoom(sendRoomReplay),
	}
}

func (s *server) openRoom(w http.ResponseWriter, r *http.Request) {
	var wanted room.Settings
	if !readJSON(w, r, &wanted) {
		return
	}
	id, err := s.hall.Open(s.first, wanted)
	if err != nil {
		refuse(w, statusOf(err), err)
		return
	}
	w.Header().Set("Content-Type", "text/plain")
	fmt.Fprint(w, id)
}

func (s *server) inRoom(handle func(http.ResponseWriter, *http.Request, *room.Room) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		found, err := s.hall.Find(r.PathValue("id"))
		if err == nil {
			err = handle(w, r, found)
		}
		if err != nil {
			refuse(w, statusOf(err), err)
		}
	}
}

// joinRoom sends a person all that happens in a room, until it hangs up or the request ends.
func (s *server) joinRoom(w http.ResponseWriter, r *http.Request, joined *room.Room) error {
	var ticket room.Ticket
	if !readJSON(w, r, &ticket) {
		return nil
	}
	line, err := joined.Join(ticket)
	if err != nil {
		return err
	}
	defer line.Close()
	screen := newScreen(line.Key, s.first.App())
	sendEvents(r.Context(), w, func(ctx context.Context, send func(message) error) error {
		for {
			update, err := line.Next(ctx)
			if ctx.Err() != nil {
				return err
			} else if err != nil {
				return send(message{Ended: err.Error()})
			}
			msg := screen.update(update.View)
			msg.Room, msg.At = update.State, update.At.Milliseconds()
			if msg.Hello != nil {
				msg.Hello.Reach = s.reach
			}
			if err := send(msg); err != nil {
				return err
			}
		}
	})
	return nil
}

func commandRoom(w http.ResponseWriter, r *http.Request, commanded *room.Room) error {
	command := room.Command{Key: r.PathValue("key"), Do: r.PathValue("do")}
	if !readJSON(w, r, &command) {
		return nil
	}
	return commanded.Do(command)
}

func sendRoomReplay(w http.ResponseWriter, r *http.Request, played *room.Room) error {
	perform(w, r, actions["replay.json"], played.FileTurn, func(request) ([]byte, error) {
		var file bytes.Buffer
		err := played.WriteReplay(&file)
		return file.Bytes(), err
	})
	return nil
}

// readJSON reads a small request into value, or refuses it.
func readJSON[T room.Settings | room.Ticket | room.Command](w http.ResponseWriter, r *http.Request, value *T) bool {
	body, ok := readBody(w, r, maxRequest)
	if ok && json.Unmarshal(body, value) != nil {
		refuse(w, http.StatusBadRequest, errOtherPage)
		return false
	}
	return ok
}

func statusOf(err error) int {
	switch {
	case errors.Is(err, room.ErrGone):
		return http.StatusNotFound
	case errors.Is(err, room.ErrNoSeat):
		return http.StatusGone
	case errors.Is(err, room.ErrNotHost):
		return http.StatusForbidden
	case errors.Is(err, room.ErrTooFast):
		return http.StatusTooManyRequests
	case errors.Is(err, room.ErrFull):
		return http.StatusServiceUnavailable
	}
	return http.StatusBadRequest
}
