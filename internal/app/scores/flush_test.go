package scores

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAWinHeldBackByABusyLockIsFlushed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "progress.json")
	unlock, err := lock(path + ".lock")
	require.NoError(t, err)
	p := ProgressIn(File(path))
	_, problem := p.Add("Quest", "01")
	require.ErrorIs(t, problem, errBusy)

	time.AfterFunc(2*lockWait, func() { unlock() }) // the first attempts find it busy still
	require.NoError(t, p.Flush())
	won, _ := ProgressIn(File(path)).Sync("Quest")
	assert.Equal(t, []string{"01"}, won)
}
