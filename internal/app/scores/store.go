package scores

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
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
	text    []byte   // as last read
	stored  lists[V] // what text holds; nil if it is blank or damaged
	unsaved map[string]edit[V]

	readErr, writeErr error
	lastWrite         time.Time
}

// An edit is a change to one list that has not been written yet.
type edit[V comparable] struct{ add, remove []V }

func (s *store[V]) apply(e edit[V], list []V) []V {
	list = slices.Clone(list)
	for _, old := range e.remove {
		if i := slices.Index(list, old); i >= 0 {
			list = slices.Delete(list, i, i+1)
		}
	}
	return s.format.tidy(append(list, e.add...))
}

// Sync writes what was held back, and reads a list afresh.
func (s *store[V]) Sync(key string) (list []V, problem error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !errors.Is(s.writeErr, errBusy) || time.Since(s.lastWrite) >= retryAfter {
		s.write()
	}
	s.read()
	return s.apply(s.unsaved[key], s.stored[key]), s.problem()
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
	change := s.unsaved[key]
	if old != none && !slices.Contains(change.add, old) {
		change.remove = s.format.tidy(append(change.remove, old))
	}
	change.add = s.apply(edit[V]{items, []V{old}}, change.add)
	s.unsaved[key] = change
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
	s.write()
	for errors.Is(s.writeErr, errBusy) && time.Now().Before(deadline) {
		s.write()
	}
	if s.problem() != nil {
		s.read() // it may have passed
	}
	return s.problem()
}

// problem returns the trouble of the last read or write.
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
	if _, onDisk := s.storage.(diskFile); onDisk && errors.Is(err, errDamaged) {
		err = fmt.Errorf("%w; mend it, or move it away to start afresh", err)
	}
	return all, err
}

// write adds what is unsaved to the storage's latest text, to keep what others have added.
func (s *store[V]) write() {
	s.writeErr = nil
	if len(s.unsaved) == 0 {
		return
	}
	unsaved := maps.Clone(s.unsaved) // the storage may make the change again later
	s.writeErr = s.update(func(all lists[V]) {
		for key, e := range unsaved {
			all[key] = s.apply(e, all[key])
		}
	})
	s.lastWrite = time.Now()
	if s.writeErr == nil {
		clear(s.unsaved)
	}
}

func (s *store[V]) update(change func(lists[V])) error {
	return s.storage.Update(func(old []byte) ([]byte, error) {
		all, err := s.decode(old)
		if err != nil {
			return nil, err
		}
		return s.format.encode(all, change)
	})
}
