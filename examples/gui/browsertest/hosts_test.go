package browsertest

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

var (
	scratch string          // for what all the tests share
	browser context.Context // one Chromium, in which each test has a profile of its own
)

func TestMain(m *testing.M) {
	var err error
	scratch, err = os.MkdirTemp("", "browsertest")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(scratch)

	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(cmp.Or(os.Getenv("CHROMIUM"), "chromium")),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 { // Chromium does not start as root otherwise
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	defer stop()
	browser, stop = chromedp.NewContext(ctx)
	defer stop()
	if err := chromedp.Do(browser); err != nil {
		log.Panic(err)
	}
	m.Run()
}

// A program is built, and exported, once for all the tests.
type program struct {
	binary, site func() (string, error)
}

var (
	stock = newProgram("stock", func() (string, error) { return "..", nil })
	eels  = newProgram("eels", outsideModule("eels"))
	vault = newProgram("vault", outsideModule("vault"))
)

func newProgram(name string, source func() (string, error)) (p program) {
	p.binary = sync.OnceValues(func() (string, error) {
		dir, err := source()
		binary := filepath.Join(scratch, name+".exe")
		return binary, errors.Join(err, run(dir, "go", "build", "-o", binary, "."))
	})
	p.site = sync.OnceValues(func() (string, error) {
		binary, err := p.binary()
		site := filepath.Join(scratch, name+"-site")
		return site, errors.Join(err, run(scratch, binary, "-export", site))
	})
	return p
}

// outsideModule makes a module of a folder in testdata, which uses the library as a stranger would.
func outsideModule(name string) func() (string, error) {
	return func() (string, error) {
		dir := filepath.Join(scratch, name)
		library, err := filepath.Abs("../../..")
		mod := fmt.Sprintf("module game\ngo 1.25\nrequire example.com/snake v0.0.0\nreplace example.com/snake => %q\n", library)
		return dir, errors.Join(err, os.CopyFS(dir, os.DirFS("testdata/"+name)), os.WriteFile(filepath.Join(dir, "go.mod"), []byte(mod), 0o666))
	}
}

func run(dir string, command ...string) error {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", cmd, err, out)
	}
	return nil
}

// serve starts the program's own server, and returns its address.
func (p program) serve(t *testing.T, flags ...string) (string, *exec.Cmd) {
	binary, err := p.binary()
	require.NoError(t, err)
	home := t.TempDir()
	server := exec.Command(binary, append(flags, "-open=false")...)
	server.Env = append(os.Environ(), "XDG_CONFIG_HOME="+home, "HOME="+home, "AppData="+home)
	stdout, err := server.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, server.Start())
	t.Cleanup(func() {
		server.Process.Kill()
		server.Wait()
	})
	line, err := bufio.NewReader(stdout).ReadString('\n')
	require.NoError(t, err)
	return regexp.MustCompile(`http://\S+`).FindString(line), server
}

// proxyTo returns a handler that passes requests on to a server.
func proxyTo(t *testing.T, address string) http.Handler {
	server, err := url.Parse(address)
	require.NoError(t, err)
	return httputil.NewSingleHostReverseProxy(server)
}

// files returns a plain file server of the program's export.
func (p program) files(t *testing.T) http.Handler {
	site, err := p.site()
	require.NoError(t, err)
	return http.FileServer(http.Dir(site))
}

// publish serves files under a sub-path, and returns its address.
func publish(t *testing.T, files http.Handler) string {
	host := httptest.NewServer(http.StripPrefix("/games/snake", files))
	t.Cleanup(host.Close)
	return host.URL + "/games/snake/"
}

// onBoth runs a test against the program's server, and against its static site.
func (p program) onBoth(t *testing.T, query string, test func(*page)) {
	t.Run("server", func(t *testing.T) {
		url, _ := p.serve(t)
		test(open(t, url, query))
	})
	t.Run("site", func(t *testing.T) { test(open(t, publish(t, p.files(t)), query)) })
}

// onServer is for a test of the page alone, which is the same on a static site.
func (p program) onServer(t *testing.T, query string, test func(*page)) {
	url, _ := p.serve(t)
	test(open(t, url, query))
}
