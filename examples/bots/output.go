package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"example.com/snake/internal/file/filekind"
	"example.com/snake/render"
)

// outputs are the files that a run writes.
type outputs struct {
	gif     string // the path for the best game, or ""
	replays string // the folder for every game, or ""
}

// check finds out before the games are played that they cannot be written.
func (o outputs) check(firstReplay string) error {
	if o.replays != "" {
		if err := os.MkdirAll(o.replays, 0o777); err != nil {
			return fmt.Errorf("-replays: %w", err)
		}
		if err := filekind.Check(firstReplay, filekind.Replay); err != nil {
			return err
		}
	}
	if o.gif == "" {
		return nil
	}
	return filekind.Check(o.gif, filekind.GIF)
}

func (o outputs) replayPath(bot string, seed uint64) string {
	return filepath.Join(o.replays, fmt.Sprintf("%s-%d.json", bot, seed))
}

func (o outputs) writeReplay(bot string, r result) error {
	return filekind.Write(o.replayPath(bot, r.Seed), filekind.Replay, r.replay.Save)
}

func (o outputs) writeGIF(ctx context.Context, r result) error {
	return filekind.Write(o.gif, filekind.GIF, func(w io.Writer) error {
		return render.GIF(interruptible{ctx, w}, r.replay, render.Light())
	})
}

// An interruptible writer gives up when its context is done, even in the middle of
// a write. A write to a pipe that nobody reads would otherwise wait for ever.
type interruptible struct {
	ctx context.Context
	w   io.Writer
}

func (i interruptible) Write(p []byte) (int, error) {
	if i.ctx.Err() != nil {
		return 0, errInterrupted
	}
	// The goroutine may outlive this call, and the caller may then use p again.
	done, data := make(chan error, 1), slices.Clone(p)
	go func() {
		_, err := i.w.Write(data)
		done <- err
	}()
	select {
	case err := <-done:
		if err != nil {
			return 0, err
		}
		return len(p), nil
	case <-i.ctx.Done():
		return 0, errInterrupted
	}
}
