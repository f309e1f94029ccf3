package web

import (
	"context"
	"sync"
)

// maxProgress is the most stored progress that a page may send. It holds thousands of wins.
const maxProgress = 256 << 10

// A progressCopy is a copy of the progress that a browser keeps, and serves as its
// scores.Storage. The page sends the text as it starts, and again when another tab
// changes it. What is written here goes to the page with the next message.
type progressCopy struct {
	mu     sync.Mutex
	text   []byte
	unsent bool
}

func (c *progressCopy) String() string { return "what this browser has stored" }

func (c *progressCopy) Read() ([]byte, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.stored(), nil
}

func (c *progressCopy) Update(change func(old []byte) ([]byte, error)) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	text, err := change(c.stored())
	if err == nil {
		c.text, c.unsent = text, true
	}
	return err
}

// stored returns nil if the browser has stored nothing.
func (c *progressCopy) stored() []byte {
	if len(c.text) == 0 {
		return nil
	}
	return c.text
}

// takeUnsent returns the text that the page must store, or "".
func (c *progressCopy) takeUnsent() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.unsent {
		return ""
	}
	c.unsent = false
	return string(c.text)
}

// takeProgress takes the text that the browser now holds.
func (t *tab) takeProgress(_ context.Context, r request) error {
	if c := t.progress; c != nil {
		c.mu.Lock()
		c.text, c.unsent = r.body, false
		c.mu.Unlock()
		t.Refresh()
	}
	return nil
}
