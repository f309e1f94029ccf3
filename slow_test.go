package snake_test

import (
	"maps"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"time"

	"example.com/snake"
)

// slow is the rules of Snake written the plain way, from the docs alone. The
// real engine is played against it.
type slow struct {
	width, height            int
	wrap, winOnClear, won    bool
	growth, appleCount, goal int
	score, steps             int
	walls                    map[point]bool
	portals                  []snake.Portal // their ends are among the walls
	marks                    map[point]string
	food                     map[point]snake.Food
	body                     []point           // head first; coiled segments repeat the tail
	backs                    []snake.Direction // from each covered cell to the next
	heading                  snake.Direction
	cause                    snake.Cause
	pcg                      rand.PCG
	vars                     map[string]int
	turnBased                bool // at 99ms
	sheds                    bool // it has the rule shed
}

type point = snake.Point

func pt(x, y int) point { return point{X: x, Y: y} }

func (s slow) clone() slow {
	s.walls, s.food = maps.Clone(s.walls), maps.Clone(s.food)
	s.body, s.backs = slices.Clone(s.body), slices.Clone(s.backs)
	s.portals, s.marks = slices.Clone(s.portals), maps.Clone(s.marks)
	s.vars = maps.Clone(s.vars)
	return s
}

func (s *slow) over() bool  { return s.won || s.cause != "" }
func (s *slow) open() int   { return s.width*s.height - len(s.walls) }
func (s *slow) coiled() int { return len(s.body) - len(s.backs) - 1 }

func (s *slow) inside(p point) bool { return p.X >= 0 && p.Y >= 0 && p.X < s.width && p.Y < s.height }

func (s *slow) beside(p point, d snake.Direction) point {
	p = pt(p.X+d.Delta().X, p.Y+d.Delta().Y)
	if s.wrap {
		p = pt((p.X+s.width)%s.width, (p.Y+s.height)%s.height)
	}
	return p
}

func (s *slow) next(p point, d snake.Direction) point {
	p = s.beside(p, d)
	for _, portal := range s.portals {
		if d == snake.Straight {
			break
		} else if p == portal.A {
			return s.beside(portal.B, d)
		} else if p == portal.B {
			return s.beside(portal.A, d)
		}
	}
	return p
}

// portalAt returns the index of the portal with an end at p, or -1.
func (s *slow) portalAt(p point) int {
	return slices.IndexFunc(s.portals, func(portal snake.Portal) bool { return p == portal.A || p == portal.B })
}

// near reports whether so many moves or fewer lead from p to q.
func (s *slow) near(p, q point, moves int) bool {
	for d := snake.Up; d <= snake.Left && moves > 0; d++ {
		if s.near(s.beside(p, d), q, moves-1) {
			return true
		}
	}
	return p == q
}

// placePortal returns the error that the real engine must wrap.
func (s *slow) placePortal(p snake.Portal) error {
	if s.at(p.A) != snake.CellEmpty || s.at(p.B) != snake.CellEmpty {
		return snake.ErrOccupied
	}
	tooNear := s.near(p.A, p.B, 3)
	for _, q := range s.portals {
		tooNear = tooNear || s.near(p.A, q.A, 3) || s.near(p.A, q.B, 3) || s.near(p.B, q.A, 3) || s.near(p.B, q.B, 3)
	}
	if tooNear {
		return snake.ErrInvalid
	}
	s.portals, s.walls[p.A], s.walls[p.B] = append(s.portals, p), true, true
	s.resize(len(s.body))
	return nil
}

// threaded returns the indexes of the portals that the snake runs through.
func (s *slow) threaded() map[int]bool {
	through := map[int]bool{}
	for i, back := range s.backs {
		if n := s.portalAt(s.beside(s.body[i], back)); n >= 0 {
			through[n] = true
		}
	}
	return through
}

func (s *slow) removePortal(at point) error {
	i := s.portalAt(at)
	if i < 0 {
		return snake.ErrInvalid
	} else if s.threaded()[i] {
		return snake.ErrOccupied
	}
	delete(s.walls, s.portals[i].A)
	delete(s.walls, s.portals[i].B)
	s.portals = slices.Delete(s.portals, i, i+1)
	return nil
}

func (s *slow) at(p point) snake.Cell {
	_, food := s.food[p]
	switch {
	case !s.inside(p) || s.walls[p]:
		return snake.CellWall
	case food:
		return snake.CellFood
	case slices.Contains(s.body, p):
		return snake.CellSnake
	}
	return snake.CellEmpty
}

func (s *slow) foods() []snake.Food {
	return slices.SortedFunc(maps.Values(s.food), func(a, b snake.Food) int {
		return (a.At.Y-b.At.Y)*s.width + a.At.X - b.At.X
	})
}

func (s *slow) apples() int {
	return len(slices.DeleteFunc(s.foods(), func(f snake.Food) bool { return f.Kind != "" }))
}

func (s *slow) setVar(name string, value int) {
	s.vars[name] = value
	if value == 0 {
		delete(s.vars, name)
	}
}

func (s *slow) interval() time.Duration {
	if s.turnBased {
		return 99 * time.Millisecond
	}
	return time.Duration(max(150-10*min(s.score/5, 100), 60)) * time.Millisecond
}

func (s *slow) reversal(d snake.Direction) bool { return len(s.backs) > 0 && d == s.backs[0] }

func (s *slow) danger(to point) snake.Cause {
	switch {
	case s.at(to) == snake.CellWall:
		return snake.HitWall
	case slices.Contains(s.body[:len(s.body)-1], to):
		return snake.HitSelf
	}
	return ""
}

func (s *slow) resize(length int) {
	length = max(1, min(length, s.open()))
	for len(s.body) < length {
		s.body = append(s.body, s.body[len(s.body)-1])
	}
	s.body, s.backs = s.body[:length], s.backs[:min(len(s.backs), length-1)]
}

func (s *slow) step(dir snake.Direction) (events []snake.Event) {
	if s.over() {
		return nil
	}
	s.steps++
	if dir == snake.Action && s.sheds && s.vars["skins"] > 0 {
		s.setVar("skins", s.vars["skins"]-1)
		s.resize(len(s.body) - 1)
	}
	if dir >= snake.Up && dir <= snake.Left && !s.reversal(dir) {
		s.heading = dir
	}
	to, interval := s.next(s.body[0], s.heading), s.interval()
	s.cause = s.danger(to)
	if s.cause != "" {
		return []snake.Event{snake.Died{At: to, Cause: s.cause}}
	}
	if f, ok := s.food[to]; ok {
		delete(s.food, to)
		events = append(events, snake.Ate{Food: f})
		if f.Kind == "" {
			s.score = min(s.score, math.MaxInt32-1) + 1
			s.resize(len(s.body) + s.growth)
		}
	}
	s.body, s.backs = slices.Insert(s.body, 0, to), slices.Insert(s.backs, 0, s.heading.Opposite())
	s.resize(len(s.body) - 1)

	s.won = len(s.backs)+1 == s.open() || s.goal > 0 && s.score >= s.goal || s.winOnClear && s.apples() == 0
	if !s.won {
		for _, f := range s.foods() {
			if f.ExpiresAt > 0 && f.ExpiresAt <= s.steps {
				delete(s.food, f.At)
				events = append(events, snake.Expired{Food: f})
			}
		}
		events = append(events, s.topUp()...)
	}
	if s.interval() < interval {
		events = append(events, snake.SpedUp{Interval: s.interval()})
	}
	if s.won {
		events = append(events, snake.Won{})
	}
	return events
}

func (s *slow) topUp() (events []snake.Event) {
	for !s.winOnClear && s.apples() < s.appleCount {
		p, ok := s.randomCell()
		if !ok {
			break
		}
		s.food[p] = snake.Food{At: p}
		events = append(events, snake.Spawned{Food: s.food[p]})
	}
	return events
}

func (s *slow) randomCell() (point, bool) {
	var empty []point
	for i := range s.width * s.height {
		if p := pt(i%s.width, i/s.width); s.at(p) == snake.CellEmpty {
			empty = append(empty, p)
		}
	}
	if unmarked := slices.DeleteFunc(slices.Clone(empty), func(p point) bool { return s.marks[p] != "" }); len(unmarked) > 0 {
		empty = unmarked
	}
	if len(empty) == 0 {
		return point{}, false
	}
	return empty[s.randomInt(len(empty))], true
}

func (s *slow) randomInt(n int) int {
	bound, word := big.NewInt(int64(n)), new(big.Int).Lsh(big.NewInt(1), 64)
	for n > 0 {
		product := new(big.Int).Mul(new(big.Int).SetUint64(s.pcg.Uint64()), bound)
		high, low := new(big.Int).DivMod(product, word, new(big.Int))
		if low.Cmp(new(big.Int).Mod(word, bound)) >= 0 {
			return int(high.Int64())
		}
	}
	return 0
}

// place reports whether the body is allowed, and if so lays it.
func (s *slow) place(heading snake.Direction, body []point) bool {
	if heading == snake.Action {
		heading = snake.Straight
	}
	if len(body) == 0 || len(body) > s.open() || heading > snake.Left {
		return false
	}
	var backs []snake.Direction
	for i, p := range body[:slices.Index(body, body[len(body)-1])+1] {
		if s.at(p) == snake.CellWall || slices.Index(body, p) != i {
			return false
		}
		if i == 0 {
			continue
		}
		from, back := body[i-1], snake.Straight
		for d := snake.Up; d <= snake.Left; d++ {
			if s.next(from, d) == p && (back == snake.Straight || pt(p.X-from.X, p.Y-from.Y) == d.Delta()) {
				back = d
			}
		}
		backs = append(backs, back)
	}
	if slices.Contains(backs, snake.Straight) || len(slices.Compact(slices.Clone(body[len(backs):]))) > 1 ||
		len(backs) > 0 && heading == backs[0] {
		return false
	}
	if heading != snake.Straight {
		s.heading = heading
	} else if len(backs) > 0 {
		s.heading = backs[0].Opposite()
	}
	for _, p := range body {
		delete(s.food, p)
	}
	s.body, s.backs, s.cause = slices.Clone(body), backs, ""
	return true
}
