package console

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/term"
	"example.com/snake/internal/draw/picture"
)

// turnPage hands over the turn on screen as a file: a diagram, or the request
// that Battlesnake would send to one of the snakes.
func (v *view) turnPage(width int) sheet {
	width = min(width, maxBelow)
	choices := []string{"a diagram, for arena.Parse or -load"}
	seats := []int{match.Nobody} // of each choice
	for seat, p := range v.Players {
		if !p.Dead {
			text := fmt.Sprintf("a request for %s, %s", picture.SnakeLook(seat).Glyph, p.Name)
			choices, seats = append(choices, shorten(text, width-3)), append(seats, seat)
		}
	}
	save := func() {
		name, err := v.saveTurn(seats[v.cursor])
		v.note = "Saved as " + name + " in the current folder."
		if err != nil {
			v.note = "Not saved. " + refusal(err)
		}
	}
	advice := when(len(seats) <= len(v.Players), "A dead snake gets no request: go back, and rewind with U.")
	return sheet{
		head:   paragraph(fmt.Sprintf("Save turn %d in a new file, as", v.Turn), bold, width),
		body:   styled(choices, plain),
		foot:   sections(paragraph(advice, faint, width), paragraph(v.note, bold, width)),
		hints:  []item{{"Enter save", 0}, goBack},
		keys:   pageKeys{'t': v.closePage, term.Enter: save},
		isMenu: true,
	}
}

// saveTurn writes the request for a seat, or the diagram for nobody, and returns the name of the file.
func (v *view) saveTurn(seat int) (name string, err error) {
	stem, extension := fmt.Sprint("turn-", v.Turn), ".txt"
	diagram, err := v.Diagram()
	data := []byte(diagram)
	if seat != match.Nobody {
		stem, extension = stem+"-"+strings.ToLower(picture.SnakeLook(seat).Glyph), ".json"
		data, err = v.Request(seat)
	}
	if err != nil {
		return "", err
	}
	name = stem + extension
	for n := 2; ; n++ { // a name that is taken gets a number
		f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			_, err = f.Write(data)
			return name, errors.Join(err, f.Close())
		} else if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
		name = fmt.Sprint(stem, ".", n, extension)
	}
}
