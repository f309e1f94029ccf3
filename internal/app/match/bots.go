package match

import (
	"context"
	"errors"
	"fmt"
	"slices"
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

// thinkingTime is for all the bots together.
func thinkingTime(interval time.Duration) time.Duration { return min(interval/2, maxThinking) }

// startBots seats the bots of an arena that is about to come on screen. They are made anew
// each time, since the last ones were told that it had ended.
func (r *round) startBots() error {
	a, isArena := r.game.(*versus)
	if !isArena || r.view.Failure != nil {
		return nil
	}
	v := &r.view
	bots, seats := make([]arena.Bot, len(a.seats)), []int(nil)
	for seat, name := range a.seats {
		if name == setup.Person {
			continue
		}
		b, err := v.Choice.App.NewRival(name)
		if err != nil {
			return err
		}
		bots[seat], seats = b, append(seats, seat)
	}
	if seats == nil {
		return nil
	}
	team := driver.NewTeam[arena.Game](bots)
	team.Shared, team.Grace = true, overtime
	team.ServerLimit = snakewire.DefaultTimeout // the turn waits for a server
	a.team = team
	err := team.Start(context.Background(), v.commentary.game, thinkingTime(v.Interval*time.Duration(v.Rate)))
	if err != nil {
		r.endBots(v)
		return a.explain(err)
	}
	a.SetTeam(func(g arena.Game, interval time.Duration) session.Thought {
		alive := func(seat int) bool { return g.Snake(seat).Alive() }
		ctx, stop := context.WithCancel(context.Background())
		t := &thought{versus: a, game: g, stop: stop, done: make(chan struct{})}
		go func() {
			t.answers = team.Ask(ctx, g, alive, thinkingTime(interval))
			close(t.done)
		}()
		return t
	}, seats)
	return nil
}

// endBots tells any bots that the game has ended as in v.
func (r *round) endBots(v *View) error {
	a, isArena := r.game.(*versus)
	if !isArena || a.team == nil {
		return nil
	}
	team := a.team
	a.team = nil
	return a.explain(team.End(context.Background(), v.commentary.game, thinkingTime(v.Interval*time.Duration(v.Rate))))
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
	versus  *versus
	game    arena.Game
	stop    context.CancelFunc
	done    chan struct{}
	answers []driver.Answer // may be read once done is closed
}

func (t *thought) Done() <-chan struct{} { return t.done }

func (t *thought) Collect() (moves []snake.Direction) {
	t.stop()
	<-t.done
	t.versus.lapses = withLapses(t.versus.lapses, t.game, t.answers)
	for seat, answer := range t.answers {
		if answer.Err != nil {
			t.game.Step() // bots try moves out, so a rule gets the blame if it panics without their help
			panic(guard.Abort{Err: t.versus.explain(&driver.Failure{Snake: seat, Err: answer.Err})})
		}
		moves = append(moves, answer.Move)
	}
	return moves
}

// A lapse is a turn in which a snake went straight on because its bot gave no move.
type lapse struct {
	seat, turn int    // the turn that the bot was asked about
	what       string // like "answered too late"
	survived   bool   // the snake was asked about the next turn too
}

// withLapses returns a new list with the lapses among the answers about g in front. They
// replace any about that turn or a later one, which a rewind or a pause has made void.
func withLapses(old []lapse, g arena.Game, answers []driver.Answer) (list []lapse) {
	for seat, answer := range answers {
		if what := whatLapsed(answer); what != "" {
			list = append(list, lapse{seat: seat, turn: g.Steps(), what: what})
		}
	}
	for _, earlier := range old {
		if earlier.turn < g.Steps() && len(list) < maxDeaths {
			earlier.survived = earlier.survived || g.Snake(earlier.seat).Alive()
			list = append(list, earlier)
		}
	}
	return list
}

// whatLapsed returns "" for a good answer. Of a failure it gives only the root cause,
// since the rest names the server's address, which is no business of a visitor's.
func whatLapsed(a driver.Answer) string {
	switch cause := a.Lapse; {
	case a.Late || errors.Is(cause, context.DeadlineExceeded):
		return "answered too late"
	case cause != nil:
		for errors.Unwrap(cause) != nil {
			cause = errors.Unwrap(cause)
		}
		return "gave no move (" + words.Printable(cause.Error(), 70) + ")"
	}
	return ""
}

// describeLapses lists in v those of the turns that have been played, and makes news of
// a recent one.
func describeLapses(v *View, lapses []lapse) {
	first := slices.IndexFunc(lapses, func(l lapse) bool { return l.turn < v.Turn })
	if first < 0 {
		return
	}
	v.commentary.lapses = lapses[first:]
	for _, l := range v.commentary.lapses {
		text := v.commentary.names[l.seat] + " " + l.what + "."
		v.Deaths = append(v.Deaths, Death{l.seat, v.Moves - (v.Turn - l.turn), l.turn, text})
	}
	if latest := v.Deaths[0]; v.Turn-latest.Turn <= newsMoves && !v.commentary.game.Over() {
		v.news = []phrase{toAll(latest.Text)}
	}
}
