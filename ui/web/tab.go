package web

import (
	"context"
	"errors"
	"slices"
	"sync"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
	"example.com/snake/play"
)

// maxAside is how many games a tab keeps after the player has left them.
const maxAside = 3

// A game is a match, and what the page is told about it when it comes on screen.
type game struct {
	*match.Match
	info  matchInfo
	setup setup.Setup // for a file, the one to go back to

	warning sync.Once
}

func newGame(m *match.Match) *game {
	v := m.View()
	return &game{Match: m, info: describeMatch(v), setup: *v.Setup}
}

// A tab is one open page. It shows one game at a time, and sets aside those that
// the player leaves, so that a slip of the hand can be undone.
type tab struct {
	id    string
	store *scores.Store

	// changing is held while the games change places. That may have to wait for
	// a bot to think, so drawing does not take this lock.
	changing sync.Mutex
	playing  *game   // the game of the chosen set-up, which a save or a replay may cover
	aside    []*game // the latest is last
	closed   bool

	mu        sync.Mutex
	shown     *game
	canGoBack bool
	leave     context.CancelFunc // stops the run of the game that is shown
}

var errTabClosed = errors.New("this game has ended; reload the page")

func newTab(id string, first setup.Setup, store *scores.Store) (*tab, error) {
	m, err := match.New(first, store)
	if err != nil {
		return nil, err
	}
	g := newGame(m)
	return &tab{id: id, store: store, playing: g, shown: g, leave: func() {}}, nil
}

func (t *tab) current() *game {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.shown
}

// begin shows a new match, unless there was an error in making it.
func (t *tab) begin(m *match.Match, err error) error {
	if err != nil {
		return err
	}
	t.changing.Lock()
	defer t.changing.Unlock()
	if t.closed {
		m.Close()
		return errTabClosed
	}
	t.show(newGame(m))
	return nil
}

// back leaves a save or a replay, or else returns to the game that was left last.
func (t *tab) back() {
	t.changing.Lock()
	defer t.changing.Unlock()
	if t.closed {
		return
	}
	if t.current() != t.playing {
		t.show(t.playing)
	} else if n := len(t.aside); n > 0 {
		latest := t.aside[n-1]
		t.aside = t.aside[:n-1]
		t.show(latest)
		// The game just left goes to the far end, so that going back again and
		// again visits them all.
		t.aside = slices.Concat(t.aside[n-1:], t.aside[:n-1])
	}
}

// show puts next on screen. The caller holds t.changing.
func (t *tab) show(next *game) {
	old := t.current()
	old.Do(play.Pause)
	var left, dropped []*game
	if old != t.playing {
		left = append(left, old)
	}
	if next != t.playing && next.info.Source == sourceFresh {
		left, t.playing = append(left, t.playing), next
	}
	for _, g := range left {
		if g.info.Source != sourceReplay && g.View().Moves > 0 {
			t.aside = append(t.aside, g)
		} else {
			dropped = append(dropped, g)
		}
	}
	for len(t.aside) > maxAside {
		i := max(slices.IndexFunc(t.aside[:len(t.aside)-1], (*game).cheap), 0)
		dropped, t.aside = append(dropped, t.aside[i]), slices.Delete(t.aside, i, i+1)
	}

	t.mu.Lock()
	t.shown, t.canGoBack = next, next != t.playing || len(t.aside) > 0
	t.leave()
	t.mu.Unlock()
	for _, g := range dropped {
		g.Close()
	}
}

// cheap reports that no person is in the middle of playing g.
func (g *game) cheap() bool {
	v := g.View()
	return v.Phase == play.Over || v.Auto
}

// toSave returns the game on screen or, if that has not begun, the one before it.
func (t *tab) toSave() *game {
	t.changing.Lock()
	defer t.changing.Unlock()
	g := t.current()
	if g == t.playing && len(t.aside) > 0 && g.View().Moves == 0 {
		return t.aside[len(t.aside)-1]
	}
	return g
}

// run plays whichever game is shown, until ctx or send ends it. Then it closes
// the tab, which records its scores.
func (t *tab) run(ctx context.Context, send func(message) error) error {
	defer t.close()
	narrator := narrator{id: t.id}
	for ctx.Err() == nil {
		showing, leave := context.WithCancel(ctx)
		t.mu.Lock()
		g, canGoBack := t.shown, t.canGoBack
		t.leave = leave
		t.mu.Unlock()

		err := g.Run(showing, func(v match.View) error {
			if crash := g.Failure(); crash != nil {
				g.warning.Do(func() { setup.Warn(crash) }) // the player gets a line, and the author the stack
			}
			msg := narrator.tell(&g.info, v)
			msg.Frame.CanGoBack = canGoBack
			return send(msg)
		})
		replaced := showing.Err() != nil
		leave()
		if !replaced {
			return err
		}
	}
	return ctx.Err()
}

func (t *tab) close() {
	t.changing.Lock()
	defer t.changing.Unlock()
	t.closed = true
	if g := t.current(); g != t.playing {
		g.Close()
	}
	for _, g := range append(t.aside, t.playing) {
		g.Close()
	}
	t.aside = nil
	t.store.Flush()
}
