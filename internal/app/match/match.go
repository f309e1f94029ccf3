// Package match is the one thing that a front-end drives: a game of one snake or
// of several, played or watched. A front-end sends it commands and draws its
// views, and so holds no rule, no clock and no wording of its own.
//
// A [Match] is a series of rounds. A round is one game from its start, with its
// news and its score; a restart or the next level begins another.
package match

import (
	"context"
	"errors"
	"sync"
	"time"

	"example.com/snake"
	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/session"
	"example.com/snake/play"
)

// refreshEvery is how often a running match looks for scores that other tabs and
// programs have added.
const refreshEvery = time.Second

// The two sets of keys, for [Match.Steer].
const (
	Arrows = iota
	WASD
)

// A Match is a game in play. Its methods may be called from several goroutines.
// If the app's code panics, the round ends and [Match.Failure] tells why.
type Match struct {
	store *scores.Store

	mu      sync.Mutex
	round   *round
	earlier recording          // the last round before this one that had any moves
	leave   context.CancelFunc // moves Run on to a new round; nil outside Run
}

// New starts a game as it is set up.
func New(s setup.Setup, store *scores.Store) (*Match, error) {
	r, err := newRound(&s, store, carried{bot: true})
	if err != nil {
		return nil, err
	}
	return &Match{store: store, round: r}, nil
}

// Run plays on the real clock until ctx or draw ends it, and returns their error.
// It calls draw at once, and then after each step and each change. The methods of
// m work meanwhile, from draw too.
//
// Run records the score as it returns, and leaves no goroutine behind. It may be
// called again, and the game then keeps its one entry in the scores.
func (m *Match) Run(ctx context.Context, draw func(View) error) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	if !m.claim() {
		return errors.New("the match is already being run")
	}
	var refresher sync.WaitGroup
	defer func() {
		stop()
		refresher.Wait()
		m.mu.Lock()
		defer m.mu.Unlock()
		m.leave = nil
		m.round.record()
	}()
	m.refreshScores()
	refresher.Go(func() { m.keepScoresFresh(ctx) })

	for ctx.Err() == nil {
		if err := m.runRound(ctx, draw); err != nil {
			return err
		}
	}
	return ctx.Err()
}

func (m *Match) claim() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.leave != nil {
		return false
	}
	m.leave = func() {}
	return true
}

// runRound returns nil when the round is replaced or ctx ends.
func (m *Match) runRound(ctx context.Context, draw func(View) error) (err error) {
	ctx, leave := context.WithCancel(ctx)
	defer leave()
	m.mu.Lock()
	r := m.round
	m.leave = leave
	m.mu.Unlock()

	r.game.run(ctx, func(events []snake.Event, moves int) error {
		m.mu.Lock()
		if r != m.round {
			m.mu.Unlock()
			return nil
		}
		r.hear(events, moves)
		v := m.view()
		r.undrawn = nil
		m.mu.Unlock()
		err = draw(v)
		return err
	})
	return err
}

func (m *Match) keepScoresFresh(ctx context.Context) {
	ticker := time.NewTicker(refreshEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			if m.refreshScores() {
				m.Do(0) // has Run draw again
			}
		}
	}
}

// refreshScores reports whether the scores, or the trouble with them, changed.
func (m *Match) refreshScores() bool {
	m.mu.Lock()
	card := m.round.card
	m.mu.Unlock()
	return card.refresh() // the game goes on while this waits for the disk
}

// View returns the match as it is now.
func (m *Match) View() View {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.view()
}

func (m *Match) view() View {
	v := m.round.look()
	if v.Won && v.Source == Fresh && v.Setup.HasNext() {
		v.offerNext(m.round.next())
	}
	return v
}

// Do carries out a command. A turn is one of the [Arrows]. A restart is the next
// round in an arena; if it fails, the match is unchanged.
func (m *Match) Do(c play.Command) error {
	if play.Up <= c && c <= play.Left {
		m.Steer(Arrows, snake.Up+snake.Direction(c-play.Up))
		return nil
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	switch r := m.round; {
	case c == play.Restart && (r.source != Replay || r.crash.get() != nil):
		return m.replace(r.again(m.store))
	case c != 0 && r.crash.get() != nil:
		return nil
	case c == play.Rewind || c == play.Restart:
		r.look() // a game that has just ended counts, before it is taken back
	}
	return m.round.game.Do(session.Command(c))
}

// Steer turns the snake of whoever has the keys [Arrows] or [WASD]. A person who
// plays alone has both.
func (m *Match) Steer(keys int, dir snake.Direction) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if r := m.round; r.crash.get() == nil && snake.Up <= dir && dir <= snake.Left {
		r.game.steer(keys, dir)
	}
}

// SetBot hands the snake to the chosen bot and goes on, or takes it over.
func (m *Match) SetBot(on bool) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.round.crash.get() != nil {
		return nil
	}
	return m.round.game.setBot(on)
}

// Jump goes to the game after a number of moves, or the nearest, and pauses.
func (m *Match) Jump(move int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if r := m.round; r.crash.get() == nil {
		r.look() // as for a rewind
		r.game.Jump(move)
	}
}

// NextLevel goes on to the level that [View.Next] offers.
func (m *Match) NextLevel() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.replace(m.round.nextLevel(m.store))
}

// Again returns the match that a restart would make of m. It leaves m whole.
func (m *Match) Again() (*Match, error) { return m.branch((*round).again) }

// Next returns the match that [Match.NextLevel] would make of m. It leaves m whole.
func (m *Match) Next() (*Match, error) { return m.branch((*round).nextLevel) }

func (m *Match) branch(follow func(*round, *scores.Store) (*round, error)) (*Match, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	r, err := follow(m.round, m.store)
	if err != nil {
		return nil, err
	}
	return &Match{store: m.store, round: r, earlier: m.recording()}, nil
}

func (m *Match) replace(r *round, err error) error {
	if err != nil {
		return err
	}
	m.round.close()
	m.earlier, m.round = m.recording(), r
	r.card.refresh() // it may now hold the round that was left
	if m.leave != nil {
		m.leave()
	}
	return nil
}

// Close records the score, and tells an arena's bots that the game has ended. The
// match can still be viewed and written out. At the end of the program, call
// [scores.Store.Flush] too.
func (m *Match) Close() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.round.close()
}

// Failure returns the [*setup.Panic] that ended this round, or nil.
func (m *Match) Failure() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.round.crash.get()
}

// Unrecorded returns what would be added to the scores if the game were left now,
// as [scores.Store.Replace] takes it. It is for a page that can be closed without
// warning.
func (m *Match) Unrecorded() (key string, old, e scores.Entry, ok bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.round.look()
	key, e, ok = m.round.card.unrecorded()
	return key, m.round.card.recorded, e, ok
}
