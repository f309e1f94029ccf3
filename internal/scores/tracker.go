package scores

import (
	"time"

	"example.com/snake/level"
	"example.com/snake/play"
)

// A Tracker watches the frames of a session, and records each game that the
// player ends or leaves without a rewind or a bot. A nil Tracker records nothing.
type Tracker struct {
	store   *Store
	key     string
	top     []Entry
	pending Entry // the game in play
	move    int
	ended   bool
}

// Track returns a Tracker for games of one level.
func (s *Store) Track(l level.Level) *Tracker {
	key := Key("", l)
	return &Tracker{store: s, key: key, top: s.Top(key)}
}

// Observe takes the session's next frame.
func (t *Tracker) Observe(f play.Frame) {
	if t == nil {
		return
	}
	if restarted := f.Moves < t.move && !f.Assisted; restarted {
		t.Flush()
	}
	wasEnded := t.ended && f.Moves == t.move
	t.move, t.ended, t.pending = f.Moves, f.Phase == play.Over, Entry{}
	if !f.Assisted && !wasEnded {
		t.pending = Entry{Score: f.Game.Score(), Length: f.Game.Len()}
	}
	if t.ended {
		t.Flush()
	}
}

// Flush records the game in play, which is being left.
func (t *Tracker) Flush() {
	if t != nil && t.pending.Score > 0 {
		t.pending.Date = time.Now().Format(time.DateOnly)
		t.store.Add(t.key, t.pending)
		t.pending, t.top = Entry{}, t.store.Top(t.key)
	}
}

// Top returns the best recorded games.
func (t *Tracker) Top() []Entry {
	if t == nil {
		return nil
	}
	return t.top
}

// Best returns the best score, counting the game in play.
func (t *Tracker) Best() int {
	if t == nil {
		return 0
	}
	return best(t.top, t.pending)[0].Score
}
