package console

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"sync"
	"time"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/term"
	"example.com/snake/play"
)

// backlog is how many keys, or signals, may wait for the loop. More are dropped.
const backlog = 1024

// A console joins a match to a terminal. Only its loop touches its fields.
type console struct {
	match *match.Match
	files match.Files

	tty   *term.Terminal
	noTTY error // why that cannot be used

	quitSignals, signals chan os.Signal // those that end the game, and the others
	signalled            error          // names the one that did end it

	view      *view
	screen    term.Screen // what the terminal shows; nil if that is not known
	printed   int64       // how many bytes the program had printed when the screen was drawn
	acted     time.Time   // when an action key was last pressed
	suspended bool        // by Ctrl-Z, with no shell to go to
}

// loop plays until the player quits, a signal says so or ctx is done, and leaves the
// terminal as it found it. It returns only failures.
func (c *console) loop(ctx context.Context) error {
	ctx, quit := context.WithCancel(ctx)
	var helpers sync.WaitGroup
	defer helpers.Wait()
	defer c.tty.Restore()
	defer quit()
	if err := c.tty.Enter(); err != nil {
		return err
	}

	// The app's own code may hang for a while, and this loop would wait with it. So the
	// ways out do not pass through the loop.
	keys, changed, ended := make(chan term.Key, backlog), make(chan struct{}, 1), make(chan error, 1)
	helpers.Go(func() {
		c.readKeys(ctx, keys)
		quit()
	})
	helpers.Go(func() {
		select {
		case <-ctx.Done():
		case s := <-c.quitSignals:
			c.signalled = fmt.Errorf("the game was ended by a signal: %v", s)
			quit()
		}
		c.tty.Restore()
	})
	helpers.Go(func() {
		defer c.tty.Restore() // a panic here would skip the deferred call above
		ended <- c.match.Run(ctx, func(match.View) error {
			offer(changed, struct{}{}) // by the time the loop hears, a key may have outdated this view
			return nil
		})
	})
	ticks := time.Tick(200 * time.Millisecond)

	err := c.show()
	for err == nil && ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case err = <-ended:
		case s := <-c.signals:
			err = c.signal(s)
		case <-changed:
			err = c.show()
		case k := <-keys:
			err = c.press(k)
		case <-ticks:
			err = c.lookAround()
		}
	}
	for err == nil && len(keys) > 0 { // a rewind just before Q belongs in the save
		if k := <-keys; k != term.CtrlZ {
			err = c.press(k)
		}
	}
	if ctx.Err() != nil {
		return nil
	}
	return err
}

// readKeys passes on what the player types, until they quit, the terminal is gone or ctx is done.
func (c *console) readKeys(ctx context.Context, keys chan<- term.Key) {
	for ctx.Err() == nil {
		typed, err := c.tty.ReadKeys(ctx)
		if err != nil {
			return
		}
		for _, k := range typed {
			if k == 'q' || k == term.CtrlC || k == term.CtrlQuit {
				return
			}
			offer(keys, k)
		}
	}
}

func offer[T any](to chan<- T, value T) {
	select {
	case to <- value:
	default:
	}
}

func (c *console) signal(s os.Signal) error {
	switch s {
	case term.StopSignal:
		return c.suspend(false)
	case term.ContinueSignal:
		return c.resume()
	}
	c.screen = nil // a terminal may move its text about as it is resized
	return c.show()
}

// lookAround checks for what no signal tells: that the job is back in the foreground,
// that a window on Windows has a new size, or that the program has printed something.
func (c *console) lookAround() error {
	columns, rows := c.tty.Size()
	drawnColumns, drawnRows := c.screen.Size()
	switch {
	case c.tty.Regained():
		return c.resume()
	case drawnColumns != columns || drawnRows != rows || c.printed != c.tty.Printed.Size():
		return c.show()
	}
	return nil
}

func (c *console) suspend(wholeJob bool) error {
	err := c.match.Do(match.Pause)
	c.suspended = !c.tty.Suspend(wholeJob, "Paused. Press Enter to return to the game.")
	return err
}

// resume takes the terminal again, after something else has had it.
func (c *console) resume() error {
	c.suspended, c.screen = false, nil
	return cmp.Or(c.tty.Enter(), c.match.Do(match.Pause), c.show())
}

func (c *console) show() error {
	v := c.match.View()
	if v.Failure != nil {
		return v.Failure // its report belongs on the shell's screen
	}
	c.view.set(v)
	c.printed = c.tty.Printed.Size()
	next, fits := c.view.draw(c.tty.Size())
	if !fits && v.Phase == play.Running && !c.view.WaitsForKeys {
		c.match.Do(match.Pause) // which cannot fail
	}
	changes := next.ChangesFrom(c.screen, c.tty.Abilities)
	c.screen = next
	return c.tty.Draw(changes)
}
