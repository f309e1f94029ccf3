package match

import (
	"context"
	"fmt"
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

	// Once only bots are left, the pace doubles every hurryEvery turns, up to mostHurry.
	hurryEvery, mostHurry = 8, 16
)

// A versus is a [game] of several snakes.
type versus struct {
	*session.Session[arena.Game]
	kind      watched[arena.Game]
	ruleset   ui.Ruleset
	names     []string
	ids       []string
	colours   []int
	away      map[int]bool // by seat
	stoodIn   map[int]int  // by seat, the moves that a bot made for a person who was away
	lastAlive int          // the last turn in which a person was seen alive
	ended     bool
	lapses    []lapse // of the bots, with the latest first; never changed in place, since views share it

	// These are for a game that is watched.
	positions []arena.Game // of a record that has no moves
	lastTurn  int
	deaths    []death
}

func (r *round) newVersus(start arena.Game, names []string, pace func(arena.Game) time.Duration) *versus {
	a, h := &versus{kind: watched[arena.Game]{several.Kind{Pace: pace}, &r.watch}, names: names}, &r.header
	a.ruleset, a.away, a.stoodIn = h.Choice.ArenaRuleset(), map[int]bool{}, map[int]int{}
	a.ids = make([]string, len(names))
	a.colours = colours(a.ids, nil)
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
	a.ids = playerIDs(seats, people)
	a.colours = colours(a.ids, r.playedBefore)
	if n := h.Choice.FirstTo(); n > 0 {
		h.Brief.Goal = sentences(h.Brief.Goal, fmt.Sprintf("First to %d %s.", n, either(n == 1, "win", "wins")))
	}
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

// hurry speeds up a round that only bots are left in, a little at a time.
func (r *round) hurry() {
	switch v := &r.view; {
	case !v.Out:
		r.hurryAt = 0
	case v.Moves >= r.hurryAt && v.Rate < mostHurry:
		r.hurryAt = v.Moves + hurryEvery
		r.game.Do(session.Faster)
	}
}

func (a *versus) setBot(seat int, on bool) {
	if a.ended {
		return // who is away decides who has won
	}
	var pilot func(arena.Game) snake.Direction
	if on {
		pilot = func(g arena.Game) snake.Direction {
			a.stoodIn[seat]++
			return arena.Easy{}.Move(context.Background(), g, seat)
		}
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
	if seat, won := g.Winner(); won {
		v.commentary.byStandIn = a.away[seat] || 2*a.stoodIn[seat] > f.Moves
	}
	describeLapses(v, a.lapses)
	v.save = func(w io.Writer) error { return g.Save(w) }
	start, moves := f.Start, f.History
	v.recording = func() recording { return a.recording(start, moves) }

	var personDead, personPlays bool
	v.Players = make([]Player, 0, len(a.names))
	for seat, name := range a.names {
		s := g.Snake(seat)
		p := Player{Name: name, Person: slices.Contains(v.people, seat), Away: a.away[seat]}
		p.id, p.Colour = a.ids[seat], a.colours[seat]
		p.Length, p.Health, p.Dead = s.Len(), s.Health(), !s.Alive()
		p.Fate = v.commentary.fate(seat, Nobody)
		if w != nil {
			w.calling(rulesetStatus)
			p.Status = setup.RulesetStatus(a.ruleset, g, seat)
		}
		personDead = personDead || p.Person && p.Dead
		personPlays = personPlays || p.Person && !p.Dead && !p.Away
		v.Players = append(v.Players, p)
	}
	v.peopleDead = personDead && !personPlays && !g.Over()
	if !v.peopleDead {
		a.lastAlive = g.Steps()
	}
	v.Out = v.peopleDead && (!v.Choice.App().OwnsRuleset(a.ruleset) || g.Steps() > a.lastAlive+comeback)
	a.ended = g.Over()
}

func (a *versus) recording(start arena.Game, moves []snake.Direction) recording {
	if a.positions != nil {
		return recording{nil, arenapic.GamesFilm(a.positions, a.kind.Interval(start))}
	}
	r := several.Replay(start, slices.Clone(moves))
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
