package match

import (
	"context"
	"errors"
	"fmt"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/session"
	"example.com/snake/internal/versus/driver"
	"example.com/snake/internal/versus/snakewire"
)

const (
	// maxThinking bounds the bots' time in a slow game. A browser hears no key
	// while they think.
	maxThinking = 100 * time.Millisecond

	// patience is how long a turn is put off for a bot that has overrun its time,
	// as any may on a busy machine. After that its snake goes straight on.
	patience = 250 * time.Millisecond
)

// A crew is the bots of a contest. Only [Series.begin] and [Series.Close] start
// and end it.
type crew struct {
	catalog *setup.Catalog
	players []string
	names   []string
	crash   *crash
	rate    int // of the round before
	lapses  lapses

	team *driver.Team[arena.Game] // nil while the contest is not on screen
}

// thinkingTime is for all the bots together.
func thinkingTime(interval time.Duration) time.Duration { return min(interval/2, maxThinking) }

// start makes a new bot for each player that is not a person, and returns their seats.
func (c *crew) start(g arena.Game, interval time.Duration) (seats []int, err error) {
	bots := make([]arena.Bot, len(c.players))
	for seat, player := range c.players {
		if player == setup.Person {
			continue
		}
		bots[seat], err = c.catalog.NewRival(player)
		if err != nil {
			return nil, err
		}
		seats = append(seats, seat)
	}
	c.team = driver.NewTeam[arena.Game](bots)
	c.team.ServerLimit = snakewire.DefaultTimeout // the turn waits for a server
	if err := c.team.Start(context.Background(), g, thinkingTime(interval)); err != nil {
		c.end(g, interval)
		return nil, c.explain(err)
	}
	return seats, nil
}

func (c *crew) end(g arena.Game, interval time.Duration) {
	if c.team != nil {
		c.crash.set(c.explain(c.team.End(context.Background(), g, thinkingTime(interval))))
		c.team = nil
	}
}

// explain words an error of the driver's for a player.
func (c *crew) explain(err error) error {
	var panicked *driver.Panic
	var failure *driver.Failure
	switch {
	case errors.As(err, &panicked):
		return guard.Caught("a bot", panicked.Value, panicked.Stack)
	case errors.As(err, &failure):
		return fmt.Errorf("%s cannot play: %w", c.names[failure.Snake], words.Plain(failure.Err))
	}
	return err
}

// think returns the crew as a session takes it.
func (c *crew) think() session.Crew[arena.Game] {
	team := c.team
	return func(g arena.Game, interval time.Duration) session.Thought {
		alive := func(seat int) bool { return g.Snake(seat).Alive() }
		timing := driver.Timing{Limit: thinkingTime(interval), Grace: patience, Order: driver.Shared}
		return thought{team.Ask(context.Background(), g, alive, timing), c, g}
	}
}

type thought struct {
	*driver.Question
	crew *crew
	game arena.Game
}

func (t thought) Collect() []snake.Direction {
	var moves []snake.Direction
	answers := t.Question.Collect()
	t.crew.lapses.note(t.game, answers)
	for seat, answer := range answers {
		if answer.Err != nil {
			t.crew.crash.blameRules(func() { t.game.Step() })
			t.crew.crash.set(t.crew.explain(&driver.Failure{Snake: seat, Err: answer.Err}))
		}
		moves = append(moves, answer.Move)
	}
	return moves
}
