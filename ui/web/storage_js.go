package web

import (
	"errors"
	"sync"
	"syscall/js"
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
