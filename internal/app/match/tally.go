package match

import (
	"slices"

	"example.com/snake/internal/app/setup"
	"example.com/snake/play"
)

// A tally counts the rounds of an arena that have been decided, until a player has enough
// wins. Rounds that follow one another share one, so it is the same whichever is on screen.
type tally struct {
	firstTo int            // 0 if there is no end
	wins    map[string]int // by the player's id, with the draws under ""
	earlier int            // the rounds before its first; a chosen seed moves on past those too
	rematch *tally
}

// A result is how a round counts. The zero result is that of one that is still open.
type result struct {
	decided bool
	winner  string // the player's id, or "" for a draw
}

func newTally(firstTo, earlier int) *tally {
	return &tally{firstTo: firstTo, wins: map[string]int{}, earlier: earlier}
}

// resumed returns a view to go on from, with a [View.Tally] that a page has kept over a
// reload. It returns the zero View if that is not a tally for the choice.
func resumed(choice setup.Choice, counts []int) View {
	const most = 1 << 20
	ids := append(playerIDs(choice.Seats(), nil), "")
	if len(counts) != len(ids) || slices.Min(counts) < 0 || slices.Max(counts) > most {
		return View{}
	}
	t := newTally(choice.FirstTo(), 0)
	for i, id := range ids {
		t.wins[id] = counts[i]
	}
	return View{tally: t, decided: t.rounds()}
}

func (t *tally) rounds() (n int) {
	for _, wins := range t.wins {
		n += wins
	}
	return n
}

func (t *tally) isWon() bool {
	for id, wins := range t.wins {
		if id != "" && t.firstTo > 0 && wins >= t.firstTo {
			return true
		}
	}
	return false
}

// goOn returns the tally that a new round counts in. That is t, unless t has been won or
// was for another number of wins.
func (t *tally) goOn(firstTo int) *tally {
	for t.isWon() || t.firstTo != firstTo {
		if t.rematch == nil || t.rematch.firstTo != firstTo {
			t.rematch = newTally(firstTo, t.earlier+t.rounds())
		}
		t = t.rematch
	}
	return t
}

// count enters a round that has ended. A rewind takes nothing out of the tally, but a
// round that ends again replaces its old result. One that is left early counts for no one.
func (r *round) count(v View) {
	if v.commentary == nil || v.Source == Replay || v.Phase != play.Over {
		return
	}
	now := result{decided: true}
	if seat, won := v.commentary.game.Winner(); won && !v.commentary.byStandIn {
		now.winner = v.Players[seat].id
	}
	if r.result.decided {
		r.tally.wins[r.result.winner]--
	}
	r.tally.wins[now.winner]++
	r.result = now
}

// describe adds the tally to the view of a round that has the given result.
func (t *tally) describe(v *View, r result) {
	if v.Players == nil || v.Source == Replay {
		return
	}
	v.tally, v.decided = t, t.earlier+t.rounds()
	v.FirstTo, v.Round, v.Draws = t.firstTo, t.rounds()+1, t.wins[""]
	if r.decided {
		v.Round--
	}
	v.Players = slices.Clone(v.Players)
	for seat, p := range v.Players {
		v.Players[seat].Wins = t.wins[p.id]
		v.Tally = append(v.Tally, t.wins[p.id])
	}
	v.Tally = append(v.Tally, v.Draws)
	v.MatchOver = t.isWon() && v.Phase == play.Over && v.Failure == nil
	if v.MatchOver {
		rank(v.Players)
	}
}

// rank gives each player a place. Those with as many wins share one.
func rank(players []Player) {
	for seat, p := range players {
		players[seat].Place = 1
		for _, other := range players {
			if other.Wins > p.Wins {
				players[seat].Place++
			}
		}
	}
}

// Podium returns the seats in the order of their places, once [View.MatchOver] is set.
func (v View) Podium() (seats []int) {
	for place := range len(v.Players) {
		for seat, p := range v.Players {
			if p.Place == place+1 {
				seats = append(seats, seat)
			}
		}
	}
	return seats
}
