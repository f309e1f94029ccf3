package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image/gif"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/snake"
	"example.com/snake/examples/internal/runner"
	"example.com/snake/mode"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func output(t *testing.T, workers int, args string) (stdout, stderr string) {
	c, err := configure(strings.Fields(args))
	require.NoError(t, err)
	c.Workers = workers
	var out, errs strings.Builder
	require.NoError(t, c.run(t.Context(), runner.Output{Stdout: &out, Stderr: &errs}))
	return out.String(), errs.String()
}

func TestResultsDependOnlyOnSeeds(t *testing.T) {
	whole, table := output(t, 1, "-json -size 8x8 -max-steps 900 -games 10")
	first, _ := output(t, 5, "-json -size 8x8 -max-steps 900 -games 4")
	rest, _ := output(t, 3, "-json -size 8x8 -max-steps 900 -games 6 -seed 5")
	assert.Equal(t, whole, first+rest)
	assert.Equal(t, 10, strings.Count(whole, "}\n"))
	assert.Contains(t, table, "10 of 10 games, seeds 1 to 10")
}

func TestEveryRunEnds(t *testing.T) {
	for args, want := range map[string]string{
		"-bot perfect": `\n +3 +0 +0 `, "-apples 0 -games 1": `\n +0 +0 +1 `, "-growth 0 -games 1": `\n +0 +0 +1 `,
		"-max-steps 7": `steps +7.0 +0.0 +7 +7`,
	} {
		table, _ := output(t, 2, "-size 6x6 -games 3 "+args)
		assert.Regexp(t, want, table, args)
	}
}

func TestSpread(t *testing.T) {
	var s spread
	for _, value := range []int{4, 2, 6} {
		s.add(value)
	}
	assert.Equal(t, "4.0\t2.0\t2\t6\t", s.String())
}

func TestGIF(t *testing.T) {
	path := filepath.Join(t.TempDir(), "best.gif")
	output(t, 2, "-size 4x4 -games 2 -max-steps 9 -gif "+path)
	file, err := os.Open(path)
	require.NoError(t, err)
	defer file.Close()
	frames, err := gif.DecodeAll(file)
	require.NoError(t, err)
	assert.Len(t, frames.Image, 10)
}

// An interrupter is a full pipe, at which the user presses Ctrl-C.
type interrupter struct {
	cancel func()
	test   context.Context
}

func (i interrupter) Write(p []byte) (int, error) {
	i.cancel()
	<-i.test.Done()
	return len(p), nil
}

func TestAnInterruptPrintsWhatThereIs(t *testing.T) {
	c, err := configure(strings.Fields("-json -size 6x6 -max-steps 500 -games 1000000"))
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	var table strings.Builder
	out := runner.Output{Stdout: interrupter{cancel, t.Context()}, Stderr: &table}
	assert.EqualError(t, c.run(ctx, out), "interrupted")
	assert.Regexp(t, `(?s)bot, [1-9]\d{0,4} of 1000000 games.*score`, table.String())
}

func TestAnInterruptStillWritesTheGIF(t *testing.T) {
	path := filepath.Join(t.TempDir(), "best.gif")
	c, err := configure(append(strings.Fields("-json -size 4x4 -max-steps 9 -gif"), path))
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	out := runner.Output{Stdout: interrupter{cancel, t.Context()}, Stderr: io.Discard}
	assert.EqualError(t, c.run(ctx, out), "interrupted")
	assert.FileExists(t, path)
}

func TestWrongFlags(t *testing.T) {
	c, err := configure([]string{"-seed", " ", "-bot", " "})
	require.NoError(t, err)
	assert.Equal(t, []any{"greedy", uint64(1)}, []any{c.choice.Bot, c.seed})
	for args, want := range map[string]string{
		"-games 0": "-games 0", "-max-steps -1": "-max-steps -1", "-seed 18446744073709551615": "largest", "-gif no/such.gif": "cannot write",
		"-replays main.go/games": "-replays", "-level classic,rooms": "one level",
	} {
		_, err := configure(strings.Fields(args))
		assert.ErrorContains(t, err, want)
	}
}

func TestGamesThatAreWonLateAreNotStalled(t *testing.T) {
	for _, seed := range []string{"8", "9"} {
		line, _ := output(t, 1, "-json -size 6x6 -games 1 -seed "+seed)
		assert.Contains(t, line, `"won"`)
	}
	// This one scores without growing, for longer than the patience lasts.
	path := filepath.Join(t.TempDir(), "far.txt")
	require.NoError(t, os.WriteFile(path, []byte("size: 4x4\ngrowth: 0\ngoal: 30000"), 0o666))
	line, _ := output(t, 1, "-json -games 1 -bot perfect -level "+path)
	assert.Regexp(t, `"won".*"steps":\d{6}`, line)
}

func TestReplaysAreTheGamesThatWerePlayed(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "games")
	lines, _ := output(t, 2, "-json -size 6x6 -mode bonus -games 3 -seed 7 -max-steps 150 -replays "+dir)
	require.Equal(t, 3, strings.Count(lines, "\n"))
	for line := range strings.Lines(lines) {
		var r result
		require.NoError(t, json.Unmarshal([]byte(line), &r))
		data, err := os.ReadFile(filepath.Join(dir, fmt.Sprintf("greedy-%d.json", r.Seed)))
		require.NoError(t, err)
		replay, err := snake.LoadReplay(bytes.NewReader(data), snake.WithRules(mode.Bonus()))
		require.NoError(t, err)
		end := replay.End()
		assert.Equal(t, []any{r.Seed, r.Score, r.Steps}, []any{end.Seed(), end.Score(), end.Steps()})
	}
}

func TestAFileOfAnotherKindIsNeverWrittenOver(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("greedy-2.json", []byte("size: 4x4"), 0o666))
	_, err := configure(strings.Fields("-level greedy-2.json -gif ./greedy-2.json"))
	assert.ErrorContains(t, err, `it is text that begins "size: 4x4", not a GIF`)
	_, err = configure(strings.Fields("-seed 2 -replays ."))
	assert.ErrorContains(t, err, "not a replay")
	c, err := configure(strings.Fields("-level greedy-2.json -games 2 -max-steps 5 -replays ."))
	require.NoError(t, err)
	assert.ErrorContains(t, c.run(t.Context(), runner.Output{Stdout: io.Discard, Stderr: io.Discard}), "not a replay")
	text, _ := os.ReadFile("greedy-2.json")
	assert.Equal(t, "size: 4x4", string(text))

	c, err = configure(strings.Fields("-seed 3 -games 1 -max-steps 5 -replays . -gif greedy-3.json"))
	require.NoError(t, err)
	assert.ErrorContains(t, c.run(t.Context(), runner.Output{Stdout: io.Discard, Stderr: io.Discard}), "it is a replay, not a GIF")
	for range 2 { // A run may replace what an earlier one wrote.
		output(t, 1, "-games 1 -max-steps 5 -replays . -gif best.gif")
	}
}
