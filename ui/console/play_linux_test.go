package console

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/term"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// lane makes a folder with a level in which the snake eats twice and hits a wall.
func lane(t *testing.T) string {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "lane.txt"), []byte("apples: 0\nspeed: 20ms\n>*.*.\n.....\n"), 0o666))
	return dir
}

func TestPlayRewindAndBestScore(t *testing.T) {
	t.Parallel()
	dir := lane(t)
	p := start(t, dir, "stock", "-level", "lane.txt", "-record", "replay.json")
	p.see("", "Score 0 +Best 0.*to start")
	p.see("\x1b", "to start")
	p.see("[C", "Score 2 +Best 2.*hit a wall")
	p.see("uU\x7f", "Score 1 .*Paused")
	p.see("P", "hit a wall")
	p.see("jjj ", "Score 0 +Best 2.*to start")
	p.quit("Q")

	p = start(t, dir, "stock", "-level", "lane.txt")
	p.see("", "Best 2")
	p.quit("\x03")

	p = start(t, dir, "stock", "-replay", "replay.json")
	p.see("", "Score 2 .*hit a wall")
	p.see("uuuu", "Score 1 .*Paused")
	p.quit("q")
}

func TestSignalsSaveAndRestore(t *testing.T) {
	t.Parallel()
	for _, signal := range term.QuitSignals {
		dir := lane(t)
		p := start(t, dir, "stock", "-level", "lane.txt", "-mode", "zen", "-save", "save.json")
		p.see("", "to start")
		p.see("d", "Score 2 ")
		require.NoError(t, p.cmd.Process.Signal(signal))
		p.quit("")

		p = start(t, dir, "stock", "-load", "save.json", "-save", "save.json")
		p.see("", "Score 2 +Length 5.*to start")
		p.quit("q")
	}
}

func TestDyingKeepsTheLoadedSave(t *testing.T) {
	t.Parallel()
	dir := lane(t)
	for _, flags := range [][]string{{"-level", "lane.txt"}, {"-load", "save.json"}, {"-load", "save.json"}} {
		p := start(t, dir, "stock", append([]string{"-save", "save.json"}, flags...)...)
		if p.see("", "to start"); flags[0] == "-load" {
			p.see("d", "hit a wall")
		}
		p.quit("q")
	}
}

func TestShrinkingTheWindowPauses(t *testing.T) {
	t.Parallel()
	p := start(t, t.TempDir(), "stock", "-bot", "greedy", "-mode", "zen")
	p.see("", "take over")
	p.resize(30, 10)
	p.see("", "need 40x14")
	p.resize(80, 24)
	p.see("", "Paused")
	p.see("++", "Speed 26.7/s")
	p.see("b", "B bot")
	p.quit("q")
}

func TestDamagedScoresAreReportedAndKept(t *testing.T) {
	t.Parallel()
	dir := lane(t)
	path := filepath.Join(dir, "snake", "scores.json")
	require.NoError(t, errors.Join(os.Mkdir(filepath.Dir(path), 0o777), os.WriteFile(path, []byte("{oops"), 0o666)))
	p := start(t, dir, "stock", "-level", "lane.txt")
	p.see("", "to start")
	p.see("d", "Best 2.*hit a wall")
	p.quit("q")
	p.see("", "damaged")
	text, _ := os.ReadFile(path)
	assert.Equal(t, "{oops", string(text))
}

func TestRefusalsAreOneLine(t *testing.T) {
	t.Parallel()
	for args, want := range map[string]string{
		"": "needs a terminal", "-size 0x0": "-size", "-nope": "-nope", "-save no/file": "cannot write no/file",
		"-load lane.txt": "lane.txt: cannot load", "-replay gone": "gone", "-load x -wrap": "its own set-up",
		"-level lane.txt -record lane.txt": "two flags", "-bot perfect -mode zen": "rules", "-level \x1b[31m": `\x1b`,
		"-players you,nobody": "nobody",
	} {
		cmd := command(t, lane(t), "stock", strings.Fields(args)...)
		out, _ := cmd.CombinedOutput()
		assert.Regexp(t, `^snake: [ -~]*`+regexp.QuoteMeta(want)+`[ -~]*\n$`, string(out))
		status := setup.BadUsage
		if args == "" {
			status = setup.Failed
		}
		assert.Equal(t, status, cmd.ProcessState.ExitCode(), args)
	}
}

func TestAnAppsOwnLevelsModesAndBots(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	p := start(t, dir, "own", "-record", "replay.json")
	p.see("", `Gems 0.*💎.*Quest\?\[2J: First`)
	p.see("d", "Gems 1.*You won!.*Space to play Second")
	p.see("r", "Gems 0.*First.*to start")
	p.see("d", "You won!")
	p.see(" ", "Second.*to start")
	p.see("d", `Shiny\?\[2J!`)
	p.quit("q")

	p = start(t, dir, "own", "-replay", "replay.json")
	p.see("", "Gems 1.*End of the replay")
	p.quit("q")

	p = start(t, dir, "own", "-bot", "onward")
	p.see("", "Gems 1.*Space to play Second")
	p.quit("q")
}

func TestAPanicRestores(t *testing.T) {
	t.Parallel()
	p := start(t, t.TempDir(), "own", "-bot", "broken")
	assert.Error(t, p.wait())
	assert.Equal(t, setup.Failed, p.cmd.ProcessState.ExitCode())
	p.checkRestored()
	assert.Eventually(t, func() bool { return regexp.MustCompile(`(?s)1049l.*the bot broke.*goroutine`).MatchString(p.raw()) }, 20*time.Second, 10*time.Millisecond)
}

func TestTwoPeopleAtOneKeyboard(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	p := start(t, dir, "stock", "-players", "2", "-size", "11x11", "-speed", "30ms", "-seed", "1", "-record", "replay.json")
	p.see("", `Round 1.*Player 1 \(arrows\) +won 0.*100.*Player 2 \(WASD\) +won 0.*A has the arrows. B has WASD.`)
	p.see("\x1b[As", "hit a wall.*next +round")
	p.see("u", "Paused")
	p.see("p", "hit a wall.*next +round")
	p.see(" ", "Round 2.*to start")
	p.quit("q")

	p = start(t, dir, "stock", "-replay", "replay.json")
	p.see("", "hit a wall.*watch +again")
	p.see("0", "Turn 0/.*Paused")
	p.see(".", "Turn 1/")
	p.see("n", `[AB]X.*Turn \d+: Player \d hit a wall`)
	p.see("0t", "Save turn 0 .*a diagram.*a request for A.*a request for B")
	p.see("\r", "Saved as turn-0.txt")
	p.see("\r", "Saved as turn-0.2.txt")
	p.see("\x1b[B\x1b[B\r", "Saved as turn-0-b.json")
	p.see("\x1b", "Turn 0/")
	p.quit("q")

	request, err := os.ReadFile(filepath.Join(dir, "turn-0-b.json"))
	require.NoError(t, err)
	assert.Regexp(t, `"you":\{[^{]*"name":"Player 2"`, string(request))
	p = start(t, dir, "stock", "-load", "turn-0.txt")
	p.see("", "to start")
	p.quit("q")
}

func TestKeysJustBeforeQCount(t *testing.T) {
	t.Parallel()
	dir := lane(t)
	p := start(t, dir, "stock", "-level", "lane.txt", "-save", "save.json")
	p.see("", "to start")
	p.see("d", "hit a wall")
	p.quit("uuuq")

	p = start(t, dir, "stock", "-load", "save.json")
	p.see("", "Score 1 .*to start")
	p.quit("q")
}

func TestACampaignFromItsTitleToItsEnd(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	p := start(t, dir, "campaign")
	p.see("", `Errands.*0 of 2 levels won.*> +1 +Fetch.*2 +Yell +locked`)
	p.see("\x1b[B\r", "is locked")
	p.see("\x1b[A\r", `Level 1 of 2.*Goal 0/1.*Go and get it.*Score 1 to win.*apple.*Space Shout`)
	assert.NotRegexp(t, "Best|Stage|Speed|pause", p.screen())
	p.see("d", "Moves 1 .*undo")
	p.see("s", "Moves 2 ")
	p.see("z", "Moves 1 ")
	p.see("r", "Moves 0 ")
	p.see("dd", "You won!.*Space to play Yell")
	p.quit("q")

	p = start(t, dir, "campaign")
	p.see("", `Fetch +won.*> +2 +Yell`)
	p.see("\r", "Level 2 of 2.*echo: a shout scores")
	p.see(" ", "You have finished Errands")
	p.see(" ", "The end.*won every level")
	p.see(" ", "2 of 2 levels won")
	p.see("x", "Forget every win")
	p.see("n", "2 of 2 levels won.*X reset")
	p.see("x", "Forget every win")
	p.see("y", "0 of 2 levels won.*locked")
	p.quit("q")
}

func TestWhatARulePrintsCanBeRead(t *testing.T) {
	t.Parallel()
	const all = `by fmt.*by stderr.*by log.*by println.*by descriptor`
	p := start(t, t.TempDir(), "talker", "-speed", "turn-based")
	p.see("", "to move")
	p.see("d", "Moves 1 .*Printed:.*"+all+".*O output")
	p.see("o", "Printed so far.*"+all)
	assert.NotContains(t, p.raw(), "\n", "nothing but the game has drawn")
	p.quit("q")
	p.see("", "^"+all)

	p = start(t, t.TempDir(), "talker", "-speed", "turn-based")
	p.see("", "to move")
	p.see("ss", "^"+all+".*last words")
	assert.Error(t, p.wait())
	p.checkRestored()
}
