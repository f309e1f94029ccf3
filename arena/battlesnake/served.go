package battlesnake

import (
	"context"
	"errors"
	"log"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/versus/driver"
)

// A servedBot plays one snake in one game.
type servedBot struct {
	me     int
	gameID string
	log    *log.Logger

	driver         *driver.Driver[arena.Game]
	started, ended <-chan struct{} // closed after Start and after End
}

// startBot returns at once, while the bot is made and started. Start and End
// outlive their requests, since the engine ignores the answers to those.
func startBot(newBot func() arena.Bot, g arena.Game, me int, gameID string, log *log.Logger) *servedBot {
	s := &servedBot{me: me, gameID: gameID, log: log, driver: driver.New[arena.Game](&lazyBot{newBot: newBot}, me)}
	const failure = "the bot's Start failed, so the server will move for it: "
	s.started = s.follow(s.driver.Start(context.Background(), g), g, failure)
	return s
}

// move returns the bot's move, or a safe one if it has none by the end of ctx.
// The bot is told to answer by deadline, which is earlier.
func (s *servedBot) move(ctx context.Context, deadline time.Time, g arena.Game) snake.Direction {
	fallback := safeMove(g, s.me)
	if g.Over() {
		return fallback // the official CLI asks the winner for one more move
	}
	await(ctx, s.started)
	switch a := s.driver.Move(ctx, g, deadline).Wait(ctx); {
	case a.Err != nil:
		s.report(g, "the server moved "+fallback.String()+" after the bot's "+a.Err.Error())
		return fallback
	case a.Late:
		s.report(g, "the bot was late, so the server moved "+fallback.String())
		return fallback
	case a.Move < snake.Up || a.Move > snake.Left:
		return g.Snake(s.me).Heading() // the protocol has no word for Straight
	default:
		return a.Move
	}
}

// end returns at once, and has End called when the bot is free.
func (s *servedBot) end(g arena.Game) {
	s.ended = s.follow(s.driver.End(context.Background(), g), g, "the bot's End failed: ")
}

// follow returns a channel that is closed once the call is over, and any failure
// has been reported.
func (s *servedBot) follow(call *driver.Call, g arena.Game, failure string) <-chan struct{} {
	over := make(chan struct{})
	go func() {
		defer close(over)
		if err := call.Wait(context.Background()).Err; err != nil {
			s.report(g, failure+err.Error())
		}
	}()
	return over
}

// await returns when done is closed or ctx ends.
func await(ctx context.Context, done <-chan struct{}) {
	select {
	case <-done:
	case <-ctx.Done():
	}
}

func (s *servedBot) report(g arena.Game, what string) {
	s.log.Printf("battlesnake: game %q, turn %d: %s", s.gameID, g.Steps(), what)
}

// A lazyBot makes its bot in Start, so that a newBot which is slow or panics is
// handled as a Start would be. While it has no bot, it makes safe moves.
type lazyBot struct {
	newBot func() arena.Bot
	bot    arena.Bot // nil unless it has started and not ended
}

func (l *lazyBot) Start(ctx context.Context, g arena.Game, me int) error {
	bot := l.newBot()
	if bot == nil {
		return errors.New("newBot returned nil")
	}
	if watcher, ok := bot.(arena.Watcher); ok {
		if err := watcher.Start(ctx, g, me); err != nil {
			return err
		}
	}
	l.bot = bot
	return nil
}

func (l *lazyBot) Move(ctx context.Context, g arena.Game, me int) snake.Direction {
	if l.bot == nil {
		return safeMove(g, me)
	}
	return l.bot.Move(ctx, g, me)
}

func (l *lazyBot) End(ctx context.Context, g arena.Game, me int) {
	watcher, ok := l.bot.(arena.Watcher)
	l.bot = nil
	if ok {
		watcher.End(ctx, g, me)
	}
}

// safeMove returns a move that snake me survives: one that stays out of hazards if
// it can, and straight on if it can.
func safeMove(g arena.Game, me int) snake.Direction {
	s := g.Snake(me)
	best, highest := s.Heading(), 0
	for _, dir := range []snake.Direction{best, snake.Up, snake.Right, snake.Down, snake.Left} {
		to, _ := g.Board().Next(s.Head(), dir)
		rank := 0
		switch {
		case g.Survives(me, dir) && g.Hazard(to) == 0:
			rank = 2
		case g.Survives(me, dir):
			rank = 1
		}
		if rank > highest {
			best, highest = dir, rank
		}
	}
	return best
}
