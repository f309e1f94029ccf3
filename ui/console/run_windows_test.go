package console

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
	"unsafe"

	"example.com/snake"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var writeConsoleInput = syscall.NewLazyDLL("kernel32.dll").NewProc("WriteConsoleInputW")

// typeKeys presses and lets go of a key for each character.
func typeKeys(text string) {
	type record struct {
		kind                                uint16
		down                                int32
		repeats, virtualKey, scanCode, char uint16
		modifiers                           uint32
	}
	var records []record
	for _, char := range text {
		r := record{kind: 1, down: 1, repeats: 1, char: uint16(char)}
		if char == '\r' {
			r.virtualKey = '\r'
		}
		records = append(records, r, record{kind: 1, repeats: 1, char: r.char})
	}
	var written uint32
	writeConsoleInput.Call(os.Stdin.Fd(), uintptr(unsafe.Pointer(&records[0])), uintptr(len(records)), uintptr(unsafe.Pointer(&written)))
}

func inputMode() (mode uint32) {
	syscall.GetConsoleMode(syscall.Handle(os.Stdin.Fd()), &mode)
	return mode
}

var readConsoleOutput = syscall.NewLazyDLL("kernel32.dll").NewProc("ReadConsoleOutputCharacterW")

// consoleText returns all that is in the console's buffer.
func consoleText() string {
	text := make([]uint16, 1<<20)
	var count uint32
	readConsoleOutput.Call(os.Stdout.Fd(), uintptr(unsafe.Pointer(&text[0])), uintptr(len(text)), 0, uintptr(unsafe.Pointer(&count)))
	return syscall.UTF16ToString(text[:count])
}

// This program plays twice in its own console, and reports on standard error.
func init() {
	programs["windows host"] = func() {
		os.Stdin, _ = os.OpenFile("CONIN$", os.O_RDWR, 0)
		os.Stdout, _ = os.OpenFile("CONOUT$", os.O_RDWR, 0)
		before := inputMode()
		for _, keys := range [][2]string{{"w", "q"}, {"ц", "й"}} {
			steer, quit := sync.OnceFunc(func() { typeKeys(keys[0]) }), sync.OnceFunc(func() {
				fmt.Print("heading up", strings.Repeat("\n", mostPrinted+1)) // too far up for the panel
				typeKeys(keys[1])
			})
			app := ui.App{Status: func(g snake.Game) string {
				if g.Heading() == snake.Up {
					quit()
				} else if inputMode() != before {
					steer()
				}
				return ""
			}}
			err := Run(context.Background(), app, []string{"-size", "8x8"})
			fmt.Fprintln(os.Stderr, err, leftovers(), inputMode() == before, strings.Contains(consoleText(), "heading up"))
			typeKeys("mine\r")
			line, err := bufio.NewReader(os.Stdin).ReadString('\n')
			fmt.Fprintf(os.Stderr, "%q %v\n", line, err)
		}
	}
}

func TestRunTwiceGivesEverythingBack(t *testing.T) {
	const createNoWindow = 0x08000000 // a console of its own, unseen
	cmd := command(t, t.TempDir(), "windows host")
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: createNoWindow}
	var report strings.Builder
	cmd.Stderr = &report
	require.NoError(t, cmd.Start())
	defer time.AfterFunc(time.Minute, func() { cmd.Process.Kill() }).Stop()
	assert.NoError(t, cmd.Wait())
	assert.Equal(t, strings.Repeat("<nil> [] true true\n\"mine\\r\\n\" <nil>\n", 2), report.String())
}
