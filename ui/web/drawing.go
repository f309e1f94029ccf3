package web

import (
	"bytes"
	"slices"

	"example.com/snake"
	"example.com/snake/internal/app/match"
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
	Marks   []thing    `json:"marks,omitempty"`
	Hazards []thing    `json:"hazards,omitempty"`
	Kinds   []kindInfo `json:"kinds,omitempty"` // of the marks
	Hazard  lookInfo   `json:"hazard"`
}

// A drawing has all that moves on a board.
type drawing struct {
	Picture pictureInfo `json:"picture"`
	Kinds   []kindInfo  `json:"kinds,omitempty"` // of the food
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

type thing struct {
	point
	Shift point     `json:"shift,omitzero"`  // the step that has just brought it there
	Left  int       `json:"left,omitempty"`  // steps until it expires
	Of    int       `json:"of,omitempty"`    // the place of its kind among the Kinds of the floor or the frame
	Depth int       `json:"depth,omitempty"` // of a hazard
	Look  *lookInfo `json:"look,omitempty"`  // of a portal
}

type snakeInfo struct {
	Strands []strand `json:"strands,omitempty"`
	Links   int      `json:"links"`          // the distance from head to tail, in cells
	Glides  bool     `json:"glides"`         // the head came from the cell behind it
	Trails  bool     `json:"trails"`         // the last strand goes on to the cell that the tail has left
	Facing  point    `json:"facing"`         // one step ahead, like 0,-1
	Shift   point    `json:"shift,omitzero"` // the step by which all of it has just moved
	Dead    bool     `json:"dead"`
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

func describeBoard(p picture.Picture) *boardInfo {
	b := p.Board
	cells := bytes.Repeat([]byte{'.'}, b.Width()*b.Height())
	for wall := range b.Walls() {
		cells[wall.Y*b.Width()+wall.X] = '#'
	}
	info := &boardInfo{Width: b.Width(), Height: b.Height(), Wrap: b.Wraps(), Cells: string(cells)}
	for i, portal := range p.Portals {
		look := describeLook(picture.PortalLook(i))
		a, b := thing{point: point(portal.A), Look: &look}, thing{point: point(portal.B), Look: &look}
		info.Portals = append(info.Portals, a, b)
	}
	return info
}

func describeFloor(p picture.Picture, looks *palette) *floorInfo {
	info, table := &floorInfo{Hazard: describeLook(picture.HazardLook())}, &kindTable{describe: looks.mark}
	for _, m := range p.Marks {
		info.Marks = append(info.Marks, thing{point: point(m.At), Shift: point(m.Shift), Of: table.add(m.Kind)})
	}
	for _, h := range p.Hazards {
		info.Hazards = append(info.Hazards, thing{point: point(h.At), Depth: h.Depth})
	}
	info.Kinds = table.kinds
	return info
}

func draw(p picture.Picture, eaten []picture.Thing, looks *palette) drawing {
	eaten, table := eaten[max(len(eaten)-maxBursts, 0):], &kindTable{describe: looks.food}
	info := pictureInfo{make([]snakeInfo, len(p.Snakes)), describeFood(p.Food, table), describeFood(eaten, table)}
	for i, s := range p.Snakes {
		info.Snakes[i] = describeSnake(s)
	}
	return drawing{info, table.kinds}
}

// describeSkins returns the look of each snake, if there are several.
func describeSkins(players []match.Player) (skins []lookInfo) {
	for _, p := range players {
		skins = append(skins, describeLook(picture.SnakeLook(p.Colour)))
	}
	return skins
}

func describeFood(food []picture.Thing, table *kindTable) []thing {
	things := slices.Grow([]thing(nil), len(food))
	for _, f := range food {
		things = append(things, thing{point: point(f.At), Shift: point(f.Shift), Left: f.Left, Of: table.add(f.Kind)})
	}
	return things
}

func describeSnake(s picture.Snake) snakeInfo {
	info := snakeInfo{Glides: s.Glides, Trails: s.Trail.Dir != snake.Straight, Shift: point(s.Shift), Dead: s.Dead}
	if len(s.Segments) == 0 {
		return info
	}
	head := s.Segments[0]
	info.Links, info.Facing = len(s.Segments)-1, point(head.Front.Delta())

	line := strand{Points: []int{head.At.X, head.At.Y}}
	var last snake.Direction // of the line's last stretch
	drawTo := func(x, y int, dir snake.Direction) {
		if dir == last { // no corner, so the stretch gets longer
			line.Points = line.Points[:len(line.Points)-2]
		}
		line.Points, last = append(line.Points, x, y), dir
	}
	for i, segment := range s.Segments {
		link := segment.Back
		if i == info.Links {
			link = s.Trail
		}
		if link.Dir == snake.Straight {
			break
		}
		if step := link.Dir.Delta(); link.Jumps {
			drawTo(segment.At.X+step.X, segment.At.Y+step.Y, link.Dir)
			info.Strands = append(info.Strands, line)
			line, last = strand{i, []int{link.To.X - step.X, link.To.Y - step.Y}}, snake.Straight
		}
		drawTo(link.To.X, link.To.Y, link.Dir)
	}
	if last == snake.Straight { // a snake on one cell is a line of no length
		line.Points = append(line.Points, line.Points...)
	}
	info.Strands = append(info.Strands, line)
	return info
}
