// Package ui describes a game to ship. Fill in an [App], and hand it to a
// front-end: package [example.com/snake/ui/console] plays it in a terminal, and
// package [example.com/snake/ui/web] in a browser or on a static site.
//
//	func main() {
//		console.Main(ui.App{Title: "Feast", Modes: []ui.Mode{{Rule: feast, On: true}}})
//	}
//
// An app's modes, bots and levels work wherever the stock ones do: in the flags,
// in the page's panel, after "modes:" in a level file, and in saves and replays.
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
// for a few moves. Like all of an app's text, it is shown as plain text on one
// line, and is cut short if it is long.
//
// # Mistakes
//
// A wrong App, such as one with two modes of one name, is an error that names the
// field, before anything starts. If a rule, a bot or Status panics, the game stops
// and the front-end reports the panic.
package ui

import (
	"image/color"
	"io/fs"

	"example.com/snake"
	"example.com/snake/bot"
)

// An App is a game to ship. The zero App is the stock game.
//
// A server runs many games at once, so an App's functions may be called from
// several goroutines.
type App struct {
	// Title is shown to the player, and keeps this app's scores apart from
	// those of others. It is "Snake" if empty.
	Title string

	// Keys are level keys for every game, as for
	// [example.com/snake/level.Level.With].
	Keys map[string]string

	// Modes are offered after the stock ones, and run inside them in this order.
	Modes []Mode

	// Levels, if not nil, holds level files that take the place of the built-in
	// ones. They are played in the order of their names, and a win offers the next.
	// A level is named after its file, without the folder or the extension. Hidden
	// files, backups, and .md and .go files are skipped.
	Levels fs.FS

	// Bots are offered after the stock ones.
	Bots []Bot

	// Looks says how to draw each kind of food or mark.
	Looks map[string]Look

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

// A Look is how a kind of food or mark is drawn. A kind without one gets its
// initial, and a colour that follows from its name.
type Look struct {
	// Glyph is one or two characters. If it is empty, the kind's initial is used.
	Glyph string

	// Color is the glyph's colour. If it is zero, one follows from the kind's name.
	Color color.RGBA

	_ struct{}
}
