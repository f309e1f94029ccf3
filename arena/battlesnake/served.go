package battlesnake

import (
	"context"
	"errors"
	"log"
	"slices"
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

	driver driver.Driver
	bot    arena.Bot // for the driver's calls alone; safeMove unless it has started and not ended
}

// startBot returns at once, so a newBot that is slow or panics is handled as such a Start is.
func startBot(newBot func() arena.Bot, g arena.Game, me int, gameID string, log *log.Logger) *servedBot {
	s := &servedBot{me: me, gameID: gameID, log: log, driver: driver.New(), bot: arena.BotFunc(safeMove)}
	s.watch(g, "the bot's Start failed, so the server will move for it: ", func(ctx context.Context) error {
		bot := newBot()
		if bot == nil {
			return errors.New("newBot returned nil")
		}
		if watcher, ok := bot.(arena.Watcher); ok {
			if err := watcher.Start(ctx, g, me); err != nil {
				return err
			}
		}
		s.bot = bot
		return nil
	})
	return s
}

// move returns the bot's move, or a safe one if it has none by the end of ctx.
// The bot is told to answer by deadline, which is earlier.
func (s *servedBot) move(ctx context.Context, deadline time.Time, g arena.Game) snake.Direction {
	fallback := safeMove(ctx, g, s.me)
	if g.Over() {
		return fallback // the official CLI asks the winner for one more move
	}
	call := s.driver.Do(ctx, func() driver.Answer { return driver.Move(ctx, s.bot, g, s.me, deadline) })
	switch a := call.Wait(ctx); {
	case a.Err != nil:
		s.report(g, "the server moved "+fallback.String()+" after the bot's "+a.Err.Error())
	case a.Late:
		s.report(g, "the bot was late, so the server moved "+fallback.String())
	case a.Move < snake.Up || a.Move > snake.Left:
		return g.Snake(s.me).Heading() // the protocol has no word for Straight
	default:
		return a.Move
	}
	return fallback
}

// end returns at once, and has End called when the bot is free.
func (s *servedBot) end(g arena.Game) {
	s.watch(g, "the bot's End failed: ", func(ctx context.Context) error {
		watcher, ok := s.bot.(arena.Watcher)
		s.bot = arena.BotFunc(safeMove)
		if ok {
			watcher.End(ctx, g, s.me)
		}
		return nil
	})
}

// watch has f call Start or End. Those outlive their requests, since the engine ignores the answers.
func (s *servedBot) watch(g arena.Game, failure string, f func(context.Context) error) {
	call := s.driver.Watch(context.Background(), f)
	go func() {
		if err := call.Wait(context.Background()).Err; err != nil {
			s.report(g, failure+err.Error())
		}
	}()
}

func (s *servedBot) awaitFree(ctx context.Context) {
	s.driver.Do(ctx, func() driver.Answer { return driver.Answer{} }).Wait(ctx)
}

func (s *servedBot) report(g arena.Game, what string) {
	s.log.Printf("battlesnake: game %q, turn %d: %s", s.gameID, g.Steps(), what)
}

// safeMove returns a move that snake me survives, out of hazards and straight on if it can.
func safeMove(_ context.Context, g arena.Game, me int) snake.Direction {
	s := g.Snake(me)
	safe := slices.DeleteFunc([]snake.Direction{s.Heading(), snake.Up, snake.Right, snake.Down, snake.Left},
		func(dir snake.Direction) bool { return !g.Survives(me, dir) })
	for _, dir := range safe {
		if to, _ := g.Board().Next(s.Head(), dir); g.Hazard(to) == 0 {
			return dir
		}
	}
	return append(safe, s.Heading())[0]
}
