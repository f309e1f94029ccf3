package atomicfile

import (
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "file")
	writing := func(text string, result error) func(io.Writer) error {
		return func(w io.Writer) error {
			io.WriteString(w, text)
			return result
		}
	}
	require.NoError(t, Write(path, writing("old", nil)))
	assert.ErrorIs(t, Write(path, writing("new", io.ErrShortWrite)), io.ErrShortWrite)
	assert.NoError(t, Check(path))

	text, _ := os.ReadFile(path)
	files, _ := os.ReadDir(dir)
	assert.Equal(t, "old", string(text))
	assert.Len(t, files, 1)

	require.NoError(t, os.Chmod(path, 0o444))
	for _, bad := range []string{path, dir, "", filepath.Join(dir, "no", "file"), filepath.Join(path, "file")} {
		assert.ErrorContains(t, Check(bad), "cannot write "+bad)
	}
}
