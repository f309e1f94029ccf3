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
	"context"
	"os"

	"example.com/snake/examples/internal/runner"
	"example.com/snake/internal/app/setup"
)

func main() {
	c, err := configure(os.Args[1:], os.Stdout)
	setup.ExitOn(err, setup.BadUsage)
	runner.Main(c.Options, func(ctx context.Context, out runner.Output) error {
		if c.serve {
			return serve(ctx, c, out.Stdout)
		}
		return compare(ctx, c.tournament, out)
	})
}

func compare(ctx context.Context, t tournament, out runner.Output) error {
	if t.out != "" {
		if err := os.MkdirAll(t.out, 0o777); err != nil {
			return err
		}
	}
	return runner.Run(ctx, t.Options, out, t.play, newTally(t))
}
