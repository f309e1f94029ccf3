package match

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/draw/arenapic"
	"example.com/snake/internal/session"
	"example.com/snake/internal/session/arenarules"
	"example.com/snake/play"
)

const (
	// maxThinking bounds the bots' time in a slow game. A browser hears no key
	// while they think.
	maxThinking = 100 * time.Millisecond
	watcherTime = 5 * time.Second
)

// A contest is a [game] of several snakes.
type contest struct {
	clock[arena.Game]
	rules  arenarules.Rules
	crash  *crash
	names  []string
	people []int // the seats of those who have the arrows, and WASD
	tally  tally // of the rounds before this one

	watchers  map[int]arena.Watcher // by seat: those that have yet to hear of the end
	positions []arena.Game          // of a record that has no moves
	latest    arena.Game            // as of the last describe
}

// A tally counts the rounds that have been decided.
type tally struct {
	wins  []int // by snake
	draws int
}

func tallyOf(v View) tally {
	t := tally{draws: v.Draws}
	for _, p := range v.Players {
		t.wins = append(t.wins, p.Wins)
	}
	return t
}

func (t tally) rounds() int {
	n := t.draws
	for _, wins := range t.wins {
		n += wins
	}
	return n
}

func (r *round) newContest(names []string) *contest {
	c := &contest{rules: arenarules.Rules{Pace: r.setup.ArenaPace}, crash: r.crash, names: names, watchers: map[int]arena.Watcher{}}
	r.game = c
	return c
}

// beginContest starts the round's own set-up.
func (r *round) beginContest(from carried) error {
	g, err := r.setup.NewArena(from.tally.rounds())
	if err != nil {
		return err
	}
	return r.playContest(g, r.setup.Players, setup.NewRival, from)
}

// playContest plays on from g, with a new bot for each player that is not a person.
func (r *round) playContest(g arena.Game, players []string, newBot func(name string) arena.Bot, from carried) (err error) {
	c := r.newContest(playerNames(players))
	c.tally = from.tally
	if c.Session, err = session.New(c.rules, func() (arena.Game, error) { return g, nil }); err != nil {
		return err
	}
	for seat, name := range players {
		if name == setup.Person {
			c.people = append(c.people, seat)
		}
	}
	for seat, name := range players {
		if name == setup.Person {
			continue
		}
		if err := c.seatBot(g, seat, newBot(name)); err != nil {
			c.close()
			return err
		}
	}
	return nil
}

func (c *contest) seatBot(g arena.Game, seat int, b arena.Bot) error {
	if w, ok := b.(arena.Watcher); ok {
		ctx, cancel := context.WithTimeout(context.Background(), watcherTime)
		defer cancel()
		if err := setup.Guard("a bot", func() error { return w.Start(ctx, g, seat) }); err != nil {
			return fmt.Errorf("%s cannot play: %w", c.names[seat], err)
		}
		c.watchers[seat] = w
	}
	c.SetPilot(seat, session.Pilot[arena.Game]{Think: func(ctx context.Context, g arena.Game) (dir snake.Direction) {
		ctx, cancel := context.WithTimeout(ctx, c.thinkingTime(g))
		defer cancel()
		c.crash.guard("a bot", func() { dir = b.Move(ctx, g, seat) })
		return dir
	}})
	return nil
}

// thinkingTime is one bot's share of half the wait for a turn. Bots that have to
// share a processor take turns, and the first must leave time for the last.
func (c *contest) thinkingTime(g arena.Game) time.Duration {
	bots := 0
	for seat := range g.Snakes() {
		if g.Snake(seat).Alive() && !slices.Contains(c.people, seat) {
			bots++
		}
	}
	cores := runtime.GOMAXPROCS(0)
	return min(c.rules.Interval(g)/2, maxThinking) / time.Duration(max((bots+cores-1)/cores, 1))
}

func (c *contest) steer(keys int, dir snake.Direction) {
	if len(c.people) > 0 {
		c.Steer(c.people[min(max(keys, 0), len(c.people)-1)], dir)
	}
}

func (c *contest) setBot(on bool) error {
	if on {
		return errors.New("no bot can take a person's place in an arena")
	}
	return nil
}

func (c *contest) describe(v *View) {
	f := c.frame(v)
	g := f.Game
	c.latest = g
	v.Seed, v.Picture = g.Seed(), arenapic.Between(f.Previous, g)
	for seat, name := range c.names {
		s := g.Snake(seat)
		p := Player{Name: name, Length: s.Len(), Health: s.Health(), Dead: !s.Alive(), Fate: c.fate(g, seat)}
		if i := slices.Index(c.people, seat); i >= 0 {
			p.Keys = [...]string{Arrows: "arrows", WASD: "WASD"}[i]
		}
		if seat < len(c.tally.wins) {
			p.Wins = c.tally.wins[seat]
		}
		v.Players = append(v.Players, p)
	}
	if v.Source != Replay {
		v.Round, v.Draws = c.tally.rounds()+1, c.tally.draws
		if winner, ok := g.Winner(); ok {
			v.Players[winner].Wins++
		} else if g.Over() {
			v.Draws++
		}
	}
	if v.Phase == play.Over {
		v.Verdict, v.Ending = c.ending(g)
	}
}

func (c *contest) save(w io.Writer) error { return c.latest.Save(w) }

var errNoMoves = errors.New("a Battlesnake game file holds positions and no moves, so it makes no replay")

func (c *contest) recording() recording {
	if c.positions != nil {
		return recording{len(c.positions), nil, arenapic.GamesFilm(c.positions, c.rules.Interval(c.positions[0]))}
	}
	r := arenarules.Replay(c.Replay())
	return recording{len(r.Moves), r.Save, arenapic.ReplayFilm(r, c.rules.Interval(r.Start))}
}

// close tells the watchers of the end. That waits until the round is left, since
// a rewind can bring a game that is over back to life.
func (c *contest) close() {
	c.Jump(c.Advance(0).Moves) // waits for the bots to stop thinking
	g := c.Advance(0).Game
	for seat, w := range c.watchers {
		ctx, cancel := context.WithTimeout(context.Background(), watcherTime)
		c.crash.guard("a bot", func() { w.End(ctx, g, seat) })
		cancel()
	}
	clear(c.watchers)
}
