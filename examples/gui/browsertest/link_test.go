package browsertest

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheLinkHoldsTheLevelOnScreen(t *testing.T) {
	stock.onBoth(t, "", func(p *page) {
		p.playRing()
		p.await("location.hash", "file=")
		ringLink := p.eval("location.hash")
		p.playColumn()
		p.await(`location.hash == "`+ringLink+`"`, "false")
		p.click("#back")
		p.await("location.hash", "^"+ringLink+"$")

		p.upload(p.save("#save-replay"))
		p.await(`$("#share").disabled`, "true")
	})
}

func TestALinkWithOnlyASeedKeepsTheFirstSetUp(t *testing.T) {
	url, _ := stock.serve(t, "-level", "pillars", "-growth", "3", "-bot", "greedy")
	p := open(t, url, "?seed=9")
	p.await("location.search", `^\?level=pillars&growth=3&bot=greedy&seed=9$`)
}

func TestAnOpenedLevelOutlivesItsFileAndItsServer(t *testing.T) {
	address, server := stock.serve(t)
	p := open(t, address, "")
	file := filepath.Join(t.TempDir(), "ring.txt")
	require.NoError(t, os.WriteFile(file, []byte(ring), 0o666))
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{file}))
	p.await("location.hash", "file=")
	require.NoError(t, os.WriteFile(file, []byte(column), 0o666))

	require.NoError(t, server.Process.Kill())
	p.see("#overlay", "server has gone away")
	stock.serve(t, "-addr", p.eval("location.host"))
	p.see("#overlay", "Ready")
	p.settle()
	p.await(`[$("[name=size]").placeholder, $("#level-tiles :checked ~ span").textContent]`, "^6x3,Ring")
	p.choose("level", "rooms")
	p.await("location.search", "level=rooms")
	assert.Empty(t, p.eval("location.hash"))
}
