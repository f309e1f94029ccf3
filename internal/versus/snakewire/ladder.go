package snakewire

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"example.com/snake"
	"example.com/snake/arena"
)

// A ladderGame is a game as the official engine keeps it. Its frames list the dead
// too, with their true causes of death.
type ladderGame struct {
	Game struct {
		ID               string
		Width, Height    int
		SnakeTimeout     int
		RulesetName, Map string
		Ruleset          struct {
			Name string
			// The engine writes these as strings.
			FoodSpawnChance, MinimumFood, ShrinkEveryNTurns json.Number
			DamagePerTurn, HazardDamagePerTurn              json.Number
		}
	}
	Frames    json.RawMessage
	LastFrame *json.RawMessage // all that the engine sends with the game itself
}

// An elimination is how the official engine says that a snake died.
type elimination struct {
	Cause        string
	EliminatedBy string // an id
}

var officialCauses = map[string]snake.Cause{
	"wall-collision":       snake.HitWall,
	"snake-self-collision": snake.HitSelf,
	"snake-collision":      arena.HitSnake,
	"head-collision":       arena.HeadOn,
	"out-of-health":        arena.Starved,
	"hazard":               arena.HitHazard,
}

func (e *elimination) cause() snake.Cause {
	const longestWord = 64
	if e.Cause == "" || len(e.Cause) > longestWord {
		return Unknown
	}
	return cmp.Or(officialCauses[e.Cause], snake.Cause(e.Cause))
}

func parseLadderGame(ctx context.Context, data []byte) (turns []Request, err error) {
	var file ladderGame
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, plainJSONError(err)
	}
	if file.Game.Width == 0 || file.Game.Height == 0 {
		return nil, errors.New(`the file has frames, but no "game" with a "Width" and a "Height"`)
	}
	frames, err := decodeList[json.RawMessage](file.Frames, "frames", maxTurns)
	if err != nil {
		return nil, err
	}
	if frames == nil && file.LastFrame != nil {
		frames = append(frames, *file.LastFrame)
	}
	for n, frame := range frames {
		r, err := file.parseFrame(frame)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, fmt.Errorf("frame %d: %w", n+1, err)
		}
		r.place = fmt.Sprint("the frame of turn ", r.Turn)
		turns = append(turns, r)
	}
	slices.SortStableFunc(turns, func(a, b Request) int { return cmp.Compare(a.Turn, b.Turn) })
	return turns, nil
}

func (file *ladderGame) game() Game {
	g, s := file.Game, defaultSettings()
	read := func(setting *int, text json.Number) {
		if n, err := strconv.Atoi(text.String()); err == nil {
			*setting = n
		}
	}
	read(&s.FoodSpawnChance, g.Ruleset.FoodSpawnChance)
	read(&s.MinimumFood, g.Ruleset.MinimumFood)
	read(&s.Royale.ShrinkEveryNTurns, g.Ruleset.ShrinkEveryNTurns)
	read(&s.HazardDamagePerTurn, cmp.Or(g.Ruleset.DamagePerTurn, g.Ruleset.HazardDamagePerTurn))
	game := Game{ID: g.ID, Map: g.Map, Timeout: g.SnakeTimeout}
	game.Ruleset.Name, game.Ruleset.Settings = cmp.Or(g.RulesetName, g.Ruleset.Name), s
	return game
}

// parseFrame reads a frame as a board, since package json ignores the case of keys.
func (file *ladderGame) parseFrame(data []byte) (Request, error) {
	if len(data) > MaxRequest {
		return Request{}, errLargeTurn
	}
	if string(data) == "null" {
		return Request{}, errors.New("the frame is null")
	}
	var frame struct {
		Turn int
		Board
	}
	if err := json.Unmarshal(data, &frame); err != nil {
		return Request{}, plainJSONError(err)
	}
	frame.Width, frame.Height = file.Game.Width, file.Game.Height
	r := Request{Game: file.game(), Turn: frame.Turn, Board: &frame.Board}
	return r, r.check(data)
}
