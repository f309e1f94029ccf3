package web

import (
	"bytes"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/draw/picture"
)

// This file turns the picture model into JSON for the page's canvas.

// maxBursts bounds the meals that one frame tells of. A fast bot has many.
const maxBursts = 16

type boardInfo struct {
	Width   int     `json:"width"`
	Height  int     `json:"height"`
	Wrap    bool    `json:"wrap"`
	Cells   string  `json:"cells"`             // row by row: '#' or '.'
	Portals []thing `json:"portals,omitempty"` // two ends for each, which Cells shows as walls
}

type floorInfo struct {
	Marks   []thing `json:"marks,omitempty"`
	Hazards []thing `json:"hazards,omitempty"`
}

type pictureInfo struct {
	Snakes []snakeInfo `json:"snakes,omitempty"`
	Food   []thing     `json:"food,omitempty"`
	Eaten  []thing     `json:"eaten,omitempty"`
}

type point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

type spot struct {
	point
	Kind string `json:"kind,omitempty"`
	Left int    `json:"left,omitempty"` // steps until it expires
}

type thing struct {
	spot
	Depth int       `json:"depth,omitempty"` // of a hazard
	Look  *lookInfo `json:"look,omitempty"`  // nil for the stock food, of which the page has pictures
}

type lookInfo struct {
	Glyph string `json:"glyph"`
	Color string `json:"color"`
	Ink   string `json:"ink"` // for a glyph on top of Color
}

type snakeInfo struct {
	Strands []strand  `json:"strands,omitempty"`
	Links   int       `json:"links"`  // the distance from head to tail, in cells
	Glides  bool      `json:"glides"` // the head came from the cell behind it
	Trails  bool      `json:"trails"` // the last strand goes on to the cell that the tail has left
	Facing  point     `json:"facing"` // one step ahead, like 0,-1
	Dead    bool      `json:"dead"`
	Look    *lookInfo `json:"look,omitempty"` // only among several snakes
}

// A strand is an unbroken part of a snake, as a line through the middles of cells.
//
// Where a snake passes an edge or a portal, one strand runs on into the cell beyond,
// which is off the board or under the portal, and the next strand comes out of such
// a cell. The link between is in both, so the page can slide the snake through by
// drawing every strand alike.
type strand struct {
	From   int   `json:"from"`   // how many cells behind the head it starts
	Points []int `json:"points"` // the x and y of its start, each corner, and its end
}

func at(p snake.Point) spot { return spot{point: point(p)} }

func describeLook(l picture.Look) *lookInfo {
	return &lookInfo{l.Glyph, l.Hex(), picture.Look{Color: l.Ink()}.Hex()}
}

func describeBoard(p picture.Picture) *boardInfo {
	b := p.Board
	cells := bytes.Repeat([]byte{'.'}, b.Width()*b.Height())
	for wall := range b.Walls() {
		cells[wall.Y*b.Width()+wall.X] = '#'
	}
	info := &boardInfo{Width: b.Width(), Height: b.Height(), Wrap: b.Wraps(), Cells: string(cells)}
	for i, portal := range p.Portals {
		look := describeLook(picture.PortalLook(i))
		info.Portals = append(info.Portals, thing{spot: at(portal.A), Look: look}, thing{spot: at(portal.B), Look: look})
	}
	return info
}

func describeFloor(p picture.Picture, looks picture.Looks) *floorInfo {
	info, hazard := new(floorInfo), describeLook(picture.HazardLook())
	for _, m := range p.Marks {
		info.Marks = append(info.Marks, thing{spot: spot{point: point(m.At), Kind: m.Kind}, Look: describeLook(looks.Of(m.Kind))})
	}
	for _, h := range p.Hazards {
		info.Hazards = append(info.Hazards, thing{at(h.At), h.Depth, hazard})
	}
	return info
}

func describePicture(p picture.Picture, eaten []picture.Food, looks picture.Looks) pictureInfo {
	info := pictureInfo{Food: describeFood(p.Food, looks), Eaten: describeFood(latest(eaten, maxBursts), looks)}
	for i, s := range p.Snakes {
		drawn := describeSnake(s)
		if p.Arena {
			drawn.Look = describeLook(picture.SnakeLook(i))
		}
		info.Snakes = append(info.Snakes, drawn)
	}
	return info
}

func latest(food []picture.Food, n int) []picture.Food { return food[max(len(food)-n, 0):] }

func spotOf(f picture.Food) spot { return spot{point(f.At), f.Kind, f.Left} }

func describeFood(food []picture.Food, looks picture.Looks) (things []thing) {
	for _, f := range food {
		t := thing{spot: spotOf(f)}
		if !looks.Stock(f.Kind) {
			t.Look = describeLook(looks.Of(f.Kind))
		}
		things = append(things, t)
	}
	return things
}

func describeSnake(s picture.Snake) snakeInfo {
	info := snakeInfo{Glides: s.Glides, Trails: s.Trail.Dir != snake.Straight, Dead: s.Dead}
	if len(s.Segments) == 0 {
		return info
	}
	head := s.Segments[0]
	info.Links, info.Facing = len(s.Segments)-1, point(head.Front.Delta())

	line := strand{Points: []int{head.At.X, head.At.Y}}
	var way snake.Direction // of the line's last stretch
	drawTo := func(x, y int, dir snake.Direction) {
		if dir == way { // no corner, so the stretch gets longer
			line.Points = line.Points[:len(line.Points)-2]
		}
		line.Points, way = append(line.Points, x, y), dir
	}
	for i, segment := range s.Segments {
		link := segment.Back
		if i == info.Links {
			link = s.Trail
		}
		if link.Dir == snake.Straight {
			break
		}
		if step := link.Dir.Delta(); link.Via != picture.Direct {
			drawTo(segment.At.X+step.X, segment.At.Y+step.Y, link.Dir)
			info.Strands = append(info.Strands, line)
			line, way = strand{i, []int{link.To.X - step.X, link.To.Y - step.Y}}, snake.Straight
		}
		drawTo(link.To.X, link.To.Y, link.Dir)
	}
	if way == snake.Straight { // a snake on one cell is a line of no length
		line.Points = append(line.Points, line.Points...)
	}
	info.Strands = append(info.Strands, line)
	return info
}

// An outline is the first snake and the food in brief, for clients that do not draw.
type outline struct {
	Head    spot   `json:"head"`
	Heading string `json:"heading"`
	Body    string `json:"body"`   // a letter for each link from the head back: U, R, D or L
	Glides  bool   `json:"glides"` // the head came from its neighbour
	Trail   string `json:"trail"`  // the link back to where the tail came from, if it moved
	Food    []spot `json:"food,omitempty"`
	Eaten   []spot `json:"eaten,omitempty"` // the latest meal
}

func outlineOf(p picture.Picture, eaten []picture.Food) (o outline) {
	for _, f := range p.Food {
		o.Food = append(o.Food, spotOf(f))
	}
	for _, f := range latest(eaten, 1) {
		o.Eaten = []spot{{point: point(f.At), Kind: f.Kind}}
	}
	if len(p.Snakes) == 0 || len(p.Snakes[0].Segments) == 0 {
		return o
	}
	s := p.Snakes[0]
	var body strings.Builder
	for _, segment := range s.Segments {
		body.WriteString(letter(segment.Back.Dir))
	}
	o.Head, o.Heading = at(s.Segments[0].At), letter(s.Segments[0].Front)
	o.Body, o.Glides, o.Trail = body.String(), s.Glides, letter(s.Trail.Dir)
	return o
}

func letter(d snake.Direction) string { return [...]string{"", "U", "R", "D", "L"}[d] }
