package browsertest

import (
	"bufio"
	"os/exec"
	"regexp"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

func TestTheCanvasExample(t *testing.T) {
	binary, err := newProgram("canvas", func() (string, error) { return "../../canvas", nil }).binary()
	require.NoError(t, err)
	server := exec.Command(binary)
	stdout, err := server.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, server.Start())
	defer server.Wait()
	defer server.Process.Kill()
	line, err := bufio.NewReader(stdout).ReadString('\n')
	require.NoError(t, err)

	const head = "^123,224,160$"
	p := blank(t, "")
	p.do(chromedp.Navigate(regexp.MustCompile(`http://\S+`).FindString(line)))
	p.see("#status", "to start")
	p.pixel(24, 12, 8, 0, head)

	p.key("KeyW", "w")
	p.see("#status", "Game over")
	p.pixel(24, 12, 0, 0, head)
	p.key("KeyR", "r")
	p.see("#status", "Score 0.*to start")
	p.pixel(24, 12, 8, 0, head)

	require.NoError(t, server.Process.Kill())
	p.see("#status", "The game has stopped")
}
