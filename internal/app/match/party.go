package match

import (
	"context"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/app/setup"
)

// A Party is one round for people who each have a screen.
type Party struct {
	*Series
	contest *contest
}

// NewParty returns a round that counts down once it is resumed. people has their
// names, in the order of their seats. The rounds that have been decided move a
// chosen seed on, and the caller keeps the tally.
func NewParty(plan setup.Plan, people []string, roundsDecided int) (Party, error) {
	names := playerNames(plan.Players)
	for seat, player := range plan.Players {
		if player == setup.Person {
			names[seat], people = people[0], people[1:]
		}
	}
	r := blankRound(&plan, Records{}, Fresh, plan.LevelTitle)
	if err := r.beginContest(numbered(names), handover{tally: tally{draws: roundsDecided}}); err != nil {
		return Party{}, err
	}
	p := Party{&Series{}, r.game.(*contest)}
	p.contest.SetCountdown(countdownBeats)
	return p, p.begin(func() (*round, error) { return r, nil })
}

// StandIn has an easy bot steer for a person who is away, or gives them their snake back.
func (p Party) StandIn(seat int, away bool) {
	var pilot func(arena.Game) snake.Direction
	if away {
		pilot = func(g arena.Game) snake.Direction {
			return must(p.contest.kind.crash, "a rule", func() snake.Direction {
				return arena.Easy{}.Move(context.Background(), g, seat)
			})
		}
	}
	p.contest.SetPilot(seat, pilot)
}
