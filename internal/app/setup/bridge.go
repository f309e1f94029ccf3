package setup

import (
	"io"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/bot"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/levels"
	"example.com/snake/level"
	"example.com/snake/ui"
)

// The names in this file go once their users have moved to App and Choice.

type Catalog = App

func NewCatalog(app ui.App) (*App, error) { return NewApp(app) }

type Plan struct {
	Catalog *App
	Choice

	LevelName, LevelTitle, Bot string
	Level                      level.Level
	Sample                     snake.Game
	Seed                       *uint64
	Players                    []string
	Ruleset                    ui.Ruleset
}

func (c Choice) Plan() Plan {
	if c.app == nil {
		return Plan{}
	}
	p := Plan{c.app, c, c.LevelName(), c.LevelTitle(), "", c.keyed, c.sample, c.seed, c.seats, c.ruleset}
	if c.HasBot() {
		p.Bot = c.Bot
	}
	if c.file != c.app.file {
		a := *c.app
		a.file, a.FileID = c.file, c.FileID()
		p.Catalog = &a
	}
	return p
}

func planOf(c Choice, err error) (Plan, error) { return c.Plan(), err }

func (a *App) Apply(c Choice) (Plan, error) {
	c.file = nil
	return planOf(a.Check(c))
}
func (a *App) ApplyInRoom(c Choice) (Plan, error) {
	return planOf(Choice{file: a.file, checked: checked{app: a}}.InRoom(c))
}
func (a *App) Course() []levels.Level       { return a.ownLevels }
func (a *App) FileName() string             { return Choice{file: a.file}.FileName() }
func (f *Flags) Plan() (Plan, error)        { return planOf(f.Check()) }
func (f *Flags) PlanForFile() (Plan, error) { return planOf(f.CheckForFile()) }
func (p Plan) Next() (Plan, error)          { return planOf(p.Choice.Next()) }
func (p Plan) On(l string) (Plan, error)    { return planOf(p.Choice.On(l)) }
func (p Plan) NewGame() (snake.Game, error) { return guard.Get("a rule", p.Choice.NewGame) }
func (p Plan) NewArena(n int) (arena.Game, error) {
	return guard.Get("a rule", func() (arena.Game, error) { return p.Choice.NewArena(n) })
}
func (p Plan) NewBot(g snake.Game) (bot.Bot, error) {
	p.Choice.Bot = p.Bot
	return p.Choice.NewBot(g)
}
func (a *App) Status(g snake.Game) (string, error) {
	if a.status == nil {
		return "", nil
	}
	return guard.Get("App.Status", func() (string, error) { return a.StatusOf(g), nil })
}
func (a *App) WithFile(name string, r io.Reader) (*App, error) {
	file, err := a.readLevel(name, r)
	opened := *a
	opened.file = file
	opened.FileID = Choice{file: file}.FileID()
	return &opened, err
}

type Extras struct {
	Brief  Brief
	Action string
	Own    bool
	r      ui.Ruleset
}

func (a *App) extras(r ui.Ruleset) Extras {
	return Extras{RulesetBrief(r), r.Action, a.OwnsRuleset(r), r}
}
func (p Plan) Extras() Extras               { return p.Catalog.extras(p.Ruleset) }
func (a *App) ExtrasOf(g arena.Game) Extras { return a.extras(a.RulesetOf(g)) }
func (e Extras) Status(g arena.Game, seat int) (string, error) {
	if e.r.Status == nil {
		return "", nil
	}
	return guard.Get("Ruleset.Status", func() (string, error) { return RulesetStatus(e.r, g, seat), nil })
}
