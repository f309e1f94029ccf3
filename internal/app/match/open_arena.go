package match

import (
	"context"
	"slices"

	"example.com/snake/arena"
	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/session"
	"example.com/snake/internal/session/arenarules"
	"example.com/snake/internal/snakewire"
)

// openArenaSave seats the chosen players if there is one for each snake. If not, a
// person has the first snake, and easy bots have the rest.
func (f file) openArenaSave(_ context.Context, s *setup.Setup, store *scores.Store) (*round, error) {
	g, err := arena.Load(f.reader())
	if err != nil {
		return nil, err
	}
	players := s.Players
	if len(players) != g.Snakes() {
		players = append([]string{setup.Person}, slices.Repeat(setup.Rivals[:1], g.Snakes()-1)...)
	}
	return fromSave(s, store, f.name, g.Over(), func(r *round, from carried) error {
		return r.playContest(g, players, setup.NewRival, from)
	})
}

func (f file) openArenaReplay(ctx context.Context, s *setup.Setup, store *scores.Store) (*round, error) {
	replay, err := arena.LoadReplay(f.reader())
	if err != nil {
		return nil, err
	}
	return fromRecord(ctx, s, store, f.name, func(ctx context.Context, r *round) (err error) {
		c := r.newContest(recordedNames(replay.Start.Snakes(), nil))
		c.Session, err = session.Watch(ctx, c.rules, replay.Start, arenarules.Flatten(replay))
		return err
	})
}

func (f file) openBattlesnake(ctx context.Context, s *setup.Setup, store *scores.Store) (*round, error) {
	record, err := snakewire.ReadGame(f.reader())
	if err != nil {
		return nil, err
	}
	return fromRecord(ctx, s, store, f.name, func(_ context.Context, r *round) error {
		c := r.newContest(recordedNames(record.Turns[0].Snakes(), record.Names))
		c.positions = record.Turns
		c.Session = session.WatchGames(c.rules, record.Turns[0], record.Turns[1:]...)
		return nil
	})
}
