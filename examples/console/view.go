package main

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/snake/internal/words"
	"example.com/snake/mode"
	"example.com/snake/play"
)

const (
	// Round the board go its frame, a status line and a line of keys.
	extraColumns, extraRows = 2, 4
	minColumns              = 40
)

// A view is all that the screen shows.
type view struct {
	look
	frame                    play.Frame
	name, news               string
	best                     int
	watching, hasBot, scored bool
}

// draw lays out a window of the given size, and reports whether the board fits.
func (v *view) draw(columns, rows int) (screen, bool) {
	s, board := newScreen(columns, rows), v.frame.Game.Board()
	width, height := 2*board.Width(), board.Height()
	wide := width+extraColumns <= columns && height+extraRows <= rows
	if !wide {
		width, height = board.Width(), (board.Height()+1)/2
	}
	if need := max(width+extraColumns, minColumns); need > columns || height+extraRows > rows {
		for i, line := range []string{"Window too small:", fmt.Sprintf("need %dx%d,", need, (board.Height()+1)/2+extraRows), fmt.Sprintf("have %dx%d.", columns, rows), "Q quits."} {
			s.centre(max(0, rows/2-2)+i, line, style{})
		}
		return s, false
	}

	left, top := (columns-width)/2, (rows-height-extraRows)/2+2
	v.drawStatus(s, top-2)
	v.drawFrame(s, left-1, top-1, width, height)
	v.drawBoard(s, left, top, wide)
	below := top + height
	if below+2 < rows {
		below++ // there is room for the message to have its own line
	}
	if message := v.message(); message != "" {
		s.centre(below, " "+message+" ", v.style(style{ink: black, paper: gold}))
	}
	s.centre(below+1, v.keys(columns), v.style(style{ink: grey}))
	return s, true
}

func (v *view) drawBoard(s screen, left, top int, wide bool) {
	tiles := v.tiles(v.frame.Game)
	for y, row := range tiles {
		for x, t := range row {
			switch {
			case wide:
				text, st := v.wide(t)
				s.put(left+2*x, top+y, text, st)
			case y%2 == 0:
				lower := &tile{} // below a last odd row
				if y+1 < len(tiles) {
					lower = tiles[y+1][x]
				}
				text, st := v.stacked(t, lower)
				s.put(left+x, top+y/2, text, st)
			}
		}
	}
}

// drawFrame draws solid edges if they kill, and dotted ones if they wrap.
func (v *view) drawFrame(s screen, left, top, width, height int) {
	f, st := v.solidFrame, v.style(style{ink: grey})
	if v.frame.Game.Board().Wraps() {
		f = v.openFrame
	}
	across := strings.Repeat(string(f[4]), width)
	s.put(left, top, string(f[0])+across+string(f[1]), st)
	s.put(left, top+height+1, string(f[3])+across+string(f[2]), st)
	for y := range height {
		s.put(left, top+1+y, string(f[5]), st)
		s.put(left+width+1, top+1+y, string(f[5]), st)
	}
}

func (v *view) drawStatus(s screen, y int) {
	g := v.frame.Game
	items := []string{fmt.Sprint("Score ", g.Score())}
	if v.scored {
		items = append(items, fmt.Sprint("Best ", v.best))
	}
	if lives := mode.LivesLeft(g); lives > 0 {
		items = append(items, fmt.Sprint("Lives ", lives))
	}
	items = append(items, fmt.Sprint("Length ", g.Len()), fmt.Sprint("Stage ", g.Stage()), "Speed "+words.Speed(v.frame))
	status, name := strings.Join(items, "  "), "  "+words.Printable(v.name, 24)
	if v.ascii {
		name = asciiOnly(name)
	}
	// Rounding keeps the line from shifting each time a number gains a digit.
	x := max(0, (len(s[0])-(len(status)+utf8.RuneCountInString(name)+7)/8*8)/2+1)
	s.put(s.put(x, y, status, v.style(style{bold: true})), y, name, v.style(style{ink: grey}))
}

func asciiOnly(text string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII {
			return '?'
		}
		return r
	}, text)
}

func (v *view) message() string {
	switch v.frame.Phase {
	case play.Ready:
		return "Press an arrow key to start."
	case play.Paused:
		if v.frame.Auto {
			return "Paused. P goes on; R restarts."
		}
		return "Paused. P or an arrow goes on; R restarts."
	case play.Over:
		return words.Ending(v.frame.Game) + " Space restarts."
	}
	return v.news
}

func (v *view) keys(columns int) string {
	first := "Arrows/WASD/hjkl steer"
	switch {
	case columns < 72 && !v.frame.Auto:
		return "Arrows steer  P pause  U rewind  Q quit"
	case columns < 72:
		return "+/- speed  P pause  U rewind  Q quit"
	case v.watching:
		first = "+/- speed"
	case v.frame.Auto:
		first = "+/- speed  Arrows take over"
	case v.hasBot:
		first += "  B bot"
	}
	return first + "   P pause   U/Backspace rewind   Q quit"
}
