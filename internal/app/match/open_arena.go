package match

import (
	"context"
	"errors"
	"slices"

	"example.com/snake/arena"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/file/savefile"
	"example.com/snake/internal/session"
	"example.com/snake/internal/session/several"
	"example.com/snake/internal/versus/snakewire"
)

// maxDeaths bounds the list of deaths, for rules that bring snakes back.
const maxDeaths = 100

func (o opener) arenaSave(context.Context) (*round, error) {
	g, err := arena.LoadWith(o.reader(), o.plan.Catalog.ArenaOptions()...)
	if err != nil {
		return nil, explainGame(err, o.plan.Catalog)
	}
	return o.position(g)
}

func (o opener) diagram(context.Context) (*round, error) {
	g, err := arena.Parse(string(o.data))
	if err == nil {
		return o.position(g)
	}
	if errors.As(err, new(savefile.MissingRuleError)) {
		// Parse plays every rule that it is given, so it gets one ruleset at a time.
		for _, r := range o.plan.Catalog.Rulesets {
			if g, err := arena.Parse(string(o.data), r.Options...); err == nil {
				return o.position(g)
			}
		}
	}
	return nil, explainGame(err, o.plan.Catalog)
}

// position seats the chosen players if there is one for each snake. If not, a person
// has the first snake, and easy bots have the rest.
func (o opener) position(g arena.Game) (*round, error) {
	players := o.plan.Players
	if len(players) != g.Snakes() {
		players = append([]string{setup.Person}, slices.Repeat([]string{setup.Easy}, g.Snakes()-1)...)
	}
	return o.resume(g.Over(), func(r *round, from handover) error {
		return r.playContest(g, players, playerNames(players), from)
	}, handover{})
}

func (o opener) arenaReplay(ctx context.Context) (*round, error) {
	replay, err := arena.LoadReplayContext(ctx, o.reader(), o.plan.Catalog.ArenaOptions()...)
	if err != nil {
		return nil, explainGame(err, o.plan.Catalog)
	}
	return o.watch(ctx, func(ctx context.Context, r *round) error {
		c := r.newContest(replay.Start, recordedNames(replay.Start.Snakes(), replay.Names), paceOf(replay, r.plan.ArenaPace))
		c.lastTurn = replay.Start.Steps() + len(replay.Moves)
		c.list(deathsIn(ctx, replay))
		return c.watch(ctx, replay.Start, several.Flatten(replay))
	})
}

func deathsIn(ctx context.Context, replay arena.Replay) (deaths []death) {
	g := replay.Start
	for i := 0; i < len(replay.Moves) && len(deaths) < maxDeaths && ctx.Err() == nil; i++ {
		next, events := g.Step(replay.Moves[i]...)
		g = next
		for _, event := range events {
			if died, ok := event.(arena.Died); ok {
				d := deathOf(died)
				d.move, d.turn = i+1, g.Steps()
				deaths = append(deaths, d)
			}
		}
	}
	return deaths
}

func (o opener) battlesnake(ctx context.Context) (*round, error) {
	record, err := snakewire.ReadGameContext(ctx, o.reader())
	if err != nil {
		return nil, err
	}
	first, last := record.Turns[0], record.Turns[len(record.Turns)-1]
	var deaths []death
	for _, recorded := range record.Deaths {
		d := death{seat: recorded.Snake, move: recorded.Index, turn: recorded.Turn}
		for _, f := range recorded.Fates {
			d.fates = append(d.fates, fate{f.Cause, f.By})
		}
		deaths = append(deaths, d)
	}
	return o.watch(ctx, func(_ context.Context, r *round) error {
		c := r.newContest(first, recordedNames(first.Snakes(), record.Names), r.plan.ArenaPace)
		c.positions, c.lastTurn = record.Turns, last.Steps()
		c.list(deaths)
		c.Session = session.WatchGames(c.kind, first, record.Turns[1:]...)
		return nil
	})
}

// list gives a watched contest its deaths.
func (c *contest) list(deaths []death) {
	c.deaths = deaths
	you := slices.Index(c.names, lonePerson)
	for _, d := range deaths {
		c.listed = append(c.listed, Death{d.seat, d.move, d.turn, commentary{names: c.names}.tell(d, you)})
	}
}
