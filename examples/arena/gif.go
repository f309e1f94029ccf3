package main

import (
	"errors"
	"io"
)

func writeGIF(w io.Writer, r result) error {
	return errors.New("-gif: arena games cannot be drawn yet")
}
