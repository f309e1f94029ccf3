package render_test

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"io"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/mode"
	"example.com/snake/render"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestClassicPicture(t *testing.T) {
	var body []snake.Point
	for y := 2; y <= 6; y++ {
		body = append(body, snake.Point{X: 5, Y: y})
	}
	g := gametest.New(t, snake.WithSize(19, 8), snake.WithBody(body...), snake.WithAppleCount(0))
	var want strings.Builder
	for _, glyph := range "..O###V." {
		fmt.Fprintf(&want, ".....%c.............\n", glyph)
	}
	assert.Equal(t, want.String(), render.Text(g, render.Classic()))
}

func TestTextIsOriented(t *testing.T) {
	glyphs := render.Classic()
	glyphs.Head = render.Oriented{Up: "n", Right: "e", Down: "s", Left: "w"}
	for picture, want := range map[string]string{
		"10 #*": "<e X*", "01 ..": "w> ..", "1. 0.": "^. s.", "0. 1.": "n. V.", "0.1 ...": "e.< ...", "0. ..": "e. ..",
	} {
		assert.Equal(t, gametest.Rows(want), render.Text(gametest.Draw(t, picture, snake.WithWrap(true)), glyphs))
	}
	g, _ := gametest.Draw(t, "0. ..").PlaceFood(snake.Food{At: snake.Point{X: 1}, Kind: "fig"})
	assert.Equal(t, "e$\n..\n", render.Text(g, glyphs))
	glyphs.Kinds = map[string]string{"fig": "F"}
	assert.Equal(t, "eF\n..\n", render.Text(g, glyphs))
	assert.Empty(t, render.Text(snake.Game{}, glyphs))
}

func TestImageColours(t *testing.T) {
	g, _ := gametest.Draw(t, "10* #.. ...").PlaceFood(snake.Food{At: snake.Point{X: 2, Y: 2}, Kind: "poison"})
	for _, theme := range []render.Theme{render.Light(), render.Dark()} {
		for _, size := range []int{1, 3, 40} {
			theme.CellSize = size
			img, err := render.Image(g, theme)
			require.NoError(t, err)
			require.Equal(t, image.Rect(0, 0, 3*size, 3*size), img.Bounds())
			for i, want := range map[int]color.RGBA{0: theme.Body, 1: theme.Head, 2: theme.Apple, 3: theme.Wall, 4: theme.Ground, 8: theme.Kinds["poison"]} {
				assert.Equal(t, want, img.At(i%3*size+size/2, i/3*size+size/2), "cell %d at size %d", i, size)
			}
		}
	}
}

func TestAZeroColourIsTheStockOne(t *testing.T) {
	g, _ := gametest.Draw(t, "10* #.. ...").PlaceFood(snake.Food{At: snake.Point{X: 2, Y: 2}, Kind: "poison"})
	g, _ = g.PlaceFood(snake.Food{At: snake.Point{Y: 2}, Kind: "fig"})
	duel, err := arena.New(2)
	require.NoError(t, err)
	drawings := func(theme render.Theme) []any {
		solo, err := render.Image(g, theme)
		require.NoError(t, err)
		several, err := render.ArenaImage(duel, theme)
		require.NoError(t, err)
		var films bytes.Buffer
		require.NoError(t, render.GIF(&films, snake.Replay{Start: g}, theme))
		require.NoError(t, render.ArenaGIF(&films, arena.Replay{Start: duel}, theme))
		return []any{solo, several, films.Bytes()}
	}
	black := color.RGBA{A: 255}
	blackBody, night := render.Light(), render.Dark()
	blackBody.Body = black
	for name, same := range map[string][2]render.Theme{
		"nothing set":   {{}, render.Light()},
		"one colour":    {{Body: black}, blackBody},
		"a zero kind":   {{Kinds: map[string]color.RGBA{"poison": {}, "": {}}}, render.Light()},
		"a dark ground": {{Ground: night.Ground, Checker: night.Checker}, night},
	} {
		assert.True(t, reflect.DeepEqual(drawings(same[0]), drawings(same[1])), name)
	}
	assert.False(t, reflect.DeepEqual(drawings(blackBody), drawings(render.Light())))
}

func TestRefusals(t *testing.T) {
	g := gametest.New(t)
	for size, want := range map[int]string{-1: "negative", 205: "4096", math.MaxInt: "4096"} {
		_, err := render.Image(g, render.Theme{CellSize: size})
		assert.ErrorContains(t, err, want)
	}
	assert.ErrorContains(t, render.GIF(io.Discard, snake.Replay{}, render.Light()), "zero Game")
	reader, writer := io.Pipe()
	reader.Close()
	assert.ErrorIs(t, render.GIF(writer, wander(t, 50), render.Light()), io.ErrClosedPipe)
}

func wander(t testing.TB, moves int) snake.Replay {
	rules, _ := mode.Named("zen", "bonus", "poison")
	r, random := snake.Replay{Start: gametest.New(t, snake.WithWrap(true), snake.WithGrowth(0), snake.WithRules(rules...)).Grow(4)}, rand.New(rand.NewPCG(1, 2))
	for g := r.Start; len(r.Moves) < moves; g, _ = g.Step(r.Moves[len(r.Moves)-1]) {
		r.Moves = append(r.Moves, gametest.Wander(g, random))
	}
	return r
}

// checkGIF plays the frames onto a canvas, and compares it with Image wherever
// the game of a frame is known.
func checkGIF(t *testing.T, r snake.Replay, theme render.Theme) (frames *gif.GIF, size int) {
	var file bytes.Buffer
	require.NoError(t, render.GIF(&file, r, theme))
	size = file.Len()
	frames, err := gif.DecodeAll(&file)
	require.NoError(t, err)
	canvas, want := image.NewRGBA(frames.Image[0].Rect), image.NewRGBA(frames.Image[0].Rect)
	for i, frame := range frames.Image {
		draw.Draw(canvas, frame.Rect, frame, frame.Rect.Min, draw.Over)
		played := r
		if len(frames.Image) == len(r.Moves)+1 {
			played.Moves = r.Moves[:i]
		} else if i < len(frames.Image)-1 {
			continue
		}
		img, err := render.Image(played.End(), theme)
		require.NoError(t, err)
		draw.Draw(want, want.Rect, img, image.Point{}, draw.Src)
		require.True(t, bytes.Equal(want.Pix, canvas.Pix), "frame %d", i)
	}
	return frames, size
}

func TestAShortGIFHasEveryMove(t *testing.T) {
	crowded := render.Dark()
	crowded.CellSize = 5
	for i := range 300 {
		crowded.Kinds[fmt.Sprint(i)] = color.RGBA{uint8(i), uint8(i / 2), 0, 255}
	}
	for _, theme := range []render.Theme{crowded, {CellSize: 1}} {
		frames, _ := checkGIF(t, wander(t, 40), theme)
		assert.Len(t, frames.Image, 41)
		assert.Equal(t, []int{15, 200}, []int{frames.Delay[0], frames.Delay[40]})
		checkGIF(t, wander(t, 0), theme)
	}
}

func TestALongGIFIsSmall(t *testing.T) {
	theme := render.Light()
	theme.CellSize = 8
	r := wander(t, 50_000)
	frames, size := checkGIF(t, r, theme)
	assert.InDelta(t, 595, len(frames.Image), 5)
	assert.Less(t, size, 1<<20)

	watcher := &heapWatcher{}
	watcher.Write(nil)
	before := watcher.peak
	theme.CellSize = 16
	require.NoError(t, render.GIF(watcher, r, theme))
	assert.Less(t, watcher.peak-before, uint64(2<<20)) // all the frames would take 40 MiB
	t.Logf("%d frames; %d bytes at 8 pixels a cell; %d bytes of heap at 16", len(frames.Image), size, watcher.peak-before)
}

type heapWatcher struct{ writes, peak uint64 }

func (w *heapWatcher) Write(p []byte) (int, error) {
	w.writes++
	if w.writes%50 == 1 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		w.peak = max(w.peak, stats.HeapAlloc)
	}
	return len(p), nil
}

// The sums hold on every platform. The last, of the text, is that of the first release.
func TestPicturesAreTheSameEverywhere(t *testing.T) {
	r := snake.Replay{Start: gametest.New(t, snake.WithSize(12, 9), snake.WithAppleCount(9), snake.WithRules(mode.Bonus(), mode.Walls(), mode.Poison()))}
	r.Start, _ = r.Start.PlaceFood(snake.Food{Kind: "fig"})
	random := rand.New(rand.NewPCG(1, 2))
	for g := r.Start; !g.Over(); g, _ = g.Step(r.Moves[len(r.Moves)-1]) {
		r.Moves = append(r.Moves, gametest.Wander(g, random))
	}
	tiny := render.Dark()
	tiny.CellSize = 3
	var text strings.Builder
	for g := range r.All() {
		text.WriteString(render.Text(g, render.Classic()) + render.Text(g, render.Blocks()))
	}
	assert.Equal(t, []string{"2db653c6", "2b30b105", "0cd3e14b", "c7bd2006", "e9393392"}, []string{
		sumOfGIF(t, r, render.Light()), sumOfGIF(t, r, render.Dark()), sumOfGIF(t, r, tiny), sumOfGIF(t, wander(t, 1500), tiny),
		fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(text.String()))),
	})
}

// sumOfGIF sums what a viewer shows, frame by frame.
func sumOfGIF(t *testing.T, r snake.Replay, theme render.Theme) string {
	var file bytes.Buffer
	require.NoError(t, render.GIF(&file, r, theme))
	frames, err := gif.DecodeAll(&file)
	require.NoError(t, err)
	sum, canvas := crc32.NewIEEE(), image.NewRGBA(frames.Image[0].Rect)
	for i, frame := range frames.Image {
		draw.Draw(canvas, frame.Rect, frame, frame.Rect.Min, draw.Over)
		sum.Write(canvas.Pix)
		fmt.Fprint(sum, frames.Delay[i])
	}
	return fmt.Sprintf("%08x", sum.Sum32())
}

func TestAGIFKeepsTheGamesPace(t *testing.T) {
	for interval, want := range map[time.Duration][]int{
		29 * time.Millisecond: {2, 3, 3, 3, 200},
		25 * time.Millisecond: {2, 3, 2, 3, 200},
		3 * time.Millisecond:  {2, 2, 2, 2, 200},
		math.MaxInt64:         {65535, 65535, 65535, 65535, 200},
	} {
		r := snake.Replay{Start: gametest.New(t, snake.WithSpeed(snake.Constant(interval))), Moves: gametest.Moves("UUUU")}
		frames, _ := checkGIF(t, r, render.Theme{CellSize: 1})
		assert.Equal(t, want, frames.Delay, interval)
	}
}

// puzzle has ten portals, a mark under the snake, and two that are in the open.
func puzzle(t *testing.T) snake.Game {
	var portals []snake.Portal
	for i := range 10 {
		portals = append(portals, snake.Portal{A: snake.Point{X: 4 * i}, B: snake.Point{X: 4*i + 2, Y: 2}})
	}
	return gametest.New(t, snake.WithSize(40, 3), snake.WithAppleCount(0), snake.WithPortals(portals...),
		snake.WithStart(snake.Point{Y: 1}, snake.Up, 2),
		snake.WithMarks(snake.Mark{At: snake.Point{Y: 1}, Kind: "ice"}, snake.Mark{At: snake.Point{X: 1, Y: 1}, Kind: "Mine"}, snake.Mark{At: snake.Point{X: 2, Y: 1}, Kind: "氷"}))
}

func TestPortalsAndMarksAsText(t *testing.T) {
	glyphs := render.Classic()
	assert.Equal(t, gametest.Rows(`
		1...2...3...4...5...6...7...8...9...0...
		Om?.....................................
		..1...2...3...4...5...6...7...8...9...0.`), render.Text(puzzle(t), glyphs))
	glyphs.Kinds = map[string]string{"Mine": "!"}
	assert.Contains(t, render.Text(puzzle(t), glyphs), "\nO!?.")

	coloured := render.Blocks()
	coloured.Ground = "\x1b[2m· \x1b[0m"
	assert.Contains(t, render.Text(puzzle(t), render.Blocks()), "9 · · · 10· · · \n▟▙m 氷· ")
	assert.Contains(t, render.Text(puzzle(t), coloured), "\n▟▙m 氷\x1b")
}

func TestAMarkIsAsWideAsTheGround(t *testing.T) {
	g := gametest.Draw(t, "0. ..").SetMark(snake.Point{X: 1}, "mine")
	for ground, want := range map[string]string{
		".": "m", "蛇": "m ", "e\u0301": "m", "▫\ufe0f": "m ", "👍🏽": "m ", "\x1b[38;5;9m*\x1b[0m ": "m ", "a\x1b[": "m",
	} {
		glyphs := render.Classic()
		glyphs.Ground = ground
		assert.Equal(t, "O"+want+"\n"+ground+ground+"\n", render.Text(g, glyphs), "%q", ground)
	}
}

func TestPortalsAndMarksAsImages(t *testing.T) {
	const size = 32
	theme := render.Light()
	theme.CellSize, theme.Kinds["Mine"] = size, color.RGBA{200, 0, 50, 255}
	img, err := render.Image(puzzle(t), theme)
	require.NoError(t, err)
	// number returns where a cell is white, whatever its other colours are.
	number := func(x, y int) (white []int) {
		for i := range size * size {
			if r, g, b, _ := img.At(x*size+i%size, y*size+i/size).RGBA(); min(r, g, b) > 0xf000 {
				white = append(white, i)
			}
		}
		return white
	}
	for i := range 10 {
		assert.Equal(t, number(4*i, 0), number(4*i+2, 2))
		for j := range i {
			assert.NotEqual(t, number(4*i, 0), number(4*j, 0))
		}
	}
	assert.Equal(t, theme.Kinds["Mine"], img.At(size+size/2, size+size/2))

	theme.CellSize = 2
	checkGIF(t, snake.Replay{Start: puzzle(t), Moves: gametest.Moves("ULLU")}, theme)
}
