package scores

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"
)

const (
	retryAfter = time.Second     // between attempts on a busy lock, during play
	flushWait  = 3 * time.Second // for a busy lock, as the program ends
)

// A store keeps lists by key in a [Storage]. What it cannot write it holds back for
// later, and it leaves alone a text that it cannot read. So the lists that its methods
// return are good whatever the problem. Goroutines and programs may use one storage at once.
type store[V comparable] struct {
	storage Storage
	format  format[V]

	mu      sync.Mutex
	text    []byte    // as last read
	stored  lists[V]  // what text holds; nil if it is blank or damaged
	unsaved []edit[V] // in order

	readErr, writeErr error
	lastWrite         time.Time
}

// Sync writes what was held back, and reads a list afresh.
func (s *store[V]) Sync(key string) (list []V, problem error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !errors.Is(s.writeErr, errBusy) || time.Since(s.lastWrite) >= retryAfter {
		s.writeErr = s.write()
	}
	s.read()
	all := lists[V]{key: slices.Clone(s.stored[key])}
	for _, change := range s.unsaved {
		change(all)
	}
	return s.format.tidy(all[key]), s.problem()
}

// Add adds to a list, and then is like Sync.
func (s *store[V]) Add(key string, items ...V) (list []V, problem error) {
	var none V
	return s.Replace(key, none, items...)
}

// Replace is like Add for items that take the place of an old one.
func (s *store[V]) Replace(key string, old V, items ...V) (list []V, problem error) {
	var none V
	s.mu.Lock()
	s.unsaved = append(s.unsaved, func(all lists[V]) {
		if i := slices.Index(all[key], old); i >= 0 && old != none {
			all[key] = slices.Delete(all[key], i, i+1)
		}
		all[key] = s.format.tidy(append(all[key], items...))
	})
	s.lastWrite = time.Time{} // a new item is worth another attempt
	s.mu.Unlock()
	return s.Sync(key)
}

// Flush writes what was held back, and waits a few seconds for a busy lock. Call it before
// the program ends, and report the error.
func (s *store[V]) Flush() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	deadline := time.Now().Add(flushWait)
	s.writeErr = s.write()
	for errors.Is(s.writeErr, errBusy) && time.Now().Before(deadline) {
		s.writeErr = s.write()
	}
	if s.problem() != nil {
		s.read() // it may have passed
	}
	return s.problem()
}

func (s *store[V]) problem() error {
	if err := cmp.Or(s.readErr, s.writeErr); err != nil {
		return fmt.Errorf("%s cannot be kept: %w", s.format.what, err)
	}
	if s.format.whenBlank != "" && s.text != nil && s.stored == nil {
		return fmt.Errorf("%v is empty, so %s", s.storage, s.format.whenBlank)
	}
	return nil
}

func (s *store[V]) read() {
	text, err := s.storage.Read()
	if err != nil {
		s.text, s.stored, s.readErr = nil, nil, err
	} else if s.stored == nil || !bytes.Equal(text, s.text) {
		s.text = text
		s.stored, s.readErr = s.decode(text)
	}
}

func (s *store[V]) decode(text []byte) (lists[V], error) {
	all, err := s.format.decode(text, s.storage.String())
	// Nobody can reach into a browser's storage, so there the page offers a button.
	if _, onDisk := s.storage.(File); onDisk && errors.Is(err, errDamaged) {
		err = fmt.Errorf("%w; mend it, or move it away to start afresh", err)
	}
	return all, err
}

// write edits the storage's latest text, to keep what others have added.
func (s *store[V]) write(more ...edit[V]) error {
	edits := slices.Concat(s.unsaved, more)
	if len(edits) == 0 {
		return nil
	}
	err := s.storage.Update(func(old []byte) ([]byte, error) {
		all, err := s.decode(old)
		if err != nil {
			return nil, err
		}
		return s.format.encode(all, edits...)
	})
	s.lastWrite = time.Now()
	if err == nil {
		s.unsaved = nil
	}
	return err
}
