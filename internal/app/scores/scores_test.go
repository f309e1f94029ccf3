package scores

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"example.com/snake/level"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func storeWith(t *testing.T, text string) *Store {
	path := filepath.Join(t.TempDir(), "scores.json")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
	return In(File(path))
}

func (s *store[V]) path() string { return s.storage.String() }

func top(s *Store, key string) []Entry {
	entries, _ := s.Sync(key)
	return entries
}

func points(entries []Entry) (scores []int) {
	for _, e := range entries {
		scores = append(scores, e.Score)
	}
	return scores
}

func TestVersion1StillOpens(t *testing.T) {
	golden, err := os.ReadFile("testdata/scores-v1.json")
	require.NoError(t, err)
	s := storeWith(t, "\ufeff"+string(golden))
	assert.Equal(t, []Entry{{42, 45, "2026-12-25"}, {7, 10, "2026-12-24"}}, top(s, Key("", level.Level{})))

	// A built-in level that changed would orphan its scores.
	for _, name := range level.Names() {
		l, _ := level.Builtin(name)
		assert.NotEmpty(t, top(s, Key("", l)), "%s has the key %s", name, Key("", l))
	}
	assert.NoError(t, s.problem())
}

func TestWritersLoseNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "scores.json")
	var group sync.WaitGroup
	for writer := range 6 {
		group.Go(func() {
			s := In(File(path)) // as separate as two programs: only the file lock joins them
			s.Add(fmt.Sprint(writer), Entry{Score: 1})
			s.Add("shared", Entry{Score: writer})
			s.Flush()
		})
	}
	group.Wait()
	assert.Equal(t, []int{5, 4, 3, 2, 1}, points(top(In(File(path)), "shared")))
	for writer := range 6 {
		assert.Len(t, top(In(File(path)), fmt.Sprint(writer)), 1)
	}
}

func TestTroubleIsToldAndDestroysNothing(t *testing.T) {
	const head = `{"format": "snake-scores", "version": `
	for text, want := range map[string]string{
		"{":                                     "cut short",
		"null":                                  `not a snake-scores: it has no "format"`,
		head + `0}`:                             `"version" must be a whole number from 1 up`,
		head + `1}`:                             `"setups" is missing`,
		head + "1, \"setups\": {}}\nmore":       "line 2",
		head + `1, "setups": {}, "notes": 1}`:   `unknown field "notes"`,
		head + `1, "setups": {}, "setups": {}}`: `"setups" is given twice`,
		head + `1, "setups": {"k": [{"score": "3", "length": 1, "date": ""}]}}`: `"score" cannot be this string`,
		head + `2, "setups": 0}`: "newer",
	} {
		s := storeWith(t, text)
		s.Add("k", Entry{Score: 3})
		assert.ErrorContains(t, s.problem(), want)
		s.Add("k", Entry{Score: 4})
		assert.Equal(t, []int{4, 3}, points(top(s, "k")))
		assert.ErrorContains(t, s.problem(), want)
		after, _ := os.ReadFile(s.path())
		assert.Equal(t, text, string(after))
	}
	s := In(File(filepath.Join(storeWith(t, "").path(), "scores.json")))
	s.Add("k", Entry{Score: 3})
	assert.Error(t, s.problem())
	assert.Len(t, top(s, "k"), 1)
}

func TestTheProblemIsThePresentOne(t *testing.T) {
	s := storeWith(t, "")
	top(s, "k")
	assert.ErrorContains(t, s.problem(), "empty")
	s.Add("k", Entry{Score: 2})
	assert.NoError(t, s.problem())

	require.NoError(t, os.WriteFile(s.path(), []byte("{"), 0o666))
	s.Add("k", Entry{Score: 3})
	assert.ErrorContains(t, s.problem(), "damaged")

	require.NoError(t, os.Remove(s.path()))
	top(s, "other")
	assert.Equal(t, []int{3}, points(top(In(File(s.path())), "k")))
	assert.NoError(t, s.problem())
}

func TestAScoreHeldBackByABusyLockIsWrittenAtTheEnd(t *testing.T) {
	s := storeWith(t, "")
	unlock, err := lock(s.path() + ".lock")
	require.NoError(t, err)
	s.Add("k", Entry{Score: 3})
	assert.ErrorContains(t, s.problem(), "another program holds")
	assert.Len(t, top(s, "k"), 1)

	time.AfterFunc(2*lockWait, func() { unlock() })
	s.Flush()
	assert.NoError(t, s.problem())
	assert.Equal(t, []int{3}, points(top(In(File(s.path())), "k")))
}

func TestAReaderBlocksNoWrite(t *testing.T) {
	s := storeWith(t, "")
	done := make(chan struct{})
	var reader sync.WaitGroup
	reader.Go(func() {
		for other := In(File(s.path())); ; {
			select {
			case <-done:
				return
			case <-time.After(time.Millisecond):
				top(other, "k")
				os.ReadFile(s.path()) // as any other program would
			}
		}
	})
	for score := range 20 {
		s.Add("k", Entry{Score: score + 1})
		assert.NoError(t, s.problem())
	}
	close(done)
	reader.Wait()
	assert.Equal(t, []int{20, 19, 18, 17, 16}, points(top(In(File(s.path())), "k")))
}

// A memory is a Storage such as a browser's.
type memory struct {
	text []byte
	full bool
}

func (m *memory) String() string        { return "the memory" }
func (m *memory) Read() ([]byte, error) { return m.text, nil }

func (m *memory) Update(change func([]byte) ([]byte, error)) error {
	text, err := change(m.text)
	if m.full {
		return errors.New("the memory is full")
	} else if err == nil {
		m.text = text
	}
	return err
}

func TestAGameThatGoesOnKeepsOneEntry(t *testing.T) {
	storage := &memory{}
	s := In(storage)
	s.Add("k", Entry{Score: 1})
	s.Add("k", Entry{Score: 2})
	s.Replace("k", Entry{Score: 2}, Entry{Score: 3})
	assert.Equal(t, []int{3, 1}, points(top(In(storage), "k")))

	storage.full = true
	s.Replace("k", Entry{Score: 3}, Entry{Score: 4})
	s.Replace("k", Entry{Score: 4}, Entry{Score: 5})
	assert.Equal(t, []int{5, 1}, points(top(s, "k")))
	assert.ErrorContains(t, s.problem(), "the memory is full")

	storage.full = false
	s.Flush()
	assert.Equal(t, []int{5, 1}, points(top(In(storage), "k")))
	assert.NoError(t, s.problem())
}
