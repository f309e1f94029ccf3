package match

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"
	"time"

	"example.com/snake"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/session"
	"example.com/snake/play"
)

// A game is a [solo] or a [versus]. Its first four methods are its session's.
type game interface {
	Do(session.Command)
	Steer(seat int, dir snake.Direction)
	Jump(move int)
	Tick() <-chan time.Time

	// setBot has a bot steer for the person in a seat, or gives them their snake back.
	setBot(seat int, on bool)
	// look fills in the game as it stands. It asks for the app's texts if it has a watch.
	look(v *View, w *guard.Watch)
}

// A round is one game from its start.
type round struct {
	start   starter // kept for a restart
	header  View    // the part of each view that stays
	onLevel bool    // the game is that of the chosen level, so a win leads on
	next    func() (setup.Choice, error)

	game    game
	watch   guard.Watch
	endBots func() error // tells an arena's bots of its end; nil while the round is not on screen

	// The match's lock guards the rest.
	view        View // as last played; the match adds its own part
	news        news
	tally       *tally
	waiting     bool         // a room has yet to start it, so it cannot count
	hurryAt     int          // the move at which the pace may next double
	result      string       // what the tally has of this round: the winner's id, [draw] or ""
	recorded    scores.Entry // what the scores have of it
	winRecorded bool
	finishes    bool // its win was the last that the app's levels lacked
}

// A starter gives a round its game, under the round's watch.
type starter func(ctx context.Context, r *round) error

var lastGameID atomic.Int32

// newRound starts a game that has the Choice, the Source and the Name in header. It goes on
// with the tally, the colours, the bot and the pace of the view before, unless that is zero.
func newRound(ctx context.Context, header View, start starter, before View) (*round, error) {
	header.GameID, header.Name = int(lastGameID.Add(1)), words.Printable(header.Name, words.MaxName)
	header.decided, header.Players, header.Auto = before.decided, before.Players, before.Auto || !before.HasBot
	r := &round{start: start, header: header, tally: cmp.Or(before.tally, newTally(0, 0))}
	r.next = sync.OnceValues(func() (setup.Choice, error) { return r.header.Choice.Next() })
	r.watch.Grace = 2 * time.Second // for the app's code to return, once the player has left
	return r, r.watch.Run(ctx, aRule, func() {
		guard.AbortOn(start(ctx, r))
		r.view = r.header
		r.game.look(&r.view, nil)
		r.header.StartInterval = r.view.Interval
		for rate := 1; rate < before.Rate; rate *= 2 {
			r.game.Do(session.Faster)
		}
	})
}

// freshRound starts a game as it was chosen. people has the names of those in a room.
func freshRound(choice setup.Choice, people []string, before View) (*round, error) {
	start := func(_ context.Context, r *round) error {
		choice := r.header.Choice
		r.onLevel = true
		if choice.Seats != nil {
			g, err := choice.NewArena(r.header.decided)
			if err == nil {
				r.playVersus(g, choice.Seats, people)
			}
			return err
		}
		g, err := choice.NewGame()
		if err != nil {
			return err
		}
		r.header.key = choice.ScoreKey()
		return r.playSolo(g)
	}
	header := View{Choice: &choice, Source: Fresh, Name: choice.LevelTitle()}
	return newRound(context.Background(), header, start, before)
}

// try runs f on the game. It reports false if the app's code has failed, now or earlier.
func (r *round) try(patience context.Context, f func(game)) bool {
	if r.view.Failure != nil {
		return false
	}
	err := r.watch.Run(patience, aRule, func() { f(r.game) })
	if err != nil {
		r.fail(patience, err)
	}
	return err == nil
}

// play is like try, and also brings the view, the news and the tally up to date.
func (r *round) play(patience context.Context, change func(game)) bool {
	v := r.header
	played := r.try(patience, func(g game) {
		change(g)
		g.look(&v, &r.watch)
	})
	if !played {
		return false
	}
	r.news.hear(&v)
	r.view = v
	r.count(&v)
	return true
}

// fail ends the round at the last position that was whole. A game that is stuck cannot
// be asked for that, so it ends as it was last seen.
func (r *round) fail(patience context.Context, err error) {
	last := r.header
	look := func() { r.game.look(&last, nil) }
	if !guard.IsStuck(err) && r.watch.Run(patience, aRule, look) == nil {
		r.view = last
	}
	v := &r.view
	v.Failure, v.Phase, v.Progress, v.Countdown, v.Won = err, play.Over, 1, 0, false
	v.Verdict, v.Ending = "The game stopped.", "The game stopped: "+err.Error()
}

// lookAt fills in what a frame of either kind says. names are those of an arena's snakes.
func lookAt[G any](f session.Frame[G], v *View, names []string, w *guard.Watch) {
	v.Clock, v.Phase, v.Speed = f.Clock, play.Phase(f.Phase), words.Pace(f.Pace)
	if w != nil {
		v.events = readEvents(f.Events, names, w)
	}
}
