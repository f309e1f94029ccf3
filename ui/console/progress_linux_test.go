package console

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAWinHeldBackByABusyLockIsWrittenAtExit(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	path := filepath.Join(dir, "snake", "progress.json")
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o777))
	lock, err := os.Create(path + ".lock")
	require.NoError(t, err)
	require.NoError(t, syscall.Flock(int(lock.Fd()), syscall.LOCK_EX))

	p := start(t, dir, "campaign", "-level", "1")
	p.see("", "Level 1 of 2")
	p.see("dd", "You won!")
	time.AfterFunc(time.Second, func() { lock.Close() }) // the lock is still busy as the game ends
	p.quit("q")
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Contains(t, string(text), `"1"`)
}
