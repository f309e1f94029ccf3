//go:build !(linux || darwin || freebsd || windows)

package term

import (
	"errors"
	"os"
)

// On this system Open fails, so there is never a Terminal to call these on.

// QuitSignals are those that ask the program to end.
var QuitSignals = []os.Signal{os.Interrupt}

type modes struct{}

func getModes() (modes, error)        { return modes{}, errors.ErrUnsupported }
func setModes(modes) error            { return errors.ErrUnsupported }
func (m modes) raw() modes            { return m }
func size(*os.File) (int, int, error) { return 0, 0, errors.ErrUnsupported }

// Read is unsupported.
func (t *Terminal) Read([]byte) (int, error) { return 0, errors.ErrUnsupported }

// Events reports nothing.
func (t *Terminal) Events() <-chan Event { return nil }

// Suspend reports false.
func (t *Terminal) Suspend(wholeJob bool) bool { return false }
