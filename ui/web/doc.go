// Package web plays a ui.App in a browser, from a server or from a static site.
//
// A whole game is its rule and a call of [Main]:
//
//	func main() {
//		web.Main(ui.App{Title: "Feast", Modes: []ui.Mode{{Rule: feast, On: true}}})
//	}
//
// "go run ." serves it on this computer, and "go run . -export site" writes a
// folder that any static host can serve. There the same program runs in the
// browser, as WebAssembly. [Handler] puts the game into a server of your own.
//
// In each case Go runs the game, and the page only draws frames and sends
// commands. docs/browser.md has the keys, the routes and the limits.
package web
