package arena

import (
	"fmt"
	"math"

	"example.com/snake"
	"example.com/snake/internal/engine/grid"
)

// A body is a snake as a game stores it, in twelve bytes however long it is.
//
// It has no list of its cells. It knows only its two ends, and each cell between
// them holds a bend: the way by which the snake entered that cell, XOR the way by
// which it left. Knowing either way gives the other, so the same two bits lead
// from the head to the tail and from the tail to the head:
//
//	a > b > c      the tail a has the exit right
//	        v      b has the bend right^right, and c has right^down
//	        d      the head d has the heading down
//
// A move therefore writes to the two ends alone. Every other cell has a bend of
// zero, so that equal positions are stored as equal bits.
type body struct {
	head, tail cell
	links      uint16  // the moves from the tail to the head
	coil       uint16  // the segments stacked under the tail
	heading    compass // into the head's cell
	exit       compass // out of the tail's cell; up for a snake on one cell
	health     uint8

	// A snake on one cell heads up, as in Battlesnake, unless a start or an edit
	// has turned it. It then has a heading of its own until it has a neck.
	turned bool
}

// maxLength is a snake that fills the largest board, with the largest coil.
const maxLength = maxCells + math.MaxUint16

func (s *body) length() int { return int(s.links) + 1 + int(s.coil) }

// course returns the way that s goes when it is told dir.
func (s *body) course(dir snake.Direction) compass {
	if isCompass(dir) {
		return toCompass(dir)
	}
	return s.heading
}

// advance moves s one cell, or reports false if a wall is in the way. It leaves
// the caller to mark the cell that the head enters, after seeing what is there.
func (s *body) advance(way compass, bs blocks, gr *graph) bool {
	to := gr.next(s.head, way)
	switch {
	case to == s.head:
		return false
	case s.links > 0:
		bs.flipBend(s.head, s.heading^way)
	case s.coil > 0:
		s.exit, s.turned = way, false
	default: // The only segment is both the head and the tail.
		bs.removeBody(s.head)
		s.head, s.tail = to, to
		if s.turned {
			s.heading = way
		}
		return true
	}
	s.head, s.heading = to, way
	if s.coil > 0 {
		s.coil--
		s.links++
	} else {
		s.pullTail(bs, gr)
	}
	return true
}

func (s *body) pullTail(bs blocks, gr *graph) {
	tail := gr.next(s.tail, s.exit)
	bs.removeBody(s.tail)
	s.tail = tail
	s.exit ^= bs.takeBend(tail)
}

// face turns a snake that is on one cell. Any other heads away from its neck.
func (s *body) face(heading compass) {
	if s.links == 0 {
		// A coiled snake that heads up is stored like any at the start of a game.
		s.heading, s.exit, s.turned = heading, up, heading != up || s.coil == 0
	}
}

// erase clears, in bs, the cells that s covers in old.
func (s *body) erase(bs, old blocks, gr *graph) {
	for w := s.walk(); ; w.back(old, gr) {
		bs.removeBody(w.at)
		bs.takeBend(w.at)
		if w.at == s.tail {
			return
		}
	}
}

// trails reports whether s covers the cell c anywhere behind its head.
func (s *body) trails(c cell, bs blocks, gr *graph) bool {
	w := s.walk()
	for range s.links {
		w.back(bs, gr)
		if w.at == c {
			return true
		}
	}
	return false
}

// lay marks the cells of a new snake, and returns its ends.
func (bs blocks) lay(segments []snake.Point, gr *graph) (body, error) {
	joined, err := grid.Join(&gr.plan, segments, grid.Up)
	if err != nil {
		return body{}, err
	}
	links, coil := len(joined.Backs), len(segments)-1-len(joined.Backs)
	if coil > math.MaxUint16 {
		return body{}, fmt.Errorf("more than %d segments are stacked under its tail", math.MaxUint16)
	}
	for _, at := range segments[:links+1] {
		if bs.hasBody(gr.cell(at)) {
			return body{}, fmt.Errorf("%s is covered twice", coords(at))
		}
		bs.addBody(gr.cell(at))
	}
	s := body{head: gr.cell(segments[0]), tail: gr.cell(segments[links]), links: uint16(links), coil: uint16(coil)}
	s.heading, s.exit = compass(joined.Heading), compass(joined.Heading)
	for i, back := range joined.Backs {
		entered := compass(back.Opposite())
		bs.flipBend(gr.cell(segments[i]), entered^s.exit) // At the head the two are the same.
		s.exit = entered
	}
	return s, nil
}

// A walker follows a body from its head to its tail.
type walker struct {
	at      cell
	entered compass // the way by which the snake came to that cell
}

func (s *body) walk() walker { return walker{s.head, s.heading} }

func (w *walker) back(bs blocks, gr *graph) {
	w.at = gr.next(w.at, w.entered.opposite())
	w.entered ^= bs.bend(w.at)
}

// bodies holds a body for each index, and a dead snake's is zero. Like cells, it
// keeps the usual few in the value itself, and needs unshare before a copy is written to.
type bodies struct {
	few  [4]body
	many *[MaxSnakes]body // nil if the snakes fit in few
}

func newBodies(snakes int) (bs bodies) {
	if snakes > len(bs.few) {
		bs.many = new([MaxSnakes]body)
	}
	return bs
}

func (bs *bodies) unshare() {
	if bs.many != nil {
		own := *bs.many
		bs.many = &own
	}
}

// all returns the bodies by index. Those beyond the game's snakes are zero.
func (bs *bodies) all() []body {
	if bs.many != nil {
		return bs.many[:]
	}
	return bs.few[:]
}

func (bs *bodies) at(i int) *body { return &bs.all()[i] }
