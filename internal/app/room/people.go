package room

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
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

// A Ticket asks for a place in a room: that of its token or, with a name, a new one.
// A page makes up its own token, so that it can ask again if the answer is lost.
type Ticket struct {
	Name  string `json:"name"`
	Token string `json:"token"`
	Code  string `json:"code"` // from the link; see [State]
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
	case r.life.Err() != nil:
		err = context.Cause(r.life)
	case p == nil && t.Code != r.code:
		err = errors.New("this link no longer works, because the host has removed someone; ask for the new one")
	case p == nil && (t.Name != "" || t.Token == ""):
		p, err = r.add(t.Name, cmp.Or(t.Token, rand.Text()))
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

func (r *Room) add(typed, token string) (*person, error) {
	name := strings.Join(strings.Fields(typed), " ")
	switch length := utf8.RuneCountInString(name); {
	case len(r.people) >= setup.MaxInRoom+maxWatchers:
		return nil, fmt.Errorf("%w: a room holds %d players and %d watchers", ErrFull, setup.MaxInRoom, maxWatchers)
	case visible(name) == "" || length > maxName || name != words.Printable(name, maxName):
		return nil, fmt.Errorf("a name has 1 to %d printable characters", maxName)
	case strings.EqualFold(visible(name), setup.Person):
		return nil, fmt.Errorf("each screen calls its own player %q, so take another name", name)
	case r.find(func(p *person) bool { return strings.EqualFold(visible(p.name), visible(name)) }) != nil:
		return nil, fmt.Errorf("someone here is already called %q", name)
	}
	if err := r.joins.spend(joinsPerSecond); err != nil {
		return nil, err
	}
	r.lastID++
	p := &person{id: r.lastID, token: token, name: name, away: true}
	r.people = append(r.people, p)
	signal(r.needsLayout)
	return p, nil
}

// visible returns a name without the characters that leave no mark of their own.
func visible(name string) string {
	const blankBraille = '\u2800'
	return strings.TrimSpace(strings.Map(func(char rune) rune {
		if char == blankBraille ||
			unicode.In(char, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
			return -1
		}
		return char
	}, name))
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
		r.host = r.firstPresent()
	}
	signal(r.needsLayout)
	r.announce()
}

func (r *Room) firstPresent() *person { return r.find(func(p *person) bool { return !p.away }) }

func (r *Room) hear(p *person) {
	if time.Since(r.heardAt) > roundWait {
		r.wokeAt = time.Now()
		signal(r.needsLayout) // keepHouse is asleep
	}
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
	r.host = cmp.Or(r.host, r.firstPresent())
	r.announce()
}

func (p *person) hangUp(why error) {
	if p.line != nil {
		p.line.ended = why
		signal(p.line.wake)
		p.line = nil
	}
}

// keepHouse follows who comes and goes, until the room is closed or has been idle too long.
func (r *Room) keepHouse() {
	for wait := emptyWait; wait > 0; wait = r.callRoll() {
		select {
		case <-r.life.Done():
			return
		case <-r.needsLayout:
			r.reseat()
		case <-time.After(wait):
		}
	}
}

// callRoll deals with the people who have fallen silent. It returns how long the room can
// sleep, which is nothing if it should close.
func (r *Room) callRoll() time.Duration {
	r.mu.Lock()
	defer r.mu.Unlock()
	idle := time.Since(r.heardAt)
	if idle >= emptyWait {
		return 0
	}
	if idle > roundWait && r.firstPresent() == nil {
		r.callOff() // or the bots might play on for the whole hour
		return emptyWait - idle
	}
	for _, p := range slices.Clone(r.people) {
		switch quiet := time.Since(p.heardAt); {
		case quiet > watcherWait && !slices.Contains(r.players(), p) || min(quiet, time.Since(r.wokeAt)) > seatWait:
			r.remove(p, ErrNoSeat)
		case quiet > silence:
			r.setAway(p, true)
		}
	}
	if r.host != nil && time.Since(r.host.heardAt) > hostWait && r.firstPresent() != nil {
		r.host = r.firstPresent()
		r.announce()
	}
	return time.Second
}
