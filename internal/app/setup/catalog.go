package setup

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/bot"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/levels"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/draw/paint"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/internal/versus/ruleset"
	"example.com/snake/ui"
)

const (
	stockTitle = "Snake"
	perfect    = "perfect"
)

// A Catalog is what an App offers, checked. Its exported text is safe to show.
// It never changes once it is made.
type Catalog struct {
	Title string
	Looks picture.Looks
	Theme paint.Theme

	// A Campaign offers its levels and nothing else. Unless it is Unlocked, a level
	// opens when the one before it is won.
	Campaign, Unlocked bool

	// These are on offer to the player.
	Levels   []string
	Modes    []levels.Mode // the stock ones first
	Bots     []string
	Rivals   []string // the bots for several snakes
	Rulesets []ruleset.Ruleset

	FileID       int  // tells the opened level file from any other; 0 if there is none
	CallsServers bool // a flag has added Battlesnake servers to the Rivals

	owner  string
	action string
	status func(snake.Game) string
	bots   []ui.Bot
	rivals []ui.Player
	extras []Extras // of the app's own rulesets
	set    *levels.Set
	course []levels.Level // the app's own levels, which lead one to the next
	file   *levels.Level  // the level file that was opened last

	fingerprints map[string]string // of the course, by name; nil for an app with a title
}

// Stock returns the catalog of the zero App.
func Stock() *Catalog { return stock() }

var stock = sync.OnceValue(func() *Catalog {
	c, _ := NewCatalog(ui.App{}) // the zero App is always right
	return c
})

// NewCatalog checks app. An error names the field that is wrong.
func NewCatalog(app ui.App) (*Catalog, error) {
	title := cmp.Or(strings.TrimSpace(app.Title), stockTitle)
	c := &Catalog{
		Title: words.Printable(title, 60), action: app.Action,
		Looks: picture.Looks{}, Theme: paint.Theme(app.Theme), Campaign: app.Campaign, owner: title, status: app.Status,
	}
	if title == stockTitle && addsNothing(app) {
		c.owner = ""
	}
	for kind, look := range app.Looks {
		c.Looks[picture.ShortKind(kind)] = picture.Look{Glyph: look.Glyph, Color: look.Color, Help: look.Help, OnTop: look.OnTop}
	}
	if err := cmp.Or(c.addLevels(app), c.addBots(app), c.addRivals(app), c.addRulesets(app)); err != nil {
		return nil, err
	}
	if c.Campaign {
		c.Modes, c.Bots, c.Rivals, c.Rulesets = nil, nil, nil, nil
	}
	return c, nil
}

// addsNothing reports whether an app shares the stock game's scores. Released keys
// depend on it, so it must not look at more fields.
func addsNothing(app ui.App) bool {
	return len(app.Keys)+len(app.Modes)+len(app.Bots)+len(app.Looks) == 0 && app.Levels == nil && app.Status == nil
}

func (c *Catalog) addLevels(app ui.App) (err error) {
	var modes []levels.Mode
	for _, m := range app.Modes {
		modes = append(modes, levels.Mode{Rule: m.Rule, Help: m.Help, On: m.On, Keys: m.Keys, Action: m.Action})
	}
	c.set, err = levels.New(app.Levels, app.Campaign, app.Keys, modes)
	if err != nil {
		return err
	}
	c.Levels, c.Modes = c.set.Names(), c.set.Modes
	if c.set.Own {
		c.course = c.set.Levels
	}
	return c.fingerprintLevels()
}

func (c *Catalog) addBots(app ui.App) error {
	c.Bots = []string{"greedy", perfect}
	c.bots = []ui.Bot{
		{Name: "greedy", New: func(snake.Game) (bot.Bot, error) { return bot.Greedy(), nil }},
		{Name: perfect, New: bot.Perfect},
	}
	for i, b := range app.Bots {
		if err := words.CheckName(b.Name, "bot", c.Bots); err != nil {
			return fmt.Errorf("ui.App.Bots[%d].Name: %w", i, err)
		}
		if b.New == nil {
			return fmt.Errorf("ui.App.Bots[%d].New: it is nil, so %q cannot be made", i, b.Name)
		}
		c.Bots = append(c.Bots, b.Name)
		c.bots = append(c.bots, b)
	}
	return nil
}

func (c *Catalog) addRivals(app ui.App) error {
	c.Rivals = []string{Easy, "strong"}
	c.rivals = []ui.Player{
		{Name: Easy, New: func() arena.Bot { return arena.Easy{} }},
		{Name: "strong", New: func() arena.Bot { return &arena.Strong{} }},
	}
	for i, p := range app.Players {
		if p.New == nil {
			return fmt.Errorf("ui.App.Players[%d].New: it is nil, so %q cannot be made", i, p.Name)
		}
		if err := c.addRival(p); err != nil {
			return fmt.Errorf("ui.App.Players[%d].Name: %w", i, err)
		}
	}
	return nil
}

// addRival leaves the old lists alone, since another catalog may share them.
func (c *Catalog) addRival(p ui.Player) error {
	if err := words.CheckName(p.Name, "player", c.playerNames()); err != nil {
		return err
	}
	if strings.Contains(p.Name, "=") {
		return fmt.Errorf("%q must have no equals sign", p.Name)
	}
	c.Rivals = append(slices.Clip(c.Rivals), p.Name)
	c.rivals = append(slices.Clip(c.rivals), p)
	return nil
}

// Owner returns the name under which the app's scores and progress are kept, or ""
// for the stock game.
func (c *Catalog) Owner() string { return c.owner }

// Course returns the app's own levels, in order. It is nil if the app has none.
func (c *Catalog) Course() []levels.Level { return c.course }

// LevelTitle returns what the player sees for one of [Catalog.Levels].
func (c *Catalog) LevelTitle(name string) string {
	l, _ := c.set.Find(name)
	return l.Title()
}

// Rules returns every rule that a save or a replay may name.
func (c *Catalog) Rules() []snake.Rule { return c.set.Rules() }

// Status returns the app's own text for the status line. The error is a [*guard.Panic].
func (c *Catalog) Status(g snake.Game) (string, error) {
	if c.status == nil {
		return "", nil
	}
	return guard.Get("App.Status", func() (string, error) { return words.Printable(c.status(g), 80), nil })
}

var filesOpened atomic.Int32

// WithFile reads a level file, and returns a catalog in which the level "" is
// that one. The name is shown if the level gives itself none.
func (c *Catalog) WithFile(name string, r io.Reader) (*Catalog, error) {
	if c.Campaign {
		return nil, fmt.Errorf("%s plays only its own levels", c.Title)
	}
	l, err := c.set.Parse(r)
	if err != nil {
		return nil, err
	}
	l.Name = cmp.Or(l.Name, name, "Your level")
	opened := *c
	opened.file = &levels.Level{File: l}
	opened.FileID = int(filesOpened.Add(1))
	return &opened, nil
}

// FileName returns the name of the level file that the level "" stands for. It
// is "" if none has been opened.
func (c *Catalog) FileName() string {
	if c.file == nil {
		return ""
	}
	return c.file.Title()
}

// withLevel returns a catalog that offers l too, and the name that it has there.
func (c *Catalog) withLevel(file string, l levels.Level) (*Catalog, string) {
	l.Name = levels.NameOf(file)
	for n := 2; words.Find(c.Levels, l.Name) >= 0; n++ {
		l.Name = fmt.Sprintf("%s-%d", levels.NameOf(file), n)
	}
	larger, set := *c, *c.set
	set.Levels = append(slices.Clip(set.Levels), l)
	larger.set, larger.Levels = &set, set.Names()
	return &larger, l.Name
}
