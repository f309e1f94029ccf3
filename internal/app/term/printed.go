package term

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
)

// maxPrinted is how many of the latest bytes a [Printed] has at least. It never has
// much more than twice that.
const maxPrinted = 128 << 10

// Printed is the latest of what the program has printed while a [Terminal] was
// open. Its methods may be called from several goroutines.
type Printed struct {
	mu      sync.Mutex
	text    []byte
	total   int64     // the bytes so far, with those that were dropped
	shown   int64     // how many of those the shell's screen has had
	through io.Writer // the shell's screen, while that is in sight
}

// Write keeps text, and passes it on if the shell's screen is in sight.
func (p *Printed) Write(text []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.text, p.total = append(p.text, text...), p.total+int64(len(text))
	p.catchUp()
	if len(p.text) > 2*maxPrinted {
		p.text = slices.Delete(p.text, 0, len(p.text)-maxPrinted)
	}
	return len(text), nil
}

// Size returns how many bytes have been printed in all.
func (p *Printed) Size() int64 {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.total
}

// Lines returns up to n of the latest lines, oldest first, with tabs as spaces.
func (p *Printed) Lines(n int) (lines []string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for rest := p.text; len(rest) > 0 && len(lines) < n; {
		rest = bytes.TrimSuffix(rest, []byte("\n"))
		start := bytes.LastIndexByte(rest, '\n') + 1
		line := strings.TrimSuffix(string(rest[start:]), "\r")
		lines, rest = append(lines, strings.ReplaceAll(line, "\t", "    ")), rest[:start]
	}
	slices.Reverse(lines)
	return lines
}

// passTo writes to w what the shell's screen has not had, and all that follows.
// Nil holds it back again.
func (p *Printed) passTo(w io.Writer) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.through = w
	p.catchUp()
}

func (p *Printed) catchUp() {
	missed, kept := p.total-p.shown, int64(len(p.text))
	if p.through == nil || missed == 0 {
		return
	}
	if missed > kept {
		fmt.Fprintf(p.through, "[The first %d bytes that the game printed were not kept.]\n", missed-kept)
		missed = kept
	}
	p.through.Write(p.text[kept-missed:])
	p.shown = p.total
}
