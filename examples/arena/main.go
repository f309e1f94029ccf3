// Arena serves a stock bot as a Battlesnake server, or compares players over many
// seeded games.
//
//	go run ./examples/arena                # serves the strong bot on 127.0.0.1:8000
//	go run ./examples/arena strong easy    # plays 100 games
//	go run ./examples/arena new=http://127.0.0.1:8001 old=http://127.0.0.1:8000
//
// Run it with -h for the flags. The games are played in tournament.go and judged
// in stats.go, and the server is in serve.go.
package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"example.com/snake/examples/internal/parallel"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/term"
	"example.com/snake/internal/draw/arenapic"
	"example.com/snake/internal/draw/paint"
	"example.com/snake/internal/file/atomicfile"
	"example.com/snake/internal/file/filekind"
)

func main() {
	c, err := configure(os.Args[1:], os.Stdout)
	setup.ExitOn(err, setup.BadUsage)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C works even if the output is stuck
	if c.serve {
		setup.ExitOn(serve(ctx, c, os.Stdout), setup.Failed)
		return
	}
	setup.ExitOn(compare(ctx, c, os.Stdout, os.Stderr, term.Is(os.Stderr)), setup.Failed)
}

// errSettled stops the games of -settle.
var errSettled = errors.New("settled")

// compare plays the games and prints the tally, even if it has to stop early.
func compare(ctx context.Context, c config, stdout, stderr io.Writer, terminal bool) error {
	if c.out != "" {
		if err := os.MkdirAll(c.out, 0o777); err != nil {
			return err
		}
	}
	t := newTally(c.tournament)
	shown := progress{w: stderr, terminal: terminal}
	shown.show(t)
	failure := parallel.Play(ctx, c.games, c.parallel, c.play, func(r result) error {
		t.add(r)
		shown.clear()
		defer shown.show(t)
		err := c.keep(r, stdout)
		if err == nil && c.settle && t.test.settled() {
			return errSettled
		}
		return err
	})
	shown.clear()
	switch {
	case failure == errSettled:
		failure = nil
	case ctx.Err() != nil:
		failure = errors.New("interrupted")
	}
	if t.games == 0 {
		return failure
	}
	if c.json {
		stdout = stderr
	}
	err := t.print(stdout)
	if err == nil && c.gif != "" {
		film := arenapic.GamesFilm(t.longest.record.Turns, 150*time.Millisecond)
		err = filekind.Write(c.gif, filekind.GIF, func(w io.Writer) error {
			return paint.GIF(context.WithoutCancel(ctx), w, film, paint.Light())
		})
	}
	return cmp.Or(failure, err)
}

// keep writes what the flags ask for of one game.
func (c config) keep(r result, stdout io.Writer) error {
	if c.out != "" {
		name := fmt.Sprintf("%s-seed%d-%d.jsonl", c.rules, r.Seed, r.rotation+1)
		r.File = filepath.Join(c.out, name)
		if atomicfile.Same(r.File, c.mapFile) { // A map may be a game file too.
			return fmt.Errorf("cannot write %s: it is the file of -map", r.File)
		}
		if err := filekind.Write(r.File, filekind.Battlesnake, r.record.Save); err != nil {
			return err
		}
	}
	if c.json {
		return json.NewEncoder(stdout).Encode(r)
	}
	return nil
}
