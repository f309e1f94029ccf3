package match

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"sync/atomic"
	"time"

	"example.com/snake"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/setup"
)

// Open plays or watches a file of any kind: a level, a diagram, a save or a replay
// of either kind of game, or a Battlesnake game. A level is played with as much of
// the present choice as fits it. Open stops when ctx ends.
func (s *Series) Open(ctx context.Context, name string, r io.Reader) error {
	f, err := readFile(name, r)
	if err != nil {
		return err
	}
	plan := *s.current().plan
	opened, err := opener{f, &plan, s.records}.open(ctx)
	var wrong *setup.FieldError
	if errors.As(err, &wrong) && wrong.Field == "bot" { // it cannot play this save
		plan.Bot, plan.Choice.Bot = "", ""
		opened, err = opener{f, &plan, s.records}.open(ctx)
	}
	return s.begin(func() (*round, error) { return opened, err })
}

// An opener makes a round of a file.
type opener struct {
	file
	plan    *setup.Plan
	records Records
}

func (o opener) open(ctx context.Context) (*round, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if c := o.plan.Catalog; c.Campaign && o.kind != saveFile && o.kind != replayFile && o.kind != otherJSON {
		return nil, fmt.Errorf("%s opens only its own saves and replays", c.Title)
	}
	open := map[fileKind]func(context.Context) (*round, error){
		levelFile: o.level, diagramFile: o.diagram, saveFile: o.save, replayFile: o.replay,
		otherJSON:     o.replay, // which says what is wrong with it
		arenaSaveFile: o.arenaSave, arenaReplayFile: o.arenaReplay, battlesnakeFile: o.battlesnake,
	}[o.kind]
	return guard.Within(ctx, guard.Forever, "a rule", func() (*round, error) { return open(ctx) })
}

func (o opener) level(ctx context.Context) (*round, error) {
	catalog, err := o.plan.Catalog.WithFile(o.name, o.reader())
	if err != nil && o.isDiagram() {
		return o.diagram(ctx)
	} else if err != nil {
		return nil, o.explainLevel(err)
	}
	choice := o.plan.Choice
	choice.Level, choice.Keys = "", maps.Clone(choice.Keys)
	delete(choice.Keys, "size") // it was chosen for another board
	for ctx.Err() == nil {
		opened, err := catalog.Apply(choice)
		if err == nil {
			return newRound(&opened, o.records, handover{bot: true})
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

// save plays on from a save. If that is of one of the app's levels, a win leads on
// to the next.
func (o opener) save(context.Context) (*round, error) {
	c := o.plan.Catalog
	g, err := snake.Load(o.reader(), snake.WithRules(c.Rules()...))
	if err != nil {
		return nil, explainGame(err, c)
	}
	g, level := c.LevelOfSave(g)
	plan, err := o.plan.On(level)
	onLevel := level != "" && err == nil && plan.Players == nil
	if onLevel {
		plan.Bot, plan.Choice.Bot = o.plan.Bot, o.plan.Choice.Bot
		o.plan = &plan
		o.name = plan.LevelTitle
	} else if c.Campaign {
		return nil, fmt.Errorf("it is not a saved level of %s", c.Title)
	}
	return o.resume(g.Over(), func(r *round, from handover) error {
		r.onLevel = onLevel
		return r.playSolo(g, from)
	}, handover{bot: true})
}

// resume plays on from a position. A restart goes back to it, or to a new game if
// it had ended.
func (o opener) resume(ended bool, begin func(*round, handover) error, from handover) (*round, error) {
	r := blankRound(o.plan, o.records, Saved, o.name)
	o.file = file{name: o.name} // the round need not keep the bytes
	r.again = func(from handover) (*round, error) {
		if ended {
			return newRound(o.plan, o.records, handover{bot: from.bot})
		}
		return o.resume(ended, begin, from)
	}
	return r, begin(r, from)
}

func (o opener) replay(ctx context.Context) (*round, error) {
	// LoadReplay plays the whole game, and takes no context. Rules are what can
	// make that slow, so they end the game once the caller has gone.
	var gone atomic.Bool
	disarm := context.AfterFunc(ctx, func() { gone.Store(true) })
	replay, err := snake.LoadReplay(o.reader(), snake.WithRules(stoppable(o.plan.Catalog.Rules(), &gone)...))
	if !disarm() {
		return nil, ctx.Err()
	} else if err != nil {
		return nil, explainGame(err, o.plan.Catalog)
	}
	return o.watch(ctx, func(ctx context.Context, r *round) error {
		return r.newSolo(replay.Start).watch(ctx, replay.Start, replay.Moves)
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

// watch plays a record.
func (o opener) watch(ctx context.Context, begin func(context.Context, *round) error) (*round, error) {
	r := blankRound(o.plan, o.records, Replay, o.name)
	o.file = file{name: o.name} // the round need not keep the bytes
	r.again = func(handover) (*round, error) {
		ctx, stop := context.WithCancel(context.Background())
		defer stop()
		return guard.Within(ctx, time.Minute, "a rule", func() (*round, error) { return o.watch(ctx, begin) })
	}
	return r, begin(ctx, r)
}
