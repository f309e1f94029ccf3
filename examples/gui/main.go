// Gui is Snake in a browser.
//
// Go runs the game through package play, and streams its frames to a page that
// only draws them and posts commands. Run it with -h for the flags.
package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"example.com/snake/internal/scores"
	"example.com/snake/internal/setup"
)

func main() {
	flags := setup.NewFlags("gui", setup.Stock())
	addr := flags.String("addr", "127.0.0.1:0", "the `host:port` to listen on; port 0 picks a free one")
	open := flags.Bool("open", true, "open the game in the default browser")
	setup.ExitOn(flags.Read(os.Args[1:], os.Stdout), setup.BadUsage)
	host, _, err := net.SplitHostPort(*addr)
	if err != nil {
		setup.ExitOn(fmt.Errorf("-addr %q: want a host and a port, like 127.0.0.1:8080", *addr), setup.BadUsage)
	}
	s, err := newServer(flags, scores.Open(), host)
	setup.ExitOn(err, setup.BadUsage)

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	listener, err := net.Listen("tcp", *addr)
	setup.ExitOn(err, setup.Failed)
	url := urlOf(listener.Addr().(*net.TCPAddr))
	fmt.Println("Snake is at", url, "(Ctrl-C stops it)")
	if *open && openBrowser(url) != nil {
		fmt.Println("Open that address in a browser.")
	}
	setup.ExitOn(serve(ctx, listener, s.handler()), setup.Failed)
}

// serve returns once ctx is done and the games have recorded their scores.
func serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler: handler, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute, MaxHeaderBytes: 64 << 10,
		BaseContext: func(net.Listener) context.Context { return ctx }, // ends the streams
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

func urlOf(addr *net.TCPAddr) string {
	if addr.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d/", addr.Port)
	}
	return fmt.Sprintf("http://%s/", addr)
}

func openBrowser(url string) error {
	cmd := exec.Command("xdg-open", url)
	switch runtime.GOOS {
	case "darwin":
		cmd = exec.Command("open", url)
	case "windows":
		cmd = exec.Command("rundll32", "url.dll,FileProtocolHandler", url)
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	go cmd.Wait()
	return nil
}
