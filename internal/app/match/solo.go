package match

import (
	"fmt"
	"io"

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

const (
	maxStatus   = 80
	endOfReplay = "End of the replay."
)

// A solo is a [game] of one snake.
type solo struct {
	*session.Session[snake.Game]
	watch    *guard.Watch
	bot      bot.Bot // nil if none was chosen
	botMoved bool
	label    string // a variable that ties a save to its level, or ""
}

func (r *round) newSolo(start snake.Game) *solo {
	h, kind := &r.header, watched(session.Solo, &r.watch)
	kind.Via = positionsOnTheWay
	s := &solo{Session: session.New(kind, start), watch: &r.watch}
	h.Start, h.Brief = start, h.Choice.App.Brief(start)
	if r.onLevel {
		h.Brief, s.label = h.Choice.Brief(start), h.Choice.SaveLabel()
	}
	h.Action, r.game = h.Brief.Action, s
	return s
}

// playSolo plays on from g. Each game has a bot of its own, which may keep state.
func (r *round) playSolo(g snake.Game) (err error) {
	s, h := r.newSolo(g), &r.header
	h.People, h.HasBot = []int{0}, h.Choice.HasBot()
	if h.HasBot {
		r.watch.Calling(theBot)
		s.bot, err = h.Choice.NewBot(g)
		s.setBot(0, h.Auto)
	}
	return err
}

func (s *solo) setBot(_ int, on bool) {
	s.SetPilot(0, either(on, s.askBot, nil))
	if on {
		s.Do(session.Resume)
	}
}

func (s *solo) askBot(g snake.Game) snake.Direction {
	s.botMoved = true
	answered := false
	defer func() {
		// Bots try moves out, so a rule gets the blame for a panic if it panics without the bot's help.
		for dir := snake.Up; dir <= snake.Left && !answered; dir++ {
			s.watch.Calling(aRule)
			g.Step(dir)
			s.watch.Calling(theBot)
		}
	}()
	s.watch.Calling(theBot)
	dir := s.bot.Move(g)
	answered = true
	return dir
}

func (s *solo) look(v *View, w *guard.Watch) {
	f := s.Advance(0)
	g := f.Game
	lookAt(f, v, nil, w)
	v.Game, v.Seed, v.Picture = g, g.Seed(), picture.Between(f.From, f.To)
	v.Score, v.Length, v.Stage, v.Lives = g.Score(), g.Len(), g.Stage(), mode.LivesLeft(g)
	v.Won, v.Dead, v.ToGo = g.Won(), g.Cause() != "", setup.ToGo(g)
	v.TurnBased, v.WaitsForKeys = g.TurnBased(), g.TurnBased() && !f.Auto
	v.Turn, v.LastTurn, v.botMoved = v.Moves, v.TotalMoves, s.botMoved
	if status := v.Choice.App.Status; w != nil && status != nil {
		w.Calling(appStatus)
		v.Status = words.Printable(status(g), maxStatus)
	}
	if v.Phase == play.Over {
		v.Ending = soloEnding(v)
		v.Verdict = v.Ending
	}
	v.save = func(w io.Writer) error {
		if s.label == "" {
			return g.Save(w)
		}
		return g.SetVar(s.label, 1).Save(w)
	}
	start, moves := s.Replay()
	v.recording = func() recording {
		r := snake.Replay{Start: start, Moves: moves}
		return recording{r.Save, paint.ReplayFilm(r)}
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
		return fmt.Sprintf("The %s bot won.", v.Choice.Bot)
	}
	return fmt.Sprintf("Won, with help from the %s bot.", v.Choice.Bot)
}
