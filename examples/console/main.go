// Console is Snake in a terminal.
//
// Steer with the arrows, WASD or hjkl. P pauses, U or Backspace rewinds, Space
// restarts once the game is over, and Q quits. Run it with -h for the flags.
package main

import (
	"example.com/snake/ui"
	"example.com/snake/ui/console"
)

func main() { console.Main(ui.App{}) }
