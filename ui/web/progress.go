package web

import (
	"context"
	"encoding/json"
	"errors"
	"sync"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/scores"
)

const (
	maxProgress = 256 << 10 // holds thousands of wins
	maxScores   = 5 << 20   // all that a browser stores for a site
)

// A browserCopy is a copy of the progress or the scores that a browser keeps, and serves
// as their scores.Storage. The page sends the text as it starts, and again when another
// tab changes it. What is written here goes to the page with the next message.
type browserCopy struct {
	mu     sync.Mutex
	text   []byte
	unsent bool
}

func (c *browserCopy) String() string { return "what this browser has stored" }

func (c *browserCopy) Read() ([]byte, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.stored(), nil
}

func (c *browserCopy) Update(change func(old []byte) ([]byte, error)) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	text, err := change(c.stored())
	if err == nil {
		c.text, c.unsent = text, true
	}
	return err
}

// stored returns nil if the browser has stored nothing.
func (c *browserCopy) stored() []byte {
	if len(c.text) == 0 {
		return nil
	}
	return c.text
}

// replace takes the text that the browser now holds.
func (c *browserCopy) replace(text []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.text, c.unsent = text, false
}

// takeUnsent returns the text that the page must store, or "".
func (c *browserCopy) takeUnsent() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.unsent {
		return ""
	}
	c.unsent = false
	return string(c.text)
}

// inBrowser is what a tab's browser keeps. A copy that the tab's records do not use is
// never read or written.
type inBrowser struct {
	used             bool
	progress, scores browserCopy
	unrecorded       string // as the page last heard it
}

// standIn returns records in which the browser keeps all that has no other place.
func (b *inBrowser) standIn(records match.Records, progress []byte) match.Records {
	b.used = records.Progress == nil
	if b.used {
		b.progress.replace(progress)
		records.Progress = scores.ProgressIn(&b.progress)
	}
	if records.Scores == nil {
		records.Scores = scores.In(&b.scores)
	}
	return records
}

// addStored adds to a message all that the page must store.
func (t *tab) addStored(msg *message) {
	b := &t.browser
	if !b.used {
		return
	}
	if msg.Hello != nil {
		msg.Hello.BrowserKeepsProgress = true
	}
	if text := t.unrecorded(); text != b.unrecorded {
		b.unrecorded = text
		msg.Unrecorded = &text
	}
	msg.Stored = b.progress.takeUnsent()
	msg.StoredScores = b.scores.takeUnsent()
}

func (t *tab) takeProgress(_ context.Context, r request) error {
	t.browser.progress.replace(r.body)
	t.Refresh()
	return nil
}

func (t *tab) takeScores(_ context.Context, r request) error {
	t.browser.scores.replace(r.body)
	t.Refresh()
	return nil
}

func (t *tab) exportProgress(context.Context, request) ([]byte, error) {
	return t.Records().ExportProgress(t.View().Plan.Catalog, nil)
}

func (t *tab) importProgress(_ context.Context, r request) error {
	err := t.Records().ImportProgress(t.View().Plan.Catalog, r.body)
	t.showRecords()
	return err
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
	Version  int          `json:"version"`
	Key      string       `json:"key"`
	Entry    scores.Entry `json:"entry"`
	Replaces scores.Entry `json:"replaces,omitzero"` // of a game that was left, and taken up again
}

// unrecorded returns the score for the page to park, or "".
func (t *tab) unrecorded() string {
	key, old, entry, ok := t.Unrecorded()
	if !ok {
		return ""
	}
	text, _ := json.Marshal(parkedScore{1, key, entry, old}) // plain data always encodes
	return string(text)
}

func (t *tab) recordParked(_ context.Context, r request) error {
	var parked parkedScore
	if json.Unmarshal(r.body, &parked) != nil || parked.Version != 1 {
		return errors.New("a score that a page has left is damaged, or from a newer version")
	}
	t.Records().Scores.Replace(parked.Key, parked.Replaces, parked.Entry)
	t.showRecords()
	return nil
}
