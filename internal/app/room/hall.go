// Package room lets people play one game on their own screens. It knows nothing of
// HTTP.
//
// A [Room] plays the one true game, on its own clock. Each person holds a [Line] to
// it, on which they send commands and fetch the latest news. The room never waits
// for a line and queues nothing for one, so a slow reader only skips frames.
package room

import (
	"crypto/rand"
	"errors"
	"fmt"
	"sync"
	"time"

	"example.com/snake/internal/app/setup"
)

// The limits of a server.
const (
	MaxRooms    = 64
	maxWatchers = 16
	maxBots     = 8
	maxName     = 16   // in characters
	maxClosed   = 1024 // rooms of which it remembers why

	codeLength = 13 // 65 bits

	commandsPerSecond = 20 // for each person
	joinsPerSecond    = 2  // for each room
	burst             = 40 // of either

	minInterval, maxInterval = 50 * time.Millisecond, time.Second
)

// How long a room waits.
const (
	silence     = 5 * time.Second  // for a sign of life, before a person is away
	hostWait    = 15 * time.Second // for a host who is away, before another takes over
	watcherWait = 30 * time.Second // before it forgets a watcher who is away
	seatWait    = 5 * time.Minute  // before it frees the seat of a player who is away
	roundWait   = 30 * time.Second // before it calls off a round, once everyone is away
	emptyWait   = time.Hour        // before it closes, likewise
)

// The refusals that a client may tell apart. Any other is a wrong request.
var (
	ErrGone    = errors.New("this room has closed")
	ErrNoSeat  = errors.New("you are no longer in this room")
	ErrFull    = errors.New("there is no space")
	ErrTooFast = errors.New("too many requests; wait a moment")
	ErrNotHost = errors.New("only the host can do that")
)

var (
	errIdle    = fmt.Errorf("%w, because nobody was in it for an hour", ErrGone)
	errMadeWay = fmt.Errorf("%w, because nobody was in it, and the server needed its place", ErrGone)
	errUnknown = fmt.Errorf("%w: the server has stopped since, or the link is not whole", ErrGone)
)

// A Hall holds the rooms of one server. The zero Hall is empty.
type Hall struct {
	mu     sync.Mutex
	rooms  map[string]*Room
	closed []closure // the latest last
}

type closure struct {
	id  string
	why error
}

// Open makes a room, and returns its secret id. The first to join is its host. The
// room plays with first's keys and, if they can be played, the wanted settings.
// A full hall closes the room that has been idle longest.
func (h *Hall) Open(first setup.Choice, wanted Settings) (string, error) {
	if first.App.Campaign {
		return "", fmt.Errorf("%s is a game for one", first.App.Title)
	}
	id, r := rand.Text(), newRoom(first, wanted)
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.rooms) >= MaxRooms && !h.makeWay() {
		return "", fmt.Errorf("%w: the server is at its limit of %d rooms", ErrFull, MaxRooms)
	}
	if h.rooms == nil {
		h.rooms = map[string]*Room{}
	}
	h.rooms[id] = r
	go func() {
		r.keepHouse()
		h.mu.Lock()
		defer h.mu.Unlock()
		h.close(id, errIdle)
	}()
	return id, nil
}

// makeWay closes the room that has been idle longest, and reports false if all are in use.
func (h *Hall) makeWay() bool {
	idlest, longest := "", time.Duration(-1)
	for id, r := range h.rooms {
		r.mu.Lock()
		if quiet := time.Since(r.heardAt); r.firstPresent() == nil && quiet > longest {
			idlest, longest = id, quiet
		}
		r.mu.Unlock()
	}
	h.close(idlest, errMadeWay)
	return idlest != ""
}

// close ends a room, if it is still there. The caller holds h.mu.
func (h *Hall) close(id string, why error) {
	r := h.rooms[id]
	if r == nil {
		return
	}
	delete(h.rooms, id)
	h.closed = append(h.closed[max(len(h.closed)+1-maxClosed, 0):], closure{id, why})
	r.close(why)
}

// Find returns the room with an id, or an [ErrGone] that says why there is none.
func (h *Hall) Find(id string) (*Room, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if r := h.rooms[id]; r != nil {
		return r, nil
	}
	for _, c := range h.closed {
		if c.id == id {
			return nil, c.why
		}
	}
	return nil, errUnknown
}

// A budget allows so many requests a second, after a burst. The zero budget is full.
type budget struct{ spentUntil time.Time }

func (b *budget) spend(perSecond int) error {
	now, cost := time.Now(), time.Second/time.Duration(perSecond)
	if b.spentUntil.Before(now) {
		b.spentUntil = now
	}
	if b.spentUntil.Sub(now) >= burst*cost {
		return ErrTooFast
	}
	b.spentUntil = b.spentUntil.Add(cost)
	return nil
}
