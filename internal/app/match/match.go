// Package match is the one thing that a front-end drives: a choice in play, with one
// snake or several, played or watched. A front-end gives a [Match] commands and draws
// its views, and so holds no rule and no clock. A view also says which commands make
// sense now, and has the words of the prompt.
//
// A match plays rounds, one after another. A round is one game from its start; a
// restart, another level or an opened file begins a new one.
//
// Each tick of the clock goes through [Match.play], and so does each command but a turn
// that only joins a queue. That changes the round, records any score or win, and makes the
// next [View]. Looking at a view changes nothing, so any number of screens can show one match.
package match

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/session"
)

// A Match is the games of one screen, or of one room. Its methods may be called from
// several goroutines. If the app's code panics or hangs, the round ends and
// [View.Failure] tells why.
type Match struct {
	Records Records
	app     *setup.App

	view    atomic.Pointer[View]
	reading atomic.Pointer[reading] // of the records
	wake    chan struct{}           // tells Run of a new view
	running atomic.Bool

	// changing is held while rounds change places. That may wait for a bot, so
	// steering and the clock do not take this lock. Changing round, earlier or closed
	// takes both locks.
	changing sync.Mutex

	mu       sync.Mutex
	round    *round
	earlier  []*round // those that the player can go back to; the latest is last
	closed   bool
	patience context.Context // that of Run, which ends when the player leaves
}

// New starts a checked choice. A campaign with no level chosen starts at the first
// that has not been won.
func New(choice setup.Choice, records Records) (*Match, error) {
	m := newMatch(choice.App, records)
	return m, m.begin(func(View) (*round, error) { return m.chosen(choice, View{}) })
}

// NewShared returns a match for people who each have a screen. Its first round is as
// [Match.Seat] lays one out.
func NewShared(choice setup.Choice, people []string) (*Match, error) {
	m := newMatch(choice.App, Records{})
	return m, m.Seat(choice, people)
}

func newMatch(app *setup.App, records Records) *Match {
	m := &Match{app: app, Records: records, wake: make(chan struct{}, 1), patience: context.Background()}
	m.view.Store(new(View))
	m.reading.Store(m.read(""))
	return m
}

// View returns the match as it stands, in the words for one who only watches. It never
// waits, not even for a bot that is thinking.
func (m *Match) View() View { return m.view.Load().SeenBy(Nobody) }

// Run plays on the real clock until ctx or draw ends it, and returns their error.
// It calls draw at once, and then after each step and each change. The methods of
// m work meanwhile, from draw too.
//
// Run records the score as it returns, and leaves no goroutine behind. It may be
// called again, and the game then keeps its one entry in the scores.
func (m *Match) Run(ctx context.Context, draw func(View) error) error {
	if m.running.Swap(true) {
		return errors.New("the match is already being run")
	}
	defer m.running.Store(false)
	ctx, stop := context.WithCancel(ctx)
	m.mu.Lock()
	m.patience = ctx
	m.mu.Unlock()

	var refresher sync.WaitGroup
	m.Refresh()
	if !m.view.Load().inRoom { // a room has no records, and must not wake while it is idle
		refresher.Go(func() { m.keepFresh(ctx) })
	}
	defer func() {
		stop()
		refresher.Wait()
		m.mu.Lock()
		defer m.mu.Unlock()
		m.stopClock()
		m.patience = context.Background()
	}()

	for ctx.Err() == nil {
		v, due := m.tick()
		if err := draw(v); err != nil {
			return err
		}
		select {
		case <-ctx.Done():
		case <-due:
		case <-m.wake:
		}
	}
	return ctx.Err()
}

// tick takes the steps that are due, and returns the view to draw and when to tick again.
func (m *Match) tick() (View, <-chan time.Time) {
	m.mu.Lock()
	defer m.mu.Unlock()
	var due <-chan time.Time
	played := m.play(func(g game) {
		m.round.hurry()
		due = g.Tick()
	})
	select {
	case <-m.wake: // this view shows the change
	default:
	}
	v := m.round.news.moveUndrawnTo(*m.view.Load()).SeenBy(Nobody)
	if !played {
		return v, nil
	}
	return v, due
}

// play changes the round on screen, and does all that follows from that. It reports
// false if the round has failed, or the match is closed. The caller holds m.mu.
func (m *Match) play(change func(game)) bool {
	played := !m.closed && m.round.play(m.patience, change)
	m.recordResults()
	m.publish()
	return played
}

// publish makes the next view, and has Run draw it. The caller holds m.mu.
func (m *Match) publish() {
	r := m.round
	v := r.view
	played := &m.lastPlayed().view
	v.CanGoBack, v.Played, v.recording = len(m.earlier) > 0, played.Moves > 0, played.recording
	v.Attempt, v.undoesRestart = r.attempt(), v.Moves == 0 && m.restarted() != nil
	r.describeTally(&v)
	m.describeScores(&v)
	m.describeLevels(&v)
	v.Proceeds = v.proceeds()
	if !v.inRoom { // a room has controls of its own for each person
		v.Controls = v.controls()
	}
	m.view.Store(&v)
	m.Redraw()
}

// Redraw has Run draw the match again.
func (m *Match) Redraw() {
	select {
	case m.wake <- struct{}{}:
	default:
	}
}

func (m *Match) stopClock() {
	m.tell(session.Stop)
	m.recordScore()
	m.publish()
}

// tell plays one command of the session's. The caller holds m.mu.
func (m *Match) tell(c session.Command) { m.play(func(g game) { g.Do(c) }) }

// Close records the score, and tells an arena's bots that the game has ended. The
// match can still be viewed and written out. At the end of the program, call
// [Records.Flush] too.
func (m *Match) Close() {
	m.changing.Lock()
	defer m.changing.Unlock()
	m.mu.Lock()
	m.tell(session.Pause)
	m.stopClock()
	m.closed = true
	m.mu.Unlock()
	m.dismissBots(m.round)
}
