// Package scores keeps the best scores for each set-up, in one file that the
// console and the GUI share.
package scores

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"example.com/snake/internal/atomicfile"
	"example.com/snake/internal/strictjson"
	"example.com/snake/internal/textfile"
)

const (
	format      = "snake-scores"
	version     = 1
	maxFileSize = 16 << 20
	topCount    = 5
)

// An Entry is one game's result.
type Entry struct {
	Score  int    `json:"score"`
	Length int    `json:"length"`
	Date   string `json:"date"` // like 2026-12-25
}

type file struct {
	Format  string             `json:"format"`
	Version int                `json:"version"`
	Setups  map[string][]Entry `json:"setups"`
}

// A Store is the scores file. It never fails: what it cannot write it keeps in
// memory, and it leaves alone a file that it cannot read. Goroutines and
// programs may use one file at once.
type Store struct {
	path string

	mu      sync.Mutex // held while waiting for the file
	unsaved map[string][]Entry

	warning sync.Once
	problem chan error // holds the first trouble until it is told
}

// Open returns the store in the user's configuration folder.
func Open() *Store {
	dir, err := os.UserConfigDir()
	if err != nil {
		s := At("")
		s.note(err)
		return s
	}
	return At(filepath.Join(dir, "snake", "scores.json"))
}

// At returns the store at path.
func At(path string) *Store {
	return &Store{path: path, unsaved: map[string][]Entry{}, problem: make(chan error, 1)}
}

// Problem returns the first trouble with the file. It does so only once, and
// never waits.
func (s *Store) Problem() error {
	select {
	case err := <-s.problem:
		return err
	default:
		return nil
	}
}

// Top returns up to five entries for a set-up, the best first.
func (s *Store) Top(key string) []Entry {
	s.mu.Lock()
	defer s.mu.Unlock()
	f, err := s.read()
	s.note(err)
	return best(f.Setups[key], s.unsaved[key]...)
}

// Add records a result, and any that could not be written before.
func (s *Store) Add(key string, e Entry) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.unsaved[key] = best(s.unsaved[key], e)
	if err := s.write(); err != nil {
		s.note(err)
	} else {
		clear(s.unsaved)
	}
}

func (s *Store) note(err error) {
	if err != nil {
		s.warn(fmt.Errorf("scores will not be kept: %w", err))
	}
}

func (s *Store) warn(err error) { s.warning.Do(func() { s.problem <- err }) }

func best(entries []Entry, more ...Entry) []Entry {
	all := slices.Concat(entries, more)
	slices.SortStableFunc(all, func(a, b Entry) int { return b.Score - a.Score })
	return all[:min(len(all), topCount)]
}

func (s *Store) read() (file, error) {
	fresh := file{format, version, map[string][]Entry{}}
	r, err := os.Open(s.path)
	if errors.Is(err, fs.ErrNotExist) {
		return fresh, nil
	} else if err != nil {
		return file{}, err
	}
	defer r.Close()
	data, err := textfile.Read(r, maxFileSize)
	if err != nil {
		return file{}, fmt.Errorf("%s: %w", s.path, err)
	}
	if len(bytes.TrimSpace(data)) == 0 {
		s.warn(fmt.Errorf("%s is empty, so the scores start afresh", s.path))
		return fresh, nil
	}

	var f file
	switch err = strictjson.Peek(data, &f); {
	case err != nil:
	case f.Format != format:
		err = fmt.Errorf(`"format" must be %q`, format)
	case f.Version > version:
		return file{}, fmt.Errorf("%s is from a newer version", s.path)
	case f.Version != version:
		err = fmt.Errorf(`"version" must be %d`, version)
	default:
		err = strictjson.Decode(data, &f) // writing the file back would lose unknown fields
	}
	if err != nil {
		return file{}, fmt.Errorf("%s is damaged (%.200s); mend it, or move it away to start afresh", s.path, err)
	}
	return f, nil
}

// write reads the file again under a lock, to keep what others have added.
func (s *Store) write() error {
	if s.path == "" {
		return fs.ErrNotExist
	}
	if err := os.MkdirAll(filepath.Dir(s.path), 0o755); err != nil {
		return err
	}
	held, err := lock(s.path + ".lock")
	if err != nil {
		return err
	}
	defer held.Close()
	f, err := s.read()
	if err != nil {
		return err
	}
	for key, entries := range s.unsaved {
		f.Setups[key] = best(f.Setups[key], entries...)
	}
	return atomicfile.Write(s.path, func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(f)
	})
}
