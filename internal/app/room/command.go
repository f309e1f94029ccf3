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
	if err := r.take(c); err != nil || c.Do != "set" && c.Do != "start" {
		return err
	}
	r.changing.Lock()
	defer r.changing.Unlock()
	switch stage, laid := r.progress(); {
	case stage == playing && c.Do == "set":
		return errors.New("the set-up can change once this round has ended")
	case stage == playing:
		return errors.New("a round is being played")
	case c.Do == "set":
		return r.lay(c.Settings)
	case !laid:
		if err := r.lay(r.settings); err != nil {
			return err
		}
	}
	r.start()
	return nil
}

// take checks that the sender may give a command, and carries out one that never waits for a bot.
func (r *Room) take(c Command) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	p := r.find(func(p *person) bool { return p.line != nil && p.line.Key == c.Key })
	if p == nil {
		return ErrNoSeat
	}
	if err := p.commands.spend(commandsPerSecond); err != nil {
		return err
	}
	r.hear(p)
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
		guest := r.find(func(p *person) bool { return p.id == c.Who })
		if guest == nil {
			return errors.New("that person has already gone")
		}
		r.code = rand.Text()[:codeLength]
		r.remove(guest, errors.New("the host has removed you from the room"))
	case "stop":
		r.callOff()
		signal(r.needsLayout)
	default:
		return fmt.Errorf("unknown command %.40q", c.Do)
	}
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
