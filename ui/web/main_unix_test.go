//go:build unix

package web

import (
	"bufio"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"
	"time"

	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// TestMain lets the tests run this binary as the stock program.
func TestMain(m *testing.M) {
	if os.Getenv("SNAKE_TEST_MAIN") != "" {
		Main(ui.App{})
		return
	}
	m.Run()
}

// startProgram returns the running program, a tab of it, and the path of its scores.
func startProgram(t *testing.T) (*exec.Cmd, *client, string) {
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	config, err := os.UserConfigDir()
	require.NoError(t, err)

	// A child ignores what its parent ignores, but not what its parent catches.
	caught := make(chan os.Signal, 1)
	signal.Notify(caught, syscall.SIGHUP)
	defer signal.Stop(caught)
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-open=false")
	cmd.Env = append(os.Environ(), "SNAKE_TEST_MAIN=1")
	out, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	line, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(t, err)
	return cmd, connect(t, regexp.MustCompile(`http://[^/]+`).FindString(line)), filepath.Join(config, "snake", "scores.json")
}

func assertOnePointIsKept(t *testing.T, path string) {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Contains(t, string(text), `"score": 1,`)
}

func TestEverySignalRecordsTheRunningScore(t *testing.T) {
	for _, sig := range []os.Signal{syscall.SIGHUP, syscall.SIGTERM, syscall.SIGINT} {
		cmd, c, path := startProgram(t)
		c.playRing()
		require.NoError(t, cmd.Process.Signal(sig))
		assert.NoError(t, cmd.Wait(), sig)
		assertOnePointIsKept(t, path)
	}
}

func TestAScoreHeldBackByABusyLockIsWrittenAtShutdown(t *testing.T) {
	cmd, c, path := startProgram(t)
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o777))
	lock, err := os.Create(path + ".lock")
	require.NoError(t, err)
	require.NoError(t, syscall.Flock(int(lock.Fd()), syscall.LOCK_EX))

	c.playRing()
	c.post("command", "restart")
	c.until(func(m seen) bool { return m.Frame.Notice != "" })
	require.NoError(t, cmd.Process.Signal(syscall.SIGTERM))
	time.Sleep(100 * time.Millisecond) // the lock is still busy as the shutdown begins
	require.NoError(t, lock.Close())
	assert.NoError(t, cmd.Wait())
	assertOnePointIsKept(t, path)
}
