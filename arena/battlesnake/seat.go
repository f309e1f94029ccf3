package battlesnake

import (
	"context"
	"log"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/arena/internal/ask"
	"example.com/snake/internal/snakewire"
)

// watcherLimit is the time that a Watcher gets for Start and for End. They outlive
// their requests, since the engine ignores the answers to those.
const watcherLimit = 5 * time.Second

// A seat is one bot in one game.
type seat struct {
	me     int
	gameID string
	log    *log.Logger

	line           ask.Line      // makes one call at a time, and so guards bot
	bot            arena.Bot     // nil unless it has started and not ended
	started, ended chan struct{} // closed after Start and after End
}

// startSeat returns at once, while the bot is made and started.
func startSeat(newBot func() arena.Bot, g arena.Game, me int, gameID string, log *log.Logger) *seat {
	s := &seat{me: me, gameID: gameID, log: log, line: ask.NewLine(), started: make(chan struct{}), ended: make(chan struct{})}
	go func() {
		defer close(s.started)
		s.tell(g, func(ctx context.Context) {
			bot := newBot()
			if bot == nil {
				s.report(g, "newBot returned nil, so the server will move for it")
			}
			if watcher, ok := bot.(arena.Watcher); ok {
				if err := watcher.Start(ctx, g, me); err != nil {
					s.report(g, "the bot's Start failed, so the server will move for it: "+err.Error())
					return
				}
			}
			s.bot = bot
		})
	}()
	return s
}

// move returns the bot's move, or a safe one if it has none by the end of ctx.
// The bot is told to answer by deadline, which is earlier.
func (s *seat) move(ctx context.Context, deadline time.Time, g arena.Game) snake.Direction {
	fallback, _ := snakewire.SafeMove(g, s.me)
	if g.Over() {
		return fallback // the official CLI asks the winner for one more move
	}
	a := ask.Answer{Late: true}
	if await(ctx, s.started) {
		a = s.line.Call(ctx, time.Until(deadline), maxTimeout, func(ctx context.Context) snake.Direction {
			if s.bot == nil {
				return fallback
			}
			return s.bot.Move(ctx, g, s.me)
		})
	}
	switch {
	case a.Panic != nil:
		s.report(g, "the server moved "+fallback.String()+" after the bot's "+a.Panic.Error())
		return fallback
	case a.Late:
		s.report(g, "the bot was late, so the server moved "+fallback.String())
		return fallback
	case a.Move < snake.Up || a.Move > snake.Left:
		return g.Snake(s.me).Heading() // the protocol has no word for Straight
	}
	return a.Move
}

// end returns at once, and has End called when the bot is free.
func (s *seat) end(g arena.Game) {
	go func() {
		defer close(s.ended)
		<-s.started
		s.tell(g, func(ctx context.Context) {
			watcher, ok := s.bot.(arena.Watcher)
			if s.bot = nil; ok {
				watcher.End(ctx, g, s.me)
			}
		})
	}()
}

// tell calls a Watcher's method. Its long grace outlasts a move that is under way.
func (s *seat) tell(g arena.Game, method func(context.Context)) {
	a := s.line.Call(context.Background(), watcherLimit, maxTimeout, func(ctx context.Context) snake.Direction {
		method(ctx)
		return snake.Straight
	})
	if a.Panic != nil {
		s.report(g, a.Panic.Error())
	}
}

func (s *seat) report(g arena.Game, what string) {
	s.log.Printf("battlesnake: game %q, turn %d: %s", s.gameID, g.Steps(), what)
}

// await reports whether done is closed before ctx ends.
func await(ctx context.Context, done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	case <-ctx.Done():
		return false
	}
}
