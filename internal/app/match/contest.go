package match

import (
	"errors"
	"io"
	"slices"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/draw/arenapic"
	"example.com/snake/internal/draw/paint"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/internal/session/several"
)

const (
	countdownBeats = 3

	// comeback is how many turns an app's rule has to bring a person's snake back,
	// before they are told that they are out.
	comeback = 20
)

// A contest is a [game] of several snakes.
type contest struct {
	clock[arena.Game]
	names     []string
	people    []int // their seats
	tally     tally // of the rounds before this one
	extras    setup.Extras
	lastAlive int   // the last turn in which a person was seen alive
	crew      *crew // nil if the contest is only watched

	// These are for a contest that is watched.
	positions []arena.Game // of a record that has no moves
	lastTurn  int
	deaths    []death
	listed    []Death // the same, in words
}

func (r *round) newContest(start arena.Game, names []string, pace func(arena.Game) time.Duration) *contest {
	c := &contest{names: names, extras: r.plan.Catalog.ExtrasOf(start)}
	if r.source == Fresh {
		c.extras = r.plan.Extras()
	}
	c.kind = &guarded[arena.Game]{Kind: several.Kind{Pace: pace}, crash: r.crash}
	r.game = c
	r.opening = &Opening{Brief: c.extras.Brief, Action: c.extras.Action, Board: start.Board(), Interval: c.kind.Interval(start)}
	return c
}

// beginContest starts the round's own plan.
func (r *round) beginContest(names []string, from handover) error {
	g, err := r.plan.NewArena(from.tally.rounds())
	if err != nil {
		return err
	}
	return r.playContest(g, r.plan.Players, names, from)
}

// playContest plays on from g. The players are as in [setup.Plan].
func (r *round) playContest(g arena.Game, players, names []string, from handover) error {
	c := r.newContest(g, names, r.plan.ArenaPace)
	for seat, player := range players {
		if player == setup.Person {
			c.people = append(c.people, seat)
		}
	}
	r.people = c.people
	c.tally = from.tally
	c.crew = &crew{catalog: r.plan.Catalog, players: players, names: names, crash: r.crash, rate: from.rate}
	c.frame.Game = g
	if err := c.play(g); err != nil {
		return err
	}
	if len(c.people) > 1 {
		c.SetCountdown(countdownBeats)
	}
	return nil
}

// enter seats new bots. Those that played before the round was set aside have been
// told that it ended.
func (c *contest) enter() error {
	if c.crew == nil {
		return nil
	}
	g := c.frame.Game
	seats, err := c.crew.start(g, c.kind.Interval(g))
	if len(seats) > 0 {
		c.SetCrew(c.crew.think(), seats)
		c.hurry(c.crew.rate)
		c.crew.rate = 1 // the session keeps its pace while it is set aside
	}
	return err
}

// leave tells the bots of the end. That waits until the round is left, since a
// rewind can bring a game that is over back to life.
func (c *contest) leave() {
	if c.crew != nil {
		c.SetCrew(nil, nil)
		g := c.Advance(0).Game
		c.crew.end(g, c.kind.Interval(g))
	}
}

func (c *contest) steer(seat int, dir snake.Direction) {
	if slices.Contains(c.people, seat) {
		c.Steer(seat, dir)
	}
}

func (c *contest) setBot(on bool) error {
	if on {
		return errors.New("no bot can take a person's place in an arena")
	}
	return nil
}

func (c *contest) settle(v *View) {
	g := c.takeFrame(v)
	v.Seed, v.Deaths = g.Seed(), c.listed
	v.Turn, v.LastTurn = g.Steps(), max(c.lastTurn, g.Steps())
	v.commentary = &commentary{names: c.names, game: g, deaths: c.deaths}
	if c.crew != nil {
		c.crew.lapses.describe(v)
	}
	v.peopleDead = len(c.people) > 0 && !g.Over()
	for seat, name := range c.names {
		s := g.Snake(seat)
		p := Player{Name: name, Person: slices.Contains(c.people, seat), Length: s.Len(), Health: s.Health(), Dead: !s.Alive()}
		if seat < len(c.tally.wins) {
			p.Wins = c.tally.wins[seat]
		}
		if c.kind.crash.get() == nil {
			var err error
			p.Status, err = c.extras.Status(g, seat)
			c.kind.crash.set(err)
		}
		v.peopleDead = v.peopleDead && (p.Dead || !p.Person)
		v.Players = append(v.Players, p)
	}
	if !v.peopleDead {
		c.lastAlive = g.Steps()
	}
	v.Out = v.peopleDead && (!c.extras.Own || g.Steps() > c.lastAlive+comeback)
	if v.Source != Replay {
		v.Round, v.Draws = c.tally.rounds()+1, c.tally.draws
		if winner, ok := g.Winner(); ok {
			v.Players[winner].Wins++
		} else if g.Over() {
			v.Draws++
		}
	}
}

// news tells of a death, since the others play on.
func (c *contest) news(event snake.Event) (phrase, bool) {
	switch event := event.(type) {
	case arena.Ate, arena.Shrank, arena.Won, snake.Spawned, snake.Expired:
		return nil, true // the picture shows these
	case arena.Died:
		return func(you int) string { return commentary{names: c.names}.tell(deathOf(event), you) }, true
	}
	return nil, false
}

// picture shows a snake where it died, also after a jump to that turn.
func (c *contest) picture() picture.Picture {
	p := arenapic.Between(c.frame.Before, c.frame.Game)
	if c.frame.Previous.Steps() == c.frame.Game.Steps() {
		for i := range p.Snakes {
			p.Snakes[i].Glides, p.Snakes[i].Trail = false, picture.Link{}
		}
	}
	return p
}

func (c *contest) save(w io.Writer) error { return c.frame.Game.Save(w) }

func (c *contest) recording() recording {
	if c.positions != nil {
		return recording{nil, arenapic.GamesFilm(c.positions, c.kind.Interval(c.positions[0]))}
	}
	r := several.Replay(c.movesMade())
	r.Names = c.names
	// Finding the pace plays the game through, so it waits until it is needed.
	paced := func() arena.Replay {
		r.Intervals = intervalsOf(r, c.kind.Interval)
		return r
	}
	return recording{
		save: func(w io.Writer) error { return paced().Save(w) },
		film: func(yield func(paint.Scene) bool) { arenapic.ReplayFilm(paced(), 0)(yield) },
	}
}
