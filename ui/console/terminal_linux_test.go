package console

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// slow is a game in which a turn shows at once, as the end of "to start", and
// nothing else happens.
const slow = "$GAME -speed 1m"

func TestPastesNeitherSteerNorLeak(t *testing.T) {
	t.Parallel()
	for name, paste := range map[string]string{
		"brackets":           "\x1b[200~wq\x03\x1b[A\ntouch leak\n\x1b[201~",
		"one key, bracketed": "\x1b[200~q\x1b[201~",
		"no brackets":        "a quick\ntouch leak\n",
		"q first":            "q\ntouch leak\n",
		"long":               strings.Repeat("was q\ntouch leak\n", 2000),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			p := shell(t, dir)
			p.see(slow+"\n", "to start")
			assert.Contains(t, p.raw(), "\x1b[?2004h")
			p.master.WriteString(paste)
			time.Sleep(300 * time.Millisecond)
			p.see("", "to start")
			p.see("\x03", "^ready>")
			p.checkRestored()
			p.quit("exit\n")
			assert.NoFileExists(t, filepath.Join(dir, "leak"))
		})
	}
}

func TestInputThatFollowsCtrlCDoesNotLeak(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	p := shell(t, dir)
	p.see(slow+"\n", "to start")
	p.see("\x03"+strings.Repeat("\ntouch leak\n", 500), "^ready>")
	p.quit("exit\n")
	assert.NoFileExists(t, filepath.Join(dir, "leak"))
}

func TestCtrlZAndFg(t *testing.T) {
	t.Parallel()
	p := shell(t, t.TempDir())
	p.see("$GAME -wrap -growth 0\n", "to start")
	p.see("w", `/\\`)
	p.see("\x1a", "Stopped")
	p.checkRestored()
	p.see("fg\n", "Score.*Paused")

	p.see("\x1a", "Stopped")
	p.see("bg; sleep 0.2; jobs\n", "Running")
	p.checkRestored()
	p.see("fg\n", "Score.*Paused")
	p.see("q", "^ready>")
	p.quit("exit\n")
}

func TestKillEndsAJobThatDoesNotHaveTheTerminal(t *testing.T) {
	t.Parallel()
	for name, leave := range map[string]func(*pty){
		"Ctrl-Z":  func(p *pty) { p.see("\x1a", "Stopped") },
		"bg":      func(p *pty) { p.see("\x1a", "Stopped"); p.see("bg; sleep 0.2; jobs\n", "Running") },
		"SIGTSTP": func(p *pty) { p.signalJob(syscall.SIGTSTP); p.see("", "Stopped") },
		"SIGSTOP": func(p *pty) { p.signalJob(syscall.SIGSTOP); p.see("", "Stopped") },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			p := shell(t, dir)
			p.see(slow+" -save save.json\n", "to start")
			leave(p)
			p.master.WriteString("kill %1; while [ -n \"$(jobs)\" ]; do jobs >/dev/null; sleep 0.05; done; echo all' 'gone\n")
			p.see("", "all gone")
			assert.FileExists(t, filepath.Join(dir, "save.json"))
			p.quit("exit\n")
		})
	}
}

func TestCtrlZWithNoShell(t *testing.T) {
	t.Parallel()
	p := start(t, t.TempDir(), "stock")
	p.see("", "to start")
	p.see("\x1a", "Press Enter")
	p.checkRestored()
	p.see("\n", "to start")
	p.quit("q")
}

func TestAHangUpSaves(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	p := start(t, dir, "stock", "-save", "save.json")
	p.see("", "to start")
	p.master.Close()
	p.wait()
	assert.FileExists(t, filepath.Join(dir, "save.json"))
}

func TestOddKeysAndARussianLayout(t *testing.T) {
	t.Parallel()
	p := start(t, lane(t), "stock", "-level", "lane.txt")
	p.see("", "to start")
	p.see("\x1b[3$в", "hit a wall")
	p.see("Г", "Paused")
	p.quit("й")
}

func TestLesserTerminals(t *testing.T) {
	t.Parallel()
	for variable, never := range map[string]string{
		"TERM=dumb":  `[^ -~\r\n]`,
		"TERM=vt100": `[^\x00-\x7f]|[\[;][34]\d[;m]`,
		"TERM=linux": `[34]8;5`,
		"LC_ALL=C":   `[^\x00-\x7f]`,
	} {
		cmd := command(t, lane(t), "stock", "-level", "lane.txt")
		cmd.Env = append(cmd.Env, "NO_COLOR=", variable)
		p := launch(t, cmd)
		p.see("", "to start")
		p.see("d", "Score 2.*XX.*hit a wall")
		p.master.WriteString("q")
		require.NoError(t, p.wait())
		assert.NotRegexp(t, never, p.raw(), variable)
	}
}

func TestRunTwiceGivesEverythingBack(t *testing.T) {
	t.Parallel()
	p := start(t, t.TempDir(), "host", "-players", "you,easy")
	p.see("", "to start")
	p.see("q", `Run returned <nil> and left \[\]`)
	p.checkRestored()
	p.see("one\n", "to start")
	assert.Contains(t, p.raw(), `read "one\n" <nil>`)

	require.NoError(t, p.cmd.Process.Signal(syscall.SIGTERM))
	p.see("", `Run returned .*signal: terminated and left \[\]`)
	p.checkRestored()
	p.see("two\n", `read "two\\n" <nil>`)

	status, err := os.ReadFile("/proc/" + strconv.Itoa(p.cmd.Process.Pid) + "/status")
	require.NoError(t, err)
	_, after, _ := strings.Cut(string(status), "SigCgt:")
	caught, err := strconv.ParseUint(strings.Fields(after)[0], 16, 64)
	require.NoError(t, err)
	assert.Zero(t, caught&(1<<(syscall.SIGTSTP-1)), "Ctrl-Z must still stop the program")

	require.NoError(t, p.cmd.Process.Signal(syscall.SIGTERM))
	assert.EqualError(t, p.wait(), "signal: terminated")
}

func TestRunEndsWithItsContext(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	p := start(t, dir, "impatient", "-bot", "greedy", "-save", "save.json")
	p.see("", `Run returned true and left \[\]`)
	p.quit("")
	assert.FileExists(t, filepath.Join(dir, "save.json"))
}

func TestABotThatNeverReturnsCannotKeepTheTerminal(t *testing.T) {
	t.Parallel()
	p := start(t, t.TempDir(), "own", "-bot", "stuck")
	p.see("", "stuck")
	p.see("pu\x03", "the bot did not return")
	p.checkRestored()
	assert.EqualError(t, p.wait(), "exit status 1")
}
