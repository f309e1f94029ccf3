// Canvas is a whole Snake with a GUI, written from scratch on package play. Run
// it, and open the address that it prints.
//
// The browser owns the loop. For each picture that it draws, index.html sends the
// keys that were pressed, and gets back what to show. The session keeps the time
// and queues the turns, so neither file knows a rule of the game.
package main

import (
	_ "embed"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"slices"
	"sync"
	"time"

	"example.com/snake"
	"example.com/snake/play"
)

//go:embed index.html
var page []byte

// commands gives each key its meaning. The names are those of KeyboardEvent.code.
var commands = map[string]play.Command{
	"ArrowUp": play.Up, "ArrowRight": play.Right, "ArrowDown": play.Down, "ArrowLeft": play.Left,
	"KeyW": play.Up, "KeyD": play.Right, "KeyS": play.Down, "KeyA": play.Left,
	"KeyP": play.TogglePause, "KeyU": play.Rewind, "KeyR": play.Restart,
	"blur": play.Pause, // the page lost the keyboard
}

var hints = map[play.Phase]string{
	play.Ready:   "Press an arrow key to start.",
	play.Running: "P pauses, U rewinds, R restarts.",
	play.Paused:  "Paused. P goes on.",
	play.Over:    "Game over. R restarts, U rewinds.",
}

func main() {
	log.SetFlags(0)
	port := flag.Int("port", 0, "the port to listen on; 0 takes a free one")
	flag.Parse()

	// The session calls this function now, and again at each restart.
	session, err := play.New(func() (snake.Game, error) { return snake.New(snake.WithSize(24, 16)) })
	if err != nil {
		log.Fatal(err)
	}
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", *port))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Play at http://%v\n", listener.Addr())
	log.Fatal(http.Serve(listener, newHandler(session)))
}

// newHandler shows one session to whichever page asks.
func newHandler(session *play.Session) http.Handler {
	var mu sync.Mutex // guards lastFrame
	lastFrame := time.Now()

	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) { w.Write(page) })
	// A request is like POST /frame?key=ArrowUp&key=ArrowLeft.
	mux.HandleFunc("POST /frame", func(w http.ResponseWriter, r *http.Request) {
		for _, key := range r.URL.Query()["key"] {
			// An unknown key is the zero Command, which does nothing.
			if err := session.Do(commands[key]); err != nil {
				http.Error(w, err.Error(), http.StatusInternalServerError)
				return
			}
		}
		mu.Lock()
		elapsed := time.Since(lastFrame)
		lastFrame = lastFrame.Add(elapsed)
		mu.Unlock()
		json.NewEncoder(w).Encode(pictureOf(session.Advance(elapsed)))
	})
	return http.NewCrossOriginProtection().Handler(mux) // other sites may not steer
}

// A picture is what the page draws.
type picture struct {
	Width, Height int
	Apples        []snake.Point
	Snake         []play.Piece // tail first, part of the way through its move
	Status        string
}

func pictureOf(f play.Frame) picture {
	p := picture{
		Width:  f.Game.Board().Width(),
		Height: f.Game.Board().Height(),
		Snake:  slices.Collect(f.Pieces()),
		Status: fmt.Sprintf("Score %d. %s", f.Game.Score(), hints[f.Phase]),
	}
	for food := range f.Game.Food() {
		p.Apples = append(p.Apples, food.At)
	}
	return p
}
