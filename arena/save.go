package arena

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/engine/grid"
	"example.com/snake/internal/file/savefile"
)

var saveHeader = savefile.Header{Format: "snake-arena-save", Version: 2}

type saveFile struct {
	savefile.Header
	gameJSON
}

// gameJSON is a game in a file. docs/arena.md describes it.
type gameJSON struct {
	Width        int               `json:"width"`
	Height       int               `json:"height"`
	Wrap         bool              `json:"wrap"`
	Walls        []string          `json:"walls" limit:"256"`
	Portals      []savefile.Portal `json:"portals" limit:"256"`
	Hunger       bool              `json:"hunger"`
	MinFood      int               `json:"minFood"`
	FoodChance   int               `json:"foodChance"`
	HazardDamage int               `json:"hazardDamage"`
	ShrinkEvery  int               `json:"shrinkEvery"`
	Constrictor  bool              `json:"constrictor"`
	Solo         bool              `json:"solo"`
	SafeFood     bool              `json:"safeFood,omitempty"`
	Rules        []savefile.Name   `json:"rules,omitempty"`
	Seed         uint64            `json:"seed,string"`
	positionJSON
}

// positionJSON is the part of a game that turns change.
type positionJSON struct {
	Steps   int           `json:"steps"`
	Snakes  []snakeJSON   `json:"snakes" limit:"16"`
	Food    []foodJSON    `json:"food" limit:"65536"`
	Hazards []hazardStack `json:"hazards" limit:"65536"`

	FoodKinds savefile.Marks `json:"foodKinds,omitempty"` // the cells of each kind, so that a kind is written once
	Marks     savefile.Marks `json:"marks,omitempty"`
	Vars      map[string]int `json:"vars,omitempty"`
	Drawn     uint64         `json:"drawn,string,omitempty"`
	Winner    *int           `json:"winner,omitempty"`
}

type snakeJSON struct {
	Head     *savefile.Point `json:"head,omitempty"` // absent if the length is 0
	Body     string          `json:"body"`           // the way from each cell to the next, head first
	Length   int             `json:"length"`
	Health   int             `json:"health"`
	Facing   snake.Direction `json:"facing,omitempty"`
	Cause    savefile.Name   `json:"cause,omitempty"`
	KilledBy *int            `json:"killedBy,omitempty"`
	Heading  snake.Direction `json:"heading,omitempty"`
}

type foodJSON struct {
	At        savefile.Point `json:"at"`
	ExpiresAt int            `json:"expiresAt,omitempty"`
}

// A hazardStack is the hazards on one cell, which a [Position] would list one by one.
type hazardStack struct {
	At    savefile.Point `json:"at"`
	Count int            `json:"count"`
}

// Save writes the game as JSON, for [Load]. The file names the game's rules, but
// cannot hold their code. Save refuses the zero Game.
func (g Game) Save(w io.Writer) error {
	if g.state == nil {
		return named(savefile.CannotSave(errZeroGame))
	}
	return named(savefile.Write(w, saveFile{saveHeader, encodeGame(g)}))
}

// Load reads a game that [Game.Save] wrote. A file that is damaged, that holds an
// impossible position or that is larger than 64 MiB is [snake.ErrInvalid], and
// one in a newer format is [snake.ErrVersion]. A game with any rule but [Snail]
// needs [LoadWith].
func Load(r io.Reader) (Game, error) { return LoadWith(r) }

// LoadWith is [Load] for a game with rules. A file cannot hold code, so it looks up
// the game's rules by name in opts. It takes nothing else from them, and ignores
// rules that the game does not use. A missing rule is [snake.ErrInvalid].
func LoadWith(r io.Reader, opts ...Option) (Game, error) {
	g, err := savefile.Read(r, saveHeader, func(f *saveFile) (Game, error) { return f.decode(opts) })
	return g, named(err)
}

func encodeGame(g Game) gameJSON {
	st := g.state
	portals := []savefile.Portal{}
	for p := range st.board.Portals() {
		portals = append(portals, savefile.Portal{A: savefile.Point(p.A), B: savefile.Point(p.B)})
	}
	return gameJSON{
		Width: st.width, Height: st.height, Wrap: st.board.Wraps(),
		Walls: savefile.DrawWalls(st.board.Walls()), Portals: portals,
		Hunger: st.Hunger, MinFood: st.MinFood, FoodChance: st.FoodChance, HazardDamage: st.HazardDamage,
		ShrinkEvery: st.ShrinkEvery, Constrictor: st.Constrictor, Solo: st.Solo, SafeFood: st.SafeFood,
		Rules: savefile.Names(g.Rules()), Seed: st.seed, positionJSON: encodePosition(g),
	}
}

func encodePosition(g Game) positionJSON {
	j := positionJSON{
		Steps: g.Steps(), Food: []foodJSON{}, Hazards: []hazardStack{},
		FoodKinds: savefile.NewMarks(g.state.otherFoodKinds), Marks: savefile.NewMarks(g.state.marks.All),
		Vars: savefile.VarValues(g.state.vars), Drawn: g.state.drawn,
	}
	for i := range g.Snakes() {
		j.Snakes = append(j.Snakes, encodeSnake(g.Snake(i)))
	}
	for f := range g.Food() {
		j.Food = append(j.Food, foodJSON{savefile.Point(f.At), f.ExpiresAt})
	}
	for at, count := range g.Hazards() {
		j.Hazards = append(j.Hazards, hazardStack{savefile.Point(at), count})
	}
	if winner := g.declared(); winner != nobody {
		j.Winner = &winner
	}
	return j
}

func (st *state) otherFoodKinds(yield func(grid.Point, string) bool) {
	for p, f := range st.otherFood.All {
		if f.Kind != apple && !yield(p, f.Kind) {
			return
		}
	}
}

func encodeSnake(s Snake) snakeJSON {
	var backs []snake.Direction
	for segment := range s.Segments() {
		backs = append(backs, segment.Back)
	}
	body := strings.TrimSuffix(savefile.MoveLetters(backs), "S") // Nothing follows the tail.
	j := snakeJSON{Body: body, Length: s.Len(), Health: s.Health(), Facing: s.facing()}
	if head := savefile.Point(s.Head()); s.Len() > 0 {
		j.Head = &head
	}
	if by, ok := s.KilledBy(); ok && s.Cause() != snake.HitSelf {
		j.KilledBy = &by
	}
	if !s.Alive() {
		j.Cause, j.Heading = savefile.Name(s.Cause()), s.Heading()
	}
	return j
}

// decode makes a setup of a file, which is then checked as options are. The rules come from opts.
func (j *gameJSON) decode(opts []Option) (Game, error) {
	s := setup{seed: j.Seed, boardSpec: boardSpec{width: j.Width, height: j.Height, wrap: j.Wrap}}
	s.Settings = Settings{
		Hunger: j.Hunger, MinFood: j.MinFood, FoodChance: j.FoodChance, HazardDamage: j.HazardDamage,
		ShrinkEvery: j.ShrinkEvery, Constrictor: j.Constrictor, Solo: j.Solo, SafeFood: j.SafeFood,
	}
	var portals []snake.Portal
	for _, p := range j.Portals {
		portals = append(portals, snake.Portal{A: snake.Point(p.A), B: snake.Point(p.B)})
	}
	code := setup{rules: []Rule{Snail()}}
	code.apply(opts)
	walls, wallsErr := savefile.WallCells[snake.Point](j.Walls)
	board, boardErr := s.newBoard(walls, portals)
	rules, rulesErr := savefile.LookUpRules(j.Rules, code.rules, func(r Rule) string { return r.Name })
	if err := cmp.Or(wallsErr, boardErr, rulesErr); err != nil {
		return Game{}, err
	}
	s.board, s.rules = board, rules
	return j.positionJSON.decode(s)
}

func (j *positionJSON) decode(s setup) (Game, error) {
	var outline grid.Board
	outline.Init(s.width, s.height, false)
	food, errFood := j.decodeFood(&outline)
	marks, errMarks := j.Marks.Kinds(&outline)
	vars, errVars := savefile.ParseVars(j.Vars)
	if err := cmp.Or(errFood, errMarks, errVars); err != nil {
		return Game{}, err
	}
	p := Position{Steps: j.Steps, OtherFood: food, Vars: maps.Collect(vars.All), Drawn: j.Drawn}
	for key, kind := range marks {
		p.Marks = append(p.Marks, snake.Mark{At: snake.Point(grid.PointOf(key)), Kind: kind})
	}
	if j.Winner != nil {
		p.Won, p.Winner = true, *j.Winner
	}
	for i, listed := range j.Snakes {
		placement, err := listed.decode(s.board)
		if err != nil {
			return Game{}, fmt.Errorf("snake %d: %w", i, err)
		}
		p.Snakes = append(p.Snakes, placement)
	}
	s.snakes, s.position, s.stacks = len(p.Snakes), &p, j.Hazards
	return s.layOut()
}

func (j *positionJSON) decodeFood(outline *grid.Board) (food []snake.Food, err error) {
	kinds, err := j.FoodKinds.Kinds(outline)
	if err != nil {
		return nil, fmt.Errorf(`"foodKinds" is written like "marks": %w`, err)
	}
	for _, f := range j.Food {
		key := grid.Point(f.At).Key() // A cell off the board is refused with the rest of the position.
		food = append(food, snake.Food{At: snake.Point(f.At), Kind: kinds[key], ExpiresAt: f.ExpiresAt})
		delete(kinds, key)
	}
	if len(kinds) > 0 {
		return nil, errors.New(`"foodKinds" names a cell that has no food`)
	}
	return food, nil
}

func (j *snakeJSON) decode(b snake.Board) (Placement, error) {
	cause := snake.Cause(j.Cause)
	p := Placement{Health: j.Health, Facing: j.Facing, Cause: cause, KilledBy: nobody, Heading: j.Heading}
	if j.KilledBy != nil {
		p.KilledBy = *j.KilledBy
	}
	switch {
	case (j.Health == 0) != (cause != ""):
		return p, errors.New(`a snake has either "health" above 0 or a "cause"`)
	case (j.Heading == snake.Straight) != (cause == ""):
		return p, errors.New(`a snake has a "heading" if it is dead, and only then`)
	case j.Heading == snake.Action || j.Facing == snake.Action:
		return p, errors.New(`"action" is no way to head`)
	case j.Facing != snake.Straight && (cause != "" || j.Body != ""):
		return p, errors.New(`only a living snake on one cell has "facing"`)
	case j.KilledBy != nil && p.Cause != HitSnake && p.Cause != HeadOn:
		return p, fmt.Errorf(`"killedBy" does not suit the cause %.40q`, cause)
	case j.Head == nil && (j.Length != 0 || j.Body != ""):
		return p, errors.New(`"head" is missing`)
	case j.Head == nil:
		return p, nil
	case j.Length <= len(j.Body) || j.Length > maxLength:
		return p, fmt.Errorf(`"length" is %d, which is not from %d to %d`, j.Length, len(j.Body)+1, maxLength)
	}
	backs, err := savefile.ParseLinks[snake.Direction](j.Body)
	at := snake.Point(*j.Head)
	p.Body = append(p.Body, at)
	for _, back := range backs {
		at, _ = b.Next(at, back) // A cell that is not open is refused with the rest of the position.
		p.Body = append(p.Body, at)
	}
	p.Body = append(p.Body, slices.Repeat([]snake.Point{at}, j.Length-len(p.Body))...)
	return p, err
}
