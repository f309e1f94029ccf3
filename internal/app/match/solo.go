package match

import (
	"errors"
	"fmt"
	"io"
	"sync/atomic"

	"example.com/snake"
	"example.com/snake/bot"
	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/draw/paint"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/internal/session"
	"example.com/snake/mode"
	"example.com/snake/play"
)

// A solo is a [game] of one snake.
type solo struct {
	clock[snake.Game]
	rules    *guardedRules
	bot      bot.Bot // nil if none was chosen
	botMoved atomic.Bool
	latest   snake.Game // as of the last describe
}

// beginSolo starts the round's own set-up, with a table of scores.
func (r *round) beginSolo(from carried) error {
	g, err := r.setup.NewGame()
	if err != nil {
		return err
	}
	err = setup.Guard("a rule", func() error {
		r.card.key = scores.Key(r.setup.Catalog.Owner(), r.setup.Level)
		return nil
	})
	if err != nil {
		return err
	}
	r.card.refresh()
	return r.playSolo(g, from)
}

// playSolo plays on from g. Each game has a bot of its own, which may keep state.
func (r *round) playSolo(g snake.Game, from carried) (err error) {
	s := &solo{rules: &guardedRules{crash: r.crash}}
	r.game = s
	if s.Session, err = session.New(s.rules, func() (snake.Game, error) { return g, nil }); err != nil || r.setup.Bot == "" {
		return err
	}
	if s.bot, err = r.setup.NewBot(g); err != nil {
		return err
	}
	return s.setBot(from.bot)
}

func (s *solo) steer(_ int, dir snake.Direction) { s.Steer(0, dir) }

func (s *solo) setBot(on bool) error {
	if !on {
		s.SetPilot(0, session.Pilot[snake.Game]{})
		return nil
	} else if s.bot == nil {
		return errors.New("no bot was chosen for this game")
	}
	s.SetPilot(0, session.Pilot[snake.Game]{Move: s.askBot})
	return s.Do(session.Resume)
}

// askBot returns the bot's move. Bots try moves out, so when one panics, a rule
// gets the blame if it panics on a move from here without the bot's help.
func (s *solo) askBot(g snake.Game) (dir snake.Direction) {
	s.botMoved.Store(true)
	err := setup.Guard("the bot", func() error {
		dir = s.bot.Move(g)
		return nil
	})
	if err != nil {
		for try := snake.Up; try <= snake.Left; try++ {
			s.rules.crash.guard("a rule", func() { g.Step(try) })
		}
		s.rules.crash.set(err)
	}
	return dir
}

func (s *solo) describe(v *View) {
	f := s.frame(v)
	g := f.Game
	s.latest = g
	v.Game, v.Seed, v.Picture, v.HasBot = g, g.Seed(), picture.Between(f.Previous, g), s.bot != nil
	v.Score, v.Length, v.Stage, v.Lives = g.Score(), g.Len(), g.Stage(), mode.LivesLeft(g)
	v.Won, v.Dead = g.Won(), g.Cause() != ""

	var err error
	v.Status, err = v.Setup.Catalog.Status(g)
	s.rules.crash.set(err)

	if v.Phase == play.Over {
		v.Ending = s.ending(v)
		v.Verdict = v.Ending
	}
	switch {
	case v.Source == Replay:
	case v.Source == Saved:
		v.Unscored = "A saved game is not scored."
	case v.Auto || s.botMoved.Load():
		v.Unscored = "A game that a bot plays is not scored."
	case v.Assisted:
		v.Unscored = "A rewound game is not scored."
	}
}

func (s *solo) ending(v *View) string {
	switch {
	case v.Dead:
		return "The snake " + words.Fate(v.Game.Cause()) + "."
	case !v.Won:
		return endOfReplay
	case v.Source == Replay:
		return "The snake won."
	case !s.botMoved.Load():
		return "You won!"
	case v.Auto:
		return fmt.Sprintf("The %s bot won.", v.Setup.Bot)
	}
	return fmt.Sprintf("Won, with help from the %s bot.", v.Setup.Bot)
}

const endOfReplay = "End of the replay."

func (s *solo) news(event snake.Event) string {
	switch event := event.(type) {
	case snake.Ate, snake.Spawned, snake.Expired, snake.SpedUp, snake.Died, snake.Won:
		return "" // the picture shows these
	case mode.LostLife:
		return fmt.Sprintf("The snake %s. Lives left: %d.", words.Fate(event.Cause), event.Left)
	case fmt.Stringer:
		return words.Printable(event.String(), maxNews)
	}
	return ""
}

func (s *solo) save(w io.Writer) error { return s.latest.Save(w) }

func (s *solo) recording() recording {
	start, moves := s.Replay()
	if s.rules.void.Load() && len(moves) > 0 {
		moves = moves[:len(moves)-1]
	}
	r := snake.Replay{Start: start, Moves: moves}
	return recording{len(moves), r.Save, paint.ReplayFilm(r)}
}

func (s *solo) close() {}

// guardedRules end the game when the app's code panics. The session then stops in
// good order, at the last position that was whole.
type guardedRules struct {
	session.Solo
	crash *crash
	void  atomic.Bool // the last move in the history was never made
}

func (r *guardedRules) Step(g snake.Game, moves []snake.Direction) (next snake.Game, events []snake.Event) {
	made := false
	if r.crash.get() == nil {
		r.crash.guard("a rule", func() {
			next, events = g.Step(moves[0])
			made = true
		})
	}
	if !made {
		r.void.Store(true)
		return g, nil
	}
	return next, events
}

func (r *guardedRules) Over(g snake.Game) bool { return g.Over() || r.crash.get() != nil }

// Steers tries moves that may never be made, so a panic here ends nothing.
func (r *guardedRules) Steers(g snake.Game, seat int, queued []snake.Direction, dir snake.Direction) bool {
	steers := true
	setup.Guard("a rule", func() error {
		steers = r.Solo.Steers(g, seat, queued, dir)
		return nil
	})
	return steers
}
