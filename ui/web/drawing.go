package web

import (
	"bytes"
	"slices"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/draw/picture"
)

// A scene is a picture as the page's canvas takes it. The first part changes the least often.
type scene struct {
	Board   *boardInfo `json:"board"`
	Floor   *floorInfo `json:"floor"`
	Drawing drawing    `json:"picture"`
}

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

// A drawing has all that moves on a board.
type drawing struct {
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
	Depth int       `json:"depth,omitempty"` // of a hazard
	Look  *lookInfo `json:"look,omitempty"`  // nil if it is that of the thing before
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

// A strand is an unbroken part of a snake, as a line through the middles of cells. It has how
// many cells behind the head it starts, and then the x and y of its start, each corner, and its end.
//
// Where a snake passes an edge or a portal, one strand runs on into the cell beyond,
// which is off the board or under the portal, and the next strand comes out of such
// a cell. The link between is in both, so the page can slide the snake through by
// drawing every strand alike.
type strand []int

func (looks *palette) scene(p picture.Picture) scene {
	return scene{describeBoard(p), looks.floor(p), looks.draw(p, nil)}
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
		a, b := thing{point: point(portal.A), Look: look}, thing{point: point(portal.B), Look: look}
		info.Portals = append(info.Portals, a, b)
	}
	return info
}

func (looks *palette) floor(p picture.Picture) *floorInfo {
	info, look := &floorInfo{Marks: describeThings(p.Marks, looks.mark)}, describeLook(picture.HazardLook())
	for _, h := range p.Hazards {
		info.Hazards = append(info.Hazards, thing{point: point(h.At), Depth: h.Depth, Look: look})
		look = nil
	}
	return info
}

func (looks *palette) draw(p picture.Picture, eaten []picture.Thing) drawing {
	const maxBursts = 16 // a fast bot has many meals in one frame
	eaten = eaten[max(len(eaten)-maxBursts, 0):]
	d := drawing{Food: describeThings(p.Food, looks.food), Eaten: describeThings(eaten, looks.food)}
	d.Snakes = make([]snakeInfo, len(p.Snakes))
	for i, s := range p.Snakes {
		d.Snakes[i] = describeSnake(s)
	}
	return d
}

// describeThings sorts things by their kinds, so that each kind's look is sent once.
func describeThings(things []picture.Thing, lookOf func(kind string) *lookInfo) []thing {
	things = slices.Clone(things)
	slices.SortStableFunc(things, func(a, b picture.Thing) int { return strings.Compare(a.Kind, b.Kind) })
	list := make([]thing, len(things))
	for i, t := range things {
		list[i] = thing{point: point(t.At), Shift: point(t.Shift), Left: t.Left}
		if i == 0 || t.Kind != things[i-1].Kind {
			list[i].Look = lookOf(t.Kind)
		}
	}
	return list
}

func describeSnake(s picture.Snake) snakeInfo {
	info := snakeInfo{Glides: s.Glides, Trails: s.Trail.Dir != snake.Straight, Shift: point(s.Shift), Dead: s.Dead}
	if len(s.Segments) == 0 {
		return info
	}
	head := s.Segments[0]
	info.Links, info.Facing = len(s.Segments)-1, point(head.Front.Delta())

	line := strand{0, head.At.X, head.At.Y}
	var last snake.Direction // of the line's last stretch
	drawTo := func(x, y int, dir snake.Direction) {
		if dir == last { // no corner, so the stretch gets longer
			line = line[:len(line)-2]
		}
		line, last = append(line, x, y), dir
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
			line, last = strand{i, link.To.X - step.X, link.To.Y - step.Y}, snake.Straight
		}
		drawTo(link.To.X, link.To.Y, link.Dir)
	}
	if last == snake.Straight { // a snake on one cell is a line of no length
		line = append(line, head.At.X, head.At.Y)
	}
	info.Strands = append(info.Strands, line)
	return info
}
