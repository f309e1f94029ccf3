package web

import (
	"cmp"
	"context"
	"encoding/json"
	"sync"
	"sync/atomic"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/room"
	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
)

// A tab is one open page, and its match. Turns come in by [tab.takeTurns], and
// frames go out by [tab.run], whether a server or a worker carries them.
type tab struct {
	*match.Match
	app *setup.App
	id  string

	// These stand in for the records that have no other place.
	progress, scores browserCopy
	browserKeeps     bool

	turning  sync.Mutex
	nextTurn int // the number of the first that has not been taken

	cancelSearch atomic.Pointer[context.CancelFunc] // of the workshop's solver
}

// newTab starts a tab's first game. The browser keeps whatever records has no place
// for, and progress is what it holds.
func newTab(id string, first setup.Choice, records match.Records, progress []byte) (t *tab, err error) {
	t = &tab{app: first.App, id: id, browserKeeps: records.Progress == nil}
	t.progress.replace(string(progress), 0)
	records.Progress = cmp.Or(records.Progress, scores.ProgressIn(&t.progress))
	records.Scores = cmp.Or(records.Scores, scores.In(&t.scores))
	t.Match, err = match.New(first, records)
	if err != nil && first.App.Campaign { // the level that a flag names may be locked to this player
		if first, err = first.On(""); err == nil {
			t.Match, err = match.New(first, records)
		}
	}
	if err != nil {
		return nil, err
	}
	return t, nil
}

func (t *tab) takeTurns(r request) (err error) {
	var turns room.Turns
	if json.Unmarshal(r.body, &turns) != nil {
		return errOtherPage
	}
	t.turning.Lock()
	defer t.turning.Unlock()
	for _, name := range turns.Take(&t.nextTurn) {
		err = cmp.Or(err, t.Do(match.Command(name)))
	}
	return err
}

// run plays until ctx or send ends it, and then pauses and records the score. It may
// be called again, for a page that has come back.
func (t *tab) run(ctx context.Context, send sender) error {
	defer t.Records.Flush()
	defer t.Do(match.Pause)
	screen := newScreen(t.id, t.app)
	screen.Hello.BrowserKeeps = t.browserKeeps
	screen.addPreviews(t.app)
	var warned error
	return t.Run(ctx, func(v match.View) error {
		if v.Failure != nil && v.Failure != warned {
			setup.Warn(v.Failure) // the player gets a line, and the author the stack
			warned = v.Failure
		}
		v = v.AtKeyboard()
		screen.show(&v, screen.looks.draw(v.Picture, v.Eaten))
		if t.browserKeeps {
			screen.ProgressOffer, screen.ScoresOffer = t.progress.offer(), t.scores.offer()
			screen.Unrecorded = t.parked()
		}
		return send(screen.flush())
	})
}

// A sender takes a text to the page. It fails once no one is left to hear.
type sender func([]byte) error
