package driver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"time"
)

// Grace is the usual wait past a limit. It lets a bot use all of its time, and
// answer when its context tells it to.
const Grace = 25 * time.Millisecond

// A Team is the bots of one game.
type Team[G any] struct {
	// ServerLimit, if not zero, is the time for each move of a bot that asks a server,
	// whatever the others get. It is for the order [Shared].
	ServerLimit time.Duration

	drivers []*Driver[G] // by snake; nil for a snake with no bot
}

// NewTeam returns the team of the given bots, which go by snake. A nil bot stands
// for a snake that is steered in some other way.
func NewTeam[G any, B Bot[G]](bots []B) *Team[G] {
	t := &Team[G]{drivers: make([]*Driver[G], len(bots))}
	for i, bot := range bots {
		if Bot[G](bot) != nil {
			t.drivers[i] = New[G](bot, i)
		}
	}
	return t
}

// limitFor returns the time for each move of d, where the others have limit.
func (t *Team[G]) limitFor(d *Driver[G], limit time.Duration) time.Duration {
	if _, ok := d.bot.(remote); ok {
		return cmp.Or(t.ServerLimit, limit)
	}
	return limit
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
	for i, d := range t.drivers {
		if d == nil {
			continue
		}
		if _, ok := d.bot.(watcher[G]); !ok {
			continue
		}
		ctx := withLimit(ctx, t.limitFor(d, limit))
		switch a := d.Start(ctx, g).waitUntil(ctx, time.Now().Add(watcherLimit(ctx)).Add(Grace)); {
		case a.Err != nil:
			return &Failure{i, a.Err}
		case a.Late:
			return cmp.Or[error](ctx.Err(), &Failure{i, errors.New("its Start did not return in time")})
		}
	}
	return nil
}

// End tells the bots that started of the end, in order, and returns the first
// [*Failure]. It waits as long for each as Start does. A bot that is still busy by
// then is told when it returns.
func (t *Team[G]) End(ctx context.Context, g G, limit time.Duration) (err error) {
	ctx = context.WithoutCancel(ctx)
	for i, d := range t.drivers {
		if d == nil {
			continue
		}
		ctx := withLimit(ctx, t.limitFor(d, limit))
		started := d.watching.Load()
		call := d.End(ctx, g) // also for a Start that is late, and may yet succeed
		if !started {
			continue
		}
		if a := call.waitUntil(ctx, time.Now().Add(watcherLimit(ctx)).Add(Grace)); a.Err != nil && err == nil {
			err = &Failure{i, a.Err}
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
	q := &Question{stop, make(chan struct{}), make([]Answer, len(t.drivers))}
	queues, asked := t.queues(alive, timing.Order), time.Now()
	go func() {
		defer close(q.done)
		defer stop()
		var asking sync.WaitGroup
		for _, queue := range queues {
			if len(queue) == 0 {
				continue
			}
			timing := timing
			timing.Limit = t.limitFor(queue[0], timing.Limit)
			ctx := withLimit(ctx, timing.Limit)
			if timing.Order == Shared {
				asking.Go(func() { share(ctx, g, queue, asked.Add(timing.Limit), timing.Grace, q.answers) })
			} else {
				asking.Go(func() { askEach(ctx, g, queue, timing, q.answers) })
			}
		}
		asking.Wait()
	}()
	return q
}

// queues splits the bots to be asked into lists that run side by side.
func (t *Team[G]) queues(alive func(snake int) bool, order Order) [][]*Driver[G] {
	processors := len(t.drivers)
	switch {
	case order == OneByOne || runtime.GOARCH == "wasm":
		processors = 1
	case order == Shared:
		processors = min(processors, runtime.GOMAXPROCS(0))
	}
	queues, next := make([][]*Driver[G], processors), 0
	for i, d := range t.drivers {
		if d == nil || !alive(i) {
			continue
		}
		if _, ok := d.bot.(remote); ok && order == Shared {
			queues = append(queues, []*Driver[G]{d})
			continue
		}
		queues[next] = append(queues[next], d)
		next = (next + 1) % processors
	}
	return queues
}

// askEach gives each bot in turn the whole limit.
func askEach[G any](ctx context.Context, g G, queue []*Driver[G], timing Timing, answers []Answer) {
	for _, d := range queue {
		ctx, giveUp := context.WithCancel(ctx)
		deadline := time.Now().Add(timing.Limit)
		answers[d.me] = d.Move(ctx, g, deadline).waitUntil(ctx, deadline.Add(timing.Grace))
		giveUp()
	}
}

// share divides the time until end among the bots. One that overruns its share
// holds up nobody, and its answer counts if it comes within the grace after end.
func share[G any](ctx context.Context, g G, queue []*Driver[G], end time.Time, grace time.Duration, answers []Answer) {
	calls := make([]*Call, len(queue))
	for i, d := range queue {
		deadline := time.Now().Add(time.Until(end) / time.Duration(len(queue)-i))
		calls[i] = d.Move(ctx, g, deadline)
		calls[i].waitUntil(ctx, deadline)
	}
	for i, d := range queue {
		answers[d.me] = calls[i].waitUntil(ctx, end.Add(grace))
	}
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
