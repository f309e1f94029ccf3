package setup

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"example.com/snake"
	"example.com/snake/bot"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/mode"
	"example.com/snake/ui"
)

const (
	stockTitle = "Snake"
	perfect    = "perfect"
	maxName    = 40 // in characters, for the name of a mode or a bot
	maxHelp    = 200
)

// A Catalog is what an App offers, checked. Its exported text is safe to show.
// It never changes once it is made.
type Catalog struct {
	Title  string
	Levels []string
	Modes  []Mode // the stock ones first
	Bots   []string
	Looks  picture.Looks

	owner  string
	keys   map[string]string
	status func(snake.Game) string
	bots   []ui.Bot

	levels    []namedLevel
	first     string      // the name of the level that is played unless another is chosen
	ordered   int         // how many of the levels are the app's own, and so lead one to the next
	file      *namedLevel // the level file that was opened last
	modeNames modeReader
}

// A Mode is a rule that the player can choose.
type Mode struct {
	Name, Help string
	On         bool

	rule snake.Rule
	keys map[string]string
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
		Title: words.Printable(title, 60), Looks: picture.Looks{},
		owner: title, keys: plainKeys(app.Keys), status: app.Status,
	}
	if title == stockTitle && addsNothing(app) {
		c.owner = ""
	}
	for kind, look := range app.Looks {
		c.Looks[kind] = picture.Look{Glyph: look.Glyph, Color: look.Color}
	}
	for _, step := range []func(ui.App) error{c.addModes, c.addBots, c.addLevels, c.checkKeys} {
		if err := step(app); err != nil {
			return nil, err
		}
	}
	return c, nil
}

func addsNothing(app ui.App) bool {
	return len(app.Keys)+len(app.Modes)+len(app.Bots)+len(app.Looks) == 0 && app.Levels == nil && app.Status == nil
}

// Owner returns the name under which the app's scores are kept, or "" for the
// stock game.
func (c *Catalog) Owner() string { return c.owner }

// Status returns the app's own text for the status line. The error is a [*Panic].
func (c *Catalog) Status(g snake.Game) (text string, err error) {
	if c.status != nil {
		err = Guard("App.Status", func() error {
			text = c.status(g)
			return nil
		})
	}
	return words.Printable(text, 80), err
}

// Rules returns every rule that a level, a save or a replay may name.
func (c *Catalog) Rules() []snake.Rule {
	var rules []snake.Rule
	for _, m := range c.Modes {
		rules = append(rules, m.rule)
	}
	return rules
}

func (c *Catalog) addModes(app ui.App) (err error) {
	var names []string
	for _, rule := range mode.All() {
		names = append(names, rule.Name)
		c.Modes = append(c.Modes, Mode{Name: rule.Name, Help: words.Modes[rule.Name], rule: rule})
	}
	for i, m := range app.Modes {
		if err := checkName(m.Rule.Name, "mode", names); err != nil {
			return fmt.Errorf("ui.App.Modes[%d].Rule.Name: %w", i, err)
		}
		names = append(names, m.Rule.Name)
		c.Modes = append(c.Modes, Mode{m.Rule.Name, words.Printable(m.Help, maxHelp), m.On, m.Rule, plainKeys(m.Keys)})
	}
	if c.modeNames, err = newModeReader(names); err != nil {
		return fmt.Errorf("ui.App.Modes: %w", err)
	}
	return nil
}

func (c *Catalog) addBots(app ui.App) error {
	c.Bots = []string{"greedy", perfect}
	c.bots = []ui.Bot{
		{Name: "greedy", New: func(snake.Game) (bot.Bot, error) { return bot.Greedy(), nil }},
		{Name: perfect, New: bot.Perfect},
	}
	for i, b := range app.Bots {
		if err := checkName(b.Name, "bot", c.Bots); err != nil {
			return fmt.Errorf("ui.App.Bots[%d].Name: %w", i, err)
		}
		if b.New == nil {
			return fmt.Errorf("ui.App.Bots[%d].New: it is nil, so %q cannot be made", i, b.Name)
		}
		c.Bots, c.bots = append(c.Bots, b.Name), append(c.bots, b)
	}
	return nil
}

// checkName makes sure that a player can type a name, and that it means one thing.
func checkName(name, what string, taken []string) error {
	switch {
	case strings.TrimSpace(name) == "":
		return errors.New("it is empty")
	case name != words.Printable(strings.Join(strings.Fields(name), " "), maxName), strings.Contains(name, ","):
		return fmt.Errorf("%.60q must be at most %d printable characters, with no comma or stray space", name, maxName)
	case strings.EqualFold(name, "none"):
		return fmt.Errorf("%q stands for no %s", name, what)
	case findName(taken, name) >= 0:
		return fmt.Errorf("there is already a %s called %q", what, name)
	}
	return nil
}

// findName returns the index of a name as a person might type it, or -1.
func findName(names []string, typed string) int {
	return slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, strings.TrimSpace(typed)) })
}

// checkKeys tries the app's keys and each mode's on the levels. An app's own
// levels must all start. A built-in level that its keys rule out is not offered.
func (c *Catalog) checkKeys(app ui.App) error {
	own := c.Modes[len(mode.All()):]
	for i, m := range own {
		if err := c.tryOnSomeLevel(m); err != nil {
			return fmt.Errorf("ui.App.Modes[%d]%w", i, err)
		}
	}
	for _, l := range c.levels {
		_, err := c.applyTo(l, Choice{})
		switch {
		case err == nil:
			c.Levels = append(c.Levels, l.name)
		case app.Levels != nil || l.name == c.first:
			return fmt.Errorf("%s: on the level %q: %w", c.blameApp(err), l.name, err)
		}
	}
	return nil
}

// tryOnSomeLevel returns the error from the first level, if m starts on none.
func (c *Catalog) tryOnSomeLevel(m Mode) error {
	if _, err := c.modeNames.read(m.keys["modes"]); err != nil {
		return fmt.Errorf(".Keys: %w", plain(err))
	}
	var first error
	for _, l := range c.levels {
		_, err := c.applyTo(l, Choice{Keys: map[string]string{"modes": m.Name}})
		if err == nil {
			return nil
		}
		first = cmp.Or(first, err)
	}
	var crash *Panic
	var wrong *FieldError
	switch {
	case errors.As(first, &crash):
		return fmt.Errorf(".Rule.Start: %w", first)
	case errors.As(first, &wrong) && hasKey(c.keys, wrong.Field) && !hasKey(m.keys, wrong.Field):
		return nil // App.Keys are at fault, and are checked next
	}
	return fmt.Errorf(".Keys: %w", first)
}

// blameApp names the field of the App that holds the key at fault in err.
func (c *Catalog) blameApp(err error) string {
	var wrong *FieldError
	if errors.As(err, &wrong) {
		for i, m := range slices.Backward(c.Modes[len(mode.All()):]) {
			if m.On && hasKey(m.keys, wrong.Field) {
				return fmt.Sprintf("ui.App.Modes[%d].Keys", i)
			}
		}
	}
	if len(c.keys) == 0 {
		return "ui.App.Modes"
	}
	return "ui.App.Keys"
}

// plainKeys returns a copy of keys, with the names spelt as package level has them.
func plainKeys(keys map[string]string) map[string]string {
	plain := map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		plain[strings.ToLower(strings.TrimSpace(key))] = keys[key]
	}
	return plain
}

func hasKey(keys map[string]string, key string) bool {
	_, ok := keys[key]
	return ok
}
