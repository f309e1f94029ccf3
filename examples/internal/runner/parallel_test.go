package runner_test

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"example.com/snake/examples/internal/runner"
)

func TestPlay(t *testing.T) {
	oops := errors.New("oops")
	for name, c := range map[string]struct {
		badGame, badReport int
		reported           []int
		took               time.Duration
		err                error
	}{
		"in order":       {-1, -1, []int{0, 1, 2, 3, 4}, 10 * time.Second, nil},
		"a game fails":   {3, -1, []int{1, 2}, 3 * time.Second, oops},
		"a report fails": {-1, 1, []int{0, 1}, 10 * time.Second, oops},
	} {
		synctest.Test(t, func(t *testing.T) {
			play := func(ctx context.Context, game int) (int, error) {
				length := time.Second
				if game == 0 {
					length = 10 * time.Second
				}
				select {
				case <-time.After(length):
				case <-ctx.Done():
					return 0, ctx.Err()
				}
				if game == c.badGame {
					return 0, oops
				}
				return game, nil
			}
			var reported []int
			start := time.Now()
			err := runner.Play(t.Context(), 5, 2, play, func(game int) error {
				reported = append(reported, game)
				if game == c.badReport {
					return oops
				}
				return nil
			})
			assert.Equal(t, c.err, err, name)
			assert.Equal(t, c.reported, reported, name)
			assert.Equal(t, c.took, time.Since(start), name)
		})
	}
}
