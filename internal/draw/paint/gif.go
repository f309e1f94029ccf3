package paint

import (
	"bufio"
	"context"
	"errors"
	"io"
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
	frames := min(maxFrames, maxPixels/(canvas.X*canvas.Y))
	cut := cut{film, scenes - 1, max(1, (scenes+frames-3)/(frames-1))}

	err = cut.play(ctx, func(pic picture.Picture, _ time.Duration) error {
		if pic.Board.Width() != first.Board.Width() || pic.Board.Height() != first.Board.Height() {
			return errors.New("a rule changed the size of the board")
		}
		p.survey(pic)
		return nil
	})
	if err != nil {
		return err
	}
	p.choosePalette()
	stream := &gifStream{Writer: bufio.NewWriter(w)}
	stream.begin(canvas, p.palette)
	err = cut.play(ctx, func(pic picture.Picture, delay time.Duration) error {
		return stream.frame(p.paint(pic), delay)
	})
	if err != nil {
		return err
	}
	return stream.end()
}

// A cut is a film that is cut down to frames.
type cut struct {
	film   Film
	last   int // the number of the last scene, from 0
	stride int // the scenes from one frame to the next
}

// play calls use with each picture that is shown, and how long it stays.
func (c cut) play(ctx context.Context, use func(picture.Picture, time.Duration) error) error {
	i := 0
	for scene := range c.film {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if i == c.last || i%c.stride == 0 {
			pic, delay := scene()
			if i == c.last {
				delay = lastFrame
			} else if c.stride > 1 {
				delay = skippingFrame
			}
			if err := use(pic, max(delay, shortestFrame)); err != nil {
				return err
			}
		}
		i++
	}
	return nil
}
