package match

import (
	"context"
	"errors"
	"io"
	"maps"
	"sync/atomic"

	"example.com/snake"
	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/session"
)

// Open plays or watches a file of any kind: a level, a save or a replay of either
// kind of game, or a game file of the Battlesnake CLI. A level is played with as
// much of the choice in s as fits it. Open stops when ctx ends.
func Open(ctx context.Context, s setup.Setup, store *scores.Store, name string, r io.Reader) (*Match, error) {
	f, err := readFile(name, r)
	if err != nil {
		return nil, err
	}
	m, err := f.open(ctx, &s, store)
	var wrong *setup.FieldError
	if errors.As(err, &wrong) && wrong.Field == "bot" { // it cannot play this save
		s.Bot, s.Choice.Bot = "", ""
		return f.open(ctx, &s, store)
	}
	return m, err
}

func (f file) open(ctx context.Context, s *setup.Setup, store *scores.Store) (*Match, error) {
	opener := map[fileKind]func(context.Context, *setup.Setup, *scores.Store) (*round, error){
		levelFile: f.openLevel, saveFile: f.openSave, replayFile: f.openReplay,
		otherJSON:     f.openReplay, // which says what is wrong with it
		arenaSaveFile: f.openArenaSave, arenaReplayFile: f.openArenaReplay, battlesnakeFile: f.openBattlesnake,
	}[f.kind]
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	var r *round
	err := setup.Guard("a rule", func() (err error) {
		r, err = opener(ctx, s, store)
		return err
	})
	if err != nil {
		return nil, err
	}
	return &Match{store: store, round: r}, nil
}

func (f file) openLevel(ctx context.Context, s *setup.Setup, store *scores.Store) (*round, error) {
	catalog, err := s.Catalog.WithFile(f.name, f.reader())
	if err != nil {
		return nil, f.explainLevel(err)
	}
	choice := s.Choice
	choice.Level, choice.Keys = "", maps.Clone(choice.Keys)
	for ctx.Err() == nil {
		opened, err := catalog.Apply(choice)
		if err == nil {
			return newRound(&opened, store, carried{bot: true})
		} else if !giveUp(&choice, err) {
			return nil, err
		}
	}
	return nil, ctx.Err()
}

// giveUp drops the part of a choice that err refuses, and reports whether there
// was any.
func giveUp(choice *setup.Choice, err error) bool {
	var wrong *setup.FieldError
	if !errors.As(err, &wrong) {
		return false
	}
	switch _, isKey := choice.Keys[wrong.Field]; {
	case isKey:
		delete(choice.Keys, wrong.Field)
	case wrong.Field == "bot" && choice.Bot != "":
		choice.Bot = ""
	case wrong.Field == "players" && choice.Players != "":
		choice.Players = ""
	case len(choice.Keys) > 0:
		clear(choice.Keys)
	default:
		return false
	}
	return true
}

// openSave plays on from a save. A restart goes back to it, or to a new game if
// the saved one had ended.
func (f file) openSave(_ context.Context, s *setup.Setup, store *scores.Store) (*round, error) {
	g, err := snake.Load(f.reader(), snake.WithRules(s.Catalog.Rules()...))
	if err != nil {
		return nil, f.explainGame(err, s.Catalog)
	}
	return fromSave(s, store, f.name, g.Over(), func(r *round, from carried) error { return r.playSolo(g, from) })
}

func fromSave(s *setup.Setup, store *scores.Store, name string, ended bool, begin func(*round, carried) error) (*round, error) {
	var resume func(carried) (*round, error)
	resume = func(from carried) (*round, error) {
		r := blankRound(s, store, Saved, name)
		if r.restart = resume; ended {
			r.restart = func(from carried) (*round, error) { return newRound(s, store, carried{bot: from.bot}) }
		}
		return r, begin(r, from)
	}
	return resume(carried{bot: true})
}

func (f file) openReplay(ctx context.Context, s *setup.Setup, store *scores.Store) (*round, error) {
	// LoadReplay plays the whole game, and takes no context. Rules are what can
	// make that slow, so they end the game once the caller has gone.
	var gone atomic.Bool
	disarm := context.AfterFunc(ctx, func() { gone.Store(true) })
	replay, err := snake.LoadReplay(f.reader(), snake.WithRules(stoppable(s.Catalog.Rules(), &gone)...))
	if !disarm() {
		return nil, ctx.Err()
	} else if err != nil {
		return nil, f.explainGame(err, s.Catalog)
	}
	return fromRecord(ctx, s, store, f.name, func(ctx context.Context, r *round) (err error) {
		watched := &solo{rules: &guardedRules{crash: r.crash}}
		r.game = watched
		watched.Session, err = session.Watch(ctx, watched.rules, replay.Start, replay.Moves)
		return err
	})
}

func stoppable(rules []snake.Rule, stop *atomic.Bool) []snake.Rule {
	for i, rule := range rules {
		if rule.Step == nil {
			continue
		}
		rules[i].Step = func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
			if stop.Load() {
				return g.Kill("stopped"), nil
			}
			return rule.Step(g, dir, next)
		}
	}
	return rules
}

func fromRecord(ctx context.Context, s *setup.Setup, store *scores.Store, name string, begin func(context.Context, *round) error) (*round, error) {
	r := blankRound(s, store, Replay, name)
	r.restart = func(carried) (*round, error) { return fromRecord(context.Background(), s, store, name, begin) }
	return r, begin(ctx, r)
}
