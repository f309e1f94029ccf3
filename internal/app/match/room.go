package match

import "example.com/snake/internal/app/setup"

// NewShared returns a match for people who each have a screen. Its first round is as
// [Match.Seat] lays one out.
func NewShared(choice setup.Choice, people []string) (*Match, error) {
	m := newMatch(choice.App, Records{})
	return m, m.Seat(choice, people)
}

// Seat lays out a new round of a checked choice, which counts down after [Resume]. people
// has their names, in the order of their seats, and the tally goes by those. A round that
// is under way is called off, and counts for no one.
func (m *Match) Seat(choice setup.Choice, people []string) error {
	return m.begin(func(v View) (*round, error) { return freshRound(choice, people, v) })
}

// StandIn has an easy bot steer for a person who is away, or gives them their snake back.
func (m *Match) StandIn(seat int, away bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.play(func(g game) { g.setBot(seat, away) })
}
