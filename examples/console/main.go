// Console is Snake in a terminal.
//
// Steer with the arrows, WASD or hjkl. P pauses, U or Backspace rewinds, Space
// restarts once the game is over, and Q quits. Run it with -h for the flags.
package main

import (
	"errors"
	"os"

	"example.com/snake/internal/setup"
	"example.com/snake/internal/term"
)

func main() {
	m, err := newMatch(os.Args[1:])
	setup.ExitOn(err, setup.BadUsage)
	tty, err := term.Open()
	setup.ExitOn(err, setup.Failed)

	// Whatever ends the game, the player's files are written.
	failures := []error{run(m, tty), m.writeSave(), m.writeRecord()}
	m.scores.Flush()
	for _, err := range append(failures, m.store.Problem()) {
		if err != nil {
			setup.Warn(err)
		}
	}
	if errors.Join(failures...) != nil {
		os.Exit(setup.Failed)
	}
}
