package match

import (
	"context"
	"errors"
	"slices"
	"time"

	"example.com/snake/arena"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/file/savefile"
	"example.com/snake/internal/versus/snakewire"
)

// maxDeaths bounds the list of deaths, for rules that bring snakes back.
const maxDeaths = 100

func (f file) arenaSave(ctx context.Context, choice setup.Choice) (*round, error) {
	g, err := arena.LoadWith(f.reader(), choice.App.ArenaOptions()...)
	if err != nil {
		return nil, err
	}
	return f.position(ctx, choice, g)
}

func (f file) diagram(ctx context.Context, choice setup.Choice) (*round, error) {
	g, err := arena.Parse(string(f.data))
	if err == nil {
		return f.position(ctx, choice, g)
	}
	if errors.As(err, new(savefile.MissingRuleError)) {
		// Parse plays every rule that it is given, so it gets one ruleset at a time.
		for _, r := range choice.App.Rulesets {
			if g, err := arena.Parse(string(f.data), r.Options...); err == nil {
				return f.position(ctx, choice, g)
			}
		}
	}
	return nil, err
}

func (f file) position(ctx context.Context, choice setup.Choice, g arena.Game) (*round, error) {
	return f.round(ctx, choice, Saved, func(_ context.Context, r *round) error {
		r.playVersus(g, seatsIn(g, choice.Seats), nil)
		return nil
	})
}

// seatsIn returns who plays each snake of g. That is the chosen players as they stand, if
// there is one for each and the people can play. If not, they take the living snakes in
// order, or a person does if none were chosen. Easy bots make way, or fill up.
func seatsIn(g arena.Game, chosen []string) []string {
	var living []int
	fits := !slices.Contains(chosen, setup.Person)
	for seat := range g.Snakes() {
		if g.Snake(seat).Alive() {
			living = append(living, seat)
			fits = fits || seat < len(chosen) && chosen[seat] == setup.Person
		}
	}
	if len(chosen) == g.Snakes() && (fits || g.Over()) {
		return chosen
	}
	players := slices.Clone(chosen)
	if players == nil {
		players = []string{setup.Person}
	}
	for len(players) > len(living) && slices.Contains(players, setup.Easy) {
		i := slices.Index(players, setup.Easy)
		players = slices.Delete(players, i, i+1)
	}
	seats := slices.Repeat([]string{setup.Easy}, g.Snakes())
	for i := range min(len(players), len(living)) {
		seats[living[i]] = players[i]
	}
	return seats
}

func (f file) arenaReplay(ctx context.Context, choice setup.Choice) (*round, error) {
	replay, err := arena.LoadReplayContext(ctx, f.reader(), choice.App.ArenaOptions()...)
	if err != nil {
		return nil, err
	}
	start, deaths := replay.Start, deathsIn(ctx, replay)
	pace := func(g arena.Game) time.Duration {
		if len(replay.Intervals) == 0 {
			return choice.ArenaPace(g)
		}
		return replay.Intervals[min(g.Steps()-start.Steps(), len(replay.Intervals)-1)]
	}
	return f.round(ctx, choice, Replay, func(ctx context.Context, r *round) error {
		a := r.newVersus(start, recordedPlayers(start.Snakes(), replay.Names), pace)
		r.header.LastTurn, r.header.Deaths = start.Steps()+len(replay.Moves), describeDeaths(deaths, a.names)
		return a.Watch(ctx, slices.Values(replay.Moves))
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
				d.Index, d.Turn = i+1, g.Steps()
				deaths = append(deaths, d)
			}
		}
	}
	return deaths
}

func (f file) battlesnake(ctx context.Context, choice setup.Choice) (*round, error) {
	record, err := snakewire.ReadGameContext(ctx, f.reader())
	if err != nil {
		return nil, err
	}
	first, last := record.Turns[0], record.Turns[len(record.Turns)-1]
	return f.round(ctx, choice, Replay, func(_ context.Context, r *round) error {
		a := r.newVersus(first, recordedPlayers(first.Snakes(), record.Names), choice.ArenaPace)
		a.positions, a.deaths = record.Turns, record.Deaths
		r.header.LastTurn, r.header.Deaths = last.Steps(), describeDeaths(a.deaths, a.names)
		a.WatchGames(record.Turns)
		return nil
	})
}
