//go:build !js

package web

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"strings"
	"syscall"
	"time"

	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/words"
	"example.com/snake/ui"
)

// Main serves app on this computer and opens it in the default browser, until the
// program is interrupted. It reads the program's flags, which -h lists. After a
// mistake in them or in app it exits with status 2, and after any other error with 1.
//
// A browser on this computer shares the scores and the progress of the terminal game.
// Any other keeps its own.
//
// With -edit DIR, it opens the workshop on the level files in that folder, for a browser on
// this computer alone. Then it writes nowhere else.
//
// With -export DIR, Main writes a static site instead. For that it builds the
// running program again, for js/wasm, so it needs the Go tool and the program's
// source. In that build Main is the site's game, and never returns. The program
// gets no arguments there and has no files, so it must call Main without them,
// and embed its levels.
func Main(app ui.App) {
	page, err := newPage(forEditing(app, os.Args[1:]))
	setup.ExitOn(err, setup.BadUsage)
	flags := setup.NewFlags(os.Args[0], page.app)
	flags.AddArena()
	addr := flags.String("addr", "127.0.0.1:0",
		"the `host:port` to listen on; port 0 picks a free one, and :8080 lets friends on your network join")
	open := flags.Bool("open", true, "open the game in the default browser")
	var public *url.URL
	flags.Func("host", "also answer to this `name`, as behind a tunnel", func(name string) (err error) {
		public, err = parseHost(name)
		return err
	})
	edit := flags.String("edit", "", "open the workshop on the levels in this `folder`")
	var site string
	flags.Func("export", "write a static site to this `folder`, and do not serve", func(dir string) error {
		if dir == "" {
			return errors.New("want the name of a folder")
		}
		site = dir
		return nil
	})
	setup.ExitOn(flags.Read(os.Args[1:], os.Stdout), setup.BadUsage)
	host, _, err := net.SplitHostPort(*addr)
	if err != nil {
		setup.ExitOn(fmt.Errorf("-addr %q: want a host and a port, like 127.0.0.1:8080", *addr), setup.BadUsage)
	}
	if *edit != "" && site != "" {
		setup.ExitOn(errors.New("-edit cannot go with -export"), setup.BadUsage)
	}
	first, err := flags.Check()
	setup.ExitOn(err, setup.BadUsage)

	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // under nohup the server is meant to go on
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	defer stop()
	if site != "" {
		setup.ExitOn(export(ctx, site, page, first, runningProgram().build, os.Stdout), setup.Failed)
		return
	}

	records := match.Records{Scores: scores.Open(), Progress: scores.OpenProgress()}
	if page.app.Campaign { // the level that a flag names may be locked
		trial, err := match.New(first, records)
		setup.ExitOn(err, setup.BadUsage)
		trial.Close()
	}
	listener, err := net.Listen("tcp", *addr)
	setup.ExitOn(err, setup.Failed)
	listening := listener.Addr().(*net.TCPAddr)
	url := fmt.Sprintf("http://%s/", listening)
	if listening.IP.IsUnspecified() {
		url = fmt.Sprintf("http://localhost:%d/", listening.Port)
	}
	server := newServer(page, first, records)
	if *edit != "" {
		folder, err := server.edit(*edit)
		setup.ExitOn(err, setup.BadUsage)
		defer folder.Close()
		url += "workshop.html?edit"
	}
	fmt.Println(page.app.Title, "is at", url, "(Ctrl-C stops it)")
	own, _ := net.InterfaceAddrs() // without them, a player must find the address
	server.reach = reachOf(listening, own)
	if public != nil {
		server.reach = reachAt(*public, listening)
		fmt.Println("Friends can open", server.reach.URLs[0])
	} else if len(server.reach.URLs) > 0 {
		fmt.Println("Others on your network can open", words.Either(server.reach.URLs))
	}
	if *open && openBrowser(url) != nil {
		fmt.Println("Open that address in a browser.")
	}
	err = serve(ctx, listener, onlyAt(host, server))
	guard.Call("a rule", func() error { // a user's code may never return
		server.endGames(0)
		return nil
	})
	if problem := records.Flush(); problem != nil {
		setup.Warn(problem)
	}
	setup.ExitOn(err, setup.Failed)
}

// onlyAt refuses a Host that is not this server. A site that points its own name
// at this address would otherwise count as the same origin.
func onlyAt(name string, next *server) route {
	return func(w http.ResponseWriter, r *http.Request) error {
		host := (&url.URL{Host: r.Host}).Hostname()
		local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
		named := host != "" && (strings.EqualFold(host, name) || strings.EqualFold(host, next.reach.Host))
		if !named && !isLoopback(r.Host) && (local == nil || !net.ParseIP(host).Equal(local.IP)) {
			return statusf(http.StatusForbidden,
				"this server does not answer to that name; start it with -host %.100s to let it in", host)
		}
		next.ServeHTTP(w, r)
		return nil
	}
}

// serve returns once ctx is done, and every connection is closed.
func serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler: handler, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute, MaxHeaderBytes: 64 << 10,
		BaseContext: func(net.Listener) context.Context { return ctx }, // ends the streams
	}
	defer server.Close() // which frees a game that is stuck in a write
	context.AfterFunc(ctx, func() { listener.Close() })
	if err := server.Serve(listener); ctx.Err() == nil {
		return err
	}
	grace, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	server.Shutdown(grace) // the rooms say goodbye meanwhile
	return nil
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
