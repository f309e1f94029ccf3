package snakewire

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
)

// maxListed bounds the hazards and segments of a game. A request lists each one of a
// stack, so a short diagram could ask for gigabytes.
const maxListed = 1 << 18

// Check reports why Battlesnake's JSON cannot describe g, or returns nil.
func Check(g arena.Game) error {
	switch b := g.Board(); {
	case g.IsZero():
		return invalidf("the game is the zero Game")
	case b.OpenCells() < b.Width()*b.Height():
		return invalidf("the board has walls or portals, which Battlesnake's protocol cannot describe")
	}
	listed := 0
	for _, count := range g.Hazards() {
		listed += count
	}
	for i := range g.Snakes() {
		listed += g.Snake(i).Len()
	}
	if listed > maxListed {
		return invalidf("the game has %d hazards and segments, and a request's limit is %d", listed, maxListed)
	}
	return nil
}

// Labels hold what a request says that an [arena.Game] does not know.
type Labels struct {
	GameID  string
	Timeout time.Duration
	Names   []string              // by snake; may be short
	Latency map[int]time.Duration // by snake
}

// JSON returns the body of the request that describes g to snake you.
func (l Labels) JSON(g arena.Game, you int) ([]byte, error) {
	if err := Check(g); err != nil {
		return nil, err
	}
	request := l.Request(g, you)
	request.Game.Ruleset.Settings.Arena = arenaSettings{} // A server gets only what the protocol has.
	return json.Marshal(request)
}

// Request describes g, which has passed [Check], to snake you.
func (l Labels) Request(g arena.Game, you int) Request {
	b := &Board{Width: g.Board().Width(), Height: g.Board().Height(), Snakes: Snakes{}}
	var apples []snake.Point // those that expire too, since they feed a snake until then
	for f := range g.Food() {
		if f.Kind == "" {
			apples = append(apples, f.At)
		}
	}
	b.Food, b.Hazards = convert(apples, b.point), convert(g.Position().Hazards, b.point)
	for i := range g.Snakes() {
		if g.Snake(i).Alive() {
			b.Snakes = append(b.Snakes, l.snake(g, b, i))
		}
	}
	return Request{Game: l.game(g), Turn: g.Steps(), Board: b, You: l.snake(g, b, you)}
}

func (l Labels) game(g arena.Game) Game {
	rules, settings := g.Settings(), defaultSettings()
	settings.MinimumFood, settings.FoodSpawnChance = rules.MinFood, rules.FoodChance
	settings.HazardDamagePerTurn = rules.HazardDamage
	name, board := "standard", "standard"
	if rules.ShrinkEvery > 0 {
		// The royale map shrinks the board under any ruleset.
		name, board = "royale", "royale"
		settings.Royale.ShrinkEveryNTurns = rules.ShrinkEvery
	}
	if IsSnailMode(g) {
		board = snailMap
	}
	switch wraps := g.Board().Wraps(); {
	case wraps && rules.Constrictor:
		name = "wrapped_constrictor"
	case wraps:
		name = "wrapped"
	case rules.Constrictor:
		name = "constrictor"
	case rules.Solo && (rules.ShrinkEvery == 0 || g.Snakes() > 1):
		name = "solo"
	}
	settings.Arena.NoHunger, settings.Arena.SafeFood = !rules.Hunger, rules.SafeFood
	settings.Arena.Solo = rules.Solo && g.Snakes() > 1 && name != "solo"
	if name != "royale" && board != "royale" {
		settings.Arena.ShrinkEvery = rules.ShrinkEvery
	}
	timeout := cmp.Or(l.Timeout, DefaultTimeout).Round(time.Millisecond).Milliseconds()
	game := Game{ID: l.GameID, Map: board, Timeout: int(min(max(timeout, 1), math.MaxInt32)), Source: "custom"}
	game.Ruleset.Name, game.Ruleset.Version, game.Ruleset.Settings = name, "arena", settings
	return game
}

// IsSnailMode reports whether g has the rule [arena.Snail].
func IsSnailMode(g arena.Game) bool { return slices.Contains(g.Rules(), arena.Snail().Name) }

// snake shows a dead snake after its last move, as the official engine does.
func (l Labels) snake(g arena.Game, b *Board, i int) Snake {
	s := g.Snake(i)
	head, body := s.Head(), slices.Collect(s.Body())
	if cause := s.Cause(); len(body) > 0 && cause != "" && cause != Unknown && cause != Trapped {
		head, _ = g.Board().Next(head, s.Heading())
		body = slices.Insert(body[:len(body)-1], 0, head)
	}
	out := Snake{
		ID: snakeID(i), Name: l.name(i), Health: s.Health(),
		Latency: fmt.Appendf(nil, `"%d"`, max(l.Latency[i], 0).Milliseconds()),
		Body:    convert(body, b.point), Head: b.point(head), Length: len(body),
	}
	out.Customizations.Color, out.Customizations.Head, out.Customizations.Tail = "#888888", "default", "default"
	return out
}

func snakeID(i int) string { return fmt.Sprint("snake-", i) }

func (l Labels) name(i int) string {
	if i >= 0 && i < len(l.Names) {
		return l.Names[i]
	}
	return snakeID(i)
}
