package main

import (
	"fmt"
	"io"
	"time"

	"example.com/snake/internal/app/words"
)

// progress shows how far a tournament is: on one line of a terminal, and elsewhere
// on a new line now and then.
type progress struct {
	w        io.Writer
	terminal bool
	logged   time.Time
}

// lineWidth keeps the line from wrapping, after which it could not be redrawn.
const lineWidth = 79

func (p *progress) show(t *tally) {
	line := fmt.Sprintf("%d of %d games", t.games, t.of.games)
	for _, s := range t.scores {
		line += fmt.Sprintf(", %s %d", s.Name, s.wins)
	}
	switch {
	case p.terminal:
		fmt.Fprint(p.w, "\r", words.Printable(line, lineWidth))
	case p.logged.IsZero():
		p.logged = time.Now()
	case time.Since(p.logged) > 10*time.Second:
		p.logged = time.Now()
		fmt.Fprintln(p.w, line)
	}
}

func (p *progress) clear() {
	if p.terminal {
		fmt.Fprintf(p.w, "\r%*s\r", lineWidth, "")
	}
}
