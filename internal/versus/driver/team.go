package driver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"example.com/snake"
)

// Grace is the usual wait past a limit. It lets a bot use all of its time, and
// answer when its context tells it to.
const Grace = 25 * time.Millisecond

// A Bot is an arena.Bot.
type Bot[G any] interface {
	Move(ctx context.Context, g G, me int) snake.Direction
}

// A watcher is an arena.Watcher.
type watcher[G any] interface {
	Start(ctx context.Context, g G, me int) error
	End(ctx context.Context, g G, me int)
}

// A remote is a bot that asks a server for its moves, and so needs no processor.
type remote interface {
	ThinksElsewhere()
	Err() error // why its last move was not the server's
}

// A Team is the bots of one game. Unless its fields say otherwise, they think side by
// side, each with the whole limit. WebAssembly has one thread, which a thinking bot
// never gives up, so there they take turns.
type Team[G any] struct {
	Grace       time.Duration // how long after the limit a move still counts
	ServerLimit time.Duration // if not zero, the limit of a bot that asks a server, whatever the others get
	OneByOne    bool          // the bots take turns, each with the whole limit
	Shared      bool          // those that have to share a processor take turns within one limit

	seats []*seat[G] // by snake
}

// A seat is a snake and its bot, which may be nil.
type seat[G any] struct {
	Driver
	bot      Bot[G]
	snake    int
	watching atomic.Bool // Start has succeeded, and End has not been called
}

// NewTeam returns the team of the given bots, which go by snake. A nil bot stands
// for a snake that is steered in some other way.
func NewTeam[G any, B Bot[G]](bots []B) *Team[G] {
	t := &Team[G]{Grace: Grace}
	for i, bot := range bots {
		t.seats = append(t.seats, &seat[G]{Driver: New(), bot: bot, snake: i})
	}
	return t
}

// withLimit tells a seat its time for each move, where the others have limit.
func (t *Team[G]) withLimit(ctx context.Context, s *seat[G], limit time.Duration) context.Context {
	if _, ok := s.bot.(remote); ok {
		limit = cmp.Or(t.ServerLimit, limit)
	}
	return context.WithValue(ctx, limitKey{}, limit)
}

// A Failure is an error of one snake's bot.
type Failure struct {
	Snake int
	Err   error
}

func (f *Failure) Error() string { return fmt.Sprintf("the bot of snake %d: %v", f.Snake, f.Err) }
func (f *Failure) Unwrap() error { return f.Err }

// Start starts the bots in order, for a game with the given time for each move.
// It stops at the first that fails or is late, with a [*Failure]. Call [Team.End] either way.
func (t *Team[G]) Start(ctx context.Context, g G, limit time.Duration) error {
	for _, s := range t.seats {
		w, ok := s.bot.(watcher[G])
		if !ok {
			continue
		}
		ctx := t.withLimit(ctx, s, limit)
		call := s.Watch(ctx, func(ctx context.Context) error {
			err := w.Start(ctx, g, s.snake)
			s.watching.Store(err == nil)
			return err
		})
		switch a := call.waitUntil(ctx, time.Now().Add(watcherLimit(ctx)).Add(Grace)); {
		case a.Err != nil:
			return &Failure{s.snake, a.Err}
		case a.Late:
			return &Failure{s.snake, errors.New("its Start did not return in time")}
		}
	}
	return nil
}

// End tells the bots that started of the end, in order, even if ctx has ended, and
// returns the first [*Failure]. It waits as long for each as Start does. A bot that is
// still busy by then is told when it returns.
func (t *Team[G]) End(ctx context.Context, g G, limit time.Duration) (err error) {
	for _, s := range t.seats {
		ctx := t.withLimit(context.WithoutCancel(ctx), s, limit)
		started := s.watching.Load()
		call := s.Watch(ctx, func(ctx context.Context) error {
			if s.watching.Swap(false) { // A Start that was late may have succeeded by now.
				s.bot.(watcher[G]).End(ctx, g, s.snake)
			}
			return nil
		})
		if !started {
			continue
		}
		if a := call.waitUntil(ctx, time.Now().Add(watcherLimit(ctx)).Add(Grace)); a.Err != nil && err == nil {
			err = &Failure{s.snake, a.Err}
		}
	}
	return err
}

// Ask puts g to the bots of the snakes that are alive, and returns the answers by snake.
// Once ctx ends it waits for no bot: those that have not answered are late.
func (t *Team[G]) Ask(ctx context.Context, g G, alive func(snake int) bool, limit time.Duration) []Answer {
	answers := make([]Answer, len(t.seats))
	var asking sync.WaitGroup
	for _, group := range t.groups(alive) {
		asking.Go(func() { t.share(t.withLimit(ctx, group[0], limit), g, group, answers) })
		if t.OneByOne || !t.Shared && runtime.GOARCH == "wasm" {
			asking.Wait()
		}
	}
	asking.Wait()
	return answers
}

// groups splits the bots to be asked into lists, each of which shares one limit.
func (t *Team[G]) groups(alive func(snake int) bool) [][]*seat[G] {
	var alone [][]*seat[G]
	byProcessor, next := make([][]*seat[G], runtime.GOMAXPROCS(0)), 0
	for _, s := range t.seats {
		switch _, isRemote := s.bot.(remote); {
		case s.bot == nil || !alive(s.snake):
		case isRemote || !t.Shared:
			alone = append(alone, []*seat[G]{s})
		default:
			byProcessor[next%len(byProcessor)] = append(byProcessor[next%len(byProcessor)], s)
			next++
		}
	}
	return append(alone, byProcessor[:min(next, len(byProcessor))]...)
}

// share gives each bot in turn an even share of what is left of ctx's limit. One that
// overruns holds up nobody, and its answer counts if it comes within the grace.
func (t *Team[G]) share(ctx context.Context, g G, group []*seat[G], answers []Answer) {
	ctx, giveUp := context.WithCancel(ctx)
	defer giveUp()
	end, calls := time.Now().Add(Limit(ctx)), make([]*Call, len(group))
	for i, s := range group {
		deadline := time.Now().Add(time.Until(end) / time.Duration(len(group)-i))
		calls[i] = s.Do(ctx, func() Answer { return Move(ctx, s.bot, g, s.snake, deadline) })
		calls[i].waitUntil(ctx, deadline)
	}
	for i, s := range group {
		answers[s.snake] = calls[i].waitUntil(ctx, end.Add(t.Grace))
	}
}

// Move asks a bot to move by a deadline. It is for [Driver.Do] to run.
func Move[G any](ctx context.Context, bot Bot[G], g G, me int, deadline time.Time) Answer {
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	a := Answer{Move: bot.Move(ctx, g, me)}
	if r, ok := bot.(remote); ok {
		a.Lapse = r.Err()
	}
	return a
}
