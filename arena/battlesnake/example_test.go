package battlesnake_test

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/arena/battlesnake"
)

// This is a complete Battlesnake server.
func ExampleHandler() {
	info := battlesnake.Info{Author: "me", Color: "#2e8b57"}
	handler := battlesnake.Handler(info, func() arena.Bot { return &arena.Strong{} })
	log.Fatal(http.ListenAndServe("127.0.0.1:8000", handler))
}

func ExampleDecode() {
	const request = `{
		"turn": 7,
		"board": {"width": 5, "height": 3, "food": [{"x": 4, "y": 2}], "snakes": [
			{"id": "a", "health": 90, "body": [{"x": 2, "y": 0}, {"x": 3, "y": 0}, {"x": 4, "y": 0}]},
			{"id": "b", "health": 80, "body": [{"x": 0, "y": 2}, {"x": 0, "y": 1}, {"x": 1, "y": 1}]}]},
		"you": {"id": "b"}}`
	g, you, err := battlesnake.Decode(strings.NewReader(request))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(g)
	for dir := snake.Up; dir <= snake.Left; dir++ {
		if g.Survives(you, dir) {
			fmt.Println("snake", you, "can go", dir)
		}
	}
	// Output:
	// B...*
	// bb...
	// ..Aaa
	// snake 1 can go right
}

// A server plays against a bot in this process.
func ExampleRemote() {
	upward := arena.BotFunc(func(context.Context, arena.Game, int) snake.Direction { return snake.Up })
	server := httptest.NewServer(battlesnake.Handler(battlesnake.Info{}, func() arena.Bot { return upward }))
	defer server.Close()

	g, err := arena.New(2, arena.WithSeed(1))
	if err != nil {
		log.Fatal(err)
	}
	replay, err := arena.Play(context.Background(), g, arena.Match{
		Bots:  []arena.Bot{battlesnake.Remote(server.URL), &arena.Strong{Depth: 2}},
		Limit: 10 * time.Second,
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("the server's snake died of:", replay.End().Snake(0).Cause())
	// Output:
	// the server's snake died of: wall
}

// A game goes to a file in the official CLI's format, and comes back.
func ExampleRecord() {
	g, err := arena.New(1, arena.WithSeed(1))
	if err != nil {
		log.Fatal(err)
	}
	record := battlesnake.Record{Names: []string{"Lemming"}, Turns: []arena.Game{g}}
	for !g.Over() {
		g, _ = g.Step(snake.Left)
		record.Turns = append(record.Turns, g)
	}
	var file bytes.Buffer
	if err := record.Save(&file); err != nil {
		log.Fatal(err)
	}

	loaded, err := battlesnake.LoadRecord(&file)
	if err != nil {
		log.Fatal(err)
	}
	last := loaded.Turns[len(loaded.Turns)-1]
	fmt.Println(loaded.Names[0], "died of:", last.Snake(0).Cause())
	// Output:
	// Lemming died of: wall
}
