package level

import (
	"cmp"
	"slices"

	"example.com/snake"
	"example.com/snake/internal/file/savefile"
)

// readBody lays the snake out, if the map or the key "body" gives it more than a head.
func (l *layout) readBody() error {
	if len(l.links) == 0 {
		return nil
	}
	if err := l.followLinks(); err != nil {
		return err
	}

	switch length := len(l.body); {
	case !l.has("length"):
		l.length = length
	case l.length < length:
		return l.blame("length", "length %d is less than the %d cells that the snake is drawn on", l.length, length)
	}
	heading := l.links[0].Opposite()
	if l.headed && heading != l.heading {
		return l.blame("body", "the snake heads %v, but its body makes it head %v", l.heading, heading)
	}
	l.heading = heading
	if len(l.Starts) > 0 {
		l.Starts[0].Heading = heading
	}
	return nil
}

func (l *layout) followLinks() error {
	taken := map[snake.Point]bool{l.start: true}
	l.body = []snake.Point{l.start}
	for i, link := range l.links {
		p, open := l.board.Next(l.body[i], link)
		switch {
		case !open:
			return l.blame("body", "link %d of the body runs into a wall or the edge", i+1)
		case taken[p] || l.obstacle(p) != "":
			return l.blame("body", "link %d of the body runs into %s", i+1, cmp.Or(l.obstacle(p), "itself"))
		case p == l.body[i].Add(link.Opposite().Delta()): // snake.WithBody would join them directly
			return l.blame("body", "link %d of the body crosses the edge to a cell that is right beside it", i+1)
		}
		l.body, taken[p] = append(l.body, p), true
	}
	for _, p := range l.Segments {
		if !taken[p] {
			return l.where(p).keyErrorf("body", `the key "body" does not lead through this segment`)
		}
	}
	return nil
}

// spareTries bounds the search for a body, beyond the five tries for each segment that
// a plain one takes. A tangle can have more ways through it than could ever be tried.
const spareTries = 200_000

// findLinks finds the one way from the head through every drawn segment. It walks as
// one would in a maze: on in the first direction that is free, and back from a dead end.
func (l *layout) findLinks() error {
	if len(l.links) > 0 || len(l.Segments) == 0 {
		return nil
	}
	free := make([]bool, l.width*l.height)
	for _, p := range l.Segments {
		free[l.index(p)] = true
	}
	var links, found []snake.Direction
	path, dir := []snake.Point{l.start}, snake.Up
	for range 5*len(l.Segments) + spareTries {
		last := path[len(links)]
		next, open := l.board.Next(last, dir)
		if len(links) == 0 && l.headed {
			open = open && dir == l.heading.Opposite()
		}
		switch {
		case dir > snake.Left && len(links) == 0 && found == nil:
			return l.where(l.Segments[0]).errorf("the snake's segments do not make one line from behind its head")
		case dir > snake.Left && len(links) == 0:
			l.links = found
			return nil
		case dir > snake.Left:
			free[l.index(last)] = true
			dir = links[len(links)-1] + 1
			path, links = path[:len(links)], links[:len(links)-1]
		case !open || !free[l.index(next)]:
			dir++
		case len(path) == len(l.Segments) && found != nil:
			return l.unclearBodyError(found)
		default:
			free[l.index(next)] = false
			path, links, dir = append(path, next), append(links, dir), snake.Up
			if len(links) == len(l.Segments) {
				found = slices.Clone(links)
			}
		}
	}
	return l.unclearBodyError(found)
}

func (l *layout) unclearBodyError(found []snake.Direction) error {
	example := "LLDDR"
	if 0 < len(found) && len(found) <= 400 {
		example = savefile.MoveLetters(found)
	}
	return l.where(l.Segments[0]).errorf("the map leaves unclear how the snake's segments are joined. "+
		"Put a line before it with the links from the head to the tail, like body: %s", example)
}
