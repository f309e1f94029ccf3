package match

import (
	"context"
	"io"
	"slices"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/draw/arenapic"
	"example.com/snake/internal/draw/paint"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/internal/session"
	"example.com/snake/internal/session/several"
	"example.com/snake/ui"
)

const (
	countdownBeats = 3

	// comeback is how many turns an app's rule has to bring a person's snake back,
	// before they are told that they are out.
	comeback = 20
)

// A versus is a [game] of several snakes.
type versus struct {
	*session.Session[arena.Game]
	kind      watched[arena.Game]
	ruleset   ui.Ruleset
	names     []string
	away      map[int]bool // by seat
	lastAlive int          // the last turn in which a person was seen alive
	lapses    []lapse      // of the bots, with the latest first; never changed in place, since views share it

	// These are for a game that is watched.
	positions []arena.Game // of a record that has no moves
	lastTurn  int
	deaths    []death
}

func (r *round) newVersus(start arena.Game, names []string, pace func(arena.Game) time.Duration) *versus {
	a, h := &versus{kind: watched[arena.Game]{several.Kind{Pace: pace}, &r.watch}, names: names}, &r.header
	a.ruleset, a.away = h.Choice.ArenaRuleset(), map[int]bool{}
	if h.Source != Fresh {
		a.ruleset = h.Choice.App().RulesetOf(start)
	}
	h.Brief, h.Action = setup.RulesetBrief(a.ruleset), a.ruleset.Action
	r.game = a
	return a
}

// playVersus plays on from g. The seats are as in [setup.Choice.Seats], and people has
// the names of those in a room.
func (r *round) playVersus(g arena.Game, seats, people []string) {
	h := &r.header
	a := r.newVersus(g, playerNames(seats, people), h.Choice.ArenaPace)
	a.Session = session.New(a.kind, g)
	r.bots = &bots{game: a, players: seats}
	for seat, player := range seats {
		if player == setup.Person {
			h.people = append(h.people, seat)
		}
	}
	h.inRoom, r.waiting = people != nil, people != nil
	if len(h.people) > 1 || h.inRoom {
		a.LeadIn = countdownBeats * session.Beat
	}
}

func (a *versus) setBot(seat int, on bool) {
	var pilot func(arena.Game) snake.Direction
	if on {
		pilot = func(g arena.Game) snake.Direction { return arena.Easy{}.Move(context.Background(), g, seat) }
	}
	a.away[seat] = on
	a.SetPilot(seat, pilot)
}

func (a *versus) look(v *View, w *watch) {
	f := a.Advance(0)
	g := f.Game
	lookAt(f, v, a.names, w)
	v.Seed, v.Turn, v.LastTurn = g.Seed(), g.Steps(), max(a.lastTurn, g.Steps())
	v.Picture = arenapic.Between(f.Before, g) // it shows a snake where it died, also after a jump
	if f.Previous.Steps() == g.Steps() {
		for i := range v.Picture.Snakes {
			v.Picture.Snakes[i].Glides, v.Picture.Snakes[i].Trail = false, picture.Link{}
		}
	}
	v.commentary = &commentary{names: a.names, game: g, deaths: a.deaths}
	describeLapses(v, a.lapses)
	v.save = func(w io.Writer) error { return g.Save(w) }
	v.recording = func() recording { return a.recording(f) }

	v.peopleDead = len(v.people) > 0 && !g.Over()
	for seat, name := range a.names {
		s := g.Snake(seat)
		p := Player{Name: name, Person: slices.Contains(v.people, seat), Away: a.away[seat]}
		p.Length, p.Health, p.Dead = s.Len(), s.Health(), !s.Alive()
		if w != nil {
			w.calling(rulesetStatus)
			p.Status = setup.RulesetStatus(a.ruleset, g, seat)
		}
		v.peopleDead = v.peopleDead && (p.Dead || !p.Person)
		v.Players = append(v.Players, p)
	}
	if !v.peopleDead {
		a.lastAlive = g.Steps()
	}
	v.Out = v.peopleDead && (!v.Choice.App().OwnsRuleset(a.ruleset) || g.Steps() > a.lastAlive+comeback)
}

func (a *versus) recording(f session.Frame[arena.Game]) recording {
	if a.positions != nil {
		return recording{nil, arenapic.GamesFilm(a.positions, a.kind.Interval(f.Start))}
	}
	r := several.Replay(f.Start, slices.Clone(f.History))
	r.Names = a.names
	// Finding the pace plays the game through, so it waits until it is needed.
	paced := func() arena.Replay {
		r.Intervals = intervalsOf(r, a.kind.Interval)
		return r
	}
	return recording{
		save: func(w io.Writer) error { return paced().Save(w) },
		film: func(yield func(paint.Scene) bool) { arenapic.ReplayFilm(paced(), 0)(yield) },
	}
}
