package scores

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"example.com/snake/internal/gametest"
	"example.com/snake/level"
	"example.com/snake/play"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func storeWith(t *testing.T, text string) *Store {
	path := filepath.Join(t.TempDir(), "scores.json")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
	return At(path)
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
	assert.Equal(t, []Entry{{42, 45, "2026-12-25"}, {7, 10, "2026-12-24"}}, s.Track(level.Level{}).Top())

	// A built-in level that changed would orphan its scores.
	for _, name := range level.Names() {
		l, _ := level.Builtin(name)
		assert.Positive(t, s.Track(l).Best(), "%s has the key %s", name, Key(l))
	}
	assert.NoError(t, s.Problem())
}

func TestWritersLoseNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "scores.json")
	var group sync.WaitGroup
	for writer := range 6 {
		group.Go(func() {
			s := At(path) // as separate as two programs: only the file lock joins them
			s.Add(fmt.Sprint(writer), Entry{Score: 1})
			s.Add("shared", Entry{Score: writer})
		})
	}
	group.Wait()
	assert.Equal(t, []int{5, 4, 3, 2, 1}, points(At(path).Top("shared")))
	for writer := range 6 {
		assert.Len(t, At(path).Top(fmt.Sprint(writer)), 1)
	}
}

func TestTroubleIsToldOnceAndDestroysNothing(t *testing.T) {
	const head = `{"format": "snake-scores", "version": `
	for text, want := range map[string]string{
		"":                                      "empty",
		"{":                                     "cut short",
		"null":                                  `"format" must be "snake-scores"`,
		head + `0}`:                             `"version" must be 1`,
		head + `1}`:                             `"setups" is missing`,
		head + "1, \"setups\": {}}\nmore":       "line 2",
		head + `1, "setups": {}, "notes": 1}`:   `unknown field "notes"`,
		head + `1, "setups": {}, "setups": {}}`: `"setups" is given twice`,
		head + `1, "setups": {"k": [{"score": "3"}]}}`: `"score" cannot be this string`,
		head + `2, "setups": 0}`:                       "newer",
	} {
		s := storeWith(t, text)
		s.Add("k", Entry{Score: 3})
		assert.ErrorContains(t, s.Problem(), want)
		s.Add("k", Entry{Score: 4})
		assert.Equal(t, []int{4, 3}, points(s.Top("k")))
		assert.NoError(t, s.Problem())
		if after, _ := os.ReadFile(s.path); text != "" {
			assert.Equal(t, text, string(after))
		}
	}
	s := At(filepath.Join(storeWith(t, "").path, "scores.json"))
	s.Add("k", Entry{Score: 3})
	assert.Error(t, s.Problem())
	assert.Len(t, s.Top("k"), 1)
}

func TestAScoreThatCouldNotBeWrittenGoesWithTheNext(t *testing.T) {
	s := storeWith(t, "{")
	s.Add("k", Entry{Score: 3})
	require.NoError(t, os.Remove(s.path))
	s.Add("k", Entry{Score: 4})
	assert.Equal(t, []int{4, 3}, points(At(s.path).Top("k")))

	s.mu.Lock() // as during a slow write
	assert.Error(t, s.Problem())
}

func TestTrackerRecordsEachFairGameOnce(t *testing.T) {
	tracker := At(filepath.Join(t.TempDir(), "scores.json")).Track(level.Level{})
	see := func(move, score int, phase play.Phase, assisted bool) {
		tracker.Observe(play.Frame{Game: gametest.New(t).AddScore(score), Moves: move, Phase: phase, Assisted: assisted})
	}
	see(5, 1, play.Running, false)
	assert.Equal(t, 1, tracker.Best())
	see(9, 2, play.Over, false)
	see(9, 2, play.Over, false)
	see(8, 2, play.Paused, true) // rewound
	see(30, 9, play.Over, true)
	see(0, 0, play.Ready, false)
	see(7, 3, play.Paused, false)
	see(0, 0, play.Ready, false) // restarted
	see(9, 8, play.Running, false)
	see(8, 8, play.Paused, true) // rewound before its end
	see(0, 0, play.Ready, false)
	see(4, 1, play.Running, false)
	tracker.Flush() // quit
	assert.Equal(t, []int{3, 2, 1}, points(tracker.Top()))
}
