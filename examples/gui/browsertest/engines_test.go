//go:build linux

package browsertest

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestFirefoxPlays(t *testing.T) { playBriefly(t, firefox) }
func TestWebKitPlays(t *testing.T)  { playBriefly(t, webKit) }

// playBriefly steers a game to its end and copies a diagram, from the server and from the static site.
func playBriefly(t *testing.T, start func(*testing.T) driver) {
	play := func(d driver, url string) {
		d.visit(url + "?size=4x4&apples=0&speed=30ms")
		const arrowUp = "\ue013"
		d.perform("key", object{"type": "keyDown", "value": arrowUp}, object{"type": "keyUp", "value": arrowUp})
		d.await(`/hit a wall/.test($("#overlay").textContent)`)
		d.await(`new Set($("#board").getContext("2d").getImageData(0, 0, $("#board").width, 200).data).size > 20`)

		d.visit(url + "?players=you,easy")
		d.eval(`($("#open-panel").click(), $("#more").open = true)`)
		d.click("#copy-diagram")
		d.await(`$("#turn-note").textContent == "Copied."`)
	}
	t.Run("server", func(t *testing.T) {
		url, _ := stock.serve(t)
		play(start(t), url)
	})
	t.Run("site", func(t *testing.T) {
		url := publish(t, stock.files(t))
		play(start(t), url)
	})
}

type object = map[string]any

// A driver works a browser by the commands of WebDriver. Each has a name in Firefox's
// Marionette protocol, and a path in HTTP.
type driver struct {
	*testing.T
	send func(name, path string, params object) (value json.RawMessage, err error)
}

func (d driver) do(name, path string, params object) string {
	d.Helper()
	value, err := d.send(name, path, params)
	require.NoError(d, err, name)
	return string(value)
}

func (d driver) eval(script string) string {
	d.Helper()
	script = "const $ = (s) => document.querySelector(s); return " + script
	return d.do("ExecuteScript", "execute/sync", object{"script": script, "args": []string{}})
}

func (d driver) await(condition string) {
	d.Helper()
	for deadline := time.Now().Add(patience); d.eval(condition) != "true"; time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.Fatalf("%s is not true of this page: %s", condition, d.eval("document.body.innerText"))
		}
	}
}

func (d driver) visit(url string) {
	d.Helper()
	d.do("Navigate", "url", object{"url": url})
	d.await(`document.body.getAttribute("aria-busy") == "false"`)
}

func (d driver) perform(device string, actions ...object) {
	d.Helper()
	d.do("PerformActions", "actions", object{"actions": []object{{"id": device, "type": device, "actions": actions}}})
}

func (d driver) click(selector string) {
	d.Helper()
	element := fmt.Sprintf("$(%q)", selector)
	d.await(element + ".checkVisibility()")
	d.eval(element + `.scrollIntoView({block: "center"})`)
	d.perform("pointer", object{"type": "pointerMove", "origin": json.RawMessage(d.eval(element)), "x": 0, "y": 0},
		object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
}

// launch starts a program, which the end of the test stops with all its children.
func launch(t *testing.T, env []string, name string, args ...string) *bufio.Reader {
	if _, err := exec.LookPath(name); err != nil {
		t.Skip(err, "; .ci/browser installs it")
	}
	ctx, stop := context.WithTimeout(context.Background(), 5*patience)
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Env = append(os.Environ(), "HOME="+scratch, "XDG_CONFIG_HOME="+scratch, "DBUS_SESSION_BUS_ADDRESS=disabled:")
	cmd.Env = append(cmd.Env, env...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	out, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	t.Cleanup(func() {
		stop()
		cmd.Wait()
	})
	return bufio.NewReader(out)
}

func firefox(t *testing.T) driver {
	// Firefox calls its maker's services as it starts. A proxy that has nothing keeps it on this computer.
	proxy := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(proxy.Close)
	profile, err := os.MkdirTemp(scratch, "firefox")
	require.NoError(t, err)
	prefs := fmt.Appendf(nil, `user_pref("marionette.port", 0);
		user_pref("network.proxy.type", 2);
		user_pref("network.proxy.autoconfig_url", "data:,function FindProxyForURL() { return 'PROXY %s' }");
		user_pref("network.proxy.failover_direct", false);
		user_pref("network.proxy.allow_bypass", false);`, proxy.Listener.Addr())
	require.NoError(t, os.WriteFile(filepath.Join(profile, "user.js"), prefs, 0o666))
	go io.Copy(io.Discard, launch(t, nil, "firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile))

	var port []byte
	require.Eventually(t, func() bool {
		port, _ = os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		return len(port) > 0
	}, 2*patience, 50*time.Millisecond)
	conn, err := net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
	require.NoError(t, err)
	t.Cleanup(func() { conn.Close() })

	// Each message is its length, a colon and JSON.
	in := bufio.NewReader(conn)
	read := func() []byte {
		conn.SetDeadline(time.Now().Add(2 * patience))
		var size int
		_, err := fmt.Fscanf(in, "%d:", &size)
		require.NoError(t, err)
		message := make([]byte, size)
		_, err = io.ReadFull(in, message)
		require.NoError(t, err)
		return message
	}
	read() // its greeting
	d := driver{t, func(name, _ string, params object) (json.RawMessage, error) {
		command, _ := json.Marshal([]any{0, 1, "WebDriver:" + name, params})
		fmt.Fprintf(conn, "%d:%s", len(command), command)
		var failure object
		var result struct{ Value json.RawMessage }
		err := json.Unmarshal(read(), &[]any{nil, nil, &failure, &result})
		if failure != nil {
			err = fmt.Errorf("%v", failure["message"])
		}
		return result.Value, err
	}}
	d.do("NewSession", "", object{})
	return d
}

func webKit(t *testing.T) driver {
	display, err := launch(t, nil, "Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24").ReadString('\n')
	require.NoError(t, err)
	// The driver cannot choose a port itself.
	free, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	free.Close()
	env := []string{"DISPLAY=:" + strings.TrimSpace(display), "WEBKIT_DISABLE_COMPOSITING_MODE=1"}
	go io.Copy(io.Discard, launch(t, env, "WebKitWebDriver", fmt.Sprint("--port=", free.Addr().(*net.TCPAddr).Port)))

	base, client := "http://"+free.Addr().String()+"/", http.Client{Timeout: 2 * patience}
	d := driver{t, func(_, path string, params object) (json.RawMessage, error) {
		body, _ := json.Marshal(params)
		response, err := client.Post(base+path, "application/json", bytes.NewReader(body))
		if err != nil {
			return nil, err
		}
		defer response.Body.Close()
		var result struct{ Value json.RawMessage }
		err = json.NewDecoder(response.Body).Decode(&result)
		if response.StatusCode != http.StatusOK {
			err = fmt.Errorf("%s: %s", response.Status, result.Value)
		}
		return result.Value, err
	}}
	require.Eventually(t, func() bool {
		conn, err := net.Dial("tcp", free.Addr().String())
		return err == nil && conn.Close() == nil
	}, patience, 50*time.Millisecond)
	var session struct{ SessionID string }
	require.NoError(t, json.Unmarshal([]byte(d.do("NewSession", "session", object{"capabilities": object{}})), &session))
	base += "session/" + session.SessionID + "/"
	return d
}
