package arenapic_test

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"testing"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/internal/draw/arenapic"
	"example.com/snake/internal/draw/paint"
	"example.com/snake/internal/draw/picture"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// threeSnakes head right along their own rows. The first hits the edge in turn 1,
// and the second in turn 3.
func threeSnakes(t *testing.T) arena.Replay {
	row := func(x, y int) arena.Placement {
		return arena.Placement{Body: []snake.Point{{X: x, Y: y}, {X: x - 1, Y: y}}, Health: 50}
	}
	g, err := arena.New(3, arena.WithSize(6, 3), arena.WithSeed(1), arena.WithFood(0, 0), arena.WithPosition(arena.Position{
		Snakes: []arena.Placement{row(5, 0), row(3, 1), row(1, 2)}, Hazards: []snake.Point{{X: 2, Y: 2}, {X: 2, Y: 2}},
	}))
	require.NoError(t, err)
	return arena.Replay{Start: g, Moves: [][]snake.Direction{gametest.Moves("RRR"), nil, nil}}
}

func TestTheDeadAreShownInTheTurnTheyDie(t *testing.T) {
	shown := func(p picture.Picture) (cells []int) {
		for _, s := range p.Snakes {
			cells = append(cells, len(s.Segments))
		}
		return cells
	}
	r := threeSnakes(t)
	first, _ := r.Start.Step()
	second, _ := first.Step()
	last, _ := second.Step()

	p := arenapic.Between(r.Start, first)
	assert.Equal(t, []int{2, 2, 2}, shown(p))
	assert.Equal(t, []bool{true, false, false, true}, []bool{p.Snakes[0].Dead, p.Snakes[0].Glides, p.Snakes[1].Dead, p.Snakes[1].Glides})
	assert.Equal(t, []int{0, 49, 21}, []int{p.Snakes[0].Health, p.Snakes[1].Health, p.Snakes[2].Health})
	assert.Equal(t, []picture.Hazard{{At: snake.Point{X: 2, Y: 2}, Depth: 2}}, p.Hazards)

	assert.Equal(t, []int{0, 2, 2}, shown(arenapic.Between(first, second)))
	assert.Equal(t, []int{0, 2, 2}, shown(arenapic.Between(first, first)))
	assert.Equal(t, []int{0, 2, 2}, shown(arenapic.Between(second, last)))
	assert.Equal(t, []int{2, 2, 2}, shown(arenapic.Between(last, last)))
	assert.Empty(t, arenapic.Between(arena.Game{}, arena.Game{}).Snakes)
}

func TestRulesBringMarksAndFood(t *testing.T) {
	g, err := threeSnakes(t).Start.SetMark(snake.Point{X: 1}, "hill").PlaceFood(snake.Food{Kind: "shield", ExpiresAt: 4})
	require.NoError(t, err)
	g, _ = g.Step()
	p := arenapic.Between(g, g)
	assert.Equal(t, []picture.Thing{{At: snake.Point{X: 1}, Kind: "hill"}}, p.Marks)
	assert.Equal(t, []picture.Thing{{Kind: "shield", Left: 3}}, p.Food)
}

func TestAFilmKeepsThePaceOfItsReplay(t *testing.T) {
	r := threeSnakes(t)
	r.Intervals = []time.Duration{5, 4}
	var intervals []time.Duration
	for scene := range arenapic.ReplayFilm(r, 9) {
		_, interval := scene()
		intervals = append(intervals, interval)
	}
	assert.Equal(t, []time.Duration{5, 4, 4, 4}, intervals)
}

func TestEachFrameOfAGIFIsItsImage(t *testing.T) {
	r := threeSnakes(t)
	games := []arena.Game{r.Start}
	for g := range r.All() {
		games = append(games, g)
	}
	style := paint.Dark()
	style.CellSize = 8
	var replayed, listed bytes.Buffer
	require.NoError(t, paint.GIF(t.Context(), &replayed, arenapic.ReplayFilm(r, 70*time.Millisecond), style))
	require.NoError(t, paint.GIF(t.Context(), &listed, arenapic.GamesFilm(games, 70*time.Millisecond), style))
	assert.Equal(t, replayed.Bytes(), listed.Bytes())

	frames, err := gif.DecodeAll(&replayed)
	require.NoError(t, err)
	require.Equal(t, []int{7, 7, 7, 200}, frames.Delay)
	canvas, want := image.NewRGBA(frames.Image[0].Rect), image.NewRGBA(frames.Image[0].Rect)
	for i, frame := range frames.Image {
		img, err := paint.Image(arenapic.Between(games[max(i-1, 0)], games[i]), style)
		require.NoError(t, err)
		draw.Draw(canvas, frame.Rect, frame, frame.Rect.Min, draw.Over)
		draw.Draw(want, want.Rect, img, image.Point{}, draw.Src)
		// The two have different palettes, so smoothed edges may differ a little.
		require.InDeltaSlice(t, want.Pix, canvas.Pix, 32, "frame %d", i)
	}
}
