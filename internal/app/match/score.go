package match

import (
	"slices"
	"sync"
	"time"

	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/words"
	"example.com/snake/play"
)

// A scorecard enters one game in the scores when it ends or is left, unless it
// has been rewound or moved by a bot.
type scorecard struct {
	store *scores.Store
	key   string // "" for a game that has no table

	// The series' lock guards these.
	present  scores.Entry // the game as it stands, without a date; zero if it does not count
	recorded scores.Entry // what the store has of it

	mu     sync.Mutex
	top    []scores.Entry
	notice string
	reads  int // counts the calls of refresh, so that a slow one cannot undo a later one
}

// settle takes the score from a view, and records it if the game has ended.
func (c *scorecard) settle(v View) {
	c.present = scores.Entry{}
	if c.key != "" && !v.Assisted {
		c.present = scores.Entry{Score: v.Score, Length: v.Length}
	}
	if v.Phase == play.Over {
		c.record()
	}
}

// describe adds the table to a view.
func (c *scorecard) describe(v *View) {
	c.mu.Lock()
	defer c.mu.Unlock()
	v.Scored, v.Top, v.Notice, v.Best = c.key != "", c.top, c.notice, max(c.present.Score, 0)
	if len(c.top) > 0 {
		v.Best = max(v.Best, c.top[0].Score)
	}
	if v.Plan.Catalog.Campaign && v.Best == 0 && v.Score == 0 { // its rules may have no use for points
		v.Scored, v.Unscored = false, ""
	}
}

func (c *scorecard) unrecorded() (key string, e scores.Entry, ok bool) {
	e = c.present
	if e.Score <= 0 || e.Score == c.recorded.Score && e.Length == c.recorded.Length {
		return "", scores.Entry{}, false
	}
	e.Date = time.Now().Format(time.DateOnly)
	return c.key, e, true
}

func (c *scorecard) record() {
	if key, e, ok := c.unrecorded(); ok {
		c.store.Replace(key, c.recorded, e)
		c.recorded = e
		c.refresh()
	}
}

// refresh reads the table again, and reports whether there is anything new to show.
func (c *scorecard) refresh() bool {
	if c.key == "" {
		return false
	}
	c.mu.Lock()
	c.reads++
	read := c.reads
	c.mu.Unlock()

	top, notice := c.store.Top(c.key), ""
	for i := range top {
		top[i].Date = words.Printable(top[i].Date, 20) // the file may have been edited
	}
	if err := c.store.Problem(); err != nil {
		notice = words.Printable(err.Error(), 500)
	}

	c.mu.Lock()
	defer c.mu.Unlock()
	if read != c.reads || notice == c.notice && slices.Equal(top, c.top) {
		return false
	}
	c.top, c.notice = top, notice
	return true
}
