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

// newRivals returns the bots of a list like "easy,strong". Strong gets a depth and
// not a time, so that a seed fixes the game.
func newRivals(list string, depth int) (bots []arena.Bot, err error) {
	if depth < 1 {
		return nil, fmt.Errorf("the depth is %d, and must be at least 1", depth)
	}
	strong := &arena.Strong{Depth: depth}
	for name := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		switch strings.ToLower(name) {
		case "easy":
			bots = append(bots, arena.Easy{})
		case "strong":
			bots = append(bots, strong)
		default:
			return nil, fmt.Errorf("unknown rival %q: want easy or strong", name)
		}
	}
	return bots, nil
}

// serveArena is serve for games in which config.Snakes learn, and bots join them.
func serveArena(config env.ArenaConfig, bots []arena.Bot, in io.Reader, out io.Writer) error {
	learners := config.Snakes
	if learners < 1 {
		return fmt.Errorf("%d snakes are to learn, and there must be at least 1", learners)
	}
	config.Snakes += len(bots)
	if _, err := env.NewArena(config); err != nil {
		return err
	}
	return answerAll(config.Games, learners, func(seed uint64) (game, error) {
		config.Games, config.Seed = 1, seed
		batch, err := env.NewArena(config)
		return &match{ArenaBatch: batch, bots: bots, latest: make([]outcome, learners)}, err
	}, in, out)
}

// A match is a game of several snakes. Those that learn come first.
type match struct {
	*env.ArenaBatch
	bots    []arena.Bot
	actions []snake.Direction
	latest  []outcome // by learner
}

func (m *match) Reset(seed uint64) {
	m.ArenaBatch.Reset(seed)
	clear(m.latest)
}

func (m *match) step(moves []byte) (ended bool, err error) {
	m.actions = m.actions[:0]
	for _, move := range moves {
		m.actions = append(m.actions, direction(move))
	}
	for _, bot := range m.bots {
		m.actions = append(m.actions, bot.Move(context.Background(), m.Game(0), len(m.actions)))
	}
	if err := m.Step(m.actions); err != nil {
		return false, err
	}
	_, over := m.LastGame(0)
	ended = over || !slices.Contains(m.Alive()[:len(moves)], true)
	for me := range m.latest {
		truncated := m.Truncated()[me]
		m.latest[me] = outcome{m.Rewards()[me], ended && !truncated, truncated}
	}
	return ended, nil
}

func (m *match) leave() (seed uint64, reseeded bool, err error) {
	// Once a game is over, the batch has started the next by itself.
	if _, over := m.shown(); !over {
		err = m.Restart(0)
	}
	clear(m.latest)
	return 0, false, err
}

// shown returns the game that Python is to see, and whether the batch has left it.
func (m *match) shown() (g arena.Game, over bool) {
	if last, ok := m.LastGame(0); ok && m.latest[0].ended() {
		return last, true
	}
	return m.Game(0), false
}

func (m *match) appendRecords(answer []byte) []byte {
	g, over := m.shown()
	planes, height, width := m.Shape()
	size, bits := planes*height*width, env.PlaneHazard*height*width
	for me, latest := range m.latest {
		length, observation := 0, m.Observations()[me*size:][:size]
		if s := g.Snake(me); s.Alive() {
			length = s.Len()
		}
		if over {
			observation = m.LastObservation(me)
		}
		if observation == nil { // It died in an earlier turn.
			observation = make([]uint8, size)
		}
		answer = latest.append(answer, length)
		for dir := snake.Up; dir <= snake.Left; dir++ {
			answer = append(answer, bit(g.Safe(me, dir)))
		}
		answer = append(appendBits(answer, observation[:bits]), observation[bits:]...)
	}
	return answer
}

func (m *match) picture() (image.Image, error) {
	g, _ := m.shown()
	return render.ArenaImage(g, render.Dark())
}

func (m *match) text() string {
	g, _ := m.shown()
	return g.String()
}
