package match

import (
	"context"
	"fmt"
	"io"
	"slices"
	"sync"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/internal/session"
	"example.com/snake/play"
)

const (
	newsMoves = 12 // how long news stays up
	maxItems  = 3  // in the news
	maxNews   = 120

	// maxUndrawn bounds the events kept for a Run that may never come.
	maxUndrawn = 4096
)

// A game is a session of one kind: [solo] or [contest].
type game interface {
	Pause()
	Resume()
	TogglePause()
	Restart() error
	Rewind()
	Faster()
	Slower()
	Jump(move int)
	Redraw()
	// run calls tick with the events and the count of moves in each frame.
	run(ctx context.Context, tick func(events []snake.Event, moves int) error)

	steer(seat int, dir snake.Direction)
	setBot(on bool) error

	// enter and leave are called as the game comes on screen, and goes.
	enter() error
	leave()

	// settle takes the present frame with its events, and fills in what it says.
	settle(v *View)
	// news tells of an event of the engine's, if that is worth telling.
	news(event snake.Event) (say phrase, isStock bool)

	// These go by the frame that was last settled.
	picture() picture.Picture
	save(w io.Writer) error

	recording() recording
}

// A round is one game from its start.
type round struct {
	plan    *setup.Plan
	source  Source
	name    string
	onLevel bool  // the game is that of the plan's level, so a win leads on
	people  []int // their seats
	opening *Opening
	game    game
	crash   *crash
	card    *scorecard

	again func(handover) (*round, error) // begins the round that a restart leads to
	next  func() (setup.Plan, error)     // returns the plan of the next level

	// The series' lock guards the rest.
	settled     View
	undrawn     []snake.Event // those that Run has yet to draw
	heardAt     int           // the move of the latest of those
	news        []phrase
	newsAt      int // the move of the news
	winRecorded bool
}

// A handover is what one round passes on to the next.
type handover struct {
	bot   bool // the chosen bot has the snake
	rate  int
	tally tally
}

func handoverFrom(v View) handover { return handover{v.Auto, v.Rate, tallyAfter(v)} }

// newRound starts a game as it is planned.
func newRound(plan *setup.Plan, records Records, from handover) (*round, error) {
	r := blankRound(plan, records, Fresh, plan.LevelTitle)
	r.onLevel = true
	r.again = func(from handover) (*round, error) { return newRound(plan, records, from) }
	if plan.Players != nil {
		return r, r.beginContest(playerNames(plan.Players), from)
	}
	return r, r.beginSolo(from)
}

func blankRound(plan *setup.Plan, records Records, source Source, name string) *round {
	return &round{
		plan: plan, source: source, name: words.Printable(name, words.MaxName), crash: newCrash(),
		card: &scorecard{store: records.Scores}, next: sync.OnceValues(plan.Next),
	}
}

// settle takes the game's latest frame, and brings the news and the score up to date.
func (r *round) settle() {
	v := View{Opening: r.opening, Plan: r.plan, Source: r.source, Name: r.name}
	r.game.settle(&v)
	r.hear(v.Events, v.Moves)
	if v.Moves < r.heardAt {
		r.undrawn, r.heardAt = nil, 0 // they tell of moves that were taken back
	}
	// Beside an ending, only the news of the last move still holds.
	if age := v.Moves - r.newsAt; age < 0 || age >= newsMoves || age > 0 && v.Phase == play.Over {
		r.news = nil
	}
	v.Failure = r.crash.get()
	if v.Failure != nil {
		if v.Phase == play.Running {
			r.game.Pause()
		}
		v.Phase, v.Progress, v.Won = play.Over, 1, false
		v.Verdict, v.Ending = "The game stopped.", "The game stopped: "+v.Failure.Error()
	}
	r.card.settle(v)
	r.settled = v
}

// view returns the round as it was last settled.
func (r *round) view() View {
	v := r.settled
	v.Picture = r.game.picture()
	v.news, v.Events = slices.Concat(r.news, v.news), slices.Clip(r.undrawn)
	for _, event := range v.Events {
		switch ate := event.(type) {
		case snake.Ate:
			v.Eaten = append(v.Eaten, picture.Food{At: ate.Food.At, Kind: picture.ShortKind(ate.Food.Kind)})
		case arena.Ate:
			v.Eaten = append(v.Eaten, picture.Food{At: ate.Food.At, Kind: picture.ShortKind(ate.Food.Kind)})
		}
	}
	r.card.describe(&v)
	return v
}

// isSpent reports that no person is in the middle of playing r.
func (r *round) isSpent() bool { return r.settled.Phase == play.Over || r.settled.CanHurry }

// hear takes the events that led up to a move.
func (r *round) hear(events []snake.Event, move int) {
	if len(events) == 0 {
		return
	}
	if len(r.undrawn) > maxUndrawn {
		r.undrawn = nil
	}
	r.undrawn = append(r.undrawn, events...)
	r.heardAt = move

	var items []phrase
	// A fast game has many steps in a frame, and the latest matter most.
	for i := len(events) - 1; i >= 0 && len(items) < maxItems; i-- {
		say := r.tell(events[i])
		if say != nil && !slices.ContainsFunc(items, func(said phrase) bool { return said(Nobody) == say(Nobody) }) {
			items = slices.Insert(items, 0, say)
		}
	}
	if len(items) > 0 {
		r.news, r.newsAt = items, move
	}
}

// tell returns the news of an event, or nil.
func (r *round) tell(event snake.Event) phrase {
	say, isStock := r.game.news(event)
	own, hasText := event.(fmt.Stringer)
	if isStock || !hasText {
		return say
	}
	return toAll(words.Printable(must(r.crash, "an event's String method", own.String), maxNews))
}

// toAll returns the phrase that is the same for everyone, or nil for no text.
func toAll(text string) phrase {
	if text == "" {
		return nil
	}
	return func(int) string { return text }
}

// A clock is a session, with the parts of [game] that are alike for both kinds.
type clock[G position] struct {
	*session.Session[G]
	kind  *guarded[G]
	frame session.Frame[G] // as last settled
}

// play starts a session on g.
func (c *clock[G]) play(g G) (err error) {
	c.Session, err = session.New(c.kind, func() (G, error) { return g, nil })
	return err
}

// watch starts a session on a record. The caller guards it as a whole, since a
// guard for each step would cost far more than the steps.
func (c *clock[G]) watch(ctx context.Context, start G, moves []snake.Direction) (err error) {
	c.kind.opening = true
	c.Session, err = session.Watch(ctx, c.kind, start, moves)
	c.kind.opening = false
	return err
}

// hurry takes the pace up to a rate, if no person is in the game.
func (c *clock[G]) hurry(rate int) {
	for ; rate > 1; rate /= 2 {
		c.Faster()
	}
}

func (c *clock[G]) run(ctx context.Context, tick func([]snake.Event, int) error) {
	// The error is from ctx or tick, and the caller has both.
	c.Run(ctx, func(f session.Frame[G]) error { return tick(f.Events, f.Moves) })
}

// takeFrame fills in what every frame says, and returns the game.
func (c *clock[G]) takeFrame(v *View) G {
	f := c.Advance(0)
	c.frame = f
	v.Phase, v.Progress, v.Countdown = play.Phase(f.Phase), f.Progress, f.Countdown
	v.Interval, v.Speed, v.Rate = f.Interval, words.Pace(f.Interval), f.Rate
	v.Moves, v.TotalMoves, v.Events = f.Moves, f.Total, f.Events
	v.Auto, v.Assisted, v.CanHurry = f.Auto, f.Assisted, f.Unattended
	return f.Game
}

// movesMade returns the start and the moves, less any step that a panic cut short.
func (c *clock[G]) movesMade() (G, []snake.Direction) {
	start, moves := c.Replay()
	if c.kind.void.Load() {
		moves = moves[:max(len(moves)-c.kind.Seats(start), 0)]
	}
	return start, moves
}
