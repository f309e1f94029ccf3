package room

import (
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/words"
)

// A person is in a room from joining until leaving, over any number of lines.
type person struct {
	id    int    // public
	token string // secret
	name  string

	line     *Line // nil if they have none
	heardAt  time.Time
	away     bool
	commands budget
}

// A Ticket asks for a place in a room: that of a token or, without one, a new one.
type Ticket struct {
	Name  string `json:"name"`
	Token string `json:"token"`
	// IfAway takes the token's place only if nobody is using it.
	IfAway bool `json:"ifAway"`
}

// Join returns a new line to the room, which the caller must close. It ends any
// other line of the same person.
func (r *Room) Join(t Ticket) (l *Line, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	p := r.find(func(p *person) bool { return p.token == t.Token })
	switch {
	case r.closed:
		err = ErrGone
	case t.Token == "":
		p, err = r.add(t.Name)
	case p == nil || t.IfAway && !p.away:
		err = ErrNoSeat
	default:
		err = p.commands.spend(commandsPerSecond)
	}
	if err != nil {
		return nil, err
	}
	p.hangUp(errors.New("you have joined from another window"))
	p.line = &Line{room: r, person: p, Key: rand.Text(), wake: make(chan struct{}, 1)}
	r.hear(p)
	r.announce()
	return p.line, nil
}

func (r *Room) add(typed string) (*person, error) {
	name := strings.Join(strings.Fields(typed), " ")
	switch length := utf8.RuneCountInString(name); {
	case len(r.people) >= setup.MaxInRoom+maxWatchers:
		return nil, fmt.Errorf("%w: a room holds %d players and %d watchers", ErrFull, setup.MaxInRoom, maxWatchers)
	case length == 0 || length > maxName || name != words.Printable(name, maxName):
		return nil, fmt.Errorf("a name has 1 to %d printable characters", maxName)
	case strings.EqualFold(name, setup.Person):
		return nil, fmt.Errorf("each screen calls its own player %q, so take another name", name)
	case r.find(func(p *person) bool { return strings.EqualFold(p.name, name) }) != nil:
		return nil, fmt.Errorf("someone here is already called %q", name)
	}
	if err := r.joins.spend(joinsPerSecond); err != nil {
		return nil, err
	}
	r.lastID++
	p := &person{id: r.lastID, token: rand.Text(), name: name}
	r.people = append(r.people, p)
	r.findHost()
	signal(r.peopleChanged)
	return p, nil
}

func (r *Room) find(is func(*person) bool) *person {
	if i := slices.IndexFunc(r.people, is); i >= 0 {
		return r.people[i]
	}
	return nil
}

// remove takes a person out of the room. A bot steers their snake for the rest of the round.
func (r *Room) remove(p *person, why error) {
	p.hangUp(why)
	r.setAway(p, true)
	r.people = slices.DeleteFunc(r.people, func(other *person) bool { return other == p })
	if r.host == p {
		r.host = nil
	}
	r.findHost()
	signal(r.peopleChanged)
	r.announce()
}

func (r *Room) findHost() {
	if r.host == nil {
		r.host = r.firstPresent()
	}
}

func (r *Room) firstPresent() *person { return r.find(func(p *person) bool { return !p.away }) }

// hear notes a sign of life.
func (r *Room) hear(p *person) {
	p.heardAt = time.Now()
	r.heardAt = p.heardAt
	r.setAway(p, false)
}

func (r *Room) setAway(p *person, away bool) {
	if p.away == away {
		return
	}
	p.away = away
	if seat := slices.Index(r.seats, p); seat >= 0 && r.stage == playing {
		r.match.StandIn(seat, away)
	}
	r.findHost()
	r.announce()
}

func (p *person) hangUp(why error) {
	if p.line != nil {
		p.line.ended = why
		signal(p.line.wake)
		p.line = nil
	}
}

// keepHouse follows who comes and goes, and returns when it has closed the room.
func (r *Room) keepHouse() {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for open := true; open; {
		select {
		case <-r.peopleChanged:
			r.reseat()
		case <-ticker.C:
			open = r.callRoll()
		}
	}
	r.changing.Lock()
	defer r.changing.Unlock()
	r.endMatch()
}

// callRoll deals with the people who have fallen silent, and reports whether the room stays open.
func (r *Room) callRoll() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.closed = time.Since(r.heardAt) > emptyWait
	for _, p := range slices.Clone(r.people) {
		switch quiet := time.Since(p.heardAt); {
		case r.closed:
			p.hangUp(ErrGone)
		case quiet > seatWait || quiet > watcherWait && !slices.Contains(r.players(), p):
			r.remove(p, ErrNoSeat)
		case quiet > silence:
			r.setAway(p, true)
		}
	}
	if r.host != nil && time.Since(r.host.heardAt) > hostWait && r.firstPresent() != nil {
		r.host = r.firstPresent()
		r.announce()
	}
	return !r.closed
}
