//go:build !js

package web

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"go/build"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
)

// A program is a main package that can be built for the browser.
type program struct {
	path string // to import it by; "command-line-arguments" after "go run main.go"
	file string // that holds func main, where it was when the program was built

	// settings are those of its build, like "-tags". With "-trimpath", they lack "-ldflags".
	settings map[string]string
}

func runningProgram() program {
	p := program{settings: map[string]string{}}
	if info, ok := debug.ReadBuildInfo(); ok {
		p.path = info.Path
		for _, setting := range info.Settings {
			p.settings[setting.Key] = setting.Value
		}
	}
	callers := make([]uintptr, 64)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	for frame, more := frames.Next(); more; frame, more = frames.Next() { // the last is the runtime's
		if strings.HasPrefix(frame.Function, "main.") {
			p.file = frame.File
		}
	}
	return p
}

// source returns the folder in which to run the Go tool, and what to try to build there.
func (p program) source(ctx context.Context) (dir string, targets []string, err error) {
	// The file's path is of no use if the program was moved or built with -trimpath.
	// The module in the working folder may still have its package.
	if _, err := os.Stat(p.file); err == nil && filepath.IsAbs(p.file) {
		dir = filepath.Dir(p.file)
	}
	switch {
	case p.path != "command-line-arguments":
		for _, dir := range []string{dir, ""} {
			if name, _ := p.goTool(ctx, dir, "list", "-find", "-f", "{{.Name}}", p.path); name == "main" {
				return dir, []string{p.path}, nil
			}
		}
	case dir != "":
		// "go run a.go b.go" leaves no record of its files. They are most likely the
		// folder's package, unless the folder holds several programs.
		file := filepath.Base(p.file)
		files, _ := p.goTool(ctx, dir, "list", "-find", "-f", `{{join .GoFiles "/"}}`, ".")
		if slices.Contains(strings.Split(files, "/"), file) {
			return dir, []string{".", file}, nil
		}
		return dir, []string{file}, nil
	}
	return "", nil, fmt.Errorf("-export needs this program's source (%s) to build it for the browser; "+
		"go to its folder, and run: go run . -export FOLDER", p.path)
}

func (p program) build(ctx context.Context, out io.Writer) (map[string][]byte, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return nil, errors.New("-export needs the Go tool to build this program for the browser, " +
			"and there is no \"go\" on the PATH; it is at https://go.dev/dl")
	}
	dir, targets, err := p.source(ctx)
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "snake-export")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	wasm := filepath.Join(scratch, programName)
	// The later flags undo those that are about the system which the program was built for.
	ldflags := p.settings["-ldflags"] + " -H=js -linkmode=internal -s -w"
	for _, target := range targets {
		// Without symbols (-s -w) and inlining (-l), the download is a tenth smaller.
		_, err = p.goTool(ctx, dir, "build", "-trimpath", "-buildvcs=false",
			"-ldflags="+ldflags, "-gcflags=all=-l", "-o", wasm, target)
		if err == nil {
			p.warnOfLosses(ctx, out, dir, target)
			break
		}
	}
	if err != nil {
		return nil, fmt.Errorf("-export: the program does not build for the browser (GOOS=js GOARCH=wasm): %w", err)
	}

	// The script that starts a program must come from the release that built it.
	root, err := p.goTool(ctx, dir, "list", "-find", "-f", "{{.Root}}", "runtime")
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, path := range []string{wasm, filepath.Join(root, "lib", "wasm", runtimeName)} {
		files[filepath.Base(path)], err = os.ReadFile(path)
		if err != nil {
			return nil, fmt.Errorf("-export: %w", err)
		}
	}
	return files, nil
}

// warnOfLosses tells of what the running program has, and its build for the
// browser may lack.
func (p program) warnOfLosses(ctx context.Context, out io.Writer, dir, target string) {
	if p.settings["-trimpath"] == "true" {
		fmt.Fprintln(out, "Note: -trimpath hides a program's -ldflags, so the site gets no -X values. "+
			"Export without it if you set any.")
	}
	ignored, _ := p.goTool(ctx, dir, "list", "-find", "-f", "{{range .IgnoredGoFiles}}{{$.Dir}}/{{.}}\n{{end}}", target)
	here := build.Default
	here.BuildTags = strings.Split(p.settings["-tags"], ",")
	for file := range strings.SplitSeq(ignored, "\n") {
		if used, _ := here.MatchFile(filepath.Split(file)); used && !strings.HasSuffix(file, "_test.go") {
			fmt.Fprintf(out, "Note: the site is built without %s, whose name or build tags rule out js/wasm.\n",
				filepath.Base(file))
		}
	}
}

// goTool runs a command of the Go tool for js/wasm, and returns what it prints.
func (p program) goTool(ctx context.Context, dir, command string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", append([]string{command, "-tags=" + p.settings["-tags"]}, args...)...)
	var complaints bytes.Buffer
	cmd.Dir, cmd.Stderr = dir, &complaints
	cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	out, err := cmd.Output()
	if ctx.Err() != nil {
		return "", errors.New("it was interrupted")
	} else if err != nil && complaints.Len() > 0 {
		return "", errors.New(strings.Join(strings.Fields(complaints.String()), " "))
	}
	return strings.TrimSpace(string(out)), err
}
