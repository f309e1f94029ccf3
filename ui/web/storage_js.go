package web

import (
	"context"
	"encoding/json"
	"errors"
	"sync"
	"syscall/js"

	"example.com/snake/internal/app/scores"
)

// pageStorage keeps the scores in the browser. It asks page/storage.js, because a
// worker has no localStorage.
type pageStorage struct {
	asking  *sync.Mutex
	answers chan js.Value
}

func newPageStorage() pageStorage { return pageStorage{new(sync.Mutex), make(chan js.Value, 1)} }

func (s pageStorage) String() string { return `the site's stored item "snake-scores"` }

func (s pageStorage) Read() ([]byte, error) { return s.ask(note{"type": "read"}) }

// Update tries again if another tab writes between its reading and its writing.
func (s pageStorage) Update(change func(old []byte) ([]byte, error)) error {
	old, err := s.Read()
	if err != nil {
		return err
	}
	for {
		changed, err := change(old)
		if err != nil {
			return err
		}
		found, err := s.ask(note{"type": "replace", "old": string(old), "text": string(changed)})
		if err != nil || string(found) == string(old) {
			return err
		}
		old = found
	}
}

// ask returns what the storage held when the page got the question.
func (s pageStorage) ask(question note) ([]byte, error) {
	s.asking.Lock()
	defer s.asking.Unlock()
	post(question)
	answer := <-s.answers
	if trouble := answer.Get("error").String(); trouble != "" {
		return nil, errors.New(trouble)
	}
	if text := answer.Get("text").String(); text != "" {
		return []byte(text), nil
	}
	return nil, nil
}

// A parkedScore is that of a game in play when its page closed. The worker dies
// with the page, so the page stores this as it goes, and the next one records it.
type parkedScore struct {
	Version  int          `json:"version"`
	Key      string       `json:"key"`
	Entry    scores.Entry `json:"entry"`
	Replaces scores.Entry `json:"replaces,omitzero"` // of a game that was left, and taken up again
}

func (w *worker) tellUnrecorded() {
	var text []byte
	if key, old, entry, ok := w.tab.Unrecorded(); ok {
		text, _ = json.Marshal(parkedScore{1, key, entry, old}) // plain data always encodes
	}
	if string(text) != w.unrecorded {
		w.unrecorded = string(text)
		post(note{"type": "unrecorded", "text": w.unrecorded})
	}
}

func (t *tab) recordParked(_ context.Context, r request) error {
	var parked parkedScore
	if json.Unmarshal(r.body, &parked) != nil || parked.Version != 1 {
		return errors.New("a score that a page has left is damaged, or from a newer version")
	}
	t.records.Scores.Replace(parked.Key, parked.Replaces, parked.Entry)
	return nil
}
