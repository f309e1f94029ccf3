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
	"example.com/snake/internal/file/strictjson"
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
	LastFrame json.RawMessage // all that the engine sends with the game itself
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

// cause returns the arena's name for the cause, or else the file's own word.
func (e *elimination) cause() snake.Cause {
	const longestWord = 64
	if e.Cause == "" || len(e.Cause) > longestWord {
		return Unknown
	}
	return cmp.Or(officialCauses[e.Cause], snake.Cause(e.Cause))
}

// parseLadderGame returns a request for each frame.
func parseLadderGame(ctx context.Context, data []byte) (turns []turn, err error) {
	var file ladderGame
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, plainJSONError(err)
	}
	if file.Game.Width == 0 || file.Game.Height == 0 {
		return nil, errors.New(`the file has frames, but no "game" with a "Width" and a "Height"`)
	}
	game := file.game()
	add := func(frame json.RawMessage) error {
		r, err := parseFrame(frame)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		r.Game, r.Board.Width, r.Board.Height = game, file.Game.Width, file.Game.Height
		turns = append(turns, turn{r, fmt.Sprint("the frame of turn ", r.Turn)})
		return r.checkIDs()
	}
	if isGiven(file.Frames) {
		err = strictjson.DecodeList(file.Frames, "frames", maxTurns, add)
	}
	if err == nil && turns == nil && isGiven(file.LastFrame) {
		if err := add(file.LastFrame); err != nil {
			return nil, fmt.Errorf(`"LastFrame": %w`, err)
		}
	}
	slices.SortStableFunc(turns, func(a, b turn) int { return cmp.Compare(a.Turn, b.Turn) })
	return turns, err
}

func isGiven(value json.RawMessage) bool { return value != nil && string(value) != "null" }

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
	return Game{ID: g.ID, Map: g.Map, Timeout: g.SnakeTimeout, Ruleset: Ruleset{Name: cmp.Or(g.RulesetName, g.Ruleset.Name), Settings: s}}
}

// parseFrame reads a frame as a board, since package json ignores the case of keys.
func parseFrame(data []byte) (Request, error) {
	if len(data) > MaxRequest {
		return Request{}, errLargeTurn
	}
	if !isGiven(data) {
		return Request{}, errors.New("the frame is null")
	}
	board := new(Board)
	var rest struct {
		Turn   int
		Snakes [arena.MaxSnakes]struct{ Death *elimination }
	}
	if err := cmp.Or(json.Unmarshal(data, board), json.Unmarshal(data, &rest)); err != nil {
		return Request{}, plainJSONError(err)
	}
	for i := range board.Snakes {
		board.Snakes[i].elimination = rest.Snakes[i].Death
	}
	r := Request{Turn: rest.Turn, Board: board}
	return r, r.checkTurn(data)
}
