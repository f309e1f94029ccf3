package web

import (
	"encoding/json"
	"errors"
	"strconv"
	"sync"

	"example.com/snake/internal/app/scores"
)

const (
	maxProgress = 256 << 10 // holds thousands of wins
	maxScores   = 5 << 20   // all that a browser stores for a site
	maxUnstored = 100       // changes
)

// A browserCopy is the scores.Storage for the progress or the scores that a browser
// keeps. A game cannot wait for the page, so a change is made here and then offered.
// Another tab may have stored something first. The page then sends that text, and
// the changes that it has not stored are made again, so that neither tab loses any.
type browserCopy struct {
	mu       sync.Mutex
	stored   string                         // what the page last said that it holds
	taken    int                            // how many changes it had stored by then
	unstored []func([]byte) ([]byte, error) // the changes since
	text     []byte                         // stored, with those changes; nil if it is empty
}

// An offer is a text for the page to store, if it still holds the old one.
type offer struct {
	Old     string `json:"old"`
	Text    string `json:"text"`
	Changes int    `json:"changes"` // so far, which the page sends back as ?taken
}

func (c *browserCopy) String() string { return "what this browser has stored" }

func (c *browserCopy) Read() ([]byte, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.text, nil
}

func (c *browserCopy) Update(change func(old []byte) ([]byte, error)) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.unstored) >= maxUnstored {
		return errors.New("this browser does not store them")
	}
	text, err := change(c.text)
	if err == nil {
		c.text, c.unstored = text, append(c.unstored, change)
	}
	return err
}

// replace takes the text that the browser now holds, with so many changes in it.
func (c *browserCopy) replace(stored string, taken int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	done := min(max(taken-c.taken, 0), len(c.unstored))
	c.taken, c.unstored = c.taken+done, c.unstored[done:]
	c.stored, c.text = stored, append([]byte(nil), stored...)
	for _, change := range c.unstored {
		if text, err := change(c.text); err == nil { // a damaged text is left alone
			c.text = text
		}
	}
}

// offer returns nil if the page holds the latest text.
func (c *browserCopy) offer() *offer {
	c.mu.Lock()
	defer c.mu.Unlock()
	if string(c.text) == c.stored {
		return nil
	}
	return &offer{c.stored, string(c.text), c.taken + len(c.unstored)}
}

func (t *tab) takeProgress(r request) error { return t.takeCopy(&t.progress, r) }

func (t *tab) takeScores(r request) error { return t.takeCopy(&t.scores, r) }

func (t *tab) takeCopy(c *browserCopy, r request) error {
	taken, _ := strconv.Atoi(r.query.Get("taken")) // no number is none
	c.replace(string(r.body), taken)
	t.showRecords()
	return nil
}

func (t *tab) takeUp(r request) error { return t.TakeUp(r.ctx, r.body) }

func (t *tab) exportProgress(r request) error {
	text, err := t.Records.ExportProgress(t.app, nil)
	r.answer.Write(text)
	return err
}

func (t *tab) importProgress(r request) error {
	defer t.showRecords()
	return t.Records.ImportProgress(t.app, r.body)
}

// showRecords sends a frame even if the view is the same, since the page may have something to store.
func (t *tab) showRecords() {
	t.Refresh()
	t.Redraw()
}

// A parkedScore is that of a game in play when its page closed or lost its server. The
// page stores this as it goes, and the next game records it.
type parkedScore struct {
	Version  int          `json:"version"`
	Key      string       `json:"key"`
	Entry    scores.Entry `json:"entry"`
	Replaces scores.Entry `json:"replaces,omitzero"` // of a game that was left, and taken up again
}

// parked returns nil if leaving now would record nothing.
func (t *tab) parked() *parkedScore {
	if key, old, entry, ok := t.Unrecorded(); ok {
		return &parkedScore{1, key, entry, old}
	}
	return nil
}

func (t *tab) recordParked(r request) error {
	var parked parkedScore
	if json.Unmarshal(r.body, &parked) != nil || parked.Version != 1 {
		return errors.New("a score that a page has left is damaged, or from a newer version")
	}
	t.Records.Scores.Replace(parked.Key, parked.Replaces, parked.Entry)
	t.showRecords()
	return nil
}
