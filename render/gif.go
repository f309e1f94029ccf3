package render

import (
	"errors"
	"fmt"
	"image"
	"io"
	"time"

	"example.com/snake"
)

const (
	maxFrames = 600
	// maxPixels bounds the frames' area in all, and so the time to draw them.
	maxPixels = 1 << 28

	shortestFrame = 20 * time.Millisecond // browsers slow down any shorter
	skippingFrame = 50 * time.Millisecond
	lastFrame     = 2 * time.Second
)

// GIF writes a replay as an animated GIF that loops. It refuses what [Image] does.
//
// A short replay plays at the game's own pace. A long one skips moves evenly, to
// stay within 600 frames, or fewer if they are large. Each frame holds only the
// cells that changed, and memory use does not depend on the replay's length.
func GIF(w io.Writer, r snake.Replay, theme Theme) error {
	if w == nil {
		return errors.New("render: the writer is nil")
	}
	p, err := newPainter(r.Start.Board(), theme)
	if err != nil {
		return err
	}
	canvas := image.Pt(p.columns, p.rows).Mul(p.size)
	a := animation{painter: p, stream: newGIFStream(w, canvas, p.palette), pixels: make([]uint8, canvas.X*canvas.Y)}

	moves := 0
	for range r.All() {
		moves++
	}
	frames := min(maxFrames, maxPixels/len(a.pixels))
	stride := max(1, (moves+frames-2)/(frames-1))

	shown, i := r.Start, 0
	for g := range r.All() {
		if g.Board().Width() != p.columns || g.Board().Height() != p.rows {
			return errors.New("render: a rule changed the size of the board")
		}
		if i++; i%stride != 0 && i != moves {
			continue
		}
		delay := max(shown.Interval(), shortestFrame)
		if stride > 1 {
			delay = skippingFrame
		}
		if a.add(shown, delay); a.stream.err != nil {
			break
		}
		shown = g
	}
	a.add(shown, lastFrame)
	if err := a.stream.close(); err != nil {
		return fmt.Errorf("render: %w", err)
	}
	return nil
}

// An animation turns games into frames that hold only what changed.
type animation struct {
	*painter
	stream       *gifStream
	shown, spare []look
	pixels       []uint8
}

func (a *animation) add(g snake.Game, delay time.Duration) {
	next := looks(g, a.spare)
	changed := func(i int) bool { return a.shown == nil || next[i] != a.shown[i] }
	var area image.Rectangle
	for i := range next {
		if changed(i) {
			area = area.Union(a.bounds(i))
		}
	}
	if area.Empty() { // the frame only takes up time
		area = image.Rect(0, 0, 1, 1)
	}
	frame := &image.Paletted{Pix: a.pixels[:area.Dx()*area.Dy()], Stride: area.Dx(), Rect: area}
	for i := range frame.Pix {
		frame.Pix[i] = a.stream.transparent
	}
	for i, l := range next {
		if changed(i) {
			a.paint(frame, i, l)
		}
	}
	a.stream.frame(frame, delay)
	a.shown, a.spare = next, a.shown
}
