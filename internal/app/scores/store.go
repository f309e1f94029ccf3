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

// flushWait is how long a program that is ending waits for a busy lock.
const flushWait = 3 * time.Second

// A store keeps lists by key in a [Storage]. What it cannot write it holds back for
// later, and it leaves alone a text that it cannot read. Goroutines and programs may
// use one storage at once. The methods need mu to be held.
type store[V comparable] struct {
	storage Storage
	format  format[V]

	mu      sync.Mutex
	text    []byte   // as last read
	stored  lists[V] // what text holds; nil if it is blank or damaged
	unsaved map[string]edit[V]

	writeErr  error
	lastWrite time.Time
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

// list returns a list as it was last read, with what has been held back.
func (s *store[V]) list(key string) []V { return s.apply(s.unsaved[key], s.stored[key]) }

// read brings stored up to date. It returns its own trouble, or that of the last write.
func (s *store[V]) read() error {
	text, err := s.storage.Read()
	if err != nil || s.stored == nil || !bytes.Equal(text, s.text) {
		s.text, s.stored = text, nil
		if err == nil {
			s.stored, err = s.decode(text)
		}
	}
	return s.notKept(cmp.Or(err, s.writeErr))
}

func (s *store[V]) decode(text []byte) (lists[V], error) {
	all, err := s.format.decode(text, s.storage.String())
	// Nobody can reach into a browser's storage, so there the page offers a button.
	if _, onDisk := s.storage.(diskFile); onDisk && errors.Is(err, errDamaged) {
		err = fmt.Errorf("%w; mend it, or move it away to start afresh", err)
	}
	return all, err
}

func (s *store[V]) notKept(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s cannot be kept: %w", s.format.what, err)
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

// flush is like write, but waits a few seconds for a busy lock.
func (s *store[V]) flush() {
	deadline := time.Now().Add(flushWait)
	s.write()
	for errors.Is(s.writeErr, errBusy) && time.Now().Before(deadline) {
		s.write()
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
