package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
	"unsafe"

	"example.com/snake"
	"example.com/snake/internal/setup"
	"example.com/snake/internal/term"
	"example.com/snake/play"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var binary string

func TestMain(m *testing.M) {
	if os.Getenv("CONSOLE_TEST_PANIC") != "" {
		panicInPlay()
	}
	dir, err := os.MkdirTemp("", "console")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	binary = filepath.Join(dir, "console")
	if out, err := exec.Command("go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		panic(string(out))
	}
	m.Run()
}

func panicInPlay() {
	m, _ := newMatch(nil)
	tty, _ := term.Open()
	m.session.SetPilot(func(snake.Game) snake.Direction { panic("the pilot broke") })
	m.session.Do(play.Resume)
	run(m, tty)
}

// A pty runs a program in a pseudo-terminal, and keeps the text on its screen.
type pty struct {
	*testing.T
	cmd           *exec.Cmd
	master, slave *os.File

	mu     sync.Mutex
	output []byte
}

func (p *pty) ioctl(f *os.File, request uintptr, argument unsafe.Pointer) {
	_, _, errno := syscall.Syscall(syscall.SYS_IOCTL, f.Fd(), request, uintptr(argument))
	require.Zero(p, errno)
}

func (p *pty) resize(columns, rows uint16) {
	p.ioctl(p.master, syscall.TIOCSWINSZ, unsafe.Pointer(&[4]uint16{rows, columns}))
}

// start runs a command in dir, which is also its configuration folder.
func start(t *testing.T, dir string, command ...string) *pty {
	p := &pty{T: t, cmd: exec.Command(command[0], command[1:]...)}
	var err error
	p.master, err = os.OpenFile("/dev/ptmx", os.O_RDWR|syscall.O_NOCTTY, 0)
	require.NoError(t, err)
	var number uint32
	p.ioctl(p.master, syscall.TIOCSPTLCK, unsafe.Pointer(&number))
	p.ioctl(p.master, syscall.TIOCGPTN, unsafe.Pointer(&number))
	p.slave, err = os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|syscall.O_NOCTTY, 0)
	require.NoError(t, err)
	p.resize(80, 24)

	p.cmd.Dir, p.cmd.Env = dir, append(os.Environ(), "XDG_CONFIG_HOME="+dir, "NO_COLOR=1", "ENV=")
	p.cmd.Stdin, p.cmd.Stdout, p.cmd.Stderr = p.slave, p.slave, p.slave
	p.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	require.NoError(t, p.cmd.Start())
	go func() {
		buffer := make([]byte, 4096)
		for n, err := 0, error(nil); err == nil; {
			n, err = p.master.Read(buffer)
			p.mu.Lock()
			p.output = append(p.output, buffer[:n]...)
			p.mu.Unlock()
		}
	}()
	t.Cleanup(func() {
		p.cmd.Process.Kill()
		p.slave.Close()
		p.master.Close()
	})
	return p
}

var outputToken = regexp.MustCompile(`\x1b\[([?0-9]*);?([0-9;]*)([A-Za-z])|(?s:.)`)

// screen plays the output on a terminal that knows only what the game uses.
func (p *pty) screen() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	s, x, y := newScreen(200, 60), 0, 0
	for _, token := range outputToken.FindAllStringSubmatch(string(p.output), -1) {
		switch {
		case token[3] == "H":
			row, _ := strconv.Atoi(token[1])
			column, _ := strconv.Atoi(token[2])
			x, y = column-1, row-1
		case token[3] == "J" || token[1] == "?1049":
			s, x, y = newScreen(200, 60), 0, 0
		case token[0] == "\n":
			x, y = 0, y+1
		case token[3] == "":
			x = s.put(x, y, token[0], style{})
		}
	}
	return s.String()
}

// see types keys, and waits for the screen to match.
func (p *pty) see(keys, pattern string) {
	p.Helper()
	p.master.WriteString(keys)
	if !assert.Eventually(p, func() bool { return regexp.MustCompile("(?s)" + pattern).MatchString(p.screen()) }, 20*time.Second, 5*time.Millisecond) {
		p.Fatalf("no %q in\n%s", pattern, strings.TrimSpace(p.screen()))
	}
}

func (p *pty) checkRestored() {
	var modes syscall.Termios
	p.ioctl(p.slave, syscall.TCGETS, unsafe.Pointer(&modes))
	const cooked = syscall.ECHO | syscall.ICANON | syscall.ISIG
	assert.EqualValues(p, cooked, modes.Lflag&cooked)
	assert.Eventually(p, func() bool {
		p.mu.Lock()
		defer p.mu.Unlock()
		text := string(p.output)
		return strings.LastIndex(text, "\x1b[?25h\x1b[?1049l") > strings.LastIndex(text, "\x1b[?1049h")
	}, 20*time.Second, 5*time.Millisecond)
}

func (p *pty) quit(keys string) {
	p.master.WriteString(keys)
	require.NoError(p, p.cmd.Wait())
	p.checkRestored()
}

// lane makes a folder with a level in which the snake eats twice and hits a wall.
func lane(t *testing.T) string {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "lane.txt"), []byte("apples: 0\nspeed: 20ms\n>*.*.\n.....\n"), 0o666))
	return dir
}

func TestPlayRewindAndBestScore(t *testing.T) {
	dir := lane(t)
	p := start(t, dir, binary, "-level", "lane.txt", "-record", "replay.json")
	p.see("", "Score 0 +Best 0.*to start")
	p.see("\x1b", "to start")
	p.see("[C", "Score 2 +Best 2.*hit a wall")
	p.see("uU\x7f", "Score 1 .*Paused")
	p.see("P", "hit a wall")
	p.see("jjj ", "Score 0 +Best 2.*to start")
	p.quit("Q")

	p = start(t, dir, binary, "-level", "lane.txt")
	p.see("", "Best 2")
	p.quit("\x03")

	p = start(t, dir, binary, "-replay", "replay.json")
	p.see("", "Score 2 .*hit a wall")
	p.see("uuuu", "Score 1 .*Paused")
	p.quit("q")
}

func TestSignalsSaveAndRestore(t *testing.T) {
	for _, signal := range term.QuitSignals {
		dir := lane(t)
		p := start(t, dir, binary, "-level", "lane.txt", "-mode", "zen", "-save", "save.json")
		p.see("", "to start")
		p.see("d", "Score 2 ")
		require.NoError(t, p.cmd.Process.Signal(signal))
		p.quit("")

		p = start(t, dir, binary, "-load", "save.json", "-save", "save.json")
		p.see("", "Score 2 +Length 5.*to start")
		p.quit("q")
	}
}

func TestDyingKeepsTheLoadedSave(t *testing.T) {
	dir := lane(t)
	for _, flags := range [][]string{{"-level", "lane.txt"}, {"-load", "save.json"}, {"-load", "save.json"}} {
		p := start(t, dir, append([]string{binary, "-save", "save.json"}, flags...)...)
		if p.see("", "to start"); flags[0] == "-load" {
			p.see("d", "hit a wall")
		}
		p.quit("q")
	}
}

func TestAPanicRestores(t *testing.T) {
	t.Setenv("CONSOLE_TEST_PANIC", "1")
	self, _ := os.Executable()
	p := start(t, t.TempDir(), self)
	assert.Error(t, p.cmd.Wait())
	p.checkRestored()
	p.see("", "the pilot broke")
}

func TestShrinkingTheWindowPauses(t *testing.T) {
	p := start(t, t.TempDir(), binary, "-bot", "greedy", "-mode", "zen")
	p.see("", "take over")
	p.resize(30, 10)
	p.see("", "need 40x14")
	p.resize(80, 24)
	p.see("", "Paused")
	p.see("++", "Speed 26.7/s")
	p.see("b", "B bot")
	p.quit("q")
}

func TestCtrlZAndFg(t *testing.T) {
	p := start(t, t.TempDir(), "sh", "-i")
	p.see(binary+" -wrap -growth 0\n", "to start")
	p.see("d", "██:>")
	p.see("\x1a", "Stopped")
	p.checkRestored()
	p.see("fg\n", "Score.*Paused")
	p.master.WriteString("q")
	assert.Eventually(t, func() bool { return !strings.Contains(p.screen(), "Score") }, 20*time.Second, 5*time.Millisecond)
	p.quit("exit\n")
}

func TestDamagedScoresAreReportedAndKept(t *testing.T) {
	dir := lane(t)
	path := filepath.Join(dir, "snake", "scores.json")
	require.NoError(t, errors.Join(os.Mkdir(filepath.Dir(path), 0o777), os.WriteFile(path, []byte("{oops"), 0o666)))
	p := start(t, dir, binary, "-level", "lane.txt")
	p.see("", "to start")
	p.see("d", "Best 2.*hit a wall")
	p.quit("q")
	p.see("", "damaged")
	text, _ := os.ReadFile(path)
	assert.Equal(t, "{oops", string(text))
}

func TestRefusalsAreOneLine(t *testing.T) {
	for args, want := range map[string]string{
		"": "needs a terminal", "-size 0x0": "-size", "-nope": "-nope", "-save no/file": "cannot write no/file",
		"-load lane.txt": "lane.txt: cannot load", "-replay gone": "gone", "-load x -wrap": "its own set-up",
		"-level lane.txt -record lane.txt": "two flags", "-bot perfect -mode zen": "rules", "-level \x1b[31m": `\x1b`,
	} {
		cmd := exec.Command(binary, strings.Fields(args)...)
		cmd.Dir = lane(t)
		out, _ := cmd.CombinedOutput()
		assert.Regexp(t, `^snake: [ -~]*`+regexp.QuoteMeta(want)+`[ -~]*\n$`, string(out))
		status := setup.BadUsage
		if args == "" {
			status = setup.Failed
		}
		assert.Equal(t, status, cmd.ProcessState.ExitCode(), args)
	}
}
