package main

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"example.com/snake/arena/battlesnake"
)

// serve runs a Battlesnake server until ctx ends.
func serve(ctx context.Context, c config, stdout io.Writer) error {
	bot := c.players[0]
	info := battlesnake.Info{Color: "#2e8b57", Version: bot.name, Margin: c.margin}
	server := &http.Server{
		Handler:     battlesnake.Handler(info, bot.newBot),
		ReadTimeout: 10 * time.Second,
		IdleTimeout: 2 * time.Minute,
	}
	listener, err := net.Listen("tcp", c.addr)
	if err != nil {
		return fmt.Errorf("%w (-addr sets another address)", err)
	}
	fmt.Fprintf(stdout, "Serving %s at http://%s\n", bot.name, listener.Addr())
	context.AfterFunc(ctx, func() { server.Close() })
	if err := server.Serve(listener); err != http.ErrServerClosed {
		return err
	}
	return nil
}
