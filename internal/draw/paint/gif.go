package paint

import (
	"cmp"
	"context"
	"errors"
	"io"
	"iter"
	"time"

	"example.com/snake/internal/draw/picture"
)

const (
	maxFrames = 600
	// maxPixels bounds the frames' area in all, and so the time to draw them.
	maxPixels = 1 << 28

	shortestFrame = 20 * time.Millisecond // browsers slow down any shorter
	skippingFrame = 50 * time.Millisecond
	lastFrame     = 2 * time.Second
)

// GIF writes a film as render.GIF does a replay. If ctx ends, it stops within a
// frame and returns the context's error.
//
// It plays the film three times, so that it need not keep it: to count the scenes,
// to choose the colours, and to draw.
func GIF(ctx context.Context, w io.Writer, film Film, style Style) error {
	var first picture.Picture
	scenes := 0
	for scene := range film {
		if ctx.Err() != nil {
			return ctx.Err()
		} else if scenes == 0 {
			first, _ = scene()
		}
		scenes++
	}
	p, err := newPainter(first, style)
	if err != nil {
		return err
	}
	canvas := p.board.Union(p.footer).Size()
	frames := film.cut(ctx, scenes-1, min(maxFrames, maxPixels/(canvas.X*canvas.Y)))
	for pic := range frames {
		if pic.Board.Width() != first.Board.Width() || pic.Board.Height() != first.Board.Height() {
			return errors.New("a rule changed the size of the board")
		}
		p.survey(pic)
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	p.choosePalette()
	stream := newGIFStream(w, canvas, p.palette)
	for pic, delay := range frames {
		if err := stream.frame(p.paint(pic), delay); err != nil {
			return err
		}
	}
	return cmp.Or(ctx.Err(), stream.end())
}

// cut yields evenly spaced pictures of a film, at most so many, and how long each stays.
// last is the number of its last scene, from 0. It stops when ctx ends.
func (film Film) cut(ctx context.Context, last, most int) iter.Seq2[picture.Picture, time.Duration] {
	stride := max(1, (last+most-2)/(most-1))
	return func(yield func(picture.Picture, time.Duration) bool) {
		n := -1
		for scene := range film {
			n++
			if ctx.Err() != nil {
				return
			} else if n != last && n%stride != 0 {
				continue
			}
			pic, delay := scene()
			if n == last {
				delay = lastFrame
			} else if stride > 1 {
				delay = skippingFrame
			}
			if !yield(pic, max(delay, shortestFrame)) {
				return
			}
		}
	}
}
