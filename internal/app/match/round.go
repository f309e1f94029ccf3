package match

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/internal/session"
	"example.com/snake/play"
)

const (
	newsMoves = 12 // how long news stays up
	maxNews   = 120

	// maxUndrawn bounds the events kept for a Run that may never come.
	maxUndrawn = 4096
)

// A game is a session of one kind: [solo] or [contest].
type game interface {
	Do(session.Command) error
	Jump(move int)
	// run calls tick with the events and the count of moves in each frame.
	run(ctx context.Context, tick func(events []snake.Event, moves int) error)

	steer(keys int, dir snake.Direction)
	setBot(on bool) error

	// describe fills in what the present frame says, and takes that frame's events.
	describe(v *View)
	// news tells of an event, or returns "". It may run the app's code.
	news(event snake.Event) string

	save(w io.Writer) error
	recording() recording
	close()
}

// A round is one game from its start. The match's lock guards it.
type round struct {
	setup  *setup.Setup
	source Source
	name   string
	game   game
	crash  *crash
	card   *scorecard

	// restart begins the round that follows this one.
	restart func(carried) (*round, error)
	// next returns the set-up of the next level.
	next func() (setup.Setup, error)

	undrawn []snake.Event // those that Run has yet to draw
	heardAt int           // the move of the latest of those
	news    string
	newsAt  int // the move of the news
}

// carried is what one round passes on to the next.
type carried struct {
	bot   bool // the chosen bot has the snake
	tally tally
}

// newRound starts a game as it is set up.
func newRound(s *setup.Setup, store *scores.Store, from carried) (r *round, err error) {
	r = blankRound(s, store, Fresh, s.LevelTitle)
	r.restart = func(from carried) (*round, error) { return newRound(s, store, from) }
	if s.Players != nil {
		return r, r.beginContest(from)
	}
	return r, r.beginSolo(from)
}

func blankRound(s *setup.Setup, store *scores.Store, source Source, name string) *round {
	return &round{
		setup: s, source: source, name: words.Printable(name, 40), crash: &crash{},
		card: &scorecard{store: store}, next: sync.OnceValues(s.Next),
	}
}

func (r *round) again(*scores.Store) (*round, error) {
	return r.follow(r.restart)
}

func (r *round) nextLevel(store *scores.Store) (*round, error) {
	if v := r.look(); !v.Won || r.source != Fresh {
		return nil, errors.New("the next level comes after a win")
	}
	s, err := r.next()
	if err != nil {
		return nil, err
	}
	return r.follow(func(from carried) (*round, error) { return newRound(&s, store, from) })
}

// follow begins a round that keeps this one's bot, pace and tally.
func (r *round) follow(begin func(carried) (*round, error)) (*round, error) {
	v := r.look()
	next, err := begin(carried{bot: v.Auto, tally: tallyOf(v)})
	if err != nil {
		return nil, err
	}
	for rate := 1; rate < v.Rate; rate *= 2 {
		next.game.Do(session.Faster)
	}
	return next, nil
}

// look returns the present view, and keeps the news and the score up to date.
func (r *round) look() View {
	v := View{Setup: r.setup, Source: r.source, Name: r.name}
	r.game.describe(&v)
	r.hear(v.Events, v.Moves)
	if v.Moves < r.heardAt {
		r.undrawn, r.heardAt = nil, 0 // they tell of moves that were taken back
	}
	// Beside an ending, only the news of the last move still holds.
	if age := v.Moves - r.newsAt; age < 0 || age >= newsMoves || age > 0 && v.Phase == play.Over {
		r.news = ""
	}
	v.News, v.Events = r.news, slices.Clip(r.undrawn)
	for _, event := range v.Events {
		switch ate := event.(type) {
		case snake.Ate:
			v.Eaten = append(v.Eaten, picture.Food{At: ate.Food.At, Kind: ate.Food.Kind})
		case arena.Ate:
			v.Eaten = append(v.Eaten, picture.Food{At: ate.Food.At})
		}
	}
	if err := r.crash.get(); err != nil {
		if v.Phase == play.Running {
			r.game.Do(session.Pause)
		}
		v.Phase, v.Progress, v.Won = play.Over, 1, false
		v.Verdict, v.Ending = "The game stopped.", "The game stopped: "+err.Error()
	}
	r.card.observe(&v)
	return v
}

// hear takes the events that led up to a move.
func (r *round) hear(events []snake.Event, move int) {
	if len(events) == 0 {
		return
	}
	if len(r.undrawn) > maxUndrawn {
		r.undrawn = nil
	}
	r.undrawn, r.heardAt = append(r.undrawn, events...), move
	var items []string
	r.crash.guard("an event's String method", func() {
		// A fast game has many steps in a frame, and the latest matter most.
		for _, event := range slices.Backward(events) {
			if text := r.game.news(event); text != "" && !slices.Contains(items, text) {
				if items = append(items, text); len(items) == 3 {
					break
				}
			}
		}
	})
	if slices.Reverse(items); len(items) > 0 {
		r.news, r.newsAt = words.Printable(strings.Join(items, "  "), maxNews), move
	}
}

// record adds the game to the scores, as far as it has got.
func (r *round) record() {
	r.look()
	r.card.record()
}

func (r *round) close() {
	r.game.Do(session.Pause)
	r.record()
	r.game.close()
}

// A crash holds the first panic of the app's code in a round.
type crash struct{ first atomic.Pointer[error] }

func (c *crash) get() error {
	if err := c.first.Load(); err != nil {
		return *err
	}
	return nil
}

func (c *crash) set(err error) {
	if err != nil {
		c.first.CompareAndSwap(nil, &err)
	}
}

// guard calls f, and notes a panic.
func (c *crash) guard(what string, f func()) {
	c.set(setup.Guard(what, func() error {
		f()
		return nil
	}))
}

// A clock is a session, with the parts of [game] that are alike for both kinds.
type clock[G any] struct{ *session.Session[G] }

func (c clock[G]) run(ctx context.Context, tick func([]snake.Event, int) error) {
	// The error is from ctx or tick, and the caller has both.
	c.Run(ctx, func(f session.Frame[G]) error { return tick(f.Events, f.Moves) })
}

// frame fills in what every frame says, and returns the frame.
func (c clock[G]) frame(v *View) session.Frame[G] {
	f := c.Advance(0)
	v.Phase, v.Progress, v.Interval, v.Speed = play.Phase(f.Phase), f.Progress, f.Interval, words.Pace(f.Interval)
	v.Moves, v.TotalMoves, v.Rate, v.Auto, v.Assisted = f.Moves, f.Total, f.Rate, f.Auto, f.Assisted
	v.Events = f.Events
	return f
}
