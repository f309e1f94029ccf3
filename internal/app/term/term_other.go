//go:build !(linux || darwin || freebsd || windows)

package term

import (
	"errors"
	"os"
	"time"
)

// On this system Open fails, so there is never a Terminal to need the rest.

// QuitSignals are those that ask the program to end.
var QuitSignals = []os.Signal{os.Interrupt}

// This system has no such signals.
var StopSignal, ContinueSignal, ResizeSignal os.Signal

type modes struct{}

func getModes(*os.File) (modes, error) { return modes{}, errors.ErrUnsupported }
func setModes(*os.File, modes) error   { return errors.ErrUnsupported }
func (m modes) raw() modes             { return m }
func size(*os.File) (int, int, error)  { return 0, 0, errors.ErrUnsupported }
func foreground() bool                 { return true }
func await(time.Duration) bool         { return false }
func read() ([]byte, error)            { return nil, errors.ErrUnsupported }
func stop(wholeJob bool) bool          { return false }

func redirect(_, _ *os.File) (old *os.File, undo func()) { return nil, func() {} }
