package match

import (
	"context"
	"errors"
	"slices"

	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/session"
	"example.com/snake/play"
)

// maxEarlier is how many games a match keeps, so that leaving one by a slip can be undone.
const maxEarlier = 3

// Choose checks a choice as the player typed it, and starts its game. The same players
// keep their tally, as long as the ruleset stays.
func (m *Match) Choose(typed setup.Choice) error {
	kept := typed.Tally
	typed.Tally = nil
	return m.begin(func(v View) (*round, error) {
		choice, err := v.Choice.Change(typed)
		if err != nil {
			return nil, err
		}
		var before View
		sameRules := choice.ArenaRuleset.Name == v.Choice.ArenaRuleset.Name
		if kept != nil {
			before = resumed(choice, kept)
		} else if v.Source == Fresh && sameRules && slices.Equal(choice.Seats, v.Choice.Seats) {
			before = View{Players: v.Players, tally: v.tally, decided: v.decided}
		}
		return m.chosen(choice, before)
	})
}

// Seat lays out a new round of a checked choice, which counts down after [Resume]. people
// has their names, in the order of their seats, and the tally goes by those. A round that
// is under way is called off, and counts for no one.
func (m *Match) Seat(choice setup.Choice, people []string) error {
	return m.begin(func(v View) (*round, error) { return freshRound(choice, people, v) })
}

func (m *Match) nextLevel() error {
	return m.begin(func(v View) (*round, error) {
		if !v.Won || !m.round.onLevel {
			return nil, errors.New("the next level comes after a win")
		}
		choice, err := m.round.next()
		if !v.Choice.HasNext() && v.Next != "" { // the last level leads to one that is still to be won
			choice, err = v.Choice.On("")
		}
		if err != nil {
			return nil, err
		}
		return m.chosen(choice, v)
	})
}

func (m *Match) restart() error {
	switch v := m.view.Load(); {
	case v.Failure != nil:
	case v.Source == Replay: // it needs no new game
		m.Jump(0)
		return m.Do(Resume)
	case v.Source == Saved && v.Phase == play.Over && v.TotalMoves == 0: // it had ended when it was saved
		return m.begin(func(v View) (*round, error) { return freshRound(*v.Choice, nil, View{}) })
	}
	return m.begin(func(v View) (*round, error) {
		header := View{Choice: v.Choice, Source: v.Source, Name: v.Name, restartOf: v.GameID}
		if v.Moves == 0 { // a second press must not lose what the first took
			header.restartOf = v.restartOf
		}
		return newRound(context.Background(), header, m.round.start, v)
	})
}

// back carries out [Back]. Going back again and again visits each earlier game.
func (m *Match) back() error {
	return m.begin(func(v View) (*round, error) {
		if covered := m.latest(isFresh); covered != nil && v.Source != Fresh {
			return covered, nil
		}
		return m.latest(func(*View) bool { return true }), nil
	})
}

// begin puts the round that start returns on screen, if it returns one. start gets the
// present view. Rounds change places only here, so it may read m.round and m.earlier.
func (m *Match) begin(start func(View) (*round, error)) error {
	m.changing.Lock()
	defer m.changing.Unlock()
	if m.closed {
		return errors.New("this game has ended")
	}
	next, err := start(*m.view.Load())
	if err != nil || next == nil {
		return err
	}
	if err := m.checkLock(next); err != nil {
		return err
	}
	if err := next.startBots(); err != nil {
		m.dismissBots(next)
		return err
	}
	if m.round != nil {
		defer m.dismissBots(m.round)
	}
	m.show(next)
	return nil
}

func (m *Match) show(next *round) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if old := m.round; old != nil {
		m.tell(session.Pause)
		m.stopClock()
		m.setAside(old, next)
	}
	m.round = next
	if next.view.Moves == 0 { // it is not one that the player went back to
		next.tally = next.tally.goOn(next.header.Choice.FirstTo)
	}
	m.reread() // they may now hold the round that was left
	m.play(func(game) {})
}

// setAside keeps old, if the player may want it back once next is on screen.
func (m *Match) setAside(old, next *round) {
	if i := slices.Index(m.earlier, next); i >= 0 {
		// The player went back, so the game just left goes to the far end.
		m.earlier = slices.Insert(slices.Delete(m.earlier, i, i+1), 0, old)
	} else {
		m.earlier = append(m.earlier, old)
	}
	var covered *round // by a save or a replay, which leads back to it
	if next.header.Source != Fresh {
		covered = m.latest(isFresh)
	}
	m.earlier = slices.DeleteFunc(m.earlier, func(r *round) bool {
		return r != covered && (r.view.Source == Replay || r.view.Moves == 0)
	})
	if len(m.earlier) > maxEarlier || len(m.earlier) > 1 && next.header.inRoom { // a room keeps one for its replay
		m.forgetOne(covered)
	}
}

// forgetOne spares the latest game too and, if it can, those that a person is in the middle of.
func (m *Match) forgetOne(spared *round) {
	older := slices.DeleteFunc(slices.Clone(m.earlier[:len(m.earlier)-1]), func(r *round) bool { return r == spared })
	i := slices.IndexFunc(older, func(r *round) bool { return r.view.Phase == play.Over || r.view.CanHurry })
	m.earlier = slices.DeleteFunc(m.earlier, func(r *round) bool { return r == older[max(i, 0)] })
}

// latest returns the last of the earlier rounds whose view fits, or nil.
func (m *Match) latest(fits func(*View) bool) *round {
	for _, r := range slices.Backward(m.earlier) {
		if fits(&r.view) {
			return r
		}
	}
	return nil
}

func isFresh(v *View) bool { return v.Source == Fresh }
