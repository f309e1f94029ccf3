package match

import (
	"context"
	"errors"
	"slices"
	"time"

	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/words"
	"example.com/snake/play"
)

// refreshEvery is how often a running match looks for scores and wins that other
// tabs and programs have added.
const refreshEvery = time.Second

// Records are where a player's results are kept.
type Records struct {
	Scores   *scores.Store
	Progress *scores.Progress // nil to keep none
}

// Records returns where the match keeps its results.
func (m *Match) Records() Records { return m.records }

// Flush writes the scores and the wins that were held back, and waits a few seconds for
// a busy lock. Call it before the program ends, and report the error.
func (r Records) Flush() error {
	r.Scores.Flush()
	if r.Progress == nil {
		return r.Scores.Problem()
	}
	return errors.Join(r.Scores.Problem(), r.Progress.Flush())
}

// stored is the records as they were last read.
type stored struct {
	scores  reading[scores.Entry] // the table of the round on screen
	wins    reading[scores.Win]   // sorted by level
	changes int                   // counted so that a slow read cannot undo one
}

// A reading is a list from the records, and the present trouble with keeping it.
type reading[T comparable] struct {
	list   []T
	notice string
}

func read[T comparable](list []T, problem error) reading[T] {
	if problem == nil {
		return reading[T]{list: list}
	}
	return reading[T]{list, words.Printable(problem.Error(), 500)}
}

func (r reading[T]) equal(other reading[T]) bool {
	return r.notice == other.notice && slices.Equal(r.list, other.list)
}

func (m *Match) readScores(key string) reading[scores.Entry] {
	if key == "" {
		return reading[scores.Entry]{}
	}
	top := m.records.Scores.Top(key)
	for i := range top {
		top[i].Date = words.Printable(top[i].Date, 20) // the file may have been edited
	}
	return read(top, m.records.Scores.Problem())
}

func (m *Match) keepsWins() bool { return m.records.Progress != nil && m.app.OwnLevels() != nil }

func (m *Match) readWins() reading[scores.Win] {
	if !m.keepsWins() {
		return reading[scores.Win]{}
	}
	wins, problem := m.records.Progress.Sync(m.app.Owner())
	return read(m.app.LevelsWon(wins...), problem)
}

func (m *Match) setScores(table reading[scores.Entry]) {
	m.stored.scores = table
	m.stored.changes++
}

func (m *Match) setWins(wins reading[scores.Win]) {
	m.stored.wins = wins
	m.stored.changes++
}

// Refresh reads the scores and the progress again, and has Run draw any change. The game
// goes on while it waits for the disk.
func (m *Match) Refresh() {
	v := m.view.Load()
	old, table, wins := v.stored, m.readScores(v.key), m.readWins()
	if table.equal(old.scores) && wins.equal(old.wins) {
		return
	}
	m.mu.Lock()
	if m.stored.changes == old.changes {
		m.stored = stored{table, wins, old.changes + 1}
		m.publish()
	}
	m.mu.Unlock()
	if l := m.view.Load().Levels; l != nil && l.Current >= 0 && l.List[l.Current].Locked && l.Notice == "" {
		m.startOver() // another tab or program has reset the progress
	}
}

func (m *Match) keepFresh(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(refreshEvery):
			m.Refresh()
		}
	}
}

// recordResults records the score of a game that has ended, and a level that a person has won.
func (m *Match) recordResults() {
	r, v := m.round, &m.round.view
	if v.Phase == play.Over {
		m.recordScore()
	}
	level := v.Choice.LevelName()
	if v.Won && !v.botMoved && r.onLevel && !r.winRecorded && m.keepsWins() && m.app.Place(level) >= 0 {
		wasFinished := m.levelList().Finished
		wins, problem := m.records.Progress.Add(m.app.Owner(), m.app.WinOn(level, v.movesToRecord())...)
		m.setWins(read(m.app.LevelsWon(wins...), problem))
		r.finishes = r.finishes || !wasFinished && m.levelList().Finished
	}
	r.winRecorded = v.Won // an undo may lead to a shorter win
}

// movesToRecord returns 0 unless the moves are all those of a puzzle that is as its author made it.
func (v *View) movesToRecord() int {
	c := v.Choice
	if !v.TurnBased || v.Source != Fresh || len(c.Keys) > 0 || c.With != "" || c.Without != "" {
		return 0
	}
	return v.Moves
}

func (m *Match) recordScore() {
	r := m.round
	if e, ok := r.unrecorded(); ok {
		m.records.Scores.Replace(r.header.key, r.recorded, e)
		r.recorded = e
		m.setScores(m.readScores(r.header.key))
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
	v.stored, v.Top, v.Notice = m.stored, m.stored.scores.list, m.stored.scores.notice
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
