package room

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/setup"
	"example.com/snake/play"
)

// A Line is one connection of a person to a room. The room's lock guards it.
type Line struct {
	Key string // the secret that each [Command] carries

	room   *Room
	person *person
	wake   chan struct{}
	ended  error // why the room hung up

	nextTurn int         // the number of the first turn that has not been taken
	news     int         // as last fetched
	view     *match.View // as last fetched
	seen     match.View  // the same, as the person sees it
}

// An Update is what has changed since the last. Either part may be nil.
type Update struct {
	State *State
	View  *match.View   // as the line's person sees it; the next update writes over it
	At    time.Duration // when the view was made, by a clock of the room's

	// Drawing is where the first screen to draw the view's picture leaves that for the others.
	Drawing *atomic.Value
}

// A State is a room as one person sees it. Its texts are safe to show.
type State struct {
	Token string `json:"token"` // for the next [Ticket]
	// Code is the part of the link that changes when someone is removed, so that they stay out.
	Code     string   `json:"code"`
	People   []Person `json:"people"`
	Settings Settings `json:"settings"`
	Playing  bool     `json:"playing"` // a round has started, and not ended
	Trouble  string   `json:"trouble,omitempty"`
}

// A Person is one of the people in a [State].
type Person struct {
	ID       int    `json:"id"`
	Name     string `json:"name"`
	Seat     int    `json:"seat"` // in the round on screen, or [match.Nobody]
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
		case <-l.room.life.Done():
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
	if err := cmp.Or(l.ended, context.Cause(r.life)); err != nil {
		return u, err
	}
	isNews, view := l.news != r.news, r.shown.View
	switch {
	case view != l.view:
		u = r.shown
		u.View = l.see()
	case view != nil && isNews && r.stage != playing: // between rounds, the prompt depends on who is there
		u = Update{View: l.see(), At: time.Since(r.opened), Drawing: new(atomic.Value)}
		u.View.Eaten, u.View.EventNames = nil, nil
	}
	if isNews {
		u.State = l.state()
	}
	l.news, l.view = r.news, view
	return u, nil
}

func (l *Line) state() *State {
	r := l.room
	s := &State{
		Token: l.person.token, Code: r.code, Settings: r.settings, Playing: r.stage == playing, Trouble: r.trouble,
	}
	for i, p := range r.people {
		s.People = append(s.People, Person{
			ID: p.id, Name: p.name, Seat: slices.Index(r.seats, p),
			You: p == l.person, Host: p == r.host, Away: p.away, Watching: i >= setup.MaxInRoom,
		})
	}
	return s
}

var steering = []match.Hint{{Command: match.AnyTurn, Aim: "steer"}}

// see takes the latest view, and adds what the person can do, and the room's part of the prompt.
func (l *Line) see() *match.View {
	r, p, v, usable := l.room, l.person, &l.seen, l.seen.Controls
	seat := slices.Index(r.seats, p)
	*v = r.shown.View.SeenBy(seat)
	steers := r.stage == playing && seat != match.Nobody && !v.Players[seat].Dead
	start := match.Control{Label: "Start", Usable: p == r.host && r.stage != playing}
	next, whoStarts := "Next round", ""
	if v.MatchOver {
		next = "Rematch"
	}
	if r.host != nil && r.host != p {
		whoStarts = r.host.name + " starts the " + strings.ToLower(next) + "."
	}

	switch prompt := &v.Prompt; {
	case v.Phase == play.Over:
		start.Label, prompt.Detail = next, strings.TrimSpace(prompt.Detail+" "+whoStarts)
	case r.stage != playing && len(r.people) == 1:
		*prompt = match.Prompt{Headline: "Waiting for friends.", Detail: "Send them the link, or start against a bot."}
	case r.stage != playing:
		*prompt = match.Prompt{Headline: fmt.Sprintf("Round %d.", v.Round)}
		prompt.Detail = cmp.Or(whoStarts, "Start when everyone is here.")
		if seat != match.Nobody && p != r.host {
			prompt.Hints = steering
		}
	case seat == match.Nobody && slices.Contains(r.players(), p):
		prompt.Detail = "You play in the next round."
	case seat == match.Nobody:
		prompt.Detail = "The seats are full."
	case v.Countdown > 0:
		prompt.Headline, prompt.Hints = "You are the snake in the ring.", steering
	}
	controls := map[match.Command]match.Control{
		match.AnyTurn: {Usable: steers},
		match.Action:  {Label: v.Action, Usable: steers && v.Action != ""},
		match.Proceed: start,
	}
	if !maps.Equal(controls, usable) { // they seldom change, and a screen sees at once that two maps are one
		usable = maps.Collect(maps.All(controls)) // with maps.Clone, each frame would put controls on the heap
	}
	v.Controls = usable
	return v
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
