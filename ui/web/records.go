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
	stored   []byte                         // what the page last said that it holds
	taken    int                            // how many changes it had stored by then
	unstored []func([]byte) ([]byte, error) // the changes since
	text     []byte                         // stored, with those changes
	offered  bool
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
	if len(c.text) == 0 {
		return nil, nil
	}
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
		c.text, c.unstored, c.offered = text, append(c.unstored, change), false
	}
	return err
}

// replace takes the text that the browser now holds.
func (c *browserCopy) replace(r request) {
	c.mu.Lock()
	defer c.mu.Unlock()
	taken, _ := strconv.Atoi(r.query.Get("taken")) // no number is none
	done := min(max(taken-c.taken, 0), len(c.unstored))
	c.taken, c.unstored = c.taken+done, c.unstored[done:]
	c.stored, c.text, c.offered = r.body, r.body, false
	for _, change := range c.unstored {
		if text, err := change(c.text); err == nil { // a damaged text is left alone
			c.text = text
		}
	}
}

// nextOffer returns nil if the page has had the latest, unless it must have it again.
func (c *browserCopy) nextOffer(again bool) *offer {
	c.mu.Lock()
	defer c.mu.Unlock()
	due := again || !c.offered
	c.offered = true
	if !due || string(c.text) == string(c.stored) {
		return nil
	}
	return &offer{string(c.stored), string(c.text), c.taken + len(c.unstored)}
}

// addRecords adds to a message all that the page must store.
func (t *tab) addRecords(msg *message) {
	first := msg.Hello != nil // an offer may have been lost with the stream before
	msg.Progress, msg.Scores = t.progress.nextOffer(first), t.scores.nextOffer(first)
	var now parkedScore
	if key, old, entry, ok := t.Unrecorded(); ok {
		now = parkedScore{1, key, entry, old}
	}
	if first || now != t.unrecorded {
		t.unrecorded, msg.Unrecorded = now, &now
	}
}

func (t *tab) takeProgress(r request) error {
	t.progress.replace(r)
	t.showRecords()
	return nil
}

func (t *tab) takeScores(r request) error {
	t.scores.replace(r)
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

// showRecords sends a message even if the screen looks the same, since the page may
// have something to store.
func (t *tab) showRecords() {
	t.Refresh()
	t.Redraw()
}

// A parkedScore is that of a game in play when its page closed or lost its server. The
// page stores this as it goes, and the next game records it.
type parkedScore struct {
	Version  int          `json:"version"` // 0 if there is no such score
	Key      string       `json:"key"`
	Entry    scores.Entry `json:"entry"`
	Replaces scores.Entry `json:"replaces,omitzero"` // of a game that was left, and taken up again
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
