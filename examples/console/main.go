// Console is Snake in a terminal.
//
// Steer with the arrows, WASD or hjkl. P pauses, U or Backspace rewinds, Space
// restarts once the game is over, and Q quits. Run it with -h for the flags.
//
// This is the stock front-end, which plays any ui.App. To see how such a thing is
// made, read examples/frontend, a whole one for a terminal in about 100 lines, or
// examples/canvas for a browser.
package main

import (
	"example.com/snake/ui"
	"example.com/snake/ui/console"
)

func main() { console.Main(ui.App{}) }
