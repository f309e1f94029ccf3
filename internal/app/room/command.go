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
	r.mu.Lock()
	slow, err := r.do(c)
	r.mu.Unlock()
	if slow != nil {
		return slow()
	}
	return err
}

// do carries out what it can under the lock, and returns the rest.
func (r *Room) do(c Command) (slow func() error, err error) {
	p := r.find(func(p *person) bool { return p.line != nil && p.line.key == c.Key })
	if p == nil {
		return nil, ErrNoSeat
	} else if err := p.commands.spend(commandsPerSecond); err != nil {
		return nil, err
	}
	r.hear(p)
	switch c.Do {
	case "ping":
		return nil, nil
	case "steer":
		return nil, r.steer(p, c.From, c.Turns)
	case "leave":
		return r.dismiss(p, errors.New("you have left the room")), nil
	case "start", "stop", "set", "remove":
		if p != r.host {
			return nil, ErrNotHost
		}
		return r.doForHost(c)
	}
	return nil, fmt.Errorf("unknown command %.40q", c.Do)
}

func (r *Room) doForHost(c Command) (slow func() error, err error) {
	switch c.Do {
	case "remove":
		if p := r.find(func(p *person) bool { return p.id == c.Who }); p != nil {
			return r.dismiss(p, errors.New("the host has removed you from the room")), nil
		}
		return nil, errors.New("that person has already gone")
	case "set":
		if r.round.isOn() {
			return nil, errors.New("the set-up can change once this round has ended")
		}
		return r.change(func() error { return r.lay(c.Settings) }), nil
	case "stop":
		return r.change(func() error { return r.lay(r.settings) }), nil
	}
	return r.change(r.start), nil
}

func (r *Room) change(do func() error) func() error {
	return func() error {
		r.changing.Lock()
		defer r.changing.Unlock()
		return do()
	}
}

func (r *Room) dismiss(p *person, why error) func() error {
	r.remove(p, why)
	return func() error {
		r.reseat()
		return nil
	}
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
