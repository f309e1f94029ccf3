package room

import (
	"errors"
	"fmt"

	"example.com/snake"
)

// maxTurns bounds the turns in one command.
const maxTurns = 8

// A Command is what a person asks of a room.
type Command struct {
	Key string `json:"key"` // of their line

	// Do is "steer", "ping" or "leave". A host may also "start" or "stop" a round,
	// "set" the Settings, and "remove" the person with the ID in Who.
	Do       string   `json:"do"`
	Settings Settings `json:"settings"`
	Who      int      `json:"who"`

	// Turns are all those that have not been acknowledged, and From is the number of
	// the first on its line. Whichever of two requests arrives first, the turns are
	// then taken once each, in their order, and none waits for another.
	Turns []snake.Direction `json:"turns"`
	From  int               `json:"from"`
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
	case "stop":
		r.stop()
	}
	return nil
}

// take checks that the sender may give a command, and carries out one that is quick.
func (r *Room) take(c Command) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	p := r.find(func(p *person) bool { return p.line != nil && p.line.key == c.Key })
	if p == nil {
		return ErrNoSeat
	}
	if err := p.commands.spend(commandsPerSecond); err != nil {
		return err
	}
	r.hear(p)
	switch c.Do {
	case "ping":
	case "steer":
		return r.steer(p, c.From, c.Turns)
	case "leave":
		r.remove(p, errors.New("you have left the room"))
	case "start", "stop", "set", "remove":
		if p != r.host {
			return ErrNotHost
		}
		if c.Do == "remove" {
			return r.dismiss(c.Who)
		}
	default:
		return fmt.Errorf("unknown command %.40q", c.Do)
	}
	return nil
}

func (r *Room) dismiss(id int) error {
	p := r.find(func(p *person) bool { return p.id == id })
	if p == nil {
		return errors.New("that person has already gone")
	}
	r.remove(p, errors.New("the host has removed you from the room"))
	return nil
}

func (r *Room) steer(p *person, from int, turns []snake.Direction) error {
	if len(turns) > maxTurns {
		return fmt.Errorf("a command holds at most %d turns", maxTurns)
	}
	for i, dir := range turns {
		if from+i < p.line.nextTurn {
			continue
		}
		p.line.nextTurn = from + i + 1
		if r.round.isOn() {
			r.round.Steer(r.round.seatOf(p), dir)
		}
	}
	return nil
}
