package render_test

import (
	"bytes"
	"fmt"
	"image/color"
	"image/gif"
	"log"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/render"
)

func Example() {
	g, _ := snake.New(snake.WithSize(7, 3), snake.WithSeed(1))
	g, _ = g.Step(snake.Up)
	g, _ = g.Step(snake.Right)

	glyphs := render.Classic()
	glyphs.Apple = "@"
	fmt.Print(render.Text(g, glyphs))
	// Output:
	// ...#O..
	// ...V.@.
	// .......
}

func ExampleImage() {
	g, _ := snake.New(snake.WithSize(30, 20))
	theme := render.Dark()
	theme.CellSize, theme.Body = 10, color.RGBA{R: 255, G: 200, A: 255}
	img, err := render.Image(g, theme)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(img.Bounds()) // ready for png.Encode
	// Output:
	// (0,0)-(300,200)
}

func ExampleGIF() {
	g, _ := snake.New()
	replay := snake.Replay{Start: g, Moves: []snake.Direction{snake.Up, snake.Left, snake.Down}}
	var file bytes.Buffer
	if err := render.GIF(&file, replay, render.Light()); err != nil {
		log.Fatal(err)
	}
	animation, _ := gif.DecodeAll(&file)
	fmt.Println("hundredths of a second for each frame:", animation.Delay)
	// Output:
	// hundredths of a second for each frame: [15 15 15 200]
}

// The ends of a portal show its number, and a mark its initial.
func ExampleText() {
	g, _ := snake.New(
		snake.WithSize(12, 2), snake.WithAppleCount(0), snake.WithStart(snake.Point{}, snake.Right, 4),
		snake.WithPortals(snake.Portal{A: snake.Point{X: 2}, B: snake.Point{X: 6, Y: 1}}),
		snake.WithMarks(snake.Mark{At: snake.Point{X: 10, Y: 1}, Kind: "mine"}),
	)
	for range 3 {
		g, _ = g.Step(snake.Right)
	}
	fmt.Print(render.Text(g, render.Classic()))
	// Output:
	// <#1.........
	// ......1#O.m.
}

func ExampleArenaImage() {
	g, _ := arena.New(4, arena.WithSize(11, 11))
	theme := render.Light()
	theme.CellSize = 20
	img, err := render.ArenaImage(g, theme)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(img.Bounds()) // the board, and the strip of health under it
	// Output:
	// (0,0)-(220,232)
}

func ExampleArenaGIF() {
	g, _ := arena.New(2, arena.WithSeed(1))
	replay := arena.Replay{Start: g, Moves: [][]snake.Direction{{snake.Up, snake.Down}}}
	var file bytes.Buffer
	if err := render.ArenaGIF(&file, replay, render.Dark()); err != nil {
		log.Fatal(err)
	}
	animation, _ := gif.DecodeAll(&file)
	fmt.Println(len(animation.Image), "frames")
	// Output:
	// 2 frames
}
