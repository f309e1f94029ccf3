//go:build !js

package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"runtime"

	"example.com/snake/internal/app/room"
)

// headroom is memory that each person's stream holds, and never uses. Go collects garbage
// whenever the heap has doubled, and frames wait while it scans every connection's stack.
// A full server has many connections and a small heap, so it would do that every second.
const headroom = 80 << 10

// addRoomRoutes adds routes for the page alone, which comes with the program. So unlike
// the others, they are free to change.
func (s *server) addRoomRoutes() {
	s.mux.Handle("POST /rooms", route(s.openRoom))
	s.mux.Handle("POST /games/{id}/room", s.act(action{do: s.invite, limit: maxRequest, file: "id.txt"}))
	s.mux.Handle("POST /rooms/{id}", s.inRoom(s.joinRoom))
	s.mux.Handle("POST /rooms/{id}/{key}/{do}", s.inRoom(commandRoom))
	s.mux.Handle("GET /rooms/{id}/{key}/replay.json", s.inRoom(sendRoomReplay))
}

func (s *server) openRoom(w http.ResponseWriter, r *http.Request) error {
	var wanted room.Settings
	if err := readJSON(w, r, maxRequest, &wanted); err != nil {
		return err
	}
	id, err := s.hall.Open(s.first, wanted)
	if err == nil {
		sendFile(w, "id.txt", []byte(id))
	}
	return err
}

// invite opens a room with the set-up that a tab has on screen.
func (s *server) invite(t *tab, r request) error {
	choice := *t.View().Choice
	id, err := s.hall.Open(choice, room.SettingsOf(choice))
	r.answer.WriteString(id)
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
	if err := readJSON(w, r, maxRequest, &ticket); err != nil {
		return err
	}
	line, err := joined.Join(ticket)
	if err != nil {
		return err
	}
	defer line.Close()
	defer runtime.KeepAlive(make([]byte, headroom))
	screen := newScreen(line.Key, s.first.App)
	screen.Hello.reach = s.reach
	return sendEvents(w, r, func(send sender) error {
		for {
			u, err := line.Next(r.Context())
			switch {
			case errors.Is(err, context.Canceled): // or else the page has gone, and hears nothing
				return fmt.Errorf("%w, because the server has stopped", room.ErrGone)
			case errors.Is(err, context.DeadlineExceeded): // of some middleware's, so the page should come back
				return nil
			case err != nil:
				return err
			}
			screen.showRoom(u)
			if send(screen.flush()) != nil {
				return nil
			}
		}
	})
}

func (s *screen) showRoom(u room.Update) {
	s.Room = cmp.Or(u.State, s.Room)
	if u.View == nil {
		return
	}
	if u.Drawing.Load() == nil { // one drawing does for all the room's screens
		u.Drawing.Store(s.looks.draw(u.View.Picture, u.View.Eaten))
	}
	s.show(u.View, u.Drawing.Load().(drawing))
	s.At = max(u.At.Milliseconds(), s.At+1)
}

func commandRoom(w http.ResponseWriter, r *http.Request, commanded *room.Room) error {
	command := room.Command{Key: r.PathValue("key"), Do: r.PathValue("do")}
	if err := readJSON(w, r, maxRequest, &command); err != nil {
		return err
	}
	return commanded.Do(command)
}

func sendRoomReplay(w http.ResponseWriter, r *http.Request, played *room.Room) error {
	if err := played.Do(room.Command{Key: r.PathValue("key"), Do: "ping"}); err != nil {
		return err // before the turn is taken, or someone who was removed could hold it
	}
	a := actions["replay.json"]
	a.do = func(_ *tab, asked request) error { return played.WriteReplay(asked.answer) }
	return perform(w, r, a, played.FileTurn, nil)
}
