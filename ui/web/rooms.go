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
		"POST /rooms/{id}/join":       s.inRoom(s.joinRoom),
		"POST /rooms/{id}/command":    s.inRoom(commandRoom),
		"GET /rooms/{id}/replay.json": s.inRoom(sendRoomReplay),
	}
}

// A roomMessage has any of: the state of the room, a frame, and why the stream ends.
type roomMessage struct {
	Room  *room.State   `json:"room,omitempty"`
	Reach *reach        `json:"reach,omitempty"` // with Room
	Game  *shortMessage `json:"game,omitempty"`
	At    int64         `json:"at,omitempty"` // when Game was made, in milliseconds
	Ended string        `json:"ended,omitempty"`
}

func (s *server) openRoom(w http.ResponseWriter, r *http.Request) {
	var wanted room.Settings
	if !readJSON(w, r, &wanted) {
		return
	}
	id, err := s.hall.Open(s.first, wanted)
	if err != nil {
		refuseInRoom(w, err)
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
			refuseInRoom(w, err)
		}
	}
}

// joinRoom sends a person all that happens in a room, for as long as the request lasts.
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
	sendEvents(w, r, func(ctx context.Context, send func([]byte) error) { s.relay(ctx, line, send) })
	return nil
}

// relay returns when the room hangs up, or no one is left to tell.
func (s *server) relay(ctx context.Context, line *room.Line, send func([]byte) error) {
	var narrator narrator
	var short shorthand
	for {
		update, ended := line.Next(ctx)
		var msg roomMessage
		if ctx.Err() != nil {
			return
		}
		if ended != nil {
			msg.Ended = ended.Error()
		}
		if update.State != nil {
			msg.Room, msg.Reach = update.State, &s.reach
		}
		if update.View != nil {
			game, _ := short.shorten(narrator.tell(*update.View)) // plain data always encodes
			msg.Game, msg.At = &game, update.At.Milliseconds()
		}
		data, _ := json.Marshal(msg)
		if send(data) != nil || ended != nil {
			return
		}
	}
}

func commandRoom(w http.ResponseWriter, r *http.Request, commanded *room.Room) error {
	var command room.Command
	if !readJSON(w, r, &command) {
		return nil
	}
	return commanded.Do(command)
}

func sendRoomReplay(w http.ResponseWriter, r *http.Request, played *room.Room) error {
	a := actions["replay.json"]
	a.file = func(*tab, context.Context, request) ([]byte, error) {
		var file bytes.Buffer
		err := played.WriteReplay(&file)
		return file.Bytes(), err
	}
	perform(w, r, a, nil)
	return nil
}

// readJSON reads a small request into value, or refuses it.
func readJSON[T room.Settings | room.Ticket | room.Command](w http.ResponseWriter, r *http.Request, value *T) bool {
	body, ok := readBody(w, r, maxRequest)
	if ok && json.Unmarshal(body, value) != nil {
		refuse(w, http.StatusBadRequest, errors.New("the page and its server do not match; reload the page"))
		return false
	}
	return ok
}

func refuseInRoom(w http.ResponseWriter, err error) {
	status := http.StatusBadRequest
	switch {
	case errors.Is(err, room.ErrGone):
		status = http.StatusNotFound
	case errors.Is(err, room.ErrNoSeat):
		status = http.StatusGone
	case errors.Is(err, room.ErrNotHost):
		status = http.StatusForbidden
	case errors.Is(err, room.ErrTooFast):
		status = http.StatusTooManyRequests
	case errors.Is(err, room.ErrFull):
		status = http.StatusServiceUnavailable
	}
	refuse(w, status, err)
}
