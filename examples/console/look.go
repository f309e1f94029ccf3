package main

import "example.com/snake"

// A tile is how one kind of cell is drawn.
type tile struct {
	wide   string // two columns
	colour uint8
	solid  bool   // wide is filled in, so it is drawn in colour and not on it
	halves string // without colour: the mark for the upper half, and the lower
}

// A look is the tiles for a terminal with or without colour and Unicode.
type look struct {
	ascii, colour bool

	ground, checker, wall, body tile
	apple, bonus, poison, other tile
	heads                       map[snake.Direction]tile
	dead                        tile
	solidFrame, openFrame       []rune // the corners, clockwise, then across and down
}

const (
	black  = 16
	white  = 231
	grey   = 244
	green  = 35
	lime   = 118
	red    = 196
	gold   = 220
	purple = 135
	orange = 208
)

func newLook(ascii, colour bool) look {
	head := func(wide string) tile { return tile{wide: wide, colour: lime, halves: "Pb"} }
	l := look{
		ascii: ascii, colour: colour,
		ground: tile{wide: "  ", colour: 234}, checker: tile{wide: "  ", colour: 235},
		wall: tile{wide: "▒▒", colour: grey, solid: true}, body: tile{wide: "██", colour: green, solid: true},
		apple: tile{wide: "()", colour: red, halves: "*o"}, bonus: tile{wide: "$$", colour: gold, halves: "Ss"},
		poison: tile{wide: "><", colour: purple, halves: "Xx"}, other: tile{wide: "??", colour: orange, halves: "?,"},
		heads:      map[snake.Direction]tile{snake.Up: head(`/\`), snake.Right: head(":>"), snake.Down: head(`\/`), snake.Left: head("<:")},
		dead:       tile{wide: "XX", colour: white, halves: "Pb"},
		solidFrame: []rune("┌┐┘└─│"), openFrame: []rune("····┄┆"),
	}
	if colour {
		l.wall.wide = "██"
		l.heads = map[snake.Direction]tile{snake.Up: head("''"), snake.Right: head(" :"), snake.Down: head(".."), snake.Left: head(": ")}
	} else {
		l.checker.wide = " ."
	}
	if ascii {
		l.wall.wide, l.body.wide = "##", "[]"
		l.solidFrame, l.openFrame = []rune("++++-|"), []rune(".....:")
	}
	return l
}

// tiles returns the tile of each cell of g, by row.
func (l *look) tiles(g snake.Game) [][]*tile {
	rows := make([][]*tile, g.Board().Height())
	for y := range rows {
		for x := range g.Board().Width() {
			rows[y] = append(rows[y], []*tile{&l.ground, &l.checker}[(x+y)%2])
		}
	}
	for p := range g.Board().Walls() {
		rows[p.Y][p.X] = &l.wall
	}
	kinds := map[string]*tile{"": &l.apple, "bonus": &l.bonus, "poison": &l.poison}
	for f := range g.Food() {
		if rows[f.At.Y][f.At.X] = kinds[f.Kind]; kinds[f.Kind] == nil {
			rows[f.At.Y][f.At.X] = &l.other
		}
	}
	for s := range g.Segments() {
		rows[s.At.Y][s.At.X] = &l.body
	}
	head := l.heads[g.Heading()]
	if g.Cause() != "" {
		head = l.dead
	}
	rows[g.Head().Y][g.Head().X] = &head
	return rows
}

// style drops the colours if the terminal is to have none.
func (l *look) style(st style) style {
	if !l.colour {
		return style{}
	}
	return st
}

// wide draws a cell in two columns.
func (l *look) wide(t *tile) (string, style) {
	if t.solid && !l.ascii {
		return t.wide, l.style(style{ink: t.colour, paper: t.colour})
	}
	return t.wide, l.style(style{ink: black, paper: t.colour})
}

// stacked draws two cells in one column.
func (l *look) stacked(upper, lower *tile) (string, style) {
	blocks := []rune(" ▀▄█")
	if l.ascii {
		blocks = []rune(` "_#`)
	} else if l.colour {
		return "▀", style{ink: upper.colour, paper: lower.colour}
	}
	on := func(t *tile) style { return l.style(style{ink: t.colour, paper: l.ground.colour}) }
	switch {
	case upper.halves != "":
		return upper.halves[:1], on(upper)
	case lower.halves != "":
		return lower.halves[1:], on(lower)
	case upper.solid && lower.solid:
		return string(blocks[3]), on(upper)
	case upper.solid:
		return string(blocks[1]), on(upper)
	case lower.solid:
		return string(blocks[2]), on(lower)
	}
	return " ", on(upper)
}
