package room

import (
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/app/match"
)

// A Command is what a person asks of a room.
type Command struct {
	Key string `json:"-"` // of their line

	// Do is "turns", "ping" or "leave". A host may also "start" or "stop" a round,
	// "set" the Settings, and "remove" the person with the ID in Who.
	Do       string   `json:"-"`
	Settings Settings `json:"settings"`
	Who      int      `json:"who"`
	Turns
}

// Turns are all the keys of a page that have not been acknowledged, and From is the
// number of the first. Whichever of two requests arrives first, the turns are then
// taken once each, in their order, and none waits for the answer to another.
type Turns struct {
	From  int      `json:"from"`
	Names []string `json:"turns"`
}

// Take returns the turns from the number next on, and moves next past them.
func (t Turns) Take(next *int) []string {
	taken := min(max(*next-t.From, 0), len(t.Names))
	*next = max(*next, t.From+len(t.Names))
	return t.Names[taken:]
}

// Do carries out a command.
func (r *Room) Do(c Command) error {
	if err := r.take(c); err != nil {
		return err
	}
	switch c.Do { // these may wait for a bot, so they run outside the room's lock
	case "start":
		return r.start()
	case "set":
		return r.set(c.Settings)
	}
	return nil
}

// take checks that the sender may give a command, and carries out one that is quick.
func (r *Room) take(c Command) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	p, err := r.hearFrom(c.Key)
	if err != nil {
		return err
	}
	if p != r.host && slices.Contains([]string{"start", "stop", "set", "remove"}, c.Do) {
		return ErrNotHost
	}
	switch c.Do {
	case "ping", "start", "set":
	case "turns":
		return r.steer(p, c.Turns)
	case "leave":
		r.remove(p, errors.New("you have left the room"))
	case "remove":
		return r.dismiss(c.Who)
	case "stop":
		r.callOff()
		signal(r.needsLayout)
	default:
		return fmt.Errorf("unknown command %.40q", c.Do)
	}
	return nil
}

// hearFrom returns the person whose line has a key, unless they ask too much.
func (r *Room) hearFrom(key string) (*person, error) {
	p := r.find(func(p *person) bool { return p.line != nil && p.line.Key == key })
	if p == nil {
		return nil, ErrNoSeat
	}
	err := p.commands.spend(commandsPerSecond)
	if err == nil {
		r.hear(p)
	}
	return p, err
}

func (r *Room) dismiss(id int) error {
	p := r.find(func(p *person) bool { return p.id == id })
	if p == nil {
		return errors.New("that person has already gone")
	}
	r.code = rand.Text()[:codeLength]
	r.remove(p, errors.New("the host has removed you from the room"))
	return nil
}

func (r *Room) steer(p *person, turns Turns) error {
	for _, name := range turns.Take(&p.line.nextTurn) {
		name = strings.TrimPrefix(name, string(match.OnWASD)) // everyone has both sets of keys
		var dir snake.Direction
		if err := dir.UnmarshalText([]byte(name)); err != nil {
			return err
		}
		if r.stage == playing {
			r.match.Steer(slices.Index(r.seats, p), dir)
		}
	}
	return nil
}
