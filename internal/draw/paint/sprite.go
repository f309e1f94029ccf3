package paint

import (
	"image/color"
	"slices"

	"example.com/snake/internal/draw/picture"
)

// A sprite is how one cell looks: coloured shapes, from the bottom up.
type sprite []struct {
	shape  shape
	colour color.RGBA
}

func (layers sprite) at(s spot) color.RGBA {
	top := len(layers) - 1
	for !layers[top].shape(s) { // the floor covers every spot
		top--
	}
	return layers[top].colour
}

// pixels returns a sprite's pixels row by row, each the average of 16 spots.
func (layers sprite) pixels(size int) []color.RGBA {
	place := func(pixel, quarter int) int {
		if size < smallestShape { // the centre stands for the cell
			return 0
		}
		return (8*pixel + 2*quarter + 1 - 4*size) * halfCell / (4 * size)
	}
	pixels := make([]color.RGBA, size*size)
	for pixel := range pixels {
		var r, g, b int
		for i := range 16 {
			c := layers.at(spot{place(pixel%size, i%4), place(pixel/size, i/4)})
			r, g, b = r+int(c.R), g+int(c.G), b+int(c.B)
		}
		pixels[pixel] = color.RGBA{uint8(r / 16), uint8(g / 16), uint8(b / 16), 0xff}
	}
	return pixels
}

func (st *Style) sprite(c picture.Cell) sprite {
	floor := st.Ground
	if c.Odd {
		floor = st.Checker
	}
	ground, part := sprite{{whole, floor}}, st.part(c)
	if tint := picture.HazardLook().Color; c.Hazard {
		ground = sprite{{whole, picture.Mix(floor, tint, 25)}, {stripes, picture.Mix(floor, tint, 50)}}
	}
	if c.Mark == "" {
		return slices.Concat(ground, part)
	}
	look := st.MarkLook(c.Mark)
	if look.OnTop { // a solid tile, round which shows what it covers
		return slices.Concat(ground, part, sprite{{square(21), look.Color}, {label(look.Glyph, c.Mark, 4), look.Ink()}})
	}
	if c.Part == picture.PartFloor {
		part = sprite{{label(look.Glyph, c.Mark, 6), look.Color}}
	}
	tile := sprite{{square(30), look.Color}, {square(27), picture.Mix(floor, look.Color, 25)}}
	return slices.Concat(ground, tile, part) // the tile's edge shows round whatever lies on it
}

func (st *Style) part(c picture.Cell) sprite {
	switch c.Part {
	case picture.PartWall:
		return sprite{{whole, st.Wall}}
	case picture.PartPortal:
		look := picture.PortalLook(c.Index)
		hole, number := picture.Mix(look.Color, picture.Black, 75), label(look.Glyph, "", 5)
		return sprite{{disc(halfCell), look.Color}, {disc(24), hole}, {number, picture.White}}
	case picture.PartFood:
		return st.food(c.Kind)
	case picture.PartBody, picture.PartHead:
		return st.snake(c)
	}
	return nil
}

func (st *Style) food(kind string) sprite {
	switch look := st.FoodLook(kind); {
	case !st.Looks.Stock(kind):
		return sprite{{disc(27), look.Color}, {label(look.Glyph, kind, 5), look.Ink()}}
	case kind == "":
		return sprite{{disc(24), look.Color}}
	default:
		return sprite{{diamond, look.Color}}
	}
}

// snake draws one segment. In an arena a snake has a colour of its own, and wears its letter.
func (st *Style) snake(c picture.Cell) sprite {
	trunk, face := st.Body, st.Head
	var badge sprite
	if look := picture.SnakeLook(c.Index); c.Arena {
		if c.Dead {
			look.Color = picture.Mix(look.Color, st.Dead, 75)
		}
		trunk, face = look.Color, look.Color
		badge = sprite{{label(look.Glyph, "", 4), picture.Mix(look.Color, look.Ink(), 50)}}
	}
	if c.Part == picture.PartBody {
		return append(sprite{{disc(bodyRadius), trunk}, {link(c.Front), trunk}, {link(c.Back), trunk}}, badge...)
	}
	if c.Dead {
		face = st.Dead
	}
	whites, pupils := eyes(c.Front, 7, 10), eyes(c.Front, 10, 5)
	return sprite{{link(c.Back), trunk}, {disc(30), face}, {whites, st.Eye}, {pupils, st.Pupil}}
}
