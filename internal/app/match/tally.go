package match

import (
	"slices"

	"example.com/snake/play"
)

// A tally counts the rounds of an arena that have been decided, by the winner's name.
// Rounds that follow one another share one, so it is the same whichever is on screen.
type tally struct {
	wins          map[string]int
	draws, rounds int
}

// A result is how a round counts. The zero result is that of one that is still open.
type result struct {
	decided bool
	winner  string // "" for a draw
}

func resultOf(v View) result {
	if v.commentary == nil || v.Source == Replay || v.Phase != play.Over {
		return result{}
	}
	if seat, won := v.commentary.game.Winner(); won {
		return result{true, v.Players[seat].Name}
	}
	return result{decided: true}
}

// forfeit returns the result of a round that its people leave when they are out of it.
// They have lost all the same, so it goes to the longest bot. A round that is given up
// with a person still in it, or that a room's host calls off, counts for no one.
func forfeit(v View) (r result) {
	longest := 0
	for _, p := range v.Players {
		if v.Out && !v.inRoom && !p.Dead && p.Length > longest {
			r, longest = result{true, p.Name}, p.Length
		}
	}
	return r
}

// count replaces what the tally has of a round, since a rewind can open one again.
func (r *round) count(now result) {
	r.header.tally.add(r.result, -1)
	r.header.tally.add(now, 1)
	r.result = now
}

func (t *tally) add(r result, n int) {
	if !r.decided {
		return
	}
	t.rounds += n
	if r.winner == "" {
		t.draws += n
	} else {
		t.wins[r.winner] += n
	}
}

// describe adds the tally to the view of a round that has the given result.
func (t *tally) describe(v *View, r result) {
	if v.Players == nil || v.Source == Replay {
		return
	}
	v.Round, v.Draws, v.decided = t.rounds+1, t.draws, t.rounds
	if r.decided {
		v.Round--
	} else if forfeit(*v).decided {
		v.decided++
	}
	v.Players = slices.Clone(v.Players)
	for seat, p := range v.Players {
		v.Players[seat].Wins = t.wins[p.Name]
	}
}
