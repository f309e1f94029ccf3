package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/signal"

	"example.com/snake/internal/term"
	"example.com/snake/internal/words"
	"example.com/snake/play"
)

// newsMoves is how long the news of a lost life stays up.
const newsMoves = 12

// A console joins a match to a terminal. Only its loop touches its fields.
type console struct {
	*match
	tty       *term.Terminal
	view      view
	screen    screen
	fits      bool // the board fits the window
	suspended bool
	newsUntil int
}

// run plays until the player quits, and leaves the terminal as it found it.
func run(m *match, tty *term.Terminal) error {
	// Signals stay caught after this returns, while the files are written.
	ctx, quit := context.WithCancel(context.Background())
	defer quit()
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, term.QuitSignals...)
	events := tty.Events()
	defer tty.Restore()
	if err := tty.Enter(); err != nil {
		return err
	}

	c := &console{match: m, tty: tty}
	c.view = view{
		look: newLook(m.ascii, os.Getenv("NO_COLOR") == ""), name: m.name,
		watching: m.watching, hasBot: m.bot != nil, scored: m.scores != nil,
	}
	err := c.show(m.session.Advance(0))
	frames, keys := make(chan play.Frame), make(chan key)
	go c.readKeys(keys)
	go func() {
		defer tty.Restore() // a panic here would skip the deferred call above
		m.session.Run(ctx, nil, func(f play.Frame) error {
			frames <- f
			return nil
		})
		close(frames)
	}()

	for err == nil && ctx.Err() == nil {
		select {
		case <-signals:
			quit()
		case f := <-frames:
			err = c.show(f)
		case event := <-events:
			err = c.handle(event)
		case k, open := <-keys:
			if !open || k == 'q' || k == ctrlC || k == ctrlQuit {
				quit()
			} else {
				err = c.press(k)
			}
		}
	}
	quit()
	for range frames { // waits for Run to stop
	}
	m.scores.Observe(m.session.Advance(0))
	return err
}

func (c *console) readKeys(keys chan<- key) {
	defer close(keys)
	var d decoder
	buffer := make([]byte, 256)
	for {
		n, err := c.tty.Read(buffer)
		if err != nil {
			return
		}
		for _, b := range buffer[:n] {
			if k, ok := d.decode(b); ok {
				keys <- k
			}
		}
	}
}

func (c *console) press(k key) error {
	f := c.view.frame
	switch {
	case c.suspended:
		return c.handle(term.Continued)
	case k == ctrlZ:
		return c.suspend(true)
	case !c.fits:
		return nil
	case k == ' ' && f.Phase == play.Over, k == 'r' && (f.Phase == play.Over || f.Phase == play.Paused):
		c.keepReplay()
		return c.session.Do(play.Restart)
	case k == 'b' && c.bot != nil && f.Auto:
		c.session.SetPilot(nil)
		return nil
	case k == 'b' && c.bot != nil:
		c.session.SetPilot(c.bot.Move)
		return c.session.Do(play.Resume)
	}
	return c.session.Do(commands[k])
}

func (c *console) handle(event term.Event) error {
	c.screen = nil // the terminal no longer shows what was drawn
	switch event {
	case term.Stopping:
		return c.suspend(false)
	case term.Continued:
		c.suspended = false
		return cmp.Or(c.tty.Enter(), c.session.Do(play.Pause))
	}
	return c.show(c.view.frame)
}

func (c *console) suspend(wholeJob bool) error {
	err := c.session.Do(play.Pause)
	if c.suspended = !c.tty.Suspend(wholeJob); c.suspended {
		fmt.Println("Paused. Press Enter to return to the game.")
	}
	return err
}

func (c *console) show(f play.Frame) error {
	if news := words.LostLife(f.Events); news != "" {
		c.view.news, c.newsUntil = news, f.Moves+newsMoves
	} else if f.Moves >= c.newsUntil || f.Moves < c.newsUntil-newsMoves {
		c.view.news = ""
	}
	c.scores.Observe(f)
	c.view.frame, c.view.best = f, c.scores.Best()

	var next screen
	next, c.fits = c.view.draw(c.tty.Size())
	if !c.fits && f.Phase == play.Running {
		if err := c.session.Do(play.Pause); err != nil {
			return err
		}
	}
	changes := next.changesFrom(c.screen)
	c.screen = next
	if len(changes) == 0 {
		return nil
	}
	_, err := c.tty.Write(changes)
	return err
}
