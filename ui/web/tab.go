package web

import (
	"context"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
)

// A tab is one open page, and the games that it plays.
type tab struct {
	*match.Series
	id       string
	records  match.Records
	progress *progressCopy // nil unless the browser keeps the progress
}

// newTab starts a tab's first game. If records has no Progress the browser keeps
// that, and stored is what it holds.
func newTab(id string, first setup.Plan, records match.Records, stored []byte) (*tab, error) {
	var progress *progressCopy
	if records.Progress == nil {
		progress = &progressCopy{text: stored}
		records.Progress = scores.ProgressIn(progress)
	}
	series, err := match.New(first, records)
	return &tab{series, id, records, progress}, err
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
		msg := narrator.tell(v.AtKeyboard())
		if t.progress != nil {
			msg.Stored = t.progress.takeUnsent()
		}
		if msg.Hello != nil {
			msg.Hello.BrowserKeepsProgress = t.progress != nil
		}
		return send(msg)
	})
}
