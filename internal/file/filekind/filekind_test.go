package filekind_test

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/snake/internal/file/filekind"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func fill(w io.Writer) error {
	_, err := io.WriteString(w, "new")
	return err
}

func TestOnlyAFileOfTheSameKindIsReplaced(t *testing.T) {
	const save = `{"version": 99,` + "\r\n" + `"format": "snake-save"}`
	files := map[string]filekind.Kind{
		"": "", " \r\n": "", "\ufeff": "",
		save: filekind.Save, "\ufeff\n" + save: filekind.Save,
		"\xff\xfe" + strings.Join(strings.Split(save, ""), "\x00") + "\x00": filekind.Save,

		`{"format": "snake-arena-save"}`:                      filekind.Save,
		`{"format": "snake-replay", "start": ` + save + `}`:   filekind.Replay,
		`{"format": "snake-arena-replay"}`:                    filekind.Replay,
		`{"format": "snake-scores"}`:                          filekind.Scores,
		`{"format": "snake-progress"}`:                        filekind.Progress,
		`{"ruleset": {}, "timeout": 500}` + "\n" + `{"a": 1}`: filekind.Battlesnake,
		"GIF89a\x01\x00":                                      filekind.GIF,
		`{"ruleset": "mine"}`:                                 "some other JSON",
		"\x89PNG\r\n":                                         "binary data",
		"milk\x1b\r\neggs":                                    `text that begins "milk\x1b"`,
		"[" + save + "]":                                      `text that begins "[{\"version\": 99,"`,
		save[:20]:                                             `text that begins "{\"version\": 99,"`,
	}
	path := filepath.Join(t.TempDir(), "out")
	for old, is := range files {
		for _, want := range []filekind.Kind{filekind.Save, filekind.Replay, filekind.Battlesnake, filekind.GIF} {
			require.NoError(t, os.WriteFile(path, []byte(old), 0o666))
			checked := filekind.Check(path, want)
			kept, _ := os.ReadFile(path)
			assert.Equal(t, old, string(kept), "a check changes nothing")
			written := filekind.Write(path, want, fill)
			assert.Equal(t, checked, written)
			now, err := os.ReadFile(path)
			require.NoError(t, err)
			if is == want || is == "" {
				assert.NoError(t, written, old)
				assert.Equal(t, "new", string(now))
			} else {
				assert.ErrorContains(t, written, "it is "+string(is)+", not "+string(want))
				assert.Equal(t, old, string(now))
			}
		}
	}
}

func TestPathsThatHoldNoFile(t *testing.T) {
	dir := t.TempDir()
	assert.NoError(t, filekind.Check(filepath.Join(dir, "new"), filekind.Save))
	left, _ := os.ReadDir(dir)
	assert.Empty(t, left)
	assert.ErrorContains(t, filekind.Check(dir, filekind.Save), "not a plain file")
	assert.ErrorContains(t, filekind.Check(filepath.Join(dir, "no", "such"), filekind.Save), "cannot write")
}
