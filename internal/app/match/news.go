package match

import (
	"fmt"
	"slices"
	"strings"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/mode"
	"example.com/snake/play"
)

const (
	newsMoves = 12 // how long news stays up
	maxItems  = 3  // in the news
	maxNews   = 120

	// A rule may report any events, and the Run that draws them may never come.
	maxUndrawn    = 4096
	maxEventNames = 8
)

// A phrase is some words, as they are said to the person in a seat.
type phrase func(you int) string

// toAll returns the phrase that is the same for everyone, or nil for no text.
func toAll(text string) phrase {
	if text == "" {
		return nil
	}
	return func(int) string { return text }
}

func say(news []phrase, you int) string {
	if len(news) == 1 {
		return words.Printable(news[0](you), maxNews)
	}
	var items []string
	for _, item := range news {
		items = append(items, words.Sentence(item(you))) // so that they do not run together
	}
	return words.Printable(strings.Join(items, " "), maxNews)
}

// An event is what a match needs of a snake.Event, with the app's code already asked.
type event struct {
	name  string
	seat  int         // of the one among several snakes that it is about, or Nobody
	eaten *snake.Food // or nil
	news  phrase      // nil if the picture shows it
}

// readEvents runs the app's code. names are those of an arena's snakes.
func readEvents(events []snake.Event, names []string, w *guard.Watch) (read []event) {
	for _, raw := range events {
		e := event{seat: Nobody}
		survives(func() { e.name = words.Printable(raw.EventName(), words.MaxName) }) // a sound is not worth an error
		switch raw := raw.(type) {
		case snake.Spawned, snake.Expired, snake.SpedUp, snake.Died, snake.Won, arena.Shrank:
		case snake.Ate:
			e.eaten = &raw.Food
		case arena.Ate:
			e.seat, e.eaten = raw.Snake, &raw.Food
		case arena.Won:
			e.seat = raw.Snake
		case arena.Died:
			e.seat = raw.Snake
			e.news = func(you int) string { return commentary{names: names}.tell(deathOf(raw), you) }
		case mode.LostLife:
			e.news = toAll(fmt.Sprintf("The snake %s. Lives left: %d.", words.Fate(raw.Cause), raw.Left))
		case fmt.Stringer:
			w.Calling(anEvent)
			e.news = toAll(words.Printable(raw.String(), maxNews))
		}
		read = append(read, e)
	}
	return read
}

type news struct {
	items   []phrase
	itemsAt int     // their move
	undrawn []event // those that Run has yet to draw
	heardAt int     // the move of the latest of those
}

// hear takes the events out of a new view, and gives it the news that still holds.
func (n *news) hear(v *View) {
	if v.Moves < n.heardAt || len(n.undrawn) > maxUndrawn {
		n.undrawn = nil // they tell of moves that were taken back, or are long past
	}
	n.undrawn, n.heardAt = append(n.undrawn, v.events...), v.Moves

	var items []phrase
	for _, e := range slices.Backward(v.events) { // a fast game has many steps in a frame, and the latest matter most
		isSame := func(item phrase) bool { return item(Nobody) == e.news(Nobody) }
		if e.news != nil && len(items) < maxItems && !slices.ContainsFunc(items, isSame) {
			items = slices.Insert(items, 0, e.news)
		}
	}
	if items != nil {
		n.items, n.itemsAt = items, v.Moves
	}
	// Beside an ending, only the news of the last move still holds.
	if age := v.Moves - n.itemsAt; age < 0 || age >= newsMoves || age > 0 && v.Phase == play.Over {
		n.items = nil
	}
	v.events, v.news = nil, slices.Concat(n.items, v.news)
}

func (n *news) moveUndrawnTo(v View) View {
	v.events, n.undrawn = n.undrawn, nil
	for _, e := range v.events {
		if e.eaten != nil {
			v.Eaten = append(v.Eaten, picture.Thing{At: e.eaten.At, Kind: picture.ShortKind(e.eaten.Kind)})
		}
	}
	return v
}

// eventNames is for a screen with the people in some seats, who hear no rival eat, die or win.
func (v *View) eventNames(seats []int) (names []string) {
	playing := len(seats) > 0 && seats[0] != Nobody
	for _, e := range v.events {
		isRivals := playing && e.seat != Nobody && !slices.Contains(seats, e.seat)
		if !isRivals && e.name != "" && len(names) < maxEventNames && !slices.Contains(names, e.name) {
			names = append(names, e.name)
		}
	}
	return names
}
