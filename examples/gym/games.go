package main

import (
	"context"
	"fmt"
	"image"
	"io"
	"slices"
	"strings"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/env"
	"example.com/snake/render"
)

// A game is a batch of one game, of either kind. Gymnasium spends a step of its own
// on starting an episode, while the other games move on. So each game gets a batch
// to itself, which can sit out.
//
// Where a method takes last, that asks for the end of the game that the batch has left.
type game interface {
	Shape() (planes, height, width int)
	Reset(seed uint64)
	Restart(i int) error
	Observations() []uint8
	LastObservation(row int) []uint8
	Rewards() []float32
	Truncated() []bool

	// play takes a move for each learning snake. It reports whether their episode has
	// ended, and whether the whole game has, so that the batch has left it.
	play(moves []snake.Direction) (ended, left bool, err error)
	look(last bool, me int) (score int, safe [4]bool)
	picture(last bool) (image.Image, error)
	text(last bool) string
}

// serve answers requests for games of one snake, until in ends.
func serve(config env.Config, in io.Reader, out io.Writer) error {
	return answerAll(config.Games, 1, func(games int) (game, error) {
		config.Games = games
		batch, err := env.New(config)
		return solo{batch}, err
	}, in, out)
}

// A solo is a game of one snake.
type solo struct{ *env.Batch }

func (s solo) play(moves []snake.Direction) (ended, left bool, err error) {
	err = s.Step(moves)
	ended = s.Terminated()[0] || s.Truncated()[0]
	return ended, ended, err
}

func (s solo) look(last bool, _ int) (score int, safe [4]bool) {
	g := s.shown(last)
	return g.Score(), [4]bool{g.Safe(snake.Up), g.Safe(snake.Right), g.Safe(snake.Down), g.Safe(snake.Left)}
}

func (s solo) shown(last bool) snake.Game {
	if g, ok := s.LastGame(0); ok && last {
		return g
	}
	return s.Game(0)
}

func (s solo) picture(last bool) (image.Image, error) {
	return render.Image(s.shown(last), render.Dark())
}

func (s solo) text(last bool) string { return s.shown(last).String() }

// serveArena is serve for games in which config.Snakes learn, and bots join them.
func serveArena(config env.ArenaConfig, bots []arena.Bot, in io.Reader, out io.Writer) error {
	learners := config.Snakes
	if learners < 1 {
		return fmt.Errorf("%d snakes are to learn, and there must be at least 1", learners)
	}
	config.Snakes += len(bots)
	return answerAll(config.Games, learners, func(games int) (game, error) {
		config.Games = games
		batch, err := env.NewArena(config)
		return match{batch, bots}, err
	}, in, out)
}

// newRivals returns the bots of a list like "easy,strong". Strong gets a depth and
// not a time, so that a seed fixes the game.
func newRivals(list string, depth int) (bots []arena.Bot, err error) {
	if depth < 1 {
		return nil, fmt.Errorf("the depth is %d, and must be at least 1", depth)
	}
	stock := map[string]arena.Bot{"easy": arena.Easy{}, "strong": &arena.Strong{Depth: depth}}
	for name := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		bot, ok := stock[strings.ToLower(name)]
		if !ok {
			return nil, fmt.Errorf("unknown rival %q: want easy or strong", name)
		}
		bots = append(bots, bot)
	}
	return bots, nil
}

// A match is a game of several snakes. Those that learn come first.
type match struct {
	*env.ArenaBatch
	bots []arena.Bot
}

func (m match) play(moves []snake.Direction) (ended, left bool, err error) {
	learners := len(moves)
	for _, bot := range m.bots {
		moves = append(moves, bot.Move(context.Background(), m.Game(0), len(moves)))
	}
	err = m.Step(moves)
	_, left = m.LastGame(0)
	return left || !slices.Contains(m.Alive()[:learners], true), left, err
}

func (m match) look(last bool, me int) (length int, safe [4]bool) {
	g := m.shown(last)
	if s := g.Snake(me); s.Alive() {
		length = s.Len()
	}
	for move := range safe {
		safe[move] = g.Safe(me, direction(byte(move)))
	}
	return length, safe
}

func (m match) shown(last bool) arena.Game {
	if g, ok := m.LastGame(0); ok && last {
		return g
	}
	return m.Game(0)
}

func (m match) picture(last bool) (image.Image, error) {
	return render.ArenaImage(m.shown(last), render.Dark())
}

func (m match) text(last bool) string { return m.shown(last).String() }

func direction(move byte) snake.Direction { return snake.Up + snake.Direction(move) }
