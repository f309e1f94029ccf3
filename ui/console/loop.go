package console

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"example.com/snake/internal/match"
	"example.com/snake/internal/scores"
	"example.com/snake/internal/setup"
	"example.com/snake/internal/term"
	"example.com/snake/play"
)

// lookAround is how often to check for what no signal tells: that the job is back
// in the foreground, or that a window on Windows has a new size.
const lookAround = 200 * time.Millisecond

// A console joins a match to a terminal. Only its loop touches its fields.
type console struct {
	catalog *setup.Catalog
	match   *match.Match
	files   match.Files
	store   *scores.Store
	ascii   bool

	tty       *term.Terminal
	view      *view
	screen    term.Screen // what the terminal shows; nil if that is not known
	fits      bool        // the board fits the window
	suspended bool        // by Ctrl-Z, with no shell to go to
	endedBy   error       // the signal or the context that ended the game
}

// errQuit ends the loop with no failure.
var errQuit = errors.New("quit")

// loop plays until the game is ended, and leaves the terminal as it found it.
func (c *console) loop(parent context.Context, tty *term.Terminal, signals <-chan os.Signal) error {
	if c.ascii {
		tty.Unicode = false
	}
	c.tty, c.view = tty, newView(tty.Abilities, c.catalog)

	// These are undone in reverse: the terminal comes back at once, even if a bot
	// is still thinking.
	var helpers sync.WaitGroup
	defer helpers.Wait()
	defer tty.Restore()
	ctx, stop := context.WithCancel(parent)
	defer stop()

	if err := cmp.Or(tty.Enter(), c.show(c.match.View())); err != nil && err != errQuit {
		return err
	}
	views, keys, ended := make(chan match.View), make(chan term.Key), make(chan error, 1)
	helpers.Go(func() { readKeys(ctx, tty, keys) })
	helpers.Go(func() {
		defer tty.Restore() // a panic here would skip the deferred call above
		ended <- c.match.Run(ctx, func(v match.View) error { return send(ctx, views, v) })
	})
	ticker := time.NewTicker(lookAround)
	defer ticker.Stop()

	var err error
	for err == nil {
		select {
		case err = <-ended:
			err = cmp.Or(err, errQuit)
		case <-ctx.Done():
			err = errQuit
		case s := <-signals:
			err = c.signal(s)
		case v := <-views:
			err = c.show(v)
		case k, open := <-keys:
			if err = errQuit; open {
				err = c.press(k)
			}
		case <-ticker.C:
			err = c.lookAround()
		}
	}
	if c.endedBy = cmp.Or(c.endedBy, parent.Err()); err == errQuit || err == parent.Err() {
		return nil
	}
	return err
}

func send[T any](ctx context.Context, to chan<- T, value T) error {
	select {
	case to <- value:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// readKeys sends what the player types, until ctx is done or the terminal is gone.
func readKeys(ctx context.Context, tty *term.Terminal, keys chan<- term.Key) {
	defer close(keys)
	var t typist
	buffer := make([]byte, 4096)
	for ctx.Err() == nil {
		n, err := tty.Read(ctx, buffer, t.patience())
		if err != nil {
			return
		}
		for _, k := range t.hear(buffer[:n], time.Now()) {
			send(ctx, keys, k)
		}
	}
}

func (c *console) signal(s os.Signal) error {
	switch s {
	case term.ResizeSignal:
		c.screen = nil
		return c.show(c.view.View)
	case term.StopSignal:
		return c.suspend(false)
	case term.ContinueSignal:
		return c.resume()
	}
	c.endedBy = fmt.Errorf("the game was ended by a signal: %v", s)
	return errQuit
}

func (c *console) lookAround() error {
	columns, rows := c.tty.Size()
	if c.tty.Regained() {
		return c.resume()
	} else if drawnColumns, drawnRows := c.screen.Size(); drawnColumns != columns || drawnRows != rows {
		return c.show(c.view.View)
	}
	return nil
}

func (c *console) suspend(wholeJob bool) error {
	err := c.match.Do(play.Pause)
	if c.suspended = !c.tty.Suspend(wholeJob); c.suspended {
		fmt.Println("Paused. Press Enter to return to the game.")
	}
	return err
}

// resume takes the terminal again, after something else has had it.
func (c *console) resume() error {
	c.suspended, c.screen = false, nil
	return cmp.Or(c.tty.Enter(), c.match.Do(play.Pause), c.show(c.match.View()))
}

func (c *console) show(v match.View) error {
	if c.match.Failure() != nil {
		return errQuit // its report belongs on the shell's screen
	}
	c.view.set(v)
	var next term.Screen
	if next, c.fits = c.view.draw(c.tty.Size()); !c.fits && v.Phase == play.Running {
		if err := c.match.Do(play.Pause); err != nil {
			return err
		}
	}
	changes := next.ChangesFrom(c.screen, c.tty.Abilities)
	c.screen = next
	if len(changes) == 0 {
		return nil
	}
	_, err := c.tty.Write(changes)
	return err
}
