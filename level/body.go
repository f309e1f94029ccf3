package level

import (
	"errors"
	"slices"
	"strings"

	"example.com/snake"
)

// linkLetters spell the key "body", from [snake.Up] to [snake.Left].
const linkLetters = "URDL"

// parseLinks reads the value of the key "body".
func parseLinks(text string) (links []snake.Direction, err error) {
	for _, letter := range strings.ToUpper(strings.Join(words(text), "")) {
		i := strings.IndexRune(linkLetters, letter)
		if i < 0 {
			return nil, errors.New("want U, R, D or L for each link from the head to the tail, like LLDDR")
		}
		links = append(links, snake.Up+snake.Direction(i))
	}
	return links, nil
}

// spellLinks undoes [parseLinks].
func spellLinks(links []snake.Direction) string {
	var text []byte
	for _, link := range links {
		text = append(text, linkLetters[link-snake.Up])
	}
	return string(text)
}

// readBody lays the snake out, if the map or the key "body" gives it more than a head.
func (l *layout) readBody() error {
	if len(l.segments) == 0 && len(l.links) == 0 {
		return nil
	}
	board, _ := snake.NewBoard(snake.WithSize(l.size.X, l.size.Y), snake.WithWrap(l.wrap),
		snake.WithWalls(l.walls...), snake.WithPortals(l.portals...)) // each has been checked
	if len(l.links) == 0 {
		if err := l.findLinks(board); err != nil {
			return err
		}
	}
	if err := l.followLinks(board); err != nil {
		return err
	}

	switch length := len(l.body); {
	case !l.has("length"):
		l.length = length
	case l.length < length:
		return l.blame("length", "length %d is less than the %d cells that the snake is drawn on", l.length, length)
	}
	heading := l.links[0].Opposite()
	if l.headed() && heading != l.heading {
		return l.blame("body", "the snake heads %v, but its body makes it head %v", l.heading, heading)
	}
	l.heading = heading
	if len(l.starts) > 0 {
		l.starts[0].Heading = heading
	}
	return nil
}

// headed reports whether the level says which way the snake heads. If not, its body does.
func (l *layout) headed() bool { return l.arrow || l.has("heading") }

// followLinks sets the body to the cells that the links lead through.
func (l *layout) followLinks(board snake.Board) error {
	taken := map[snake.Point]string{l.start: "itself"}
	for _, p := range l.apples {
		taken[p] = "an apple"
	}
	for _, f := range l.food {
		taken[f.At] = "food"
	}
	l.body = []snake.Point{l.start}
	for i, link := range l.links {
		p, open := board.Next(l.body[i], link)
		switch {
		case !open:
			return l.blame("body", "link %d of the body runs into a wall or the edge", i+1)
		case taken[p] != "":
			return l.blame("body", "link %d of the body runs into %s", i+1, taken[p])
		case p == l.body[i].Add(link.Opposite().Delta()): // snake.WithBody would join them directly
			return l.blame("body", "link %d of the body crosses the edge to a cell that is right beside it", i+1)
		}
		l.body, taken[p] = append(l.body, p), "itself"
	}
	for _, p := range l.segments {
		if taken[p] == "" {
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
func (l *layout) findLinks(board snake.Board) error {
	free := make([]bool, l.size.X*l.size.Y)
	for _, p := range l.segments {
		free[l.index(p)] = true
	}
	var links, found []snake.Direction
	path, dir := []snake.Point{l.start}, snake.Up
	for range 5*len(l.segments) + spareTries {
		last := path[len(links)]
		next, open := board.Next(last, dir)
		if len(links) == 0 && l.headed() {
			open = open && dir == l.heading.Opposite()
		}
		switch {
		case dir > snake.Left && len(links) == 0 && found == nil:
			return l.where(l.segments[0]).errorf("the snake's segments do not make one line from behind its head")
		case dir > snake.Left && len(links) == 0:
			l.links = found
			return nil
		case dir > snake.Left:
			free[l.index(last)] = true
			dir = links[len(links)-1] + 1
			path, links = path[:len(links)], links[:len(links)-1]
		case !open || !free[l.index(next)]:
			dir++
		case len(path) == len(l.segments) && found != nil:
			return l.unclearBody(found)
		default:
			free[l.index(next)] = false
			path, links, dir = append(path, next), append(links, dir), snake.Up
			if len(links) == len(l.segments) {
				found = slices.Clone(links)
			}
		}
	}
	return l.unclearBody(found)
}

// unclearBody returns the error for a body that may be laid in more ways than the one found.
func (l *layout) unclearBody(found []snake.Direction) error {
	example := "LLDDR"
	if 0 < len(found) && len(found) <= 400 {
		example = spellLinks(found)
	}
	return l.where(l.segments[0]).errorf("the map leaves unclear how the snake's segments are joined. "+
		"Put a line before it with the links from the head to the tail, like body: %s", example)
}
