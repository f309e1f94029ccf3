package match

import (
	"fmt"
	"slices"
	"strings"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/versus/snakewire"
)

// A commentary puts one moment of an arena into words.
type commentary struct {
	names  []string
	game   arena.Game
	deaths []death // of a replay, which may know more than the game
	lapses []lapse // of the bots so far, with the latest first

	byStandIn bool // the winner was away at the end, or for most of the round
}

// A death has each way that a snake may have died. A record can leave that open.
type death = snakewire.Death

func deathOf(died arena.Died) death {
	return death{Snake: died.Snake, Fates: []snakewire.Fate{{Cause: died.Cause, By: died.By}}}
}

// ending returns who won, and that with the reason.
func (v *View) ending(you int) (verdict, ending string) {
	c := v.commentary
	winner, won := c.game.Winner()
	switch {
	case v.MatchOver:
		return v.matchEnding(you)
	case c.byStandIn:
		return "It is a draw.", words.FullStop("It is a draw. A bot steered for " + c.called(winner, you))
	case won:
		verdict = either(winner == you, "You won!", c.names[winner]+" won.")
	case !c.game.Over():
		verdict = endOfReplay
	case c.game.Settings().Solo:
		verdict = fmt.Sprintf("The game lasted %d turns.", c.game.Steps())
	default:
		verdict = "It is a draw."
	}
	var deaths []string
	for seat := range c.names {
		if !c.game.Snake(seat).Alive() {
			deaths = append(deaths, c.tell(c.lastDeath(seat), you))
		}
	}
	if won && (c.game.Settings().Solo || len(deaths) < len(c.names)-1) { // a rule named the winner
		return verdict, sentences(verdict, words.Sentence(v.Players[winner].Status))
	}
	const mostThatFit = 3 // under the board
	if len(deaths) > mostThatFit {
		return verdict, verdict // the list of players tells how each died
	}
	return verdict, sentences(verdict, strings.Join(deaths, " "))
}

func (v *View) matchEnding(you int) (verdict, ending string) {
	const steps = 3 // of a podium
	podium := v.Podium()
	verdict = either(podium[0] == you, "You won the match!", v.Players[podium[0]].Name+" won the match.")
	var scores []string
	for _, seat := range podium[:min(len(podium), steps)] {
		scores = append(scores, fmt.Sprint(v.Players[seat].Name, ": ", v.Players[seat].Wins))
	}
	return verdict, verdict + " " + strings.Join(scores, ", ") + "."
}

// called returns what a snake is called in the middle of a sentence.
func (c commentary) called(seat, you int) string {
	if seat < 0 || seat >= len(c.names) {
		return "another snake"
	}
	return either(seat == you, "you", c.names[seat])
}

func describeDeaths(deaths []death, names []string) (list []Death) {
	you := slices.Index(names, lonePerson)
	for _, d := range deaths {
		list = append(list, Death{d.Snake, d.Index, d.Turn, commentary{names: names}.tell(d, you)})
	}
	return list
}

// fate says how a snake died, or returns "" if it lives.
func (c commentary) fate(seat, you int) string {
	if c.game.Snake(seat).Alive() {
		return ""
	}
	return c.how(c.lastDeath(seat), you)
}

func (c commentary) lastDeath(seat int) death {
	s := c.game.Snake(seat)
	if cause := s.Cause(); cause == snakewire.Trapped || cause == snakewire.Unknown {
		if i := slices.IndexFunc(c.deaths, func(d death) bool { return d.Snake == seat }); i >= 0 {
			return c.deaths[i]
		}
	}
	by, _ := s.KilledBy() // which may be Nobody
	return deathOf(arena.Died{Snake: seat, Cause: s.Cause(), By: by})
}

// tell returns a sentence like "Blue hit a wall."
func (c commentary) tell(d death, you int) string {
	name := "A snake" // a rule may report any event
	if 0 <= d.Snake && d.Snake < len(c.names) {
		name = either(d.Snake == you, "You", c.names[d.Snake])
	}
	return words.FullStop(name + " " + c.how(d, you))
}

// how returns words like "hit a wall or ran into Blue".
func (c commentary) how(d death, you int) string {
	var ways []string
	for _, f := range d.Fates {
		if way := c.way(d.Snake, f, you); !slices.Contains(ways, way) {
			ways = append(ways, way)
		}
	}
	if len(ways) == 0 {
		return "died"
	}
	i := slices.IndexFunc(c.lapses, func(l lapse) bool { return l.seat == d.Snake })
	if i >= 0 && !c.lapses[i].survived {
		return words.Either(ways) + " after it " + c.lapses[i].what
	}
	return words.Either(ways)
}

func (c commentary) way(seat int, f snakewire.Fate, you int) string {
	other := c.called(f.By, you)
	switch f.Cause {
	case snake.HitSelf:
		return either(seat == you, "bit yourself", "bit their own tail")
	case arena.Starved:
		return "starved"
	case arena.HitHazard:
		return "died in a hazard"
	case arena.HitSnake:
		return "ran into " + other
	case arena.HeadOn:
		return "met " + other + " head-on"
	case snakewire.Trapped:
		return "had nowhere to go"
	case snakewire.Unknown:
		return "died"
	}
	return words.Fate(f.Cause)
}
