package console

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"example.com/snake/internal/app/term"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/draw/picture"
)

// A turnPage hands over the turn on screen as a file: a diagram, or the request
// that Battlesnake would send to one of the snakes.
type turnPage struct{ note string }

func (p *turnPage) sheet(v *view, width int) sheet {
	width = min(width, maxBelow)
	s := sheet{
		head:   paragraph(fmt.Sprintf("Save turn %d in a new file, as", v.Turn), bold, width),
		body:   []line{{styled("a diagram, for arena.Parse or -load", plain)}},
		hints:  []item{{"Enter save", 0}, goBack},
		isMenu: true,
	}
	for _, seat := range v.living() {
		text := fmt.Sprintf("a request for %s, %s", picture.SnakeLook(seat).Glyph, v.Players[seat].Name)
		s.body = append(s.body, line{styled(shorten(text, width-3), plain)})
	}
	advice := when(len(v.living()) < len(v.Players), "A dead snake gets no request: go back, and rewind with U.")
	s.foot = sections(paragraph(advice, faint, width), paragraph(p.note, bold, width))
	return s
}

// living returns the seats of the snakes that are alive.
func (v *view) living() (seats []int) {
	for seat, p := range v.Players {
		if !p.Dead {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (p *turnPage) press(c *console, k term.Key) {
	switch {
	case k == 't':
		c.view.closePage()
	case confirms(k):
		name, err := c.view.saveTurn()
		p.note = "Saved as " + name + " in the current folder."
		if err != nil {
			p.note = "Not saved: " + words.Printable(words.Cause(err), 300)
		}
	}
}

// saveTurn writes what the cursor is on, and returns the name of the file.
func (v *view) saveTurn() (name string, err error) {
	if v.cursor == 0 {
		diagram, err := v.Diagram()
		if err != nil {
			return "", err
		}
		return writeNew(fmt.Sprint("turn-", v.Turn), ".txt", []byte(diagram))
	}
	seat := v.living()[v.cursor-1]
	request, err := v.Request(seat)
	if err != nil {
		return "", err
	}
	return writeNew(fmt.Sprint("turn-", v.Turn, "-", strings.ToLower(picture.SnakeLook(seat).Glyph)), ".json", request)
}

// writeNew writes a file, with a number in its name if that is taken.
func writeNew(stem, extension string, data []byte) (name string, err error) {
	name = stem + extension
	for n := 2; ; n++ {
		f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			name = fmt.Sprint(stem, ".", n, extension)
			continue
		}
		if err != nil {
			return "", err
		}
		_, err = f.Write(data)
		return name, errors.Join(err, f.Close())
	}
}
