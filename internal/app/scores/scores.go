// Package scores keeps the best scores for each set-up, and the levels that have
// been won. The console and a browser on the same computer share a file of each.
// Every other browser keeps its own.
package scores

import (
	"cmp"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"example.com/snake/internal/file/strictjson"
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

type scoresFile struct {
	header
	Setups lists[Entry] `json:"setups"`
}

var scoresFormat = format[Entry]{
	name: "snake-scores", what: "scores", tidy: best,
	unwrap: func(data []byte) (lists[Entry], error) {
		var f scoresFile
		err := strictjson.Decode(data, &f)
		return f.Setups, err
	},
	wrap: func(h header, all lists[Entry]) any { return scoresFile{h, all} },
}

func best(entries []Entry) []Entry {
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(b.Score, a.Score) })
	return entries[:min(len(entries), topCount)]
}

// A Store is the best scores, by [Key]. It never fails, but may have a [Store.Problem].
type Store struct {
	store[Entry]
	problem atomic.Pointer[error]
}

// Open returns the store in the user's configuration folder.
func Open() *Store { return In(inConfigFolder("scores.json")) }

// At returns the store in the file at path.
func At(path string) *Store { return In(diskFile(path)) }

// In returns the store in a storage.
func In(storage Storage) *Store {
	return &Store{store: store[Entry]{storage: storage, format: scoresFormat, unsaved: map[string]edit[Entry]{}}}
}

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
	s.refresh()
	return s.list(key)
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
		change.remove = best(append(change.remove, old))
	}
	change.add = best(append(change.add, e))
	s.unsaved[key] = change
	s.write()
	s.refresh()
}

// Flush writes what was held back, and waits a few seconds for a busy lock. Call
// it before the program ends, and then report any [Store.Problem].
func (s *Store) Flush() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.flush()
	if !s.lastWrite.IsZero() || s.Problem() != nil {
		s.refresh()
	}
}

// refresh reads the scores, and notes any problem.
func (s *Store) refresh() {
	problem := s.read()
	if problem == nil && s.text != nil && s.stored == nil {
		problem = fmt.Errorf("%v is empty, so the scores start afresh", s.storage)
	}
	s.problem.Store(&problem)
}
