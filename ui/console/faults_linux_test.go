package console

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"example.com/snake/internal/app/setup"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func contents(t *testing.T, dir, name string) string {
	data, err := os.ReadFile(filepath.Join(dir, name))
	require.NoError(t, err)
	return string(data)
}

func TestAnOutputReplacesNoFileOfAnotherKind(t *testing.T) {
	t.Parallel()
	dir := lane(t)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "list.txt"), []byte("milk\neggs\n"), 0o666))
	for range 2 { // the second time, each replaces its own kind
		p := start(t, dir, "stock", "-save", "save.json", "-record", "replay.json")
		p.see("", "to start")
		p.quit("q")
	}
	for _, c := range []struct{ flag, name, want string }{
		{"-save", "replay.json", "it is a replay"}, {"-record", "save.json", "it is a saved game"},
		{"-save", "list.txt", "milk"}, {"-record", "lane.txt", "apples: 0"},
	} {
		before := contents(t, dir, c.name)
		cmd := command(t, dir, "stock", c.flag, c.name)
		out, _ := cmd.CombinedOutput()
		assert.Contains(t, string(out), c.want)
		assert.Equal(t, setup.BadUsage, cmd.ProcessState.ExitCode(), c)
		assert.Equal(t, before, contents(t, dir, c.name))
	}
}

func TestAFaultyRuleIsReportedAndLosesNoFile(t *testing.T) {
	t.Parallel()
	for mode, want := range map[string]string{
		"hang": "a rule did not return", "exit": "a rule called runtime.Goexit", "zero": "a rule returned the zero Game",
	} {
		dir := t.TempDir()
		p := start(t, dir, "faulty", "-mode", mode, "-speed", "turn-based", "-save", "save.json")
		p.see("", "to move")
		p.quit("q")

		// It goes on from the file that it saves to, as a player does from day to day.
		p = start(t, dir, "faulty", "-load", "save.json", "-save", "save.json", "-record", "replay.json")
		p.see("", "to move")
		p.see("dd", "Moves 2 ")
		p.master.WriteString("s")
		if mode == "hang" {
			require.Eventually(t, func() bool {
				_, err := os.Stat(filepath.Join(dir, "hanging"))
				return err == nil
			}, 20*time.Second, 10*time.Millisecond)
			p.master.WriteString("q")
			require.NoError(t, p.cmd.Process.Signal(syscall.SIGTERM)) // impatience does no harm
		}
		assert.EqualError(t, p.wait(), "exit status 1")
		p.see("", want)
		p.checkRestored()
		assert.Regexp(t, `"steps": ?2\b`, contents(t, dir, "save.json"), mode)

		p = start(t, dir, "faulty", "-replay", "replay.json")
		p.see("", "Move 2/2")
		p.quit("q")
	}
}

func TestAServersBadAnswerIsShown(t *testing.T) {
	t.Parallel()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"move": "north"}`)
	}))
	defer server.Close()
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "turn.txt"), []byte("> A . . . .\n. . . . > B\n"), 0o666))
	p := start(t, dir, "stock", "-load", "turn.txt", "-players", "you,mine="+server.URL)
	p.see("", "to start")
	p.see("d", `Turn 0: Mine bot gave no move.*"north".*Mine bot hit a wall after it gave no move`)
	p.quit("q")
}

func TestKeysDoNothingWhileTheBoardIsOutOfSight(t *testing.T) {
	t.Parallel()
	p := start(t, t.TempDir(), "stock", "-speed", "turn-based", "-save", "save.json")
	p.see("", "to move")
	p.resize(30, 10)
	p.see("", "need 40x")
	p.quit("dq")
	assert.NotRegexp(t, `"steps": ?1\b`, contents(t, p.cmd.Dir, "save.json"))
}
