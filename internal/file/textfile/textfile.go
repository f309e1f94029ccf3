// Package textfile reads text as editors save it.
package textfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"unicode/utf16"
	"unicode/utf8"
)

// ErrContent marks an error in what was read, as opposed to a failed read.
var ErrContent = errors.New("unreadable content")

type contentError string

func (e contentError) Error() string { return string(e) }
func (contentError) Unwrap() error   { return ErrContent }

// Read returns the text in r, as [Decode] does. It stops with an error at the
// first byte past limit, which is a whole number of MiB.
func Read(r io.Reader, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return nil, err
	}
	if len(data) > limit {
		return nil, contentError(fmt.Sprintf("the file is larger than the limit of %d MiB", limit>>20))
	}
	return Decode(data)
}

// Decode returns the text in data, without a byte order mark, and with UTF-16
// turned into UTF-8.
func Decode(data []byte) ([]byte, error) {
	if order := utf16Order(data); order != nil {
		if len(data)%2 != 0 {
			return nil, contentError("the UTF-16 text is cut short")
		}
		data = fromUTF16(data, order)
	}
	return bytes.TrimLeft(data, "\ufeff"), nil
}

// utf16Order tells UTF-16 by its mark, or by the zero half of an ASCII letter.
func utf16Order(data []byte) binary.ByteOrder {
	if len(data) < 2 {
		return nil
	}
	switch a, b := data[0], data[1]; {
	case a == 0xff && b == 0xfe, a != 0 && b == 0:
		return binary.LittleEndian
	case a == 0xfe && b == 0xff, a == 0 && b != 0:
		return binary.BigEndian
	}
	return nil
}

func fromUTF16(data []byte, order binary.ByteOrder) []byte {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	text := make([]byte, 0, len(units))
	for _, r := range utf16.Decode(units) {
		text = utf8.AppendRune(text, r)
	}
	return text
}
