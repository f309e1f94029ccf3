package match

import (
	"errors"
	"fmt"
	"io"
	"sync/atomic"

	"example.com/snake"
	"example.com/snake/bot"
	"example.com/snake/internal/app/guard"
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
	bot      bot.Bot // nil if none was chosen
	botMoved atomic.Bool
	label    string // a variable that ties a save to its level, or ""
}

func (r *round) newSolo(start snake.Game) *solo {
	s := &solo{}
	s.kind = &guarded[snake.Game]{Kind: session.Solo{}, crash: r.crash}
	r.game = s
	r.opening = &Opening{r.plan.Catalog.Brief(start), r.plan.Catalog.Action(start), start, start.Board(), start.Interval()}
	if r.onLevel {
		r.opening.Brief = r.plan.Brief(start)
		s.label = r.plan.SaveLabel()
	}
	return s
}

// beginSolo starts the round's own plan, with a table of scores.
func (r *round) beginSolo(from handover) error {
	g, err := r.plan.NewGame()
	if err != nil {
		return err
	}
	r.card.key, err = r.plan.ScoreKey()
	if err != nil {
		return err
	}
	return r.playSolo(g, from)
}

// playSolo plays on from g. Each game has a bot of its own, which may keep state.
func (r *round) playSolo(g snake.Game, from handover) (err error) {
	s := r.newSolo(g)
	r.people = []int{0}
	if err := s.play(g); err != nil {
		return err
	}
	if r.plan.Bot == "" {
		return nil
	}
	s.bot, err = r.plan.NewBot(g)
	if err != nil {
		return err
	}
	err = s.setBot(from.bot)
	s.hurry(from.rate)
	return err
}

func (s *solo) steer(seat int, dir snake.Direction) { s.Steer(seat, dir) }
func (s *solo) enter() error                        { return nil }
func (s *solo) leave()                              {}

func (s *solo) setBot(on bool) error {
	switch {
	case !on:
		s.SetPilot(0, nil)
	case s.bot == nil:
		return errors.New("no bot was chosen for this game")
	default:
		s.SetPilot(0, s.askBot)
		s.Resume()
	}
	return nil
}

// askBot returns the bot's move. A bot may think for as long as the player waits.
func (s *solo) askBot(g snake.Game) snake.Direction {
	s.botMoved.Store(true)
	dir, err := try(s.kind.crash, guard.Forever, "the bot", func() snake.Direction { return s.bot.Move(g) })
	if err != nil {
		s.kind.crash.blameRules(func() {
			for dir := snake.Up; dir <= snake.Left; dir++ {
				g.Step(dir)
			}
		})
		s.kind.crash.set(err)
	}
	return dir
}

func (s *solo) settle(v *View) {
	g := s.takeFrame(v)
	v.Game, v.Seed = g, g.Seed()
	v.HasBot, v.botMoved = s.bot != nil, s.botMoved.Load()
	v.Score, v.Length, v.Stage, v.Lives = g.Score(), g.Len(), g.Stage(), mode.LivesLeft(g)
	v.Won, v.Dead = g.Won(), g.Cause() != ""
	v.TurnBased, v.ToGo = g.TurnBased(), setup.ToGo(g)
	v.Turn, v.LastTurn = v.Moves, v.TotalMoves

	if s.kind.crash.get() == nil {
		var err error
		v.Status, err = v.Plan.Catalog.Status(g)
		s.kind.crash.set(err)
	}

	if v.Phase == play.Over {
		v.Ending = soloEnding(v)
		v.Verdict = v.Ending
	}
	switch {
	case v.Source == Replay:
	case v.Source == Saved:
		v.Unscored = "A saved game is not scored."
	case v.Auto || v.botMoved:
		v.Unscored = "A game that a bot plays is not scored."
	case v.Assisted:
		v.Unscored = "A rewound game is not scored."
	}
}

func soloEnding(v *View) string {
	switch {
	case v.Dead:
		return "The snake " + words.Fate(v.Game.Cause()) + "."
	case !v.Won:
		return endOfReplay
	case v.Source == Replay:
		return "The snake won."
	case !v.botMoved:
		return "You won!"
	case v.Auto:
		return fmt.Sprintf("The %s bot won.", v.Plan.Bot)
	}
	return fmt.Sprintf("Won, with help from the %s bot.", v.Plan.Bot)
}

const endOfReplay = "End of the replay."

func (s *solo) news(event snake.Event) (phrase, bool) {
	switch event := event.(type) {
	case snake.Ate, snake.Spawned, snake.Expired, snake.SpedUp, snake.Died, snake.Won:
		return nil, true // the picture shows these
	case mode.LostLife:
		return toAll(fmt.Sprintf("The snake %s. Lives left: %d.", words.Fate(event.Cause), event.Left)), true
	}
	return nil, false
}

func (s *solo) picture() picture.Picture { return picture.Between(s.frame.Previous, s.frame.Game) }

func (s *solo) save(w io.Writer) error {
	if s.label == "" {
		return s.frame.Game.Save(w)
	}
	return s.frame.Game.SetVar(s.label, 1).Save(w)
}

func (s *solo) recording() recording {
	start, moves := s.movesMade()
	r := snake.Replay{Start: start, Moves: moves}
	return recording{r.Save, paint.ReplayFilm(r)}
}
