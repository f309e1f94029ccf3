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
	wins    map[string]int // by the player's id, or [draw]
	earlier int            // the rounds before its first; a chosen seed moves on past those too
	rematch *tally
}

// draw stands in a tally in the place of a player's id.
const draw = "draw"

func newTally(firstTo, earlier int) *tally {
	return &tally{firstTo: firstTo, wins: map[string]int{}, earlier: earlier}
}

// resumed goes on from a [View.Tally] that a page has kept over a reload, if it fits the choice.
func resumed(choice setup.Choice, counts []int) View {
	const most = 1 << 20
	ids := append(idsOf(seatPlayers(choice.Seats, nil, nil)), draw)
	if len(counts) != len(ids) || slices.Min(counts) < 0 || slices.Max(counts) > most {
		return View{}
	}
	t := newTally(choice.FirstTo, 0)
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
		if id != draw && t.firstTo > 0 && wins >= t.firstTo {
			return true
		}
	}
	return false
}

// goOn returns the tally that a new round counts in: t, or else that of a rematch.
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
func (r *round) count(v *View) {
	if r.waiting || v.commentary == nil || v.Source == Replay || v.Phase != play.Over {
		return
	}
	if r.result != "" {
		r.tally.wins[r.result]--
	}
	r.result = draw
	if seat, won := v.commentary.game.Winner(); won && !v.commentary.byStandIn {
		r.result = v.Players[seat].id
	}
	r.tally.wins[r.result]++
}

func (r *round) describeTally(v *View) {
	if v.Players == nil || v.Source == Replay {
		return
	}
	t := r.tally
	v.tally, v.decided = t, t.earlier+t.rounds()
	v.FirstTo, v.Round, v.Draws = t.firstTo, t.rounds(), t.wins[draw]
	if r.result == "" {
		v.Round++
	}
	v.MatchOver = t.isWon() && v.Phase == play.Over && v.Failure == nil
	v.Players = slices.Clone(v.Players)
	for seat, p := range v.Players {
		v.Players[seat].Wins = t.wins[p.id]
		v.Tally = append(v.Tally, t.wins[p.id])
	}
	v.Tally = append(v.Tally, v.Draws)
	if v.MatchOver {
		rank(v.Players)
	}
}

// rank gives each player a place. Those with as many wins share one.
func rank(players []Player) {
	podium := View{Players: players}.Podium()
	for seat, p := range players {
		players[seat].Place = 1 + slices.IndexFunc(podium, func(s int) bool { return players[s].Wins == p.Wins })
	}
}

// Podium returns the seats in the order of their wins.
func (v View) Podium() (seats []int) {
	for seat := range v.Players {
		seats = append(seats, seat)
	}
	slices.SortStableFunc(seats, func(a, b int) int { return v.Players[b].Wins - v.Players[a].Wins })
	return seats
}
