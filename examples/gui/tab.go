package main

import (
	"cmp"
	"context"
	"errors"
	"sync"

	"example.com/snake"
	"example.com/snake/bot"
	"example.com/snake/internal/scores"
	"example.com/snake/internal/setup"
	"example.com/snake/play"
)

// An order is a set-up that the page asks for.
type order = setup.Choice

// A match is one set-up, or one replay, being played.
type match struct {
	session *play.Session
	bot     bot.Bot         // nil if none was ordered
	scores  *scores.Tracker // nil for a replay
	info    matchInfo
}

// A tab plays one match at a time.
type tab struct {
	id, browser string
	store       *scores.Store

	mu    sync.Mutex
	file  *setup.Catalog // the last level file opened
	match *match
	leave context.CancelFunc // stops the stream's run of the match
}

// begin starts a new match, with a newly opened level file if that is not nil.
// If it cannot, the old match goes on.
func (t *tab) begin(o order, file *setup.Catalog) error {
	t.mu.Lock()
	file = cmp.Or(file, t.file)
	t.mu.Unlock()

	s, err := file.Apply(o)
	if err != nil {
		return err
	}
	session, err := play.New(s.NewGame)
	if err != nil {
		return err
	}
	g := session.Replay().Start
	m := &match{session: session, scores: t.store.Track(s.Level), info: describeMatch(o, g, file)}
	m.info.Order.Bot = s.Bot // in its plain spelling
	if s.Bot != "" {
		if m.bot, err = s.NewBot(g); err != nil {
			return err
		}
		session.SetPilot(m.bot.Move)
	}
	t.replace(m, file)
	return nil
}

func (t *tab) watch(r snake.Replay) {
	info := t.current().info
	info.ReplayMoves = new(int)
	*info.ReplayMoves = len(r.Moves)
	t.replace(&match{session: play.Watch(r), info: info}, nil)
}

func (t *tab) replace(m *match, file *setup.Catalog) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.match, t.file = m, cmp.Or(file, t.file)
	if t.leave != nil {
		t.leave()
	}
}

func (t *tab) current() *match {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.match
}

// run plays the current match until it is replaced, or ctx or draw ends it.
func (t *tab) run(ctx context.Context, draw func(*match, play.Frame) error) error {
	matchCtx, leave := context.WithCancel(ctx)
	defer leave()
	t.mu.Lock()
	m := t.match
	t.leave = leave
	t.mu.Unlock()

	defer m.scores.Flush()
	err := m.session.Run(matchCtx, nil, func(f play.Frame) error {
		m.scores.Observe(f)
		return draw(m, f)
	})
	if errors.Is(err, context.Canceled) {
		return ctx.Err()
	}
	return err
}
