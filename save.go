package snake

import (
	"io"
	"strings"

	"example.com/snake/internal/strictjson"
)

type saveFile struct {
	header
	gameJSON
}

// Save writes the game as JSON, for [Load]. The file names the game's rules and
// notes a custom speed curve, but cannot hold their code.
//
// It refuses the zero Game, and a game whose file would be larger than 64 MiB.
func (g Game) Save(w io.Writer) error {
	if g.state == nil {
		return invalidf("cannot save the zero Game")
	}
	return writeFile(w, saveFile{header{saveFormat, fileVersion}, encodeGame(g)})
}

func encodeGame(g Game) gameJSON {
	s, board := g.state, g.Board()
	var body strings.Builder
	for back := range s.grid.Backs(g.trail) {
		body.WriteByte(directionLetters[fromGrid(back)])
	}
	var food []foodJSON
	for f := range g.Food() {
		food = append(food, foodJSON{pointJSON(f.At), strictjson.Escape(f.Kind), f.ExpiresAt})
	}
	var rules []string
	for _, rule := range s.rules {
		rules = append(rules, strictjson.Escape(rule.Name))
	}
	vars := make(map[string]int)
	for name, value := range s.vars.All() {
		vars[strictjson.Escape(name)] = value
	}
	return gameJSON{
		Width: board.Width(), Height: board.Height(), Wrap: board.Wraps(), Walls: encodeList(wallRows(board)),
		Growth: s.growth, AppleCount: s.appleCount, Goal: s.goal, WinOnClear: s.winOnClear,
		Speed: encodeSpeed(s.speed), Rules: encodeList(rules), Seed: s.random.seed,
		Heading: g.Heading(), Body: body.String(), Food: encodeList(food), Vars: vars,
		outcomeJSON: encodeOutcome(g),
	}
}

func encodeOutcome(g Game) outcomeJSON {
	return outcomeJSON{
		Head: pointJSON(g.Head()), Length: g.Len(), Score: g.Score(), Steps: g.steps(),
		Won: g.Won(), Cause: strictjson.Escape(g.Cause()), Random: randomJSON(g.view().random.pcg),
	}
}

// wallRows draws each row as far as its last wall.
func wallRows(b Board) []string {
	var rows []string
	var row []byte
	for p := range b.Walls() {
		for len(rows) < p.Y {
			rows, row = append(rows, string(row)), row[:0]
		}
		for len(row) < p.X {
			row = append(row, '.')
		}
		row = append(row, '#')
	}
	if len(row) > 0 {
		rows = append(rows, string(row))
	}
	return rows
}

func encodeSpeed(curve SpeedCurve) speedJSON {
	switch c := curve.(type) {
	case Constant:
		return speedJSON{Kind: "constant", Start: durationJSON(c)}
	case Stepped:
		return speedJSON{"stepped", durationJSON(c.Start), durationJSON(c.Step), durationJSON(c.Floor), c.Every}
	case Accelerating:
		return speedJSON{"accelerating", durationJSON(c.Start), durationJSON(c.Step), durationJSON(c.Floor), 0}
	}
	return speedJSON{Kind: "custom"}
}
