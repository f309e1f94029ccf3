package match

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"example.com/snake"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/session"
)

// Open plays or watches a file of any kind: a level, a diagram, a save or a replay
// of either kind of game, or a Battlesnake game. A level is played with as much of
// the present choice as fits it. Open stops when ctx ends.
func (m *Match) Open(ctx context.Context, name string, r io.Reader) error {
	f, err := readFile(name, r)
	if err != nil {
		return err
	}
	choice := *m.view.Load().Choice
	opened, err := f.open(ctx, choice)
	var wrong *setup.FieldError
	if errors.As(err, &wrong) && wrong.Field == "bot" { // it cannot play this save
		choice.Bot = ""
		opened, err = f.open(ctx, choice)
	}
	return m.begin(func(View) (*round, error) { return opened, err })
}

// opener returns the method for f's kind, or nil for JSON of no known format.
func (f file) opener() func(context.Context, setup.Choice) (*round, error) {
	return map[string]func(context.Context, setup.Choice) (*round, error){
		levelFile: f.level, diagramFile: f.diagram, battlesnakeFile: f.battlesnake,
		"snake-save": f.save, "snake-arena-save": f.arenaSave,
		"snake-replay": f.replay, "snake-arena-replay": f.arenaReplay,
	}[f.kind]
}

// open makes a round of a file, under the one guard round reading.
func (f file) open(ctx context.Context, choice setup.Choice) (*round, error) {
	open := f.opener()
	if app := choice.App; open == nil {
		open = f.replay // which says what is wrong with it
	} else if app.Campaign && f.kind != "snake-save" && f.kind != "snake-replay" {
		return nil, fmt.Errorf("%s opens only its own saves and replays", app.Title)
	}
	opened, err := guard.Within(ctx, guard.Forever, "a rule", func() (*round, error) { return open(ctx, choice) })
	return opened, cmp.Or(ctx.Err(), explainGame(err, choice.App))
}

// round begins the game that f holds. The round keeps start, but not f's bytes.
func (f file) round(ctx context.Context, choice setup.Choice, source Source, start starter) (*round, error) {
	return newRound(ctx, View{Choice: &choice, Source: source, Name: f.name}, start, View{})
}

func (f file) level(ctx context.Context, present setup.Choice) (*round, error) {
	typed, err := present.WithFile(f.name, f.reader())
	switch head := f.text[:min(len(f.text), 4<<10)]; {
	case err == nil:
	case f.isDiagram():
		return f.diagram(ctx, present)
	case bytes.Contains(head, []byte(`"format"`)) || bytes.Contains(head, []byte(`"ruleset"`)):
		return nil, errors.New(`the file looks like a save or a replay, but has something before its first "{"`)
	default:
		return nil, err
	}
	typed.Keys = typed.LastingKeys()
	for ctx.Err() == nil {
		choice, err := typed.App.Check(typed)
		if err == nil {
			return freshRound(choice, nil, View{})
		} else if !giveUp(&typed, err) {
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

// save plays on from a save. If that is of one of the app's levels, a win leads on
// to the next.
func (f file) save(ctx context.Context, choice setup.Choice) (*round, error) {
	app := choice.App
	g, err := snake.Load(f.reader(), snake.WithRules(app.Rules...))
	if err != nil {
		return nil, err
	}
	g, level := app.LevelOfSave(g)
	own, err := choice.On(level)
	onLevel := level != "" && err == nil && own.Seats == nil
	if onLevel {
		choice, f.name = own, own.LevelTitle()
	} else if app.Campaign {
		return nil, fmt.Errorf("it is not a saved level of %s", app.Title)
	}
	return f.round(ctx, choice, Saved, func(_ context.Context, r *round) error {
		r.onLevel = onLevel
		return r.playSolo(g)
	})
}

func (f file) replay(ctx context.Context, choice setup.Choice) (*round, error) {
	replay, err := snake.LoadReplayContext(ctx, f.reader(), snake.WithRules(choice.App.Rules...))
	if err != nil {
		return nil, err
	}
	return f.round(ctx, choice, Replay, func(ctx context.Context, r *round) (err error) {
		s := r.newSolo(replay.Start)
		s.Session, err = session.Watch(ctx, s.kind(), replay.Start, replay.Moves)
		return err
	})
}
