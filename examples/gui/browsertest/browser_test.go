package browsertest

import (
	"bufio"
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A page is the GUI's server, and a browser that has it open.
type page struct {
	*testing.T
	ctx    context.Context
	server *exec.Cmd

	mu      sync.Mutex
	console []string
}

func open(t *testing.T, flags ...string) *page {
	dir := t.TempDir()
	build := exec.Command("go", "build", "-o", filepath.Join(dir, "gui"), ".")
	build.Dir = ".."
	out, err := build.CombinedOutput()
	require.NoError(t, err, string(out))

	p := &page{T: t, server: exec.Command(filepath.Join(dir, "gui"), append(flags, "-open=false")...)}
	p.server.Env = append(os.Environ(), "XDG_CONFIG_HOME="+dir, "HOME="+dir, "AppData="+dir)
	stdout, err := p.server.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, p.server.Start())
	t.Cleanup(func() { p.server.Process.Kill() })
	line, err := bufio.NewReader(stdout).ReadString('\n')
	require.NoError(t, err)

	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(cmp.Or(os.Getenv("CHROMIUM"), "chromium")),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.WindowSize(1200, 800))
	if os.Geteuid() == 0 { // Chromium does not start as root otherwise
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stop := context.WithTimeout(context.Background(), 3*time.Minute)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(stop)
	p.ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	p.do()

	messages := chromedp.Console(p.ctx)
	go func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			p.mu.Lock()
			p.console = append(p.console, message.Text)
			p.mu.Unlock()
		}
	}()
	p.do(chromedp.Navigate(regexp.MustCompile(`http://\S+`).FindString(line)))
	p.see("#overlay", "Ready")
	return p
}

func (p *page) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	require.NoError(p, chromedp.Do(p.ctx, steps...))
}

func (p *page) eval(script string) string {
	p.Helper()
	text, err := chromedp.Run(p.ctx, chromedp.Evaluate[string](
		"(async () => { const $ = (s) => document.querySelector(s); return String(await ("+script+")) })()", chromedp.EvalAwaitPromise))
	require.NoError(p, err)
	return text
}

// await waits until the value of a script matches a pattern.
func (p *page) await(script, pattern string) {
	p.Helper()
	for deadline := time.Now().Add(20 * time.Second); ; time.Sleep(10 * time.Millisecond) {
		value := p.eval(script)
		if regexp.MustCompile(pattern).MatchString(value) {
			return
		}
		require.True(p, time.Now().Before(deadline), "%s is %q, want %q", script, value, pattern)
	}
}

func (p *page) see(selector, pattern string) {
	p.Helper()
	p.await(`$("`+selector+`").textContent`, pattern)
}

func (p *page) upload(text string) {
	path := filepath.Join(p.TempDir(), "upload")
	require.NoError(p, os.WriteFile(path, []byte(text), 0o666))
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{path}))
}

// checkConsole allows only the browser's own notes of refused requests.
func (p *page) checkConsole(refusals int) {
	assert.EventuallyWithT(p, func(t *assert.CollectT) {
		p.mu.Lock()
		defer p.mu.Unlock()
		assert.Len(t, p.console, refusals)
		assert.Equal(t, refusals, strings.Count(strings.Join(p.console, "\n"), "status of 400"), p.console)
	}, 5*time.Second, 10*time.Millisecond)
}
