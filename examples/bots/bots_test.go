package main

import (
	"context"
	"image/gif"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func output(t *testing.T, workers int, args string) (stdout, stderr string) {
	c, err := configure(strings.Fields(args))
	require.NoError(t, err)
	c.workers = workers
	var out, errs strings.Builder
	require.NoError(t, run(t.Context(), c, &out, &errs, io.Discard))
	return out.String(), errs.String()
}

func TestResultsDependOnlyOnSeeds(t *testing.T) {
	whole, table := output(t, 1, "-json -size 8x8 -games 10")
	first, _ := output(t, 5, "-json -size 8x8 -games 4")
	rest, _ := output(t, 3, "-json -size 8x8 -games 6 -seed 5")
	assert.Equal(t, whole, first+rest)
	assert.Equal(t, 10, strings.Count(whole, "}\n"))
	assert.Contains(t, table, "10 of 10 games, seeds 1 to 10")
}

func TestEveryRunEnds(t *testing.T) {
	for args, want := range map[string]string{
		"-bot perfect": `\n +3 +0 +0 `, "-apples 0": `\n +0 +0 +3 `, "-growth 0": `\n +0 +0 +3 `, "-max-steps 7": `steps +7.0 +0.0 +7 +7`,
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

type interrupter struct{ cancel func() }

func (i interrupter) Write(p []byte) (int, error) {
	i.cancel()
	return len(p), nil
}

func TestAnInterruptPrintsWhatThereIs(t *testing.T) {
	c, err := configure(strings.Fields("-json -size 6x6 -games 1000000"))
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	var table strings.Builder
	assert.EqualError(t, run(ctx, c, interrupter{cancel}, &table, io.Discard), "interrupted")
	assert.Regexp(t, `(?s)bot, [1-9]\d{0,4} of 1000000 games.*score`, table.String())
}

func TestWrongFlags(t *testing.T) {
	c, err := configure([]string{"-seed", " ", "-bot", " "})
	require.NoError(t, err)
	assert.Equal(t, []any{"greedy", uint64(1)}, []any{c.Bot, *c.Seed})
	for args, want := range map[string]string{
		"-games 0": "-games 0", "-max-steps -1": "-max-steps -1", "-seed 18446744073709551615": "largest", "-gif no/such.gif": "cannot write",
	} {
		_, err := configure(strings.Fields(args))
		assert.ErrorContains(t, err, want)
	}
}
