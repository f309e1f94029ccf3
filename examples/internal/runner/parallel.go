package runner

import (
	"cmp"
	"context"
)

// lead is how many games for each worker may end while an earlier one goes on.
const lead = 64

// A PlayFunc plays one game, counted from 0, and returns its result.
type PlayFunc[R any] func(ctx context.Context, game int) (R, error)

// Play calls play for the games from 0 to games-1, on so many workers, and report
// for each result. The reports come one at a time and in the order of the games, so
// they depend neither on the number of workers nor on which games are short.
//
// Play returns the first error of either function, or that of ctx, when every game
// has stopped. Those that had ended are still reported, unless report failed.
func Play[R any](ctx context.Context, games, workers int, play PlayFunc[R], report func(R) error) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)

	// Each game has a channel for its result, and those queue in order.
	queue, busy := make(chan chan R, lead*workers), make(chan struct{}, workers)
	go func() {
		defer close(queue)
		for game := 0; game < games && ctx.Err() == nil; game++ {
			result := make(chan R, 1)
			queue <- result
			busy <- struct{}{}
			go func() {
				if r, err := play(ctx, game); err != nil {
					stop(err)
				} else {
					result <- r
				}
				close(result)
				<-busy
			}()
		}
	}()
	var failure error
	for result := range queue {
		if r, ended := <-result; ended && failure == nil {
			if failure = report(r); failure != nil {
				stop(failure)
			}
		}
	}
	return cmp.Or(failure, context.Cause(ctx))
}
