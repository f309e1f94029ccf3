package console

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
	"unsafe"

	"example.com/snake/internal/app/term"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A pty runs a program in a pseudo-terminal, and keeps the text on its screen.
type pty struct {
	*testing.T
	cmd           *exec.Cmd
	master, slave *os.File

	mu     sync.Mutex
	output []byte
}

// ioctl avoids f.Fd, after which closing f would wait for a read to end.
func (p *pty) ioctl(f *os.File, request uintptr, argument unsafe.Pointer) {
	conn, err := f.SyscallConn()
	require.NoError(p, err)
	var errno syscall.Errno
	require.NoError(p, conn.Control(func(fd uintptr) { _, _, errno = syscall.Syscall(syscall.SYS_IOCTL, fd, request, uintptr(argument)) }))
	require.Zero(p, errno)
}

// signalJob signals the job that has the terminal.
func (p *pty) signalJob(s syscall.Signal) {
	var group int32
	p.ioctl(p.master, syscall.TIOCGPGRP, unsafe.Pointer(&group))
	require.Greater(p, group, int32(1))
	require.NoError(p, syscall.Kill(-int(group), s))
}

func (p *pty) resize(columns, rows uint16) {
	p.ioctl(p.master, syscall.TIOCSWINSZ, unsafe.Pointer(&[4]uint16{rows, columns}))
}

// start runs one of the programs in dir, with no colour.
func start(t *testing.T, dir, program string, args ...string) *pty {
	return launch(t, command(t, dir, program, args...))
}

// shell runs a shell with job control, in which $GAME is the stock game.
func shell(t *testing.T, dir string) *pty {
	bash, err := exec.LookPath("bash")
	if err != nil {
		t.Skip("needs bash, whose kill also wakes a stopped job")
	}
	cmd := command(t, dir, "stock", "--norc", "--noediting", "-i")
	cmd.Path, cmd.Env = bash, append(cmd.Env, "GAME="+cmd.Path, "PS1=ready>", "HISTFILE=")
	p := launch(t, cmd)
	p.see("", "ready>")
	return p
}

func launch(t *testing.T, cmd *exec.Cmd) *pty {
	p := &pty{T: t, cmd: cmd}
	var err error
	p.master, err = os.OpenFile("/dev/ptmx", os.O_RDWR|syscall.O_NOCTTY, 0)
	require.NoError(t, err)
	var number uint32
	p.ioctl(p.master, syscall.TIOCSPTLCK, unsafe.Pointer(&number))
	p.ioctl(p.master, syscall.TIOCGPTN, unsafe.Pointer(&number))
	p.slave, err = os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|syscall.O_NOCTTY, 0)
	require.NoError(t, err)
	p.resize(80, 24)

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
	s, x, y := term.NewScreen(120, 30), 0, 0
	for _, token := range outputToken.FindAllStringSubmatch(p.raw(), -1) {
		switch {
		case token[3] == "H":
			row, _ := strconv.Atoi(token[1])
			column, _ := strconv.Atoi(token[2])
			x, y = column-1, row-1
		case token[3] == "J" || token[1] == "?1049":
			s, x, y = term.NewScreen(120, 30), 0, 0
		case token[0] == "\n":
			x, y = 0, y+1
			if y == len(s) {
				s, y = append(s[1:], term.NewScreen(120, 1)...), y-1
			}
		case token[0] == "\r":
			x = 0
		case token[3] == "":
			x = s.Put(x, y, token[0], term.Style{})
		}
	}
	return s.String()
}

// raw returns all that the program has written.
func (p *pty) raw() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return string(p.output)
}

// see types keys, and waits for the screen to match.
func (p *pty) see(keys, pattern string) {
	p.Helper()
	p.master.WriteString(keys)
	if !assert.Eventually(p, func() bool { return regexp.MustCompile("(?s)" + pattern).MatchString(p.screen()) }, 20*time.Second, 10*time.Millisecond) {
		p.Fatalf("no %q in\n%s", pattern, strings.TrimSpace(p.screen()))
	}
}

func (p *pty) checkRestored() {
	var modes syscall.Termios
	p.ioctl(p.slave, syscall.TCGETS, unsafe.Pointer(&modes))
	const cooked = syscall.ECHO | syscall.ICANON | syscall.ISIG
	assert.EqualValues(p, cooked, modes.Lflag&cooked)
	assert.Eventually(p, func() bool {
		text := p.raw()
		return strings.LastIndex(text, "\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l") > strings.LastIndex(text, "\x1b[?1049h")
	}, 20*time.Second, 10*time.Millisecond)
}

// wait waits for the program to end, and kills one that does not.
func (p *pty) wait() error {
	defer time.AfterFunc(20*time.Second, func() { p.cmd.Process.Kill() }).Stop()
	return p.cmd.Wait()
}

func (p *pty) quit(keys string) {
	p.master.WriteString(keys)
	require.NoError(p, p.wait(), p.screen())
	p.checkRestored()
}
