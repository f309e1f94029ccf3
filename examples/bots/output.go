package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"example.com/snake/internal/file/atomicfile"
	"example.com/snake/render"
)

// outputs are the files that a run writes.
type outputs struct {
	gif     string   // the path for the best game, or ""
	replays string   // the folder for every game, or ""
	levels  []string // the level files, which must not be written over
}

// check finds out before the games are played that they cannot be written.
func (o outputs) check(firstReplay string) error {
	if o.replays != "" {
		if err := os.MkdirAll(o.replays, 0o777); err != nil {
			return fmt.Errorf("-replays: %w", err)
		}
		if err := atomicfile.Check(firstReplay); err != nil {
			return err
		}
	}
	if o.gif == "" {
		return nil
	}
	if sameAsAny(o.gif, o.levels...) {
		return fmt.Errorf("-gif %s would replace the level file", o.gif)
	}
	return atomicfile.Check(o.gif)
}

func (o outputs) replayPath(bot string, seed uint64) string {
	return filepath.Join(o.replays, fmt.Sprintf("%s-%d.json", bot, seed))
}

func (o outputs) writeReplay(bot string, r result) error {
	path := o.replayPath(bot, r.Seed)
	if sameAsAny(path, o.levels...) || sameAsAny(path, o.gif) {
		return fmt.Errorf("cannot write the replay %s: it is the file of -level or -gif too", path)
	}
	return atomicfile.Write(path, r.replay.Save)
}

func (o outputs) writeGIF(ctx context.Context, r result) error {
	return atomicfile.Write(o.gif, func(w io.Writer) error {
		return render.GIF(interruptible{ctx, w}, r.replay, render.Light())
	})
}

func sameAsAny(path string, others ...string) bool {
	return slices.ContainsFunc(others, func(other string) bool { return atomicfile.Same(path, other) })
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
