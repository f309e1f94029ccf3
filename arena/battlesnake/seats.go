package battlesnake

import (
	"log"
	"sync"
	"time"

	"example.com/snake/arena"
	"example.com/snake/internal/snakewire"
)

const (
	maxSeats   = 256
	maxSilence = 10 * time.Minute
)

// seats are the games that a server is playing.
type seats struct {
	newBot func() arena.Bot

	mu    sync.Mutex
	taken map[seatKey]*tracked
}

// A seatKey has the snake in it, because a server may play several in one game.
type seatKey struct{ game, snake string }

// tracked is a seat with what the requests have said so far.
type tracked struct {
	*seat
	tracker snakewire.Tracker
	game    arena.Game
	heard   time.Time
}

// find returns the seat and the game of a request. It starts a seat if there is
// none, and ends it if the route is /end. The seat is nil for the /end of a game
// that the server does not know. A wrong request changes nothing.
func (s *seats) find(r snakewire.Request, route string, log *log.Logger) (*seat, arena.Game, error) {
	key := seatKey{r.Game.ID, r.You.ID}

	// Decoding is done on a copy and outside the lock, so that a huge board holds
	// up no other game.
	var now tracked
	s.mu.Lock()
	// People who test by hand send the same ids for different games.
	if old := s.taken[key]; old != nil && old.tracker.Follows(r) && (route != "/start" || old.game.Steps() == 0) {
		now = *old
	}
	s.mu.Unlock()
	g, err := now.tracker.Next(r)
	if err != nil {
		return nil, g, err
	}
	now.game, now.heard = g, time.Now()

	s.mu.Lock()
	defer s.mu.Unlock()
	me := now.tracker.Index(key.snake)
	switch old := s.taken[key]; {
	case old != nil && old.me == me && (old.seat == now.seat || old.game.Equal(g)):
		now.seat = old.seat
	case route == "/end":
		s.end(key)
		return nil, g, nil
	default:
		s.end(key)
		now.seat = startSeat(s.newBot, g, me, key.game, log)
	}
	if s.taken == nil {
		s.taken = make(map[seatKey]*tracked)
	}
	s.taken[key] = &now
	if route == "/end" {
		s.end(key)
	}
	s.sweep(key)
	return now.seat, g, nil
}

// sweep ends the games whose /end seems lost, apart from the one just heard from.
func (s *seats) sweep(keep seatKey) {
	var oldest seatKey
	var since time.Time
	for key, t := range s.taken {
		switch {
		case key == keep:
		case time.Since(t.heard) > maxSilence:
			s.end(key)
		case since.IsZero() || t.heard.Before(since):
			oldest, since = key, t.heard
		}
	}
	if len(s.taken) > maxSeats {
		s.end(oldest)
	}
}

func (s *seats) end(key seatKey) {
	if t := s.taken[key]; t != nil {
		delete(s.taken, key)
		t.end(t.game)
	}
}
