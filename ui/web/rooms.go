//go:build !js

package web

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"runtime"

	"example.com/snake/internal/app/room"
	"example.com/snake/internal/app/setup"
)

// headroom is memory that each person's stream holds, and never uses. Go collects garbage
// whenever the heap has doubled, and frames wait while it scans every connection's stack.
// A full server has many connections and a small heap, so it would do that every second.
const headroom = 80 << 10

// roomRoutes are for page/room.js alone, which comes with the program. So unlike
// the other routes, they are free to change.
func (s *server) roomRoutes() map[string]route {
	return map[string]route{
		"POST /rooms":                       s.openRoom,
		"POST /games/{id}/room":             s.invite,
		"POST /rooms/{id}":                  s.inRoom(s.joinRoom),
		"POST /rooms/{id}/{key}/{do}":       s.inRoom(commandRoom),
		"GET /rooms/{id}/{key}/replay.json": s.inRoom(sendRoomReplay),
	}
}

func (s *server) openRoom(w http.ResponseWriter, r *http.Request) error {
	var wanted room.Settings
	if err := readJSON(w, r, &wanted); err != nil {
		return err
	}
	return s.sendNewRoom(w, s.first, wanted)
}

// invite opens a room with the set-up that a game has on screen.
func (s *server) invite(w http.ResponseWriter, r *http.Request) error {
	g, err := s.gameOf(r)
	if err != nil {
		return err
	}
	choice := *g.View().Choice
	return s.sendNewRoom(w, choice, room.SettingsOf(choice))
}

func (s *server) sendNewRoom(w http.ResponseWriter, first setup.Choice, wanted room.Settings) error {
	id, err := s.hall.Open(first, wanted)
	if err == nil {
		sendFile(w, "id.txt", []byte(id))
	}
	return err
}

func (s *server) inRoom(handle func(http.ResponseWriter, *http.Request, *room.Room) error) route {
	return func(w http.ResponseWriter, r *http.Request) error {
		found, err := s.hall.Find(r.PathValue("id"))
		if err != nil {
			return err
		}
		return handle(w, r, found)
	}
}

// joinRoom sends a person all that happens in a room, until it hangs up or the request ends.
func (s *server) joinRoom(w http.ResponseWriter, r *http.Request, joined *room.Room) error {
	var ticket room.Ticket
	if err := readJSON(w, r, &ticket); err != nil {
		return err
	}
	line, err := joined.Join(ticket)
	if err != nil {
		return err
	}
	defer line.Close()
	defer runtime.KeepAlive(make([]byte, headroom))
	screen := newScreen(line.Key, s.first.App)
	return sendEvents(w, r, func(ctx context.Context, send sender) {
		update, err := line.Next(ctx)
		for ; err == nil; update, err = line.Next(ctx) {
			msg := screen.update(update.View, sharedDrawing(update, screen.looks))
			msg.Room, msg.At = update.State, update.At.Milliseconds()
			if msg.Hello != nil {
				msg.Hello.Reach = s.reach
			}
			if send(msg) != nil {
				return
			}
		}
		switch {
		case ctx.Err() == nil:
			send(message{Ended: err.Error(), Closed: errors.Is(err, room.ErrGone)})
		case errors.Is(r.Context().Err(), context.Canceled): // or else the page has gone, and hears nothing
			send(message{Ended: room.ErrGone.Error() + ", because the server has stopped", Closed: true})
		}
	})
}

// sharedDrawing draws a room's picture once for all its screens.
func sharedDrawing(u room.Update, looks *palette) drawing {
	if u.View == nil {
		return drawing{}
	}
	if u.Drawing.Load() == nil {
		u.Drawing.Store(draw(u.View.Picture, u.View.Eaten, looks))
	}
	return u.Drawing.Load().(drawing)
}

func commandRoom(w http.ResponseWriter, r *http.Request, commanded *room.Room) error {
	command := room.Command{Key: r.PathValue("key"), Do: r.PathValue("do")}
	if err := readJSON(w, r, &command); err != nil {
		return err
	}
	return commanded.Do(command)
}

func sendRoomReplay(w http.ResponseWriter, r *http.Request, played *room.Room) error {
	if err := played.Admits(r.PathValue("key")); err != nil {
		return err
	}
	write := func(asked request) error { return played.WriteReplay(asked.answer) }
	return perform(w, r, actions["replay.json"], played.FileTurn, write)
}

func readJSON[T room.Settings | room.Ticket | room.Command](w http.ResponseWriter, r *http.Request, value *T) error {
	body, err := readBody(w, r, maxRequest)
	if err == nil && json.Unmarshal(body, value) != nil {
		return errOtherPage
	}
	return err
}

// roomStatus returns the status by which the page tells a room's refusal from others, or 0.
func roomStatus(err error) int {
	for cause, status := range map[error]int{
		room.ErrGone: http.StatusNotFound, room.ErrNoSeat: http.StatusGone, room.ErrNotHost: http.StatusForbidden,
		room.ErrTooFast: http.StatusTooManyRequests, room.ErrFull: http.StatusServiceUnavailable,
	} {
		if errors.Is(err, cause) {
			return status
		}
	}
	return 0
}
