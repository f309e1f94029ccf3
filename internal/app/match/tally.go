package match

// A tally counts the rounds of an arena that have been decided.
type tally struct {
	wins  []int // by snake
	draws int
}

// tallyAfter returns the tally for the round after v's. People who leave a round
// that they are out of have lost it all the same, so it goes to the longest bot.
// A round that is given up with a person still in it counts for no one.
func tallyAfter(v View) tally {
	t := tally{draws: v.Draws}
	leader := Nobody
	for seat, p := range v.Players {
		t.wins = append(t.wins, p.Wins)
		if !p.Dead && (leader == Nobody || p.Length > v.Players[leader].Length) {
			leader = seat
		}
	}
	if v.Out && leader != Nobody {
		t.wins[leader]++
	}
	return t
}

func (t tally) rounds() int {
	n := t.draws
	for _, wins := range t.wins {
		n += wins
	}
	return n
}
