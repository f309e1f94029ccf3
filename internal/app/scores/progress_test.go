package scores

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func golden(t testing.TB, name string) string {
	text, err := os.ReadFile(filepath.Join("testdata", name))
	require.NoError(t, err)
	return string(text)
}

// inMemory is a [Storage] that no other program shares.
type inMemory struct{ text string }

func (m *inMemory) String() string        { return "the text" }
func (m *inMemory) Read() ([]byte, error) { return []byte(m.text), nil }

func (m *inMemory) Update(change func([]byte) ([]byte, error)) error {
	text, err := change([]byte(m.text))
	if err == nil {
		m.text = string(text)
	}
	return err
}

func all(string) bool { return true }

func TestProgressVersion1(t *testing.T) {
	want := golden(t, "progress-v1.json")
	for _, text := range []string{want, "\ufeff" + strings.ReplaceAll(want, "\n", " \r\n")} {
		won, problem := ProgressIn(&inMemory{text}).Sync("Quest")
		assert.NoError(t, problem)
		assert.Equal(t, []string{"01", "02"}, won)
	}

	path := filepath.Join(t.TempDir(), "new", "progress.json")
	first, second := ProgressIn(File(path)), ProgressIn(File(path))
	first.Add("Quest", "02")
	second.Add("Other", "one")
	second.Add("Gone", "one")
	second.Add("Quest", "01")
	first.Add("Quest", "02")
	require.NoError(t, first.Reset("Gone", all))
	written, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, want, string(written))
}

func TestProgressThatCannotBeReadIsLeftAlone(t *testing.T) {
	for text, cause := range map[string]string{
		"{": "damaged",
		`{"format":"snake-progress","version":2}`:                      "newer version",
		`{"format":"snake-progress","version":1,"games":{},"stars":3}`: "stars",
		golden(t, "scores-v1.json"):                                    "snake-progress",
	} {
		storage := &inMemory{text}
		p := ProgressIn(storage)
		won, problem := p.Add("Quest", "01")
		assert.Equal(t, []string{"01"}, won, "the win lasts as long as the program")
		assert.ErrorContains(t, problem, cause)
		assert.Equal(t, text, storage.text)

		storage.text = ""
		_, problem = p.Sync("Quest")
		assert.NoError(t, problem)
		assert.Contains(t, storage.text, `"01"`)

		storage.text = text
		p.Add("Quest", "02")
		assert.ErrorContains(t, p.Reset("Quest", all), cause)
		assert.Equal(t, text, storage.text)
		won, _ = p.Sync("Quest")
		assert.Equal(t, []string{"02"}, won, "a reset that fails forgets nothing")
	}
}

// Whatever a storage holds, an addition either can be read back or changes nothing.
func FuzzStorage(f *testing.F) {
	f.Add(golden(f, "progress-v1.json"))
	f.Add(golden(f, "scores-v1.json"))
	f.Fuzz(func(t *testing.T, text string) {
		storage := &inMemory{text}
		if _, problem := ProgressIn(storage).Add("game", "level"); problem != nil {
			require.Equal(t, text, storage.text)
		} else {
			won, _ := ProgressIn(storage).Sync("game")
			require.Contains(t, won, "level")
		}

		if file, err := WithWins([]byte(text), "game", []string{"level"}); err == nil {
			won, err := WinsIn(file)
			require.NoError(t, err)
			require.Contains(t, won["game"], "level")
		}

		storage = &inMemory{text}
		store := In(storage)
		store.Add("key", Entry{Score: 1})
		if store.problem() != nil {
			require.Equal(t, text, storage.text)
		} else {
			require.NotEmpty(t, top(In(storage), "key"))
		}
	})
}

func TestAResetForgetsWinsThatWereHeldBack(t *testing.T) {
	storage := &memory{full: true}
	p := ProgressIn(storage)
	p.Add("Quest", "01")
	p.Add("Other", "one")
	storage.full = false
	require.NoError(t, p.Reset("Quest", all))
	forgotten, _ := p.Sync("Quest")
	kept, _ := ProgressIn(storage).Sync("Other")
	assert.Equal(t, [][]string{nil, {"one"}}, [][]string{forgotten, kept})
}
