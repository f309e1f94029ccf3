package atomicfile

import (
	"io"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func writing(text string, result error) func(io.Writer) error {
	return func(w io.Writer) error {
		io.WriteString(w, text)
		return result
	}
}

// link makes a symbolic link, or skips the test on a system that cannot.
func link(t *testing.T, target, name string) {
	os.Symlink(filepath.FromSlash(target), name)
	if _, err := os.Readlink(name); err != nil {
		t.Skip("no symbolic links here:", err)
	}
}

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "file")
	require.NoError(t, Write(path, writing("old", nil)))
	assert.ErrorIs(t, Write(path, writing("new", io.ErrShortWrite)), io.ErrShortWrite)

	text, _ := os.ReadFile(path)
	files, _ := os.ReadDir(dir)
	assert.Equal(t, "old", string(text))
	assert.Len(t, files, 1)

	require.NoError(t, os.Chmod(path, 0o444))
	for _, bad := range []string{path, dir, "", filepath.Join(dir, "no", "file"), filepath.Join(path, "file")} {
		assert.ErrorContains(t, Write(bad, writing("new", nil)), "cannot write "+bad)
	}
}

func TestAPanicLeavesNoDraft(t *testing.T) {
	dir := t.TempDir()
	assert.Panics(t, func() { Write(filepath.Join(dir, "file"), func(io.Writer) error { panic("a rule") }) })
	files, _ := os.ReadDir(dir)
	assert.Empty(t, files)
}

func TestTheDraftOfAKilledWriteGoesOnceItIsOld(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	abandoned, busy, others := draftName(), draftName(), ".snake-notes"
	longAgo := time.Now().Add(-2 * abandonedAfter)
	for _, name := range []string{abandoned, busy, others} {
		require.NoError(t, os.WriteFile(name, nil, 0o666))
		if name != busy {
			require.NoError(t, os.Chtimes(name, longAgo, longAgo))
		}
	}
	require.NoError(t, Write(filepath.Join(dir, "file"), writing("text", nil)))
	assert.NoFileExists(t, abandoned)
	assert.FileExists(t, busy)

	RemoveDrafts(".")
	assert.NoFileExists(t, busy)
	assert.FileExists(t, others)
}

func TestADanglingLinkStaysALink(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.Mkdir("kept", 0o777))
	link(t, "kept/second", "first")
	link(t, "file", "kept/second")
	require.NoError(t, Write("first", writing("text", nil)))
	text, _ := os.ReadFile("kept/file")
	assert.Equal(t, "text", string(text))
	_, err := os.Readlink("first")
	assert.NoError(t, err)

	link(t, "circle", "circle")
	link(t, "gone/file", "lost")
	assert.Error(t, Write("circle", writing("", nil)))
	assert.Error(t, Write("lost", writing("", nil)))
}

func TestSameSeesThroughLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.MkdirAll("a/b", 0o777))
	link(t, ".", "here")
	link(t, "a/b", "deep")
	link(t, "file", "alias")
	for _, when := range []string{"before the file exists", "after"} {
		for _, name := range []string{"file", "./file", "here/here/file", "alias", "here/alias", "a/../file"} {
			assert.True(t, Same("file", name), "%s, %s", name, when)
			assert.True(t, Same(name, "file"), "%s, %s", name, when)
		}
		for _, name := range []string{"", "other", "a/file", "deep/file", "gone/file"} {
			assert.False(t, Same("file", name), "%s, %s", name, when)
			assert.False(t, Same(name, "file"), "%s, %s", name, when)
		}
		if runtime.GOOS != "windows" && runtime.GOOS != "js" { // these drop "deep/.." unseen
			assert.True(t, Same("a/file", "deep/../file"), when)
			assert.False(t, Same("file", "deep/../file"), when)
		}
		require.NoError(t, Write("file", writing("", nil)))
	}
}

func TestSameSeesHardLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, Write("file", writing("", nil)))
	require.NoError(t, os.Link("file", "twin"))
	assert.True(t, Same("file", "twin"))
}

func TestSameIgnoresLetterCaseUntilTheFileSystemCanTell(t *testing.T) {
	t.Chdir(t.TempDir())
	assert.True(t, Same("my.txt", "MY.TXT"))
	files, _ := os.ReadDir(".")
	assert.Empty(t, files)

	require.NoError(t, Write("my.txt", writing("", nil)))
	_, err := os.Stat("MY.TXT")
	assert.Equal(t, err == nil, Same("my.txt", "MY.TXT"))
	assert.Equal(t, err == nil, Same("MY.TXT", "my.txt"))
}
