package paint

import (
	"context"
	"errors"
	"image"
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
	a, err := newAnimation(ctx, film, style)
	if err != nil {
		return err
	}
	err = a.eachFrame(ctx, func(pic picture.Picture, _ time.Duration) error {
		if pic.Board.Width() != a.columns || pic.Board.Height() != a.rows {
			return errors.New("a rule changed the size of the board")
		}
		a.survey(pic)
		return nil
	})
	if err != nil {
		return err
	}
	a.choosePalette()
	return a.write(ctx, w)
}

// An animation is a film that is cut down to frames.
type animation struct {
	*painter
	film   Film
	last   int // the number of the last scene, from 0
	stride int // the scenes from one frame to the next
}

func newAnimation(ctx context.Context, film Film, style Style) (*animation, error) {
	a := &animation{film: film, last: -1}
	for scene := range film {
		a.last++
		err := ctx.Err()
		if a.last == 0 && err == nil {
			a.painter, err = newPainter(scene.Picture(), style)
		}
		if err != nil {
			return nil, err
		}
	}
	if a.painter == nil {
		return nil, errors.New("there is no game to draw")
	}
	frames := min(maxFrames, maxPixels/(a.canvas().Dx()*a.canvas().Dy()))
	a.stride = max(1, (a.last+frames-2)/(frames-1))
	return a, nil
}

// eachFrame calls use with each picture that is shown, and how long it stays.
func (a *animation) eachFrame(ctx context.Context, use func(picture.Picture, time.Duration) error) error {
	i := 0
	for scene := range a.film {
		err := ctx.Err()
		switch {
		case err != nil:
		case i == a.last:
			err = use(scene.Picture(), lastFrame)
		case a.stride == 1:
			err = use(scene.Picture(), max(scene.Interval(), shortestFrame))
		case i%a.stride == 0:
			err = use(scene.Picture(), skippingFrame)
		}
		if err != nil {
			return err
		}
		i++
	}
	return nil
}

// write draws the frames. Each holds only what changed, and is transparent elsewhere.
func (a *animation) write(ctx context.Context, w io.Writer) error {
	canvas := a.canvas().Size()
	stream, pixels := newGIFStream(w, canvas, a.palette), make([]uint8, canvas.X*canvas.Y)
	err := a.eachFrame(ctx, func(pic picture.Picture, delay time.Duration) error {
		a.show(pic)
		area := a.changedArea()
		if area.Empty() { // the frame only takes up time
			area = image.Rect(0, 0, 1, 1)
		}
		frame := &image.Paletted{Pix: pixels[:area.Dx()*area.Dy()], Stride: area.Dx(), Rect: area}
		fill(frame, area, stream.transparent)
		a.paintChanges(frame)
		stream.frame(frame, delay)
		return stream.err
	})
	if err != nil {
		return err
	}
	return stream.close()
}
