package main

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/snake"
	"example.com/snake/env"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// corridor has an apple just ahead of the snake, and then the edge.
var corridor = env.Config{Games: 1, Options: []snake.Option{
	snake.WithSize(3, 3), snake.WithApplesAt(snake.Point{X: 2, Y: 1}), snake.WithAppleCount(0),
}}

func TestProtocol(t *testing.T) {
	var out bytes.Buffer
	require.NoError(t, serve(corridor, strings.NewReader("\x05"+"12345678"+"\x01\x01\x04"), &out))
	greeting, err := out.ReadString('\n')
	require.NoError(t, err)
	assert.Equal(t, "snake-gym 12 3 3\n", greeting)

	const size = 14 + (12*3*3+7)/8
	require.Equal(t, 4*size, out.Len())
	first, meal, death, again := out.Next(size), out.Next(size), out.Next(size), out.Next(size)
	assert.Equal(t, []byte{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1}, first[:14])
	assert.Equal(t, []byte{0, 0, 0x80, 0x3f, 1, 0, 0, 0, 0, 0, 1, 0, 1, 0}, meal[:14])
	assert.Equal(t, []byte{0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0}, death[:14])
	assert.Equal(t, meal[14:], death[14:], "the ending shows the last observation")
	assert.NotEqual(t, first[14:], death[14:])
	assert.Equal(t, first, again)
}

func TestWrongRequests(t *testing.T) {
	config := corridor
	config.Games = 2
	for request, want := range map[string]string{
		"\x00":                      "game 1: EOF",
		"\x00\x63":                  "game 1: 99 is unknown",
		"\x00\x08":                  "game 1: 8 is unknown",
		"\x07\xff\xff\xff\xffshort": "game 0: unexpected EOF",
		"\x07\x01\x00\x00\x00x":     "game 0: the bookmark is cut short",
		"\x07\x11\x00\x00\x00" + strings.Repeat("\x00", 16) + "\x04": "game 0: 4 is not a move",
		"\x05short": "game 0: unexpected EOF",
	} {
		assert.ErrorContains(t, serve(config, strings.NewReader(request), new(bytes.Buffer)), want)
	}
	config.Games = 1 << 30
	assert.ErrorContains(t, serve(config, nil, nil), "the limit is 1 GiB")
}

// ask runs the program, and returns its answers without the greeting.
func ask(t *testing.T, args, requests string) []byte {
	var out bytes.Buffer
	require.NoError(t, run(strings.Fields(args), strings.NewReader(requests), &out))
	_, answers, _ := bytes.Cut(out.Bytes(), []byte("\n"))
	return answers
}

func TestBookmarks(t *testing.T) {
	for args, snakes := range map[string]int{
		"-key size=4x4 -key modes=bonus -patience 5":  1,
		"-key size=7x7 -snakes 1 -rivals easy,strong": 1,
		"-key size=5x5 -snakes 3 -max_turns 4":        3,
	} {
		r := rand.New(rand.NewPCG(1, 1))
		command := func() string {
			if r.IntN(10) == 0 {
				return "\x04"
			}
			return string([]byte{byte(r.IntN(4)), byte(r.IntN(4)), byte(r.IntN(4))}[:snakes])
		}
		past, future := "\x05"+"12345678", "\x06"
		for range 20 {
			future += command()
		}
		for range 40 {
			past += command()
			answered := len(ask(t, args, past))
			bookmark := ask(t, args, past+"\x0a")[answered:]
			want := ask(t, args, past+future)[answered:]
			require.True(t, bytes.HasSuffix(ask(t, args, "\x07"+string(bookmark)+future), want), "%s after %q", args, past)
		}
	}
}

func TestArenaBoards(t *testing.T) {
	path := filepath.Join(t.TempDir(), "duel.txt")
	require.NoError(t, os.WriteFile(path, []byte(">.....\n..##..\n.....<\n"), 0o666))
	board := func(args ...string) string {
		var out bytes.Buffer
		require.NoError(t, run(append(args, "-snakes=2"), strings.NewReader("\x09"), &out))
		_, parcel, _ := strings.Cut(out.String(), "\n")
		return strings.ReplaceAll(parcel[4:], "*", ".")
	}
	assert.Equal(t, "A.....\n..##..\n.....B\n", board("-level", path))
	assert.Len(t, board(), 11*(11+1))
	assert.Len(t, board("-key", "size=5x4"), 4*(5+1))
}

func TestWrongArenas(t *testing.T) {
	for args, want := range map[string]string{
		"-snakes -1":                        "there must be at least 1",
		"-snakes 16 -rivals easy":           "Snakes is 17",
		"-snakes 1 -rivals esy":             `unknown rival "esy"`,
		"-snakes 1 -rivals strong -depth 0": "the depth is 0",
		"-snakes 2 -ruleset royal":          "royale",
		"-snakes 2 -key apples=3":           `the key "apples" means nothing in an arena`,
	} {
		assert.ErrorContains(t, run(strings.Fields(args), nil, nil), want)
	}
}

func TestAppendBits(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for size := 1; size < 100; size++ {
		cells, want := make([]uint8, size), make([]byte, (size+7)/8)
		for i := range cells {
			cells[i] = uint8(r.IntN(2))
			want[i/8] |= cells[i] << (7 - i%8)
		}
		assert.Equal(t, want, appendBits(nil, cells))
	}
}

func TestOpenLevel(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mine.txt")
	require.NoError(t, os.WriteFile(path, []byte("name: Mine\n"), 0o666))
	for name, want := range map[string]string{"": "", "rooms": "Rooms", path: "Mine"} {
		l, err := openLevel(name)
		require.NoError(t, err)
		assert.Equal(t, want, l.Name)
	}
	_, err := openLevel("roms")
	assert.ErrorIs(t, err, os.ErrNotExist)
	assert.ErrorContains(t, err, "rooms")
}
