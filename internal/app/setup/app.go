// Package setup turns a ui.App, and the flags or the form that a player filled in,
// into games.
//
// [NewApp] checks the app once. [App.Check] checks a player's [Choice] against it, and
// a checked choice starts games.
package setup

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/bot"
	"example.com/snake/internal/app/levels"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/draw/paint"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/mode"
	"example.com/snake/ui"
)

// StockTitle is the title of an app that gives itself none.
const StockTitle = "Snake"

const perfect = "perfect"

// An App is a [ui.App] that has been checked, with the stock things added. Its exported
// text is safe to show. Only [Flags] change it, before any game starts.
type App struct {
	*levels.List

	Title  string
	Owner  string // the name under which scores and progress are kept; "" for the stock game
	Looks  picture.Looks
	Theme  paint.Theme
	Status func(snake.Game) string // the app's own code, or nil

	// A Campaign offers its levels and nothing else. Unless it is Unlocked, a level
	// opens when the one before it is won.
	Campaign, Unlocked bool

	// These are on offer to the player, the stock ones first.
	Modes    []ui.Mode
	Bots     []string
	Rivals   []string // the bots for several snakes
	Rulesets []Ruleset

	CallsServers bool // a flag has added Battlesnake servers to the Rivals

	action       string
	modes        []ui.Mode // even in a campaign, which offers none
	newBot       map[string]func(snake.Game) (bot.Bot, error)
	newRival     map[string]func() arena.Bot
	fingerprints map[string]string // of the app's own levels; nil if it has a title
}

// Stock returns the stock game.
func Stock() *App {
	a, _ := NewApp(ui.App{}) // the zero App is always right
	return a
}

// NewApp checks app. An error names the field that is wrong.
func NewApp(app ui.App) (*App, error) {
	title := cmp.Or(strings.TrimSpace(app.Title), StockTitle)
	a := &App{
		Title: words.Printable(title, 60), Looks: picture.Looks{}, Theme: paint.Theme(app.Theme),
		Campaign: app.Campaign, Owner: title, action: app.Action, Status: app.Status, List: levels.New(app.Keys),
	}
	if title == StockTitle && addsNothing(app) {
		a.Owner = ""
	}
	for kind, l := range app.Looks {
		a.Looks[picture.ShortKind(kind)] = picture.Look{Glyph: l.Glyph, Color: l.Color, Help: l.Help, OnTop: l.OnTop}
	}
	if err := cmp.Or(a.addLevels(app), a.addBots(app), a.addRivals(app), a.addRulesets(app)); err != nil {
		return nil, err
	}
	if a.Campaign {
		a.Modes, a.Bots, a.Rivals, a.Rulesets = nil, nil, nil, nil
	}
	return a, a.fingerprintLevels()
}

// addsNothing reports whether an app shares the stock game's scores. Released keys
// depend on it, so it must not look at more fields.
func addsNothing(app ui.App) bool {
	return len(app.Keys)+len(app.Modes)+len(app.Bots)+len(app.Looks) == 0 && app.Levels == nil && app.Status == nil
}

func (a *App) addLevels(app ui.App) error {
	for _, rule := range mode.All() {
		a.modes = append(a.modes, ui.Mode{Rule: rule, Help: words.Modes[rule.Name]})
	}
	for _, m := range app.Modes {
		m.Help = words.Printable(m.Help, words.MaxHelp)
		a.modes = append(a.modes, m)
		a.AddMode(m.Rule, m.On, m.Keys)
	}
	a.Modes = a.modes
	return a.Read(app.Levels, app.Campaign)
}

func (a *App) addBots(app ui.App) error {
	a.Bots = []string{"greedy", perfect}
	a.newBot = map[string]func(snake.Game) (bot.Bot, error){
		"greedy": func(snake.Game) (bot.Bot, error) { return bot.Greedy(), nil },
		perfect:  bot.Perfect,
	}
	for i, b := range app.Bots {
		if err := words.CheckName(b.Name, "bot", a.Bots); err != nil {
			return fmt.Errorf("ui.App.Bots[%d].Name: %w", i, err)
		}
		if b.New == nil {
			return fmt.Errorf("ui.App.Bots[%d].New: it is nil, so %q cannot be made", i, b.Name)
		}
		a.Bots = append(a.Bots, b.Name)
		a.newBot[b.Name] = b.New
	}
	return nil
}

func (a *App) addRivals(app ui.App) error {
	a.Rivals = []string{Easy, "strong"}
	a.newRival = map[string]func() arena.Bot{
		Easy:     func() arena.Bot { return arena.Easy{} },
		"strong": func() arena.Bot { return &arena.Strong{} },
	}
	for i, p := range app.Players {
		if p.New == nil {
			return fmt.Errorf("ui.App.Players[%d].New: it is nil, so %q cannot be made", i, p.Name)
		}
		if err := a.addRival(p.Name, p.New); err != nil {
			return fmt.Errorf("ui.App.Players[%d].Name: %w", i, err)
		}
	}
	return nil
}

func (a *App) addRival(name string, newBot func() arena.Bot) error {
	if err := words.CheckName(name, "player", a.playerNames()); err != nil {
		return err
	}
	if strings.Contains(name, "=") {
		return fmt.Errorf("%q must have no equals sign", name)
	}
	a.Rivals = append(a.Rivals, name)
	a.newRival[name] = newBot
	return nil
}
