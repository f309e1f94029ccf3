package main

import (
	"image"
	"io"

	"example.com/snake"
	"example.com/snake/env"
	"example.com/snake/render"
)

// serve answers requests for games of one snake, until in ends.
func serve(config env.Config, in io.Reader, out io.Writer) error {
	// This checks the config, and the memory that all of the games need.
	if _, err := env.New(config); err != nil {
		return err
	}
	return answerAll(config.Games, 1, func(seed uint64) (game, error) {
		config.Games, config.Seed = 1, seed
		batch, err := env.New(config)
		return &solo{Batch: batch}, err
	}, in, out)
}

// A solo is a game of one snake.
type solo struct {
	*env.Batch
	latest outcome
}

func (s *solo) Reset(seed uint64) {
	s.Batch.Reset(seed)
	s.latest = outcome{}
}

func (s *solo) step(moves []byte) (ended bool, err error) {
	err = s.Step([]snake.Direction{direction(moves[0])})
	s.latest = outcome{s.Rewards()[0], s.Terminated()[0], s.Truncated()[0]}
	return s.latest.ended(), err
}

func (s *solo) leave() (seed uint64, reseeded bool, err error) {
	if s.latest.ended() { // The batch has started the next episode by itself.
		s.latest = outcome{}
		return 0, false, nil
	}
	seed = s.Game(0).Seed()
	s.Reset(seed)
	return seed, true, nil
}

// shown returns the game that Python is to see, and its observation. After an
// ending, that is the end and not the next start.
func (s *solo) shown() (snake.Game, []uint8) {
	if s.latest.ended() {
		last, _ := s.LastGame(0)
		return last, s.LastObservation(0)
	}
	return s.Game(0), s.Observations()
}

func (s *solo) appendRecords(answer []byte) []byte {
	g, observation := s.shown()
	answer = s.latest.append(answer, g.Score())
	for dir := snake.Up; dir <= snake.Left; dir++ {
		answer = append(answer, bit(g.Safe(dir)))
	}
	return appendBits(answer, observation)
}

func (s *solo) picture() (image.Image, error) {
	g, _ := s.shown()
	return render.Image(g, render.Dark())
}

func (s *solo) text() string {
	g, _ := s.shown()
	return g.String()
}
