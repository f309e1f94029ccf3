//go:build !js

package web

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"example.com/snake"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/level"
	"example.com/snake/play"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// listPieces follows page/snakes.js, and prints where that puts the head, the tail and
// each whole cell between them.
const listPieces = `
console.log(JSON.stringify(%s.map(({ snake, progress }) => {
	const { head, tail } = endsAt(snake, progress), places = [head, tail];
	for (let place = Math.ceil(head); place < tail; place++) places.push(place);
	return places.flatMap((place) => placesAt(snake, place).map(({ x, y }) => ({ x, y, head: place === head })));
})));`

func TestThePageMovesASnakeAsPiecesDoes(t *testing.T) {
	node, err := exec.LookPath("node")
	if err != nil {
		t.Skip("it needs Node.js")
	}
	var cases []struct {
		Name, Level string
		Moves       []snake.Direction
		Progress    float64
		Pieces      []play.Piece
	}
	data, err := os.ReadFile("../../play/testdata/pieces.json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &cases))
	require.NotEmpty(t, cases)

	var sent []map[string]any
	var boards []*boardInfo
	for _, c := range cases {
		l, err := level.Parse(strings.NewReader(c.Level))
		require.NoError(t, err)
		g, err := snake.New(l.Options()...)
		require.NoError(t, err)
		previous := g
		for _, dir := range c.Moves {
			previous = g
			g, _ = g.Step(dir)
		}
		p := picture.Between(previous, g)
		sent = append(sent, map[string]any{"snake": describeSnake(p.Snakes[0]), "progress": c.Progress})
		boards = append(boards, describeBoard(p))
	}

	script, err := stockFiles.ReadFile("page/snakes.js")
	require.NoError(t, err)
	script = regexp.MustCompile(`(?m)^import .*`).ReplaceAll(script, nil) // those need a browser
	data, err = json.Marshal(sent)
	require.NoError(t, err)
	run := exec.Command(node, "--input-type=module")
	run.Stdin, run.Stderr = strings.NewReader(string(script)+fmt.Sprintf(listPieces, data)), os.Stderr
	data, err = run.Output()
	require.NoError(t, err)
	var drawn [][]play.Piece
	require.NoError(t, json.Unmarshal(data, &drawn))

	for i, c := range cases {
		assert.Equal(t, inSight(c.Pieces, boards[i]), inSight(drawn[i], boards[i]), c.Name)
	}
}

// inSight returns the places of the pieces that are not wholly off the board or under a
// portal, and whether the head is there.
func inSight(pieces []play.Piece, b *boardInfo) map[[2]float64]bool {
	places := map[[2]float64]bool{}
	for _, p := range pieces {
		x, y := int(p.X), int(p.Y)
		isWhole := float64(x) == p.X && float64(y) == p.Y
		if !isWhole || 0 <= x && x < b.Width && 0 <= y && y < b.Height && b.Cells[y*b.Width+x] == '.' {
			at := [2]float64{p.X, p.Y}
			places[at] = places[at] || p.Head
		}
	}
	return places
}
