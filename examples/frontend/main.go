// Frontend is a whole real-time game of Snake, written from scratch on packages
// play and render. Start from it to put the game on a screen of your own.
//
// A front-end has two jobs: to turn keys into commands, and to draw frames. The
// session does the rest. This one uses a Unix terminal, by way of stty.
package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"

	"example.com/snake"
	"example.com/snake/play"
	"example.com/snake/render"
)

// keys gives each key its meaning. An arrow arrives as ESC, [ and a letter.
var keys = map[string]play.Command{
	"w": play.Up, "d": play.Right, "s": play.Down, "a": play.Left,
	"\x1b[A": play.Up, "\x1b[C": play.Right, "\x1b[B": play.Down, "\x1b[D": play.Left,
	"p": play.TogglePause, "u": play.Rewind, "r": play.Restart,
}

func main() {
	log.SetFlags(0)
	if err := run(); err != nil && !errors.Is(err, context.Canceled) {
		log.Fatal(err)
	}
}

func run() error {
	// The session calls this function now, and again at each restart.
	session, err := play.New(func() (snake.Game, error) { return snake.New(snake.WithSize(24, 16)) })
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	// Have keys arrive at once and unechoed, and put the terminal back after.
	saved, err := stty("-g")
	if err != nil {
		return fmt.Errorf("this example needs a terminal, and the stty command: %w", err)
	}
	defer stty(saved)
	if _, err := stty("-icanon", "-echo", "susp", "undef"); err != nil {
		return err
	}
	fmt.Print("\x1b[2J\x1b[?25l") // clear the screen, and hide the cursor
	defer fmt.Print("\x1b[?25h")

	commands := make(chan play.Command)
	go readKeys(os.Stdin, commands)
	return session.Run(ctx, commands, func(f play.Frame) error { return draw(os.Stdout, f) })
}

// readKeys sends a command for each key. Closing the channel ends the session's Run.
func readKeys(keyboard io.Reader, commands chan<- play.Command) {
	defer close(commands)
	input, key := bufio.NewReader(keyboard), ""
	for {
		char, _, err := input.ReadRune()
		if err != nil || char == 'q' {
			return
		}
		key += string(char)
		if key != "\x1b" && key != "\x1b[" {
			commands <- keys[key] // an unknown key is the zero Command, which does nothing
			key = ""
		}
	}
}

// draw shows one frame. The session calls it after each step and each command.
func draw(screen io.Writer, f play.Frame) error {
	hint := "P pauses, U rewinds, Q quits."
	switch f.Phase {
	case play.Ready:
		hint = "Press an arrow key to start."
	case play.Paused:
		hint = "Paused. P goes on."
	case play.Over:
		hint = "Game over. R restarts."
	}
	text := fmt.Sprintf("Score %d\n%s%s\n", f.Game.Score(), render.Text(f.Game, render.Blocks()), hint)

	// Writing over the last frame, and wiping the rest of each line, does not flicker.
	_, err := io.WriteString(screen, "\x1b[H"+strings.ReplaceAll(text, "\n", "\x1b[K\n"))
	return err
}

// stty reads or changes the settings of the terminal.
func stty(args ...string) (string, error) {
	cmd := exec.Command("stty", args...)
	cmd.Stdin = os.Stdin
	out, err := cmd.Output()
	return strings.TrimSpace(string(out)), err
}
