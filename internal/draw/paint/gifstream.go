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
	out         *bufio.Writer
	err         error // the first, after which nothing is written
	depth       int   // bits in a palette index
	transparent uint8
	packed      bytes.Buffer
	owed        time.Duration // what earlier frames lost by rounding their delays down
}

func newGIFStream(w io.Writer, size image.Point, palette color.Palette) *gifStream {
	depth := max(2, bits.Len(uint(len(palette))))
	s := &gifStream{out: bufio.NewWriter(w), depth: depth, transparent: uint8(len(palette))}
	const hasPalette, eightBitColour = 0x80, 0x70
	s.write([]byte("GIF89a"), words(size.X, size.Y), []byte{hasPalette | eightBitColour | byte(s.depth-1), 0, 0})
	table := make([]byte, 3<<s.depth)
	for i, c := range palette {
		r, g, b, _ := c.RGBA()
		copy(table[3*i:], []byte{byte(r >> 8), byte(g >> 8), byte(b >> 8)})
	}
	const loopForEver = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	s.write(table, []byte(loopForEver))
	return s
}

func (s *gifStream) frame(img *image.Paletted, delay time.Duration) {
	const control, descriptor = "\x21\xf9\x04", 0x2c
	const keepUnderNext, hasTransparency = 1 << 2, 1
	const unit = 10 * time.Millisecond
	delay = min(delay, math.MaxUint16*unit) + s.owed
	hundredths := int(delay / unit)
	s.owed = delay % unit
	s.write([]byte(control), []byte{keepUnderNext | hasTransparency}, words(hundredths), []byte{s.transparent, 0})
	r := img.Rect
	s.write([]byte{descriptor}, words(r.Min.X, r.Min.Y, r.Dx(), r.Dy()), []byte{0, byte(s.depth)})

	// Neither call can fail: the indexes fit depth, and the output is a buffer.
	s.packed.Reset()
	packer := lzw.NewWriter(&s.packed, lzw.LSB, s.depth)
	packer.Write(img.Pix)
	packer.Close()
	for block := range slices.Chunk(s.packed.Bytes(), 255) {
		s.write([]byte{byte(len(block))}, block)
	}
	s.write([]byte{0})
}

func (s *gifStream) close() error {
	const trailer = 0x3b
	s.write([]byte{trailer})
	return s.out.Flush()
}

func (s *gifStream) write(parts ...[]byte) {
	for _, part := range parts {
		_, s.err = s.out.Write(part) // a bufio.Writer repeats its first error
	}
}

func words(values ...int) (data []byte) {
	for _, v := range values {
		data = binary.LittleEndian.AppendUint16(data, uint16(v))
	}
	return data
}
