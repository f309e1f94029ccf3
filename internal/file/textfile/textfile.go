// Package textfile reads text as editors save it.
package textfile

import (
	"bytes"
	"encoding/binary"
	"io"
	"unicode/utf16"

	"example.com/snake/internal/file/fault"
)

// Read returns the text in r, as [Decode] does. It stops with an error at the
// first byte past limit, which is a whole number of MiB. An error in what was
// read, as opposed to a failed read, wraps [fault.ErrInvalid].
func Read(r io.Reader, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return nil, err
	}
	if len(data) > limit {
		return nil, fault.New(fault.ErrInvalid, "the file is larger than the limit of %d MiB", limit>>20)
	}
	return Decode(data)
}

// Decode returns the text in data, without a byte order mark, and with UTF-16
// turned into UTF-8.
func Decode(data []byte) ([]byte, error) {
	if order := utf16Order(data); order != nil {
		if len(data)%2 != 0 {
			return nil, fault.New(fault.ErrInvalid, "the UTF-16 text is cut short")
		}
		units := make([]uint16, len(data)/2)
		binary.Decode(data, order, units) // they are of the same size
		data = []byte(string(utf16.Decode(units)))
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
