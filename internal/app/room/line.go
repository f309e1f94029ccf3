package room

import (
	"context"
	"time"

	"example.com/snake/internal/app/match"
)

// A Line is one connection of a person to a room. The room's lock guards it.
type Line struct {
	Key string // the secret that each [Command] carries

	room   *Room
	person *person
	wake   chan struct{}
	ended  error // why the room hung up

	nextTurn int    // the number of the first turn that has not been taken
	news     int    // as last fetched
	frame    *frame // as last fetched
}

// An Update is what has changed since the last. Either part may be nil.
type Update struct {
	State *State
	View  *match.View   // as the line's person sees it
	At    time.Duration // when the view was made, by a clock of the room's
}

// A State is a room as one person sees it. Its texts are safe to show.
type State struct {
	Token    string   `json:"token"` // for the next [Ticket]
	People   []Person `json:"people"`
	Settings Settings `json:"settings"`
	Playing  bool     `json:"playing"` // a round has started, and not ended
	Played   bool     `json:"played"`  // there is a replay
	Trouble  string   `json:"trouble,omitempty"`
}

// A Person is one of the people in a [State].
type Person struct {
	ID       int    `json:"id"`
	Name     string `json:"name"`
	Seat     int    `json:"seat"` // in the round on screen, or [match.Nobody]
	Wins     int    `json:"wins"`
	You      bool   `json:"you,omitempty"`
	Host     bool   `json:"host,omitempty"`
	Away     bool   `json:"away,omitempty"`
	Watching bool   `json:"watching,omitempty"` // also in the next round
}

// signal leaves a note in a channel that has space for one, and never waits.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// Next waits for a change. The error is ctx's, or says why the room hung up.
func (l *Line) Next(ctx context.Context) (Update, error) {
	for {
		select {
		case <-ctx.Done():
			return Update{}, ctx.Err()
		case <-l.wake:
		}
		if u, err := l.fetch(); err != nil || u != (Update{}) {
			return u, err
		}
	}
}

func (l *Line) fetch() (u Update, err error) {
	r := l.room
	r.mu.Lock()
	defer r.mu.Unlock()
	if l.ended != nil {
		return u, l.ended
	}
	if l.news != r.news {
		l.news = r.news
		u.State = l.state()
	}
	if rd := r.round; rd != nil && rd.frame != nil && rd.frame != l.frame {
		seen := rd.frame.view.SeenBy(rd.seatOf(l.person))
		l.frame = rd.frame
		u.View, u.At = &seen, rd.frame.at
	}
	return u, nil
}

func (l *Line) state() *State {
	r := l.room
	s := &State{Token: l.person.token, Settings: r.settings, Playing: r.round.isOn(), Played: r.played != nil, Trouble: r.trouble}
	for _, p := range r.people {
		s.People = append(s.People, Person{
			ID: p.id, Name: p.name, Seat: r.round.seatOf(p), Wins: p.wins,
			You: p == l.person, Host: p == r.host, Away: p.away, Watching: !p.player,
		})
	}
	return s
}

// Close leaves the person away. They keep their seat for a while.
func (l *Line) Close() {
	l.room.mu.Lock()
	defer l.room.mu.Unlock()
	if p := l.person; p.line == l {
		p.line = nil
		l.room.setAway(p, true)
	}
}
