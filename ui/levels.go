package ui

import (
	"example.com/snake"
	"example.com/snake/internal/app/levels"
	"example.com/snake/internal/file/fault"
)

// LevelNames returns the names of the app's levels, in the order that they are
// offered. The error names what is wrong with its Levels, Keys or Modes.
func (a App) LevelNames() ([]string, error) {
	list, err := a.levelList()
	if err != nil {
		return nil, err
	}
	return list.Names(), nil
}

// NewGame starts the named level as a front-end would, with the app's keys and
// modes, so that a test or a solver plays what the player gets. The name "" stands
// for the first level. The options go last, and may set the seed.
func (a App) NewGame(level string, opts ...snake.Option) (snake.Game, error) {
	list, err := a.levelList()
	if err != nil {
		return snake.Game{}, err
	}
	found, err := list.Find(level)
	if err != nil {
		return snake.Game{}, fault.New(snake.ErrInvalid, "ui: %v", err)
	}
	return snake.New(append(found.Keyed.Options(), opts...)...)
}

func (a App) levelList() (*levels.List, error) {
	list := levels.New(a.Keys)
	for _, m := range a.Modes {
		list.AddMode(m.Rule, m.On, m.Keys)
	}
	return list, list.Read(a.Levels, a.Campaign)
}
