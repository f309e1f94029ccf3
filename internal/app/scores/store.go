// Package scores keeps the best scores for each set-up, and the levels that have
// been won. The console and a browser on the same computer share a file of each.
// Every other browser keeps its own.
package scores

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	topCount = 5

	// retryAfter spaces the attempts to write what was held back.
	retryAfter = time.Second
)

// An Entry is one game's result.
type Entry struct {
	Score  int    `json:"score"`
	Length int    `json:"length"`
	Date   string `json:"date"` // like 2026-12-25
}

// A Store is the scores in a [Storage]. It never fails: what it cannot write it
// holds back for later, and it leaves alone a text that it cannot read. Goroutines
// and programs may use one storage at once.
type Store struct {
	storage Storage
	problem atomic.Pointer[error]

	mu      sync.Mutex // held while waiting for the storage
	text    []byte     // as last read
	stored  table      // what text holds
	unsaved map[string]edit

	writeErr  error
	lastWrite time.Time
}

// An edit is a change to one key's entries that has not been written yet.
type edit struct{ add, remove []Entry }

func (e edit) apply(entries []Entry) []Entry {
	entries = slices.Clone(entries)
	for _, old := range e.remove {
		if i := slices.Index(entries, old); i >= 0 {
			entries = slices.Delete(entries, i, i+1)
		}
	}
	return best(entries, e.add...)
}

func best(entries []Entry, more ...Entry) []Entry {
	all := slices.Concat(entries, more)
	slices.SortStableFunc(all, func(a, b Entry) int { return cmp.Compare(b.Score, a.Score) })
	return all[:min(len(all), topCount)]
}

// Open returns the store in the user's configuration folder.
func Open() *Store { return In(inConfigFolder("scores.json")) }

// At returns the store in the file at path.
func At(path string) *Store { return In(diskFile(path)) }

// In returns the store in a storage.
func In(storage Storage) *Store { return &Store{storage: storage, unsaved: map[string]edit{}} }

// Problem returns the trouble that the store met when it was last used, or nil if
// it met none and holds nothing back. It never waits.
func (s *Store) Problem() error {
	if err := s.problem.Load(); err != nil {
		return *err
	}
	return nil
}

// Top returns up to five entries for a set-up, the best first. It reads them
// afresh, and from time to time tries again to write what was held back.
func (s *Store) Top(key string) []Entry {
	s.mu.Lock()
	defer s.mu.Unlock()
	if time.Since(s.lastWrite) >= retryAfter {
		s.write()
	}
	s.read()
	return s.unsaved[key].apply(s.stored[key])
}

// Add records a result, and any that could not be written before.
func (s *Store) Add(key string, e Entry) { s.Replace(key, Entry{}, e) }

// Replace records the result of a game that went on after it was recorded as old.
func (s *Store) Replace(key string, old, e Entry) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change := s.unsaved[key]
	if i := slices.Index(change.add, old); i >= 0 {
		change.add = slices.Delete(change.add, i, i+1)
	} else if old != (Entry{}) {
		change.remove = best(change.remove, old)
	}
	change.add = best(change.add, e)
	s.unsaved[key] = change
	s.write()
	s.read()
}

// Flush writes what was held back, and waits a few seconds for a busy lock. Call
// it before the program ends, and then report any [Store.Problem].
func (s *Store) Flush() {
	s.mu.Lock()
	defer s.mu.Unlock()
	persist(func() error {
		s.write()
		return s.writeErr
	})
	if !s.lastWrite.IsZero() || s.Problem() != nil {
		s.read()
	}
}

// read brings stored and the problem up to date.
func (s *Store) read() {
	text, err := s.storage.Read()
	if err != nil || s.stored == nil || !bytes.Equal(text, s.text) {
		s.text, s.stored = text, nil
		if err == nil {
			s.stored, err = s.decode(text)
		}
	}
	var problem error
	if err := cmp.Or(err, s.writeErr); err != nil {
		problem = fmt.Errorf("scores cannot be kept: %w", err)
	} else if text != nil && s.stored == nil {
		problem = fmt.Errorf("%v is empty, so the scores start afresh", s.storage)
	}
	s.problem.Store(&problem)
}

// write adds what is unsaved to the storage's latest text, to keep what others
// have added.
func (s *Store) write() {
	if len(s.unsaved) == 0 {
		return
	}
	s.writeErr = s.storage.Update(func(old []byte) ([]byte, error) {
		t, err := s.decode(old)
		if err != nil {
			return nil, err
		} else if t == nil {
			t = table{}
		}
		for key, change := range s.unsaved {
			t[key] = change.apply(t[key])
		}
		return encode(scoresFile{header{scoresFormat, version}, t})
	})
	s.lastWrite = time.Now()
	if s.writeErr == nil {
		clear(s.unsaved)
	}
}

func (s *Store) decode(text []byte) (table, error) {
	f, err := decode[scoresFile](text, scoresFormat, s.storage)
	return f.Setups, err
}
