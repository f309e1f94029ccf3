// Package match is the one thing that a front-end drives: a game of one snake or
// of several, played or watched. A front-end sends it commands and draws its
// views, and so holds no rule, no clock and no wording of its own.
//
// A [Series] is rounds, one after another. A round is one game from its start, with
// its news and its score; a restart, another level or an opened file begins a new one.
//
// After each step and each command, the series settles: it takes the news and
// records a score or a win. Making a [View] then changes nothing, so any number of
// screens can show one series.
package match

import (
	"context"
	"errors"
	"sync"
	"time"

	"example.com/snake"
	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
	"example.com/snake/play"
)

// refreshEvery is how often a running series looks for scores and wins that other
// tabs and programs have added.
const refreshEvery = time.Second

// Records are where a player's results are kept.
type Records struct {
	Scores   *scores.Store
	Progress *scores.Progress // nil to keep none
}

// A Series is the games of one screen, or of one room. Its methods may be called
// from several goroutines. If the app's code panics or hangs, the round ends and
// [View.Failure] tells why.
type Series struct {
	records Records

	// changing is held while rounds change places. That may wait for a bot, so
	// steering and drawing do not take this lock.
	changing sync.Mutex
	closed   bool

	mu      sync.Mutex
	round   *round
	earlier []*round // those that the player can go back to; the latest is last
	wins    wins
	moveOn  context.CancelFunc // takes Run to a new round; nil outside Run
}

// New starts a game as it is planned. A campaign with no level chosen starts at the
// first that has not been won.
func New(plan setup.Plan, records Records) (*Series, error) {
	s := newSeries(plan.Catalog, records)
	return s, s.begin(func() (*round, error) { return s.planned(plan, handover{bot: true}) })
}

func newSeries(c *setup.Catalog, records Records) *Series {
	s := &Series{records: records}
	s.refreshWins(c)
	return s
}

// Run plays on the real clock until ctx or draw ends it, and returns their error.
// It calls draw at once, and then after each step and each change. The methods of
// s work meanwhile, from draw too.
//
// Run records the score as it returns, and leaves no goroutine behind. It may be
// called again, and the game then keeps its one entry in the scores.
func (s *Series) Run(ctx context.Context, draw func(View) error) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	if !s.claim() {
		return errors.New("the match is already being run")
	}
	var refresher sync.WaitGroup
	defer func() {
		stop()
		refresher.Wait()
		s.mu.Lock()
		defer s.mu.Unlock()
		s.moveOn = nil
		s.settle()
		s.round.card.record()
	}()
	s.refresh()
	refresher.Go(func() { s.keepFresh(ctx) })

	for ctx.Err() == nil {
		if err := s.runRound(ctx, draw); err != nil {
			return err
		}
	}
	return ctx.Err()
}

func (s *Series) claim() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.moveOn != nil {
		return false
	}
	s.moveOn = func() {}
	return true
}

// runRound returns nil when the round is replaced or ctx ends.
func (s *Series) runRound(ctx context.Context, draw func(View) error) (err error) {
	ctx, moveOn := context.WithCancel(ctx)
	s.mu.Lock()
	r := s.round
	s.moveOn = moveOn
	s.mu.Unlock()

	var watchdog sync.WaitGroup
	finished := make(chan struct{})
	watchdog.Go(func() { r.crash.giveUpAfter(ctx, finished) })
	defer watchdog.Wait()
	defer moveOn()
	defer close(finished)

	r.game.run(ctx, func(events []snake.Event, moves int) error {
		if v, onScreen := s.takeView(r, events, moves); onScreen {
			err = draw(v)
		}
		return err
	})
	return err
}

// takeView settles a frame of r's clock, and returns the view to draw for it.
func (s *Series) takeView(r *round, events []snake.Event, moves int) (v View, onScreen bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if r != s.round {
		return View{}, false
	}
	r.hear(events, moves)
	s.settle()
	v = s.view()
	r.undrawn = nil
	return v, true
}

func (s *Series) keepFresh(ctx context.Context) {
	ticker := time.NewTicker(refreshEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			s.Refresh()
		}
	}
}

// Refresh reads the scores and the progress again, and has Run draw any change.
func (s *Series) Refresh() {
	if s.refresh() {
		s.current().game.Redraw()
	}
}

// refresh reports whether there is anything new to show. The game goes on while
// it waits for the disk.
func (s *Series) refresh() bool {
	r := s.current()
	newScores := r.card.refresh()
	newWins := s.refreshWins(r.plan.Catalog)
	return newScores || newWins
}

func (s *Series) current() *round {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.round
}

// settle does all that follows from the steps since it was last called. The caller
// holds s.mu.
func (s *Series) settle() {
	s.round.settle()
	s.recordWin()
}

// View returns the series as it was last settled.
func (s *Series) View() View {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.view()
}

func (s *Series) view() View {
	v := s.round.view()
	v.CanGoBack = len(s.earlier) > 0
	s.describeCourse(&v)
	return v.SeenBy(Nobody)
}

// command gives the round's game a command, unless the app's code has failed.
func (s *Series) command(do func(game)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.round.crash.get() == nil {
		do(s.round.game)
		s.settle()
	}
}

// takeBack is like command, for one that may undo moves.
func (s *Series) takeBack(do func(game)) {
	s.command(func(g game) {
		g.Pause()
		s.settle() // a game that has just ended counts, before it is taken back
		do(g)
		if v := s.round.settled; v.TurnBased && !v.Auto {
			g.Resume() // it waits for a key anyway
		}
	})
}

// Do carries out a command that is not a turn. Only a restart can fail, and then
// the series is unchanged.
func (s *Series) Do(c play.Command) error {
	switch c {
	case play.Pause:
		s.command(game.Pause)
	case play.Resume:
		s.command(game.Resume)
	case play.TogglePause:
		s.command(game.TogglePause)
	case play.Faster:
		s.command(game.Faster)
	case play.Slower:
		s.command(game.Slower)
	case play.Rewind:
		s.takeBack(game.Rewind)
	case play.Restart:
		return s.restart()
	}
	return nil
}

// Steer turns the snake of the person in a seat, or has it take the app's action.
func (s *Series) Steer(seat int, dir snake.Direction) {
	s.command(func(g game) {
		isTurn := snake.Up <= dir && dir <= snake.Left
		if isTurn || dir == snake.Action && s.round.opening.Action != "" {
			g.steer(seat, dir)
		}
	})
}

// SetBot hands the snake to the chosen bot and goes on, or takes it over.
func (s *Series) SetBot(on bool) (err error) {
	s.command(func(g game) { err = g.setBot(on) })
	return err
}

// Jump goes to the game after a number of moves, or the nearest, and pauses.
func (s *Series) Jump(move int) { s.takeBack(func(g game) { g.Jump(move) }) }

// Close records the score, and tells an arena's bots that the game has ended. The
// series can still be viewed and written out. At the end of the program, call
// [Records.Flush] too.
func (s *Series) Close() {
	s.changing.Lock()
	defer s.changing.Unlock()
	s.closed = true
	s.mu.Lock()
	s.stopRound()
	s.mu.Unlock()
	s.round.game.leave()
}

// Unrecorded returns what would be added to the scores if the game were left now,
// as [scores.Store.Replace] takes it. It is for a page that can be closed without
// warning.
func (s *Series) Unrecorded() (key string, old, e scores.Entry, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	key, e, ok = s.round.card.unrecorded()
	return key, s.round.card.recorded, e, ok
}
