package paint

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"image"
	"image/gif"
	"io"
	"iter"
	"math"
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
	frames := film.cut(ctx, scenes-1, min(maxFrames, maxPixels/(p.canvas.Dx()*p.canvas.Dy())))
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
	return cmp.Or(p.animate(w, frames), ctx.Err())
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

// animate paints frames and writes each at once. Package image/gif would keep them all in
// memory. So each is encoded as a GIF of its own, which is a header, the frame and a
// trailer, and only the first header and the last trailer are kept.
func (p *painter) animate(w io.Writer, frames iter.Seq2[picture.Picture, time.Duration]) error {
	const unit = 10 * time.Millisecond
	const loopForEver, trailer = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00", ';'
	out := bufio.NewWriter(w) // it repeats its first error, so only some writes are checked
	var owed time.Duration    // what earlier frames lost by rounding their delays down
	started := false
	for pic, delay := range frames {
		owed = owed%unit + min(delay, math.MaxUint16*unit)
		var file bytes.Buffer
		gif.EncodeAll(&file, &gif.GIF{ // it cannot fail: the frame fits the canvas, and the output is a buffer
			Image: []*image.Paletted{p.paint(pic)}, Delay: []int{int(owed / unit)}, Disposal: []byte{gif.DisposalNone},
			Config: image.Config{ColorModel: p.palette, Width: p.canvas.Dx(), Height: p.canvas.Dy()},
		})
		colours := 2 << (file.Bytes()[10] & 7) // the header is 13 bytes, and three for each of these
		header := file.Next(13 + 3*colours)
		if !started {
			out.WriteString(string(header) + loopForEver)
			started = true
		}
		if _, err := out.Write(file.Next(file.Len() - 1)); err != nil {
			return err
		}
	}
	out.WriteByte(trailer)
	return out.Flush()
}
