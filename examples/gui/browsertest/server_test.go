//go:build unix

package browsertest

import (
	"os"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestThePageFindsAServerThatComesBack(t *testing.T) {
	address, server := stock.serve(t)
	p := open(t, address, "?growth=4")
	p.playRing()
	require.NoError(t, server.Process.Signal(os.Interrupt))
	require.NoError(t, server.Wait())
	p.see("#overlay", "server has gone away")

	stock.serve(t, "-addr", p.eval("location.host"))
	p.see("#overlay", "Ready")
	p.settle()
	p.field("growth", "4")
	p.await(`$("[name=size]").placeholder`, "6x3")
}

func TestAServerThatHangsKeepsTheGame(t *testing.T) {
	address, server := stock.serve(t)
	p := open(t, address, "")
	p.playRing()
	require.NoError(t, server.Process.Signal(syscall.SIGSTOP))
	p.see("#overlay", "stopped answering")
	require.NoError(t, server.Process.Signal(syscall.SIGCONT))
	p.see("#overlay", "Paused")
	p.see("#score", "1")
}
