package scores

import (
	"crypto/sha256"
	"fmt"
	"time"

	"example.com/snake"
	"example.com/snake/level"
	"example.com/snake/play"
)

// Key names a set-up by how it plays, so that a level and the flags that match
// it share their scores. The name and the seed play no part. Stored scores
// depend on every byte that is hashed here.
func Key(l level.Level) string {
	g, _ := snake.New(append(l.Options(), snake.WithSeed(0))...) // a level always starts
	hash := sha256.New()
	fmt.Fprintln(hash, g, g.Board().Wraps(), g.Len(), g.Growth(), g.AppleCount(), g.Goal(), g.WinOnClear(), g.Rules())
	for score := range 1000 {
		fmt.Fprintln(hash, int64(g.AddScore(score).Interval()))
	}
	return fmt.Sprintf("%dx%d-%x", g.Board().Width(), g.Board().Height(), hash.Sum(nil)[:8])
}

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
	key := Key(l)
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
