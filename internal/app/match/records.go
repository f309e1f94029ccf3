package match

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"time"

	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/words"
	"example.com/snake/play"
)

// Records are where a player's results are kept.
type Records struct {
	Scores   *scores.Store
	Progress *scores.Progress // nil to keep none
}

// Flush writes the scores and the wins that were held back, and waits a few seconds for
// a busy lock. Call it before the program ends, and report the error.
func (r Records) Flush() error {
	return errors.Join(r.Scores.Flush(), r.Progress.Flush())
}

// ExportProgress returns a file of the wins in one app. It keeps all that is in old,
// which must be blank or such a file.
func (r Records) ExportProgress(app *setup.App, old []byte) ([]byte, error) {
	entries, problem := r.Progress.Sync(app.Owner)
	if wins := app.LevelsWon(entries...); len(wins) > 0 {
		return scores.WithWins(old, app.Owner, app.EntriesFor(wins))
	}
	return nil, cmp.Or(problem, fmt.Errorf("no level of %s has been won yet", app.Title))
}

// ImportProgress adds the wins in a file to those that the player has.
func (r Records) ImportProgress(app *setup.App, file []byte) error {
	games, err := scores.WinsIn(file)
	wins := app.LevelsWon(games[app.Owner]...)
	if len(wins) == 0 {
		return cmp.Or(err, fmt.Errorf("it holds no win on a level of %s", app.Title))
	}
	r.Progress.Add(app.Owner, app.EntriesFor(wins)...) // any problem is that of a win that is held back
	return nil
}

// A reading is the records at one time. It never changes.
type reading struct {
	key    string // of the table of scores; "" for none
	top    []scores.Entry
	notice string
	levels *LevelList // with none on screen; nil unless the app has its own
}

func (m *Match) read(key string) *reading {
	r := &reading{key: key}
	if key != "" {
		top, problem := m.Records.Scores.Sync(key)
		for i := range top {
			top[i].Date = words.Printable(top[i].Date, 20) // the file may have been edited
		}
		r.top, r.notice = top, words.Trouble(problem)
	}
	if m.keepsWins() {
		entries, problem := m.Records.Progress.Sync(m.app.Owner)
		r.levels = listLevels(m.app, m.app.LevelsWon(entries...), words.Trouble(problem))
	} else if m.app.OwnLevels != nil {
		r.levels = listLevels(m.app, nil, "")
	}
	return r
}

// reread reads the records for the round on screen. The caller holds m.mu.
func (m *Match) reread() { m.reading.Store(m.read(m.round.header.key)) }

func (m *Match) keepsWins() bool { return m.Records.Progress != nil && m.app.OwnLevels != nil }

// Refresh reads the scores and the progress again, and has Run draw any change. The game
// goes on while it waits for the disk.
func (m *Match) Refresh() {
	old := m.reading.Load()
	now := m.read(old.key)
	if reflect.DeepEqual(old, now) || !m.reading.CompareAndSwap(old, now) { // a slow read must not undo a later one
		return
	}
	m.mu.Lock()
	m.publish()
	m.mu.Unlock()
	if l := m.view.Load().Levels; l != nil && l.Current >= 0 && l.List[l.Current].Locked && l.Notice == "" {
		m.startOver() // another tab or program has reset the progress
	}
}

// keepFresh looks for the scores and wins that other tabs and programs add.
func (m *Match) keepFresh(ctx context.Context) {
	for ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case <-time.After(time.Second):
			m.Refresh()
		}
	}
}

func (m *Match) recordResults() {
	r, v := m.round, &m.round.view
	if v.Phase == play.Over {
		m.recordScore()
	}
	c := v.Choice
	if v.Won && !v.botMoved && r.onLevel && !r.winRecorded && m.keepsWins() && m.app.Place(c.LevelName) >= 0 {
		win := scores.Wins{c.LevelName: 0}
		// The moves count only if they are all those of a puzzle that is as its author made it.
		if v.TurnBased && v.Source == Fresh && len(c.Keys) == 0 && c.With+c.Without == "" {
			win[c.LevelName] = v.Moves
		}
		wasFinished := m.levels().Finished
		m.Records.Progress.Add(m.app.Owner, m.app.EntriesFor(win)...)
		m.reread()
		r.finishes = r.finishes || !wasFinished && m.levels().Finished
	}
	r.winRecorded = v.Won // an undo may lead to a shorter win
}

func (m *Match) recordScore() {
	r := m.round
	if e, ok := r.unrecorded(); ok {
		m.Records.Scores.Replace(r.header.key, r.recorded, e)
		r.recorded = e
		m.reread()
	}
}

// counts reports that a game has a table, and has not been rewound or moved by a bot.
func (r *round) counts() bool { return r.header.key != "" && !r.view.Assisted }

func (r *round) unrecorded() (scores.Entry, bool) {
	v := &r.view
	if !r.counts() || v.Score <= 0 || v.Score == r.recorded.Score && v.Length == r.recorded.Length {
		return scores.Entry{}, false
	}
	return scores.Entry{Score: v.Score, Length: v.Length, Date: time.Now().Format(time.DateOnly)}, true
}

// Unrecorded returns what would be added to the scores if the game were left now,
// as [scores.Store.Replace] takes it. It is for a page that can be closed without
// warning.
func (m *Match) Unrecorded() (key string, old, e scores.Entry, ok bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	e, ok = m.round.unrecorded()
	return m.round.header.key, m.round.recorded, e, ok
}

func (m *Match) describeScores(v *View) {
	read := m.reading.Load()
	v.Top, v.Notice = read.top, read.notice
	if m.round.counts() {
		v.Best = max(v.Score, 0)
	}
	if len(v.Top) > 0 {
		v.Best = max(v.Best, v.Top[0].Score)
	}
	if m.app.Campaign && v.Best == 0 && v.Score == 0 { // its rules may have no use for points
		return
	}
	v.Scored = v.key != ""
	switch {
	case v.Source == Replay || v.Players != nil:
	case v.Source == Saved:
		v.Unscored = "A saved game is not scored."
	case v.Auto || v.botMoved:
		v.Unscored = "A game that a bot plays is not scored."
	case v.Assisted:
		v.Unscored = "A rewound game is not scored."
	}
}
