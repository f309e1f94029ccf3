package web

import (
	"context"
	"errors"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/setup"
)

// A tab is one open page, and the games that it plays.
type tab struct {
	*match.Series
	id      string
	records match.Records
}

var errTabClosed = errors.New("this game has ended; reload the page")

func newTab(id string, first setup.Plan, records match.Records) (*tab, error) {
	series, err := match.New(first, records)
	return &tab{series, id, records}, err
}

// run plays until ctx or send ends it. Then it closes the tab, which records its scores.
func (t *tab) run(ctx context.Context, send func(message) error) error {
	defer t.records.Scores.Flush()
	defer t.Close()
	narrator := narrator{id: t.id}
	var warned error
	return t.Run(ctx, func(v match.View) error {
		if v.Failure != nil && v.Failure != warned {
			setup.Warn(v.Failure) // the player gets a line, and the author the stack
			warned = v.Failure
		}
		return send(narrator.tell(v.AtKeyboard()))
	})
}
