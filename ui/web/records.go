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
	latest   offer
	unstored []func([]byte) ([]byte, error) // the changes that lead from its old text to the new
}

// An offer is a text for the page to store, if it still holds the old one.
type offer struct {
	Old     string `json:"old"` // what the page last said that it holds
	Text    string `json:"text"`
	Changes int    `json:"changes"` // so far, which the page sends back as ?taken
}

// bytes returns the text, or nil if it is empty.
func (o offer) bytes() []byte { return append([]byte(nil), o.Text...) }

func (c *browserCopy) String() string { return "what this browser has stored" }

func (c *browserCopy) Read() ([]byte, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.latest.bytes(), nil
}

func (c *browserCopy) Update(change func(old []byte) ([]byte, error)) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.unstored) >= maxUnstored {
		return errors.New("this browser does not store them")
	}
	text, err := change(c.latest.bytes())
	if err == nil {
		c.latest, c.unstored = offer{c.latest.Old, string(text), c.latest.Changes + 1}, append(c.unstored, change)
	}
	return err
}

// replace takes the text that the browser now holds, with so many changes in it.
func (c *browserCopy) replace(stored string, taken int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	missing := min(max(c.latest.Changes-max(taken, 0), 0), len(c.unstored))
	c.unstored = c.unstored[len(c.unstored)-missing:]
	c.latest.Old, c.latest.Text = stored, stored
	for _, change := range c.unstored {
		if text, err := change(c.latest.bytes()); err == nil { // a damaged text is left alone
			c.latest.Text = string(text)
		}
	}
}

// offer returns nil if the page holds the latest text.
func (c *browserCopy) offer() *offer {
	c.mu.Lock()
	defer c.mu.Unlock()
	if latest := c.latest; latest.Text != latest.Old {
		return &latest
	}
	return nil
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
