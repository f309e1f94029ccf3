package main

import (
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/snake"
	"example.com/snake/play"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The clock in a synctest bubble is a fake, so the sleeps take no time.
func TestAGameFromKeysToScreen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		session, err := play.New(func() (snake.Game, error) { return snake.New(snake.WithSize(8, 8), snake.WithAppleCount(0)) })
		require.NoError(t, err)
		keyboard, typist := io.Pipe()
		commands, done := make(chan play.Command), make(chan error)
		var screen strings.Builder
		go readKeys(keyboard, commands)
		go func() {
			done <- session.Run(t.Context(), commands, func(f play.Frame) error {
				screen.Reset()
				return draw(&screen, f)
			})
		}()

		for _, step := range []struct{ keys, want string }{
			{"x", "Score 0.*█▶.*to start"},
			{"\x1b[A", "▟▙.*Game over"},
			{"u", "Paused"},
			{"r", "█▶.*to start"},
			{"s", "▜▛.*Game over"},
		} {
			io.WriteString(typist, step.keys)
			time.Sleep(time.Minute)
			synctest.Wait()
			assert.Regexp(t, "(?s)"+step.want, screen.String())
		}
		io.WriteString(typist, "q")
		assert.NoError(t, <-done)
	})
}
