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

	// overtime is how long a turn is put off for a bot that has overrun its time,
	// as any may on a busy machine. After that its snake goes straight on.
	overtime = 250 * time.Millisecond
)

// bots are those of an arena. They are made anew each time that their round comes on
// screen, since the last ones were told that it had ended. The methods of nil do nothing.
type bots struct {
	game    *versus
	players []string // as in [setup.Choice.Seats]
	seats   []int
	team    *driver.Team[arena.Game] // nil while the round is not on screen
}

// thinkingTime is for all the bots together.
func thinkingTime(interval time.Duration) time.Duration { return min(interval/2, maxThinking) }

// start makes a bot for each player that is not a person, for the game in v.
func (b *bots) start(v *View) (err error) {
	if b == nil {
		return nil
	}
	made := make([]arena.Bot, len(b.players))
	b.seats = nil
	for seat, player := range b.players {
		if player == setup.Person {
			continue
		}
		made[seat], err = v.Choice.App().NewRival(player)
		if err != nil {
			return err
		}
		b.seats = append(b.seats, seat)
	}
	b.team = driver.NewTeam[arena.Game](made)
	b.team.ServerLimit = snakewire.DefaultTimeout // the turn waits for a server
	err = b.team.Start(context.Background(), v.commentary.game, thinkingTime(v.Interval*time.Duration(v.Rate)))
	if err != nil {
		b.end(v)
	}
	return b.game.explain(err)
}

// takeSeats has the bots that were started steer.
func (b *bots) takeSeats() {
	if b == nil || b.seats == nil {
		return
	}
	team := b.team
	b.game.SetTeam(func(g arena.Game, interval time.Duration) session.Thought {
		alive := func(seat int) bool { return g.Snake(seat).Alive() }
		timing := driver.Timing{Limit: thinkingTime(interval), Grace: overtime, Order: driver.Shared}
		return thought{team.Ask(context.Background(), g, alive, timing), b.game, g}
	}, b.seats)
}

func (b *bots) end(v *View) error {
	if b == nil || b.team == nil {
		return nil
	}
	team := b.team
	b.team = nil
	err := team.End(context.Background(), v.commentary.game, thinkingTime(v.Interval*time.Duration(v.Rate)))
	return b.game.explain(err)
}

// explain words an error of the driver's for a player.
func (a *versus) explain(err error) error {
	var panicked *driver.Panic
	var failure *driver.Failure
	switch {
	case errors.As(err, &panicked):
		return guard.Caught("a bot", panicked.Value, panicked.Stack)
	case errors.As(err, &failure):
		return fmt.Errorf("%s cannot play: %w", a.names[failure.Snake], words.Plain(failure.Err))
	}
	return err
}

type thought struct {
	*driver.Question
	versus *versus
	game   arena.Game
}

func (t thought) Collect() (moves []snake.Direction) {
	answers := t.Question.Collect()
	t.versus.lapses = withLapses(t.versus.lapses, t.game, answers)
	for seat, answer := range answers {
		if answer.Err != nil {
			t.game.Step() // bots try moves out, so a rule gets the blame if it panics without their help
			panic(fault{t.versus.explain(&driver.Failure{Snake: seat, Err: answer.Err})})
		}
		moves = append(moves, answer.Move)
	}
	return moves
}
