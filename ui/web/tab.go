package web

import (
	"context"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/setup"
)

// A tab is one open page, and the games that it plays.
type tab struct {
	*match.Series
	id      string
	browser inBrowser
}

// newTab starts a tab's first game. The browser keeps whatever records has no place
// for, and stored is the progress that it holds.
func newTab(id string, first setup.Plan, records match.Records, stored []byte) (t *tab, err error) {
	t = &tab{id: id}
	records = t.browser.standIn(records, stored)
	t.Series, err = match.New(first, records)
	if err != nil && first.Catalog.Campaign { // the level that a flag names may be locked to this player
		first.Choice.Level = ""
		t.Series, err = match.New(first, records)
	}
	return t, err
}

// run plays until ctx or send ends it. Then it closes the tab, which records its scores.
func (t *tab) run(ctx context.Context, send func(message) error) error {
	defer t.Records().Flush()
	defer t.Close()
	narrator := narrator{id: t.id}
	var warned error
	return t.Run(ctx, func(v match.View) error {
		if v.Failure != nil && v.Failure != warned {
			setup.Warn(v.Failure) // the player gets a line, and the author the stack
			warned = v.Failure
		}
		msg := narrator.tell(v.AtKeyboard())
		t.addStored(&msg)
		return send(msg)
	})
}
