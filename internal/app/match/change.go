package match

import (
	"errors"
	"slices"

	"example.com/snake/internal/app/setup"
)

// maxEarlier is how many games a series keeps after the player has left them, so
// that a slip of the hand can be undone.
const maxEarlier = 3

// Choose starts the game that a choice describes, among the levels of the present
// one. The same players keep their tally, as long as the ruleset stays.
func (s *Series) Choose(choice setup.Choice) error {
	return s.begin(func() (*round, error) {
		v := s.View()
		plan, err := v.Plan.Catalog.Apply(choice)
		if err != nil {
			return nil, err
		}
		from := handover{bot: true}
		if v.Source == Fresh && slices.Equal(plan.Players, v.Plan.Players) && plan.Ruleset.Name == v.Plan.Ruleset.Name {
			from.tally = tallyAfter(v)
		}
		return s.planned(plan, from)
	})
}

// NextLevel goes on to the level that [View.Next] offers.
func (s *Series) NextLevel() error {
	return s.begin(func() (*round, error) {
		v := s.View()
		if !v.Won || !s.round.onLevel {
			return nil, errors.New("the next level comes after a win")
		}
		plan, err := s.round.next()
		if err != nil {
			return nil, err
		}
		return s.planned(plan, handoverFrom(v))
	})
}

func (s *Series) restart() error {
	if v := s.View(); v.Source == Replay && v.Failure == nil {
		s.command(func(g game) { g.Restart() }) // a replay needs no new game, so it cannot fail
		return nil
	}
	return s.begin(func() (*round, error) { return s.round.again(handoverFrom(s.View())) })
}

// Back leaves a save or a replay for the game that it covers, or else returns to
// the game that was left last. Going back again and again visits them all.
func (s *Series) Back() error {
	return s.begin(func() (*round, error) {
		if i := s.lastFresh(); i >= 0 && s.round.source != Fresh {
			return s.earlier[i], nil
		}
		if n := len(s.earlier); n > 0 {
			return s.earlier[n-1], nil
		}
		return nil, nil
	})
}

// begin puts the round that choose returns on screen, if it returns one. Rounds
// change places only here, so choose may read s.round and s.earlier.
func (s *Series) begin(choose func() (*round, error)) error {
	s.changing.Lock()
	defer s.changing.Unlock()
	if s.closed {
		return errors.New("this game has ended")
	}
	next, err := choose()
	if err != nil || next == nil {
		return err
	}
	if err := next.game.enter(); err != nil {
		return err
	}
	if old := s.show(next); old != nil {
		old.game.leave()
	}
	return nil
}

func (s *Series) show(next *round) (old *round) {
	s.mu.Lock()
	defer s.mu.Unlock()
	old = s.round
	if old != nil {
		s.stopRound()
		s.setAside(old, next)
	}
	s.round = next
	next.card.refresh() // it may now hold the round that was left
	s.settle()
	if s.moveOn != nil {
		s.moveOn()
	}
	return old
}

func (s *Series) stopRound() {
	s.round.game.Pause()
	s.settle()
	s.round.card.record()
}

// setAside keeps old, if the player may want it back once next is on screen.
func (s *Series) setAside(old, next *round) {
	if i := slices.Index(s.earlier, next); i >= 0 {
		// The player went back, so the game just left goes to the far end.
		s.earlier = slices.Insert(slices.Delete(s.earlier, i, i+1), 0, old)
	} else {
		s.earlier = append(s.earlier, old)
	}
	var covered *round // by a save or a replay, which leads back to it
	if i := s.lastFresh(); i >= 0 && next.source != Fresh {
		covered = s.earlier[i]
	}
	s.earlier = slices.DeleteFunc(s.earlier, func(r *round) bool {
		return r != covered && (r.source == Replay || r.settled.Moves == 0)
	})
	if len(s.earlier) > maxEarlier {
		s.forgetOne(covered)
	}
}

// forgetOne drops the oldest game that no person is in the middle of, or else the
// oldest. It spares the latest.
func (s *Series) forgetOne(spared *round) {
	older := s.earlier[:len(s.earlier)-1]
	i := slices.IndexFunc(older, func(r *round) bool { return r != spared && r.isSpent() })
	if i < 0 {
		i = slices.IndexFunc(older, func(r *round) bool { return r != spared })
	}
	s.earlier = slices.Delete(s.earlier, i, i+1)
}

func (s *Series) forgetEarlier() {
	s.changing.Lock()
	defer s.changing.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.earlier = nil
	s.round.game.Redraw()
}

// lastFresh returns the index of the latest earlier game that came from no file, or -1.
func (s *Series) lastFresh() int {
	for i, r := range slices.Backward(s.earlier) {
		if r.source == Fresh {
			return i
		}
	}
	return -1
}
