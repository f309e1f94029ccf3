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

// A Team is the bots of one game.
type Team[G any] struct {
	// ServerLimit, if not zero, is the time for each move of a bot that asks a server,
	// whatever the others get.
	ServerLimit time.Duration

	snakes int
	seats  []*seat[G]
}

// A seat is a snake that has a bot.
type seat[G any] struct {
	Driver
	bot      Bot[G]
	snake    int
	watching atomic.Bool // Start has succeeded, and End has not been called
}

// NewTeam returns the team of the given bots, which go by snake. A nil bot stands
// for a snake that is steered in some other way.
func NewTeam[G any, B Bot[G]](bots []B) *Team[G] {
	t := &Team[G]{snakes: len(bots)}
	for i, bot := range bots {
		if Bot[G](bot) != nil {
			t.seats = append(t.seats, &seat[G]{Driver: New(), bot: bot, snake: i})
		}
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
// It stops at the first that fails or is late, and returns a [*Failure] or ctx's
// error. Call [Team.End] either way.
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
			return cmp.Or[error](ctx.Err(), &Failure{s.snake, errors.New("its Start did not return in time")})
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

// A Timing says how long bots have for a move.
type Timing struct {
	Limit time.Duration // when a bot's context ends
	Grace time.Duration // how long after that an answer still counts
	Order Order
}

// An Order says when each bot thinks.
type Order int

const (
	// AtOnce gives each bot the whole limit, side by side. WebAssembly has one
	// thread, which a thinking bot never gives up, so there it means OneByOne.
	AtOnce Order = iota
	// OneByOne gives each bot the whole limit, in turn.
	OneByOne
	// Shared has all the bots done within one limit. Those that have to share a
	// processor take turns, each with an even share of the time that is left.
	Shared
)

// A Question is one turn that has been put to a [Team].
type Question struct {
	stop    context.CancelFunc
	done    chan struct{}
	answers []Answer
}

// Ask puts g to the bots of the snakes that are alive, and returns at once.
func (t *Team[G]) Ask(ctx context.Context, g G, alive func(snake int) bool, timing Timing) *Question {
	ctx, stop := context.WithCancel(ctx)
	q := &Question{stop, make(chan struct{}), make([]Answer, t.snakes)}
	groups, asked := t.groups(alive, timing.Order), time.Now()
	go func() {
		defer close(q.done)
		defer stop()
		var asking sync.WaitGroup
		for _, group := range groups {
			asking.Go(func() {
				start := asked
				if timing.Order != Shared {
					start = time.Now()
				}
				share(t.withLimit(ctx, group[0], timing.Limit), g, group, start, timing.Grace, q.answers)
			})
			if timing.Order == OneByOne || timing.Order == AtOnce && runtime.GOARCH == "wasm" {
				asking.Wait()
			}
		}
		asking.Wait()
	}()
	return q
}

// groups splits the bots to be asked into lists, each of which shares one limit.
func (t *Team[G]) groups(alive func(snake int) bool, order Order) [][]*seat[G] {
	var alone [][]*seat[G]
	byProcessor, next := make([][]*seat[G], runtime.GOMAXPROCS(0)), 0
	for _, s := range t.seats {
		switch _, isRemote := s.bot.(remote); {
		case !alive(s.snake):
		case isRemote || order != Shared:
			alone = append(alone, []*seat[G]{s})
		default:
			byProcessor[next%len(byProcessor)] = append(byProcessor[next%len(byProcessor)], s)
			next++
		}
	}
	return append(alone, byProcessor[:min(next, len(byProcessor))]...)
}

// share divides ctx's limit among the bots. One that overruns its share holds up
// nobody, and its answer counts if it comes within the grace after the limit.
func share[G any](ctx context.Context, g G, group []*seat[G], start time.Time, grace time.Duration, answers []Answer) {
	ctx, giveUp := context.WithCancel(ctx)
	defer giveUp()
	limit, _ := Limit(ctx)
	end, calls := start.Add(limit), make([]*Call, len(group))
	for i, s := range group {
		deadline := time.Now().Add(time.Until(end) / time.Duration(len(group)-i))
		calls[i] = s.Do(ctx, func() Answer { return Move(ctx, s.bot, g, s.snake, deadline) })
		calls[i].waitUntil(ctx, deadline)
	}
	for i, s := range group {
		answers[s.snake] = calls[i].waitUntil(ctx, end.Add(grace))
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

// Done is closed once every bot has answered or is late.
func (q *Question) Done() <-chan struct{} { return q.done }

// Wait returns the answers, by snake, once the question is [Question.Done]. They
// are zero for the snakes that were not asked.
func (q *Question) Wait() []Answer {
	<-q.done
	return q.answers
}

// Collect is like Wait, but waits for no bot: those that have not answered are
// late, and their contexts end.
func (q *Question) Collect() []Answer {
	q.stop()
	return q.Wait()
}
