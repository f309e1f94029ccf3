// Package savefile is the plumbing of saves and replays: their header, their
// limits, and how values are spelled in them. docs/formats.md describes the
// files. Whether a file holds a possible game is for the caller to check.
package savefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"example.com/snake/internal/file/fault"
	"example.com/snake/internal/file/strictjson"
	"example.com/snake/internal/file/textfile"
)

// MaxSize is the most bytes that a file may have.
const MaxSize = 64 << 20

var errTooLarge = fmt.Errorf("the file would be larger than the limit of %d MiB", MaxSize>>20)

// A Header opens every file. The struct for a whole file embeds one.
type Header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// Write writes f in one piece, or nothing if it is past the limit. Its errors,
// like all here, lack the name of the caller's package.
func Write[F any](w io.Writer, f F) error {
	data, err := json.MarshalIndent(f, "", "  ")
	if err != nil {
		return CannotSave(err)
	}
	if len(data) >= MaxSize {
		return CannotSave(errTooLarge)
	}
	if _, err := w.Write(append(data, '\n')); err != nil {
		return fmt.Errorf("cannot save: %w", err)
	}
	return nil
}

// Read reads a file that has every field of F and no others, and returns what decode makes
// of it. The file must have the format of newest, and no later version.
func Read[F, T any](r io.Reader, newest Header, decode func(*F) (T, error)) (zero T, err error) {
	data, err := textfile.Read(r, MaxSize)
	if err != nil {
		return zero, fmt.Errorf("cannot load: %w", err)
	}
	if err := checkHeader(data, newest); err != nil {
		return zero, err
	}
	var f F
	if err := strictjson.Decode(data, &f); err != nil {
		return zero, cannotLoad(err)
	}
	v, err := decode(&f)
	if err != nil {
		return zero, cannotLoad(err)
	}
	return v, nil
}

func cannotLoad(why error) error { return fault.New(fault.ErrInvalid, "cannot load: %.300w", why) }

// CannotSave returns the error for a value that no file can hold.
func CannotSave(why error) error { return fault.New(fault.ErrInvalid, "cannot save: %v", why) }

// PeekHeader reads what it can of a header, to tell what kind of file a text is. Only
// bad syntax is an error.
func PeekHeader(text []byte) (h Header, err error) {
	var syntax *json.SyntaxError
	if errors.As(json.Unmarshal(text, &h), &syntax) {
		line := 1 + bytes.Count(text[:syntax.Offset], []byte{'\n'})
		return h, fmt.Errorf("the file is cut short or is not JSON: line %d: %w", line, syntax)
	}
	return h, nil
}

// checkHeader comes first, since a newer file may differ in every other way.
func checkHeader(data []byte, newest Header) error {
	switch h, err := PeekHeader(data); {
	case len(bytes.TrimSpace(data)) == 0:
		return cannotLoad(errors.New("the file is empty"))
	case err != nil:
		return cannotLoad(err)
	case h.Format != newest.Format && h.Format != "":
		return cannotLoad(fmt.Errorf("the file's format is %.40q, not %q", h.Format, newest.Format))
	case h.Version > newest.Version:
		return fault.New(fault.ErrVersion, "cannot load: the file is version %d, and this release reads up to %d",
			h.Version, newest.Version)
	case h.Format == "":
		return cannotLoad(fmt.Errorf("the file is not a %s: it has no \"format\"", newest.Format))
	case h.Version < 1:
		return cannotLoad(errors.New("the file's \"version\" must be a whole number from 1 up"))
	}
	return nil
}

// Marshal is a MarshalJSON: it returns what save writes, or null for a zero value.
func Marshal(isZero bool, save func(io.Writer) error) ([]byte, error) {
	if isZero {
		return []byte("null"), nil
	}
	var file bytes.Buffer
	err := save(&file)
	return file.Bytes(), err
}

// Unmarshal is an UnmarshalJSON: it sets v to what load reads, given an option with the
// code that a file cannot hold. An error leaves v as it was, and so does null.
func Unmarshal[T, Option any](v *T, data []byte, load func(io.Reader, ...Option) (T, error), code Option) error {
	if string(bytes.TrimSpace(data)) == "null" {
		return nil
	}
	loaded, err := load(bytes.NewReader(data), code)
	if err == nil {
		*v = loaded
	}
	return err
}
