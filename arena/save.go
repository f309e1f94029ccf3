package arena

import (
	"io"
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
	f, err := savefile.Read[saveFile](r, saveHeader)
	if err != nil {
		return Game{}, named(err)
	}
	g, err := f.decode(opts)
	if err != nil {
		return Game{}, named(savefile.CannotLoad(err))
	}
	return g, nil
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
		FoodKinds: savefile.NewMarks(g.state.foodKinds), Marks: savefile.NewMarks(g.state.marks.All),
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
	if winner := g.won.index(); winner != nobody {
		j.Winner = &winner
	}
	return j
}

// foodKinds yields the cells of the food that is not apples, and their kinds.
func (st *state) foodKinds(yield func(grid.Point, string) bool) {
	for p, f := range st.otherFood.All {
		if f.Kind != apple && !yield(p, f.Kind) {
			return
		}
	}
}

func encodeSnake(s Snake) snakeJSON {
	var body strings.Builder
	for segment := range s.Segments() {
		if segment.Back != snake.Straight {
			body.WriteByte(savefile.Letters[segment.Back])
		}
	}
	j := snakeJSON{Body: body.String(), Length: s.Len(), Health: s.Health(), Facing: s.facing()}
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
