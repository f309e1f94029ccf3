package term

import (
	"bytes"
	"io"
	"log"
	"os"
	"runtime/debug"
	"time"
)

// divert sends what the program prints on the terminal to t.Printed, and returns a
// function that undoes that. A standard error that goes to a file is left alone.
//
// It changes what is in os.Stdout and os.Stderr, and not the two variables, because
// a logger keeps the pointer that it was made with.
func (t *Terminal) divert() (undo func(), err error) {
	r, w, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	copied := make(chan struct{})
	go func() {
		defer close(copied)
		io.Copy(&t.Printed, r)
	}()

	stdout, stderr := *os.Stdout, *os.Stderr
	undoStderr := func() {}
	if Is(os.Stderr) {
		undoStderr = t.divertStderr(w)
	}
	screen, undoStdout := redirect(os.Stdout, w)
	if screen != nil {
		t.out = *screen
	}
	*os.Stdout = *w
	return func() {
		undoStderr()
		undoStdout()
		*os.Stdout, *os.Stderr = stdout, stderr
		w.Close()
		select {
		case <-copied:
		case <-time.After(time.Second): // a child process still has the pipe
		}
		r.Close()
		screen.Close()
	}, nil
}

func (t *Terminal) divertStderr(pipe *os.File) (undo func()) {
	screen, undoRedirect := redirect(os.Stderr, pipe)
	if screen != nil { // When the program crashes, nobody is left to read the report from the pipe.
		debug.SetCrashOutput(screen, debug.CrashOptions{})
	}
	*os.Stderr = *pipe
	logTo := log.Writer()
	if logTo == os.Stderr {
		log.SetOutput(lastWords{t})
	}
	return func() {
		undoRedirect()
		if screen != nil {
			debug.SetCrashOutput(nil, debug.CrashOptions{})
			screen.Close()
		}
		if log.Writer() == (lastWords{t}) {
			log.SetOutput(logTo)
		}
	}
}

// lastWords is standard error for package log. A program ends as soon as log.Fatal
// has written, so the terminal is given back first, or the reason would be lost.
type lastWords struct{ t *Terminal }

func (w lastWords) Write(text []byte) (int, error) {
	if bytes.Contains(debug.Stack(), []byte("\nlog.Fatal")) {
		w.t.Restore()
		return w.t.out.Write(text)
	}
	return os.Stderr.Write(text)
}
