package match

import (
	"context"
	"io"
	"slices"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/draw/arenapic"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/internal/session"
	"example.com/snake/internal/versus/driver"
)

const (
	countdownBeats = 3

	// comeback is the turns that an app's rule has to revive a person's snake, before they are out.
	comeback = 20

	// Once only bots are left, the pace doubles every hurryEvery turns, up to mostHurry.
	hurryEvery, mostHurry = 8, 16
)

// A versus is a [game] of several snakes.
type versus struct {
	*session.Session[arena.Game]
	pace      func(arena.Game) time.Duration
	ruleset   setup.Ruleset
	players   []Player // with all that does not follow from the game
	names     []string
	stoodIn   map[int]int // by seat, the moves that a bot made for a person who was away
	lastAlive int         // the last turn in which a person was seen alive

	// These are for a game that is played.
	seats   []string        // as in [setup.Choice.Seats]
	answers []driver.Answer // of the bots, for the next step
	lapses  []lapse         // of the bots, with the latest first; never changed in place, since views share it

	// These are for a game that is watched.
	positions []arena.Game // of a record that has no moves
	deaths    []death
}

func (r *round) newVersus(start arena.Game, players []Player, pace func(arena.Game) time.Duration) *versus {
	h, kind := &r.header, watched(several(pace), &r.watch)
	a := &versus{Session: session.New(kind, start), pace: kind.Interval, stoodIn: map[int]int{}}
	a.players, a.names, a.ruleset = players, namesOf(players), h.Choice.ArenaRuleset
	if h.Source != Fresh {
		a.ruleset = h.Choice.App.RulesetOf(start)
	}
	h.Brief.Goal, h.Action = words.Sentence(a.ruleset.Help), a.ruleset.Action // a level's intro is for one snake
	r.game = a
	return a
}

// playVersus plays on from g. people has the names of those in a room.
func (r *round) playVersus(g arena.Game, seats, people []string) {
	h := &r.header
	a := r.newVersus(g, seatPlayers(seats, people, h.Players), h.Choice.ArenaPace)
	a.seats = seats
	if n := h.Choice.FirstTo; n > 0 {
		h.Brief.Goal = sentences(h.Brief.Goal, "First to "+words.Counted(n, "win")+".")
	}
	for seat, p := range a.players {
		if p.Person {
			h.People = append(h.People, seat)
		} else {
			a.SetPilot(seat, func(arena.Game) snake.Direction { return a.answers[seat].Move })
		}
	}
	h.inRoom, r.waiting = people != nil, people != nil
	if len(h.People) > 1 || h.inRoom {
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
	standIn := func(g arena.Game) snake.Direction {
		a.stoodIn[seat]++
		return arena.Easy{}.Move(context.Background(), g, seat)
	}
	a.players[seat].Away = on
	a.SetPilot(seat, either(on, standIn, nil))
}

func (a *versus) look(v *View, w *guard.Watch) {
	f := a.Advance(0)
	g := f.Game
	lookAt(f, v, a.names, w)
	v.Seed, v.Turn, v.LastTurn = g.Seed(), g.Steps(), max(v.LastTurn, g.Steps())
	v.Picture = arenapic.Between(f.Before, g) // it shows a snake where it died, also after a jump
	if f.From.Steps() == g.Steps() {
		for i := range v.Picture.Snakes {
			v.Picture.Snakes[i].Glides, v.Picture.Snakes[i].Trail = false, picture.Link{}
		}
	}
	winner, won := g.Winner()
	byStandIn := won && (a.players[winner].Away || 2*a.stoodIn[winner] > f.Moves)
	v.commentary = &commentary{names: a.names, game: g, deaths: a.deaths, byStandIn: byStandIn}
	describeLapses(v, a.lapses)
	v.save = func(w io.Writer) error { return g.Save(w) }
	start, moves := a.Replay()
	v.recording = func() recording { return a.recording(start, moves) }

	var personDead, personPlays bool
	v.Players = slices.Clone(a.players)
	for seat := range v.Players {
		p, s := &v.Players[seat], g.Snake(seat)
		p.Length, p.Health, p.Dead, p.Fate = s.Len(), s.Health(), !s.Alive(), v.commentary.fate(seat, Nobody)
		if w != nil && a.ruleset.Status != nil {
			w.Calling(rulesetStatus)
			p.Status = words.Printable(a.ruleset.Status(g, seat), words.MaxName)
		}
		personDead = personDead || p.Person && p.Dead
		personPlays = personPlays || p.Person && !p.Dead && !p.Away
	}
	v.peopleDead = personDead && !personPlays && !g.Over()
	if !v.peopleDead {
		a.lastAlive = g.Steps()
	}
	v.Out = v.peopleDead && (!a.ruleset.Own || g.Steps() > a.lastAlive+comeback)
}

func (a *versus) recording(start arena.Game, moves []snake.Direction) recording {
	if a.positions != nil {
		refuse := func(io.Writer) error { return errNoMoves }
		return recording{refuse, arenapic.GamesFilm(a.positions, a.pace(start))}
	}
	r := arena.Replay{Start: start, Moves: slices.Collect(slices.Chunk(moves, start.Snakes())), Names: a.names}
	r.Intervals = []time.Duration{a.pace(start)}
	for g := range r.All() {
		if len(r.Intervals) < len(r.Moves) { // no turn follows the last
			r.Intervals = append(r.Intervals, a.pace(g))
		}
	}
	return recording{r.Save, arenapic.ReplayFilm(r, 0)}
}
