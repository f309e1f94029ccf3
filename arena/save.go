package arena

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/file/savefile"
	"example.com/snake/internal/file/strictjson"
)

var saveHeader = savefile.Header{Format: "snake-arena-save", Version: 1}

type saveFile struct {
	savefile.Header
	gameJSON
}

// gameJSON is a game in a file. docs/arena.md describes it.
type gameJSON struct {
	Width        int             `json:"width"`
	Height       int             `json:"height"`
	Wrap         bool            `json:"wrap"`
	Walls        json.RawMessage `json:"walls"`
	Portals      json.RawMessage `json:"portals"`
	Hunger       bool            `json:"hunger"`
	MinFood      int             `json:"minFood"`
	FoodChance   int             `json:"foodChance"`
	HazardDamage int             `json:"hazardDamage"`
	ShrinkEvery  int             `json:"shrinkEvery"`
	Constrictor  bool            `json:"constrictor"`
	Solo         bool            `json:"solo"`
	Seed         uint64          `json:"seed,string"`
	positionJSON
}

// positionJSON is the part of a game that turns change.
type positionJSON struct {
	Steps   int             `json:"steps"`
	Snakes  json.RawMessage `json:"snakes"`
	Food    json.RawMessage `json:"food"`
	Hazards json.RawMessage `json:"hazards"`
}

type snakeJSON struct {
	Head     *savefile.Point `json:"head,omitempty"` // absent if the length is 0
	Body     string          `json:"body"`           // the way from each cell to the next, head first
	Length   int             `json:"length"`
	Health   int             `json:"health"`
	Cause    string          `json:"cause,omitempty"`
	KilledBy *int            `json:"killedBy,omitempty"`
	Heading  snake.Direction `json:"heading,omitempty"`
}

type foodJSON struct {
	At savefile.Point `json:"at"`
}

type hazardJSON struct {
	At    savefile.Point `json:"at"`
	Count int            `json:"count"`
}

// Save writes the game as JSON, for [Load]. It refuses the zero Game.
func (g Game) Save(w io.Writer) error {
	if g.world == nil {
		return named(savefile.CannotSave(errZeroGame))
	}
	return named(savefile.Write(w, saveFile{saveHeader, encodeGame(g)}))
}

// Load reads a game that [Game.Save] wrote. A file that is damaged, that holds an
// impossible position or that is larger than 64 MiB is [snake.ErrInvalid], and
// one in a newer format is [snake.ErrVersion].
func Load(r io.Reader) (Game, error) {
	f, err := savefile.Read[saveFile](r, saveHeader)
	if err != nil {
		return Game{}, named(err)
	}
	g, err := f.decode()
	if err != nil {
		return Game{}, named(savefile.CannotLoad(err))
	}
	return g, nil
}

func encodeGame(g Game) gameJSON {
	w := g.world
	var portals []savefile.Portal
	for p := range w.board.Portals() {
		portals = append(portals, savefile.Portal{A: savefile.Point(p.A), B: savefile.Point(p.B)})
	}
	return gameJSON{
		Width: w.width, Height: w.height, Wrap: w.board.Wraps(),
		Walls: savefile.WallRows(w.board.Walls()), Portals: savefile.List(portals),
		Hunger: w.Hunger, MinFood: w.MinFood, FoodChance: w.FoodChance, HazardDamage: w.HazardDamage,
		ShrinkEvery: w.ShrinkEvery, Constrictor: w.Constrictor, Solo: w.Solo, Seed: w.seed,
		positionJSON: encodePosition(g),
	}
}

func encodePosition(g Game) positionJSON {
	var snakes []snakeJSON
	for i := range g.Snakes() {
		snakes = append(snakes, encodeSnake(g.Snake(i)))
	}
	var food []foodJSON
	for f := range g.Food() {
		food = append(food, foodJSON{savefile.Point(f.At)})
	}
	var hazards []hazardJSON
	for at, count := range g.Hazards() {
		hazards = append(hazards, hazardJSON{savefile.Point(at), count})
	}
	return positionJSON{g.Steps(), savefile.List(snakes), savefile.List(food), savefile.List(hazards)}
}

func encodeSnake(s Snake) snakeJSON {
	var body strings.Builder
	for segment := range s.Segments() {
		if segment.Back != snake.Straight {
			body.WriteByte(savefile.Letters[segment.Back])
		}
	}
	j := snakeJSON{Body: body.String(), Length: s.Len(), Health: s.Health(), Cause: strictjson.Escape(s.Cause())}
	if head := savefile.Point(s.Head()); s.Len() > 0 {
		j.Head = &head
	}
	if by, ok := s.KilledBy(); ok && s.Cause() != snake.HitSelf {
		j.KilledBy = &by
	}
	if !s.Alive() {
		j.Heading = s.Heading()
	}
	return j
}

func (j *gameJSON) decode() (Game, error) {
	settings := Settings{
		Hunger: j.Hunger, MinFood: j.MinFood, FoodChance: j.FoodChance, HazardDamage: j.HazardDamage,
		ShrinkEvery: j.ShrinkEvery, Constrictor: j.Constrictor, Solo: j.Solo,
	}
	if err := settings.check(); err != nil {
		return Game{}, err
	}
	board, err := j.decodeBoard()
	if err != nil {
		return Game{}, err
	}
	w := &world{Settings: settings, terrain: newTerrain(board)}
	w.setSeed(j.Seed)
	return j.positionJSON.decode(w)
}

func (j *gameJSON) decodeBoard() (snake.Board, error) {
	g := ground{width: j.Width, height: j.Height, wrap: j.Wrap}
	if err := g.checkSize(); err != nil {
		return snake.Board{}, err
	}
	walls, err := savefile.ParseWalls[snake.Point](j.Walls)
	if err != nil {
		return snake.Board{}, err
	}
	const maxPortals = 256
	var portals []snake.Portal
	err = savefile.Each(j.Portals, "portals", maxPortals, func(p savefile.Portal) error {
		portals = append(portals, snake.Portal{A: snake.Point(p.A), B: snake.Point(p.B)})
		return nil
	})
	if err != nil {
		return snake.Board{}, err
	}
	return g.build(walls, portals)
}

// decode returns the position as a game in the new world w.
func (j *positionJSON) decode(w *world) (Game, error) {
	p := Position{Steps: j.Steps}
	err := savefile.Each(j.Snakes, "snakes", MaxSnakes, func(s snakeJSON) error {
		placement, err := s.decode(w.board)
		p.Snakes = append(p.Snakes, placement)
		return err
	})
	if err := cmp.Or(err, checkSnakeCount(len(p.Snakes))); err != nil {
		return Game{}, err
	}
	err = savefile.Each(j.Food, "food", len(w.places), func(f foodJSON) error {
		p.Food = append(p.Food, snake.Point(f.At))
		return nil
	})
	if err != nil {
		return Game{}, err
	}
	g, err := p.layOut(w, len(p.Snakes))
	if err != nil {
		return Game{}, err
	}
	stack := hazardStack{terrain: w.terrain}
	err = savefile.Each(j.Hazards, "hazards", len(w.places), func(h hazardJSON) error {
		return stack.add(snake.Point(h.At), h.Count)
	})
	w.hazards = newHazards(stack.depths)
	return g, err
}

func (j *snakeJSON) decode(b snake.Board) (p Placement, err error) {
	cause, err := strictjson.Unescape(j.Cause)
	if err != nil {
		return p, err
	}
	p = Placement{Health: j.Health, Cause: snake.Cause(cause), KilledBy: nobody, Heading: j.Heading}
	if j.KilledBy != nil {
		p.KilledBy = *j.KilledBy
	}
	switch {
	case (j.Health == 0) != (cause != ""):
		return p, errors.New(`a snake has either "health" above 0 or a "cause"`)
	case (j.Heading == snake.Straight) != (cause == ""):
		return p, errors.New(`a snake has a "heading" if it is dead, and only then`)
	case j.KilledBy != nil && p.Cause != HitSnake && p.Cause != HeadOn:
		return p, fmt.Errorf(`"killedBy" does not suit the cause %.40q`, cause)
	case j.Head == nil && (j.Length != 0 || j.Body != ""):
		return p, errors.New(`"head" is missing`)
	case j.Head == nil:
		return p, nil
	case j.Length <= len(j.Body) || j.Length > maxLength:
		return p, fmt.Errorf(`"length" is %d, which is not from %d to %d`, j.Length, len(j.Body)+1, maxLength)
	}
	backs, err := savefile.ParseLetters[snake.Direction]("body", j.Body)
	if slices.Contains(backs, snake.Straight) {
		return p, errors.New(`"body" needs a letter for each move, and S is none`)
	}
	at := snake.Point(*j.Head)
	p.Body = append(p.Body, at)
	for _, back := range backs {
		at, _ = b.Next(at, back) // A cell that is not open is refused with the rest of the position.
		p.Body = append(p.Body, at)
	}
	p.Body = append(p.Body, slices.Repeat([]snake.Point{at}, j.Length-len(p.Body))...)
	return p, err
}
