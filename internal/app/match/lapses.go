package match

import (
	"context"
	"errors"
	"slices"

	"example.com/snake/arena"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/versus/driver"
)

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
