// Package ui describes a game to ship. Fill in an [App], and hand it to a
// front-end: package [example.com/snake/ui/console] plays it in a terminal, and
// package [example.com/snake/ui/web] in a browser or on a static site.
//
//	func main() {
//		console.Main(ui.App{Title: "Feast", Modes: []ui.Mode{{Rule: feast, On: true}}})
//	}
//
// An app's modes, levels, bots and rulesets work wherever the stock ones do: in the
// flags, in the page's panel, after "modes:" in a level file, and in saves and
// replays. With [App.Campaign], the player gets the app's own levels and nothing else.
//
// # Keys
//
// A game is set up by the keys of package [example.com/snake/level]. They apply
// in this order, and a later one replaces an earlier one: the level file's,
// [App.Keys], the [Mode.Keys] of each mode in play, and the player's own.
//
// # News
//
// An event of the app's rules that has a String method is shown to the player
// for a few moves, next to other news, so make it a whole sentence. Like all of an
// app's text, it is shown as plain text on one line, and is cut short if it is long.
//
// A cause of death is shown after "died of", so make it a noun, like "thirst".
//
// # Mistakes
//
// A wrong App, such as one with two modes of one name, is an error that names the
// field, before anything starts. If a rule, a bot or Status panics or calls
// [runtime.Goexit], the game stops and the front-end says why. So it does if a rule
// or Status has not returned after ten seconds.
package ui

import (
	"image/color"
	"io/fs"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/bot"
	"example.com/snake/render"
)

// An App is a game to ship. The zero App is the stock game.
//
// A server runs many games at once, so an App's functions may be called from
// several goroutines.
type App struct {
	// Title is shown to the player, and keeps this app's scores and progress apart
	// from those of others. It is "Snake" if empty, and then a win counts only for
	// a level that is set up as the one that was won.
	Title string

	// Keys are level keys for every game, as for
	// [example.com/snake/level.Level.With]. A "legend" here serves every
	// level file, whose own may add other glyphs.
	Keys map[string]string

	// Modes are offered after the stock ones, and run inside them in this order.
	Modes []Mode

	// Levels, if not nil, holds level files that take the place of the built-in
	// ones. They are played in the order of their names, with 2 before 10. A win
	// is remembered, and offers the next. A level is named after its file, without
	// the folder or the extension. It keeps its wins if the number that leads its name
	// changes, or if its key "was" lists the old name. Hidden files, backups, and .md
	// and .go files are skipped.
	Levels fs.FS

	// Campaign makes this a finished game, and not the stock one with extras. It
	// needs Levels. The player gets those in order, each with the modes that it
	// names and those that are On, and nothing else. A win unlocks the next level,
	// and the flag -unlock opens them all for the author.
	Campaign bool

	// Action says what the action key does, like "Dash". The key reaches the rules
	// as [snake.Action]. If Action is empty, there is no such key.
	Action string

	// Bots are offered after the stock ones.
	Bots []Bot

	// Players are bots for several snakes. They are offered after easy and strong.
	Players []Player

	// Rulesets are ways for several snakes to play. They are offered after the
	// stock ones.
	Rulesets []Ruleset

	// Looks says how to draw each kind of food or mark. "apple" names the apples,
	// unless there is a look for "".
	Looks map[string]Look

	// Theme colours the page, the terminal and GIFs. A zero colour keeps the stock one.
	Theme render.Theme

	// Assets, if not nil, holds files for the page: a picture (NAME.png or NAME.svg)
	// for a kind of food or mark, a mode, a ruleset, "wall", "snake-head", "snake-body"
	// or "snake-tail"; a sound for an event (EVENT.wav, .mp3 or .ogg); icon.png,
	// style.css, fonts and licences. An event goes by its EventName, like "ate".
	Assets fs.FS

	// Status, if not nil, gives more text for the status line.
	Status func(snake.Game) string

	_ struct{}
}

// A Mode is a rule that the player can switch on and off by its name.
type Mode struct {
	// Rule is the rule. Its name is what the player types: at most 40 characters,
	// with no comma, and not that of a stock mode.
	Rule snake.Rule

	// Help describes the mode in one line.
	Help string

	// On makes the mode part of every game, unless the player chooses the modes.
	On bool

	// Keys are level keys that the rule needs, such as "apples": "0". Here the key
	// "modes" adds to the modes in play, unless the player chooses them.
	Keys map[string]string

	// Action is like [App.Action], for the games that have this mode.
	Action string

	_ struct{}
}

// A Bot is a computer player that the player can choose by its name.
type Bot struct {
	// Name is what the player types: at most 40 characters, with no comma, and not
	// that of a stock bot.
	Name string

	// New returns a bot for a game that starts as g, or says why it cannot play it.
	// Each game gets a new bot.
	New func(g snake.Game) (bot.Bot, error)

	_ struct{}
}

// A Player is a computer player for a game of several snakes.
type Player struct {
	// Name is what goes in the list of players: at most 40 characters, with no
	// comma or equals sign, and not "you" or that of a stock player.
	Name string

	// New returns a bot for one snake in one game.
	New func() arena.Bot

	_ struct{}
}

// A Ruleset is a way for several snakes to play, which is chosen by its name.
type Ruleset struct {
	// Name is what the player types: at most 40 characters, with no comma, and not
	// that of a stock ruleset.
	Name string

	// Help describes the ruleset in one line, and says how to win.
	Help string

	// Options go to [arena.New], after those for the level's board and food. A file
	// finds its rules by name, so rules that differ need different names. A wrong
	// option is reported when the ruleset is chosen, as it may suit another board.
	Options []arena.Option

	// Action is like [App.Action], for this ruleset alone.
	Action string

	// Status, if not nil, gives a few words to show beside a snake's name, such as
	// its points or "shield".
	Status func(g arena.Game, snake int) string

	_ struct{}
}

// A Look is how a kind of food or mark is drawn. A kind without one gets its
// initial, and a colour that follows from its name.
type Look struct {
	// Glyph is one or two characters. If it is empty, the kind's initial is used.
	Glyph string

	// Color is the glyph's colour. If it is zero, one follows from the kind's name.
	Color color.RGBA

	// Help is a few words for the key to the board, like "push it onto a goal".
	Help string

	// OnTop draws a mark over food and snakes, so that an enemy is never hidden.
	OnTop bool

	_ struct{}
}
