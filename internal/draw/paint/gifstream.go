package paint

import (
	"bufio"
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"image/color"
	"io"
	"math"
	"math/bits"
	"slices"
	"time"
)

// A gifStream writes GIF89a a frame at a time. Package image/gif cannot: it
// needs every frame in memory at once.
type gifStream struct {
	*bufio.Writer               // it repeats its first error, so only the last write is checked
	depth         int           // bits in a palette index
	owed          time.Duration // what earlier frames lost by rounding their delays down
}

func newGIFStream(w io.Writer, size image.Point, palette color.Palette) *gifStream {
	const hasPalette, eightBitColour = 0x80, 0x70
	const loopForEver = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	s := &gifStream{Writer: bufio.NewWriter(w), depth: max(2, bits.Len(uint(len(palette)-1)))}
	s.write([]byte("GIF89a"), words(size.X, size.Y), []byte{hasPalette | eightBitColour | byte(s.depth-1), 0, 0})
	for _, c := range palette {
		r, g, b, _ := c.RGBA()
		s.write([]byte{byte(r >> 8), byte(g >> 8), byte(b >> 8)})
	}
	s.write(make([]byte, 3*(1<<s.depth-len(palette))), []byte(loopForEver))
	return s
}

// frame adds an image, in which the first colour of the palette is transparent.
func (s *gifStream) frame(img *image.Paletted, delay time.Duration) error {
	const control, descriptor = "\x21\xf9\x04", 0x2c
	const keepUnderNext, hasTransparency = 1 << 2, 1
	const unit = 10 * time.Millisecond
	delay = min(delay, math.MaxUint16*unit) + s.owed
	s.owed = delay % unit
	s.write([]byte(control), []byte{keepUnderNext | hasTransparency}, words(int(delay/unit)), []byte{0, 0})
	r := img.Rect
	s.write([]byte{descriptor}, words(r.Min.X, r.Min.Y, r.Dx(), r.Dy()), []byte{0, byte(s.depth)})

	// Neither call can fail: the indexes fit depth, and the output is a buffer.
	var packed bytes.Buffer
	packer := lzw.NewWriter(&packed, lzw.LSB, s.depth)
	packer.Write(img.Pix)
	packer.Close()
	for block := range slices.Chunk(packed.Bytes(), 255) {
		s.write([]byte{byte(len(block))}, block)
	}
	return s.WriteByte(0)
}

func (s *gifStream) end() error {
	const trailer = 0x3b
	s.WriteByte(trailer)
	return s.Flush()
}

func (s *gifStream) write(parts ...[]byte) { s.Write(slices.Concat(parts...)) }

func words(values ...int) (data []byte) {
	for _, v := range values {
		data = binary.LittleEndian.AppendUint16(data, uint16(v))
	}
	return data
}
