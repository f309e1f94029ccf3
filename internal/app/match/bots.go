package match

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"example.com/snake/arena"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/session"
	"example.com/snake/internal/versus/driver"
	"example.com/snake/internal/versus/snakewire"
)

const (
	// maxThinking is for a slow game, since a browser hears no key while bots think.
	maxThinking = 100 * time.Millisecond

	// overtime is how long a turn is put off for a bot that has overrun its time,
	// as any may on a busy machine. After that its snake goes straight on.
	overtime = 250 * time.Millisecond
)

// thinkingTime is for all the bots together.
func thinkingTime(interval time.Duration) time.Duration { return min(interval/2, maxThinking) }

// startBots makes new bots each time an arena comes on screen, since the last were told of its end.
func (r *round) startBots() (err error) {
	a, isArena := r.game.(*versus)
	if !isArena || r.view.Failure != nil || words.Count(a.seats, setup.Person) == len(a.seats) {
		return nil
	}
	bots := make([]arena.Bot, len(a.seats))
	for seat, name := range a.seats {
		if name != setup.Person {
			if bots[seat], err = r.header.Choice.App.NewRival(name); err != nil {
				return err
			}
		}
	}
	team := driver.NewTeam[arena.Game](bots)
	team.Shared, team.Grace = true, overtime
	team.ServerLimit = snakewire.DefaultTimeout // the turn waits for a server
	r.endBots = func() error { return r.tellBots(team.End) }
	a.Think = func(g arena.Game, interval time.Duration) *session.Thought { return a.think(team, g, interval) }
	return r.tellBots(team.Start)
}

// dismissBots waits until a round is left, since a rewind can bring one that is over back to life.
func (m *Match) dismissBots(r *round) {
	if r.endBots == nil {
		return
	}
	err := r.endBots()
	r.endBots = nil
	if err != nil && r.view.Failure == nil {
		m.mu.Lock()
		defer m.mu.Unlock()
		r.fail(m.patience, err)
	}
}

// tellBots calls the team's Start or End, for a round that is not being played.
func (r *round) tellBots(call func(context.Context, arena.Game, time.Duration) error) error {
	v := &r.view
	limit := thinkingTime(v.Interval * time.Duration(v.Rate))
	return explain(call(context.Background(), v.commentary.game, limit), v.commentary.names)
}

// explain words an error of the driver's for a player.
func explain(err error, names []string) error {
	var panicked *driver.Panic
	var failure *driver.Failure
	switch {
	case errors.As(err, &panicked):
		return guard.Caught("a bot", panicked.Value, panicked.Stack)
	case errors.As(err, &failure):
		return fmt.Errorf("%s cannot play: %w", names[failure.Snake], words.Plain(failure.Err))
	}
	return err
}

func (a *versus) think(team *driver.Team[arena.Game], g arena.Game, interval time.Duration) *session.Thought {
	ctx, stop := context.WithCancel(context.Background())
	answers := make(chan []driver.Answer, 1)
	go func() {
		answers <- team.Ask(ctx, g, func(seat int) bool { return g.Snake(seat).Alive() }, thinkingTime(interval))
		stop()
	}()
	return &session.Thought{Context: ctx, End: func() {
		stop()
		a.takeAnswers(g, <-answers)
	}}
}

// takeAnswers drops the old lapses of g's turn and of later ones: a rewind or a pause made them void.
func (a *versus) takeAnswers(g arena.Game, answers []driver.Answer) {
	var lapses []lapse
	for seat, answer := range answers {
		if answer.Err != nil {
			g.Step() // bots try moves out, so a rule gets the blame if it panics without their help
			guard.AbortOn(explain(&driver.Failure{Snake: seat, Err: answer.Err}, a.names))
		}
		if what := whatLapsed(answer); what != "" {
			lapses = append(lapses, lapse{seat: seat, turn: g.Steps(), what: what})
		}
	}
	for _, earlier := range a.lapses {
		if earlier.turn < g.Steps() && len(lapses) < maxDeaths {
			earlier.survived = earlier.survived || g.Snake(earlier.seat).Alive()
			lapses = append(lapses, earlier)
		}
	}
	a.answers, a.lapses = answers, lapses
}

// A lapse is a turn in which a snake went straight on because its bot gave no move.
type lapse struct {
	seat, turn int    // the turn that the bot was asked about
	what       string // like "answered too late"
	survived   bool   // the snake was asked about the next turn too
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

// describeLapses leaves out those of a turn that is yet to be played.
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
