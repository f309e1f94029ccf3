package paint

import (
	"image/color"

	"example.com/snake/internal/draw/picture"
)

// A sprite gives the colour of each spot of a cell.
type sprite func(s spot) color.RGBA

// pixels returns a sprite's pixels row by row, each the average of 16 spots.
func (draw sprite) pixels(size int) []color.RGBA {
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
			c := draw(spot{place(pixel%size, i%4), place(pixel/size, i/4)})
			r, g, b = r+int(c.R), g+int(c.G), b+int(c.B)
		}
		pixels[pixel] = color.RGBA{uint8(r / 16), uint8(g / 16), uint8(b / 16), 0xff}
	}
	return pixels
}

// sprite lays a cell's layers over the floor, from the bottom up.
func (st *Style) sprite(c picture.Cell, floor color.RGBA, arena bool) sprite {
	draw := solid(floor)
	if c.Hazard {
		draw = hazard(floor)
	}
	if c.Mark == "" {
		return st.part(c, arena, draw)
	}
	look := st.MarkLook(c.Mark)
	if look.OnTop {
		return token(look, c.Mark, st.part(c, arena, draw))
	}
	return st.part(c, arena, mark(look, c, floor, draw))
}

func (st *Style) part(c picture.Cell, arena bool, draw sprite) sprite {
	switch c.Part {
	case picture.PartWall:
		return solid(st.Wall)
	case picture.PartPortal:
		return portal(picture.PortalLook(c.Index), draw)
	case picture.PartFood:
		return st.food(c.Kind, draw)
	case picture.PartBody:
		return st.skin(c, arena).body(c, draw)
	case picture.PartHead:
		return st.skin(c, arena).head(c, draw)
	}
	return draw
}

func solid(c color.RGBA) sprite { return func(spot) color.RGBA { return c } }

// hazard is diagonal stripes, which meet those of the next cell.
func hazard(floor color.RGBA) sprite {
	tint := picture.HazardLook().Color
	stripe, gap := picture.Mix(floor, tint, 50), picture.Mix(floor, tint, 25)
	return func(s spot) color.RGBA {
		if (s.x+s.y+2*halfCell)%halfCell < 10 {
			return stripe
		}
		return gap
	}
}

// mark is a tinted tile. Its edge shows round whatever lies on it.
func mark(look picture.Look, c picture.Cell, floor color.RGBA, under sprite) sprite {
	tint, label := picture.Mix(floor, look.Color, 25), labelOf(look.Glyph, c.Mark)
	return func(s spot) color.RGBA {
		switch {
		case !s.inSquare(30):
			return under(s)
		case !s.inSquare(27) || c.Part == picture.PartFloor && label.covers(s, 6):
			return look.Color
		}
		return tint
	}
}

// token is a solid tile, for a mark that lies on top. What it covers shows round it.
func token(look picture.Look, kind string, under sprite) sprite {
	ink, label := look.Ink(), labelOf(look.Glyph, kind)
	return func(s spot) color.RGBA {
		switch {
		case label.covers(s, 4):
			return ink
		case s.inSquare(21):
			return look.Color
		}
		return under(s)
	}
}

// portal is a ring round a dark hole, with the pair's number in it.
func portal(look picture.Look, under sprite) sprite {
	hole, ink := picture.Mix(look.Color, picture.Black, 75), picture.White
	label := labelOf(look.Glyph, "")
	return func(s spot) color.RGBA {
		switch {
		case label.covers(s, 5):
			return ink
		case s.within(0, 0, 24):
			return hole
		case s.within(0, 0, halfCell):
			return look.Color
		}
		return under(s)
	}
}

// food is a disc that bears its glyph. Stock food has none: an apple is a plain disc, and the others are diamonds.
func (st *Style) food(kind string, under sprite) sprite {
	look := st.FoodLook(kind)
	if st.Looks.Stock(kind) {
		return func(s spot) color.RGBA {
			diamond := max(s.x, -s.x)+max(s.y, -s.y) <= 29
			if kind == "" && s.within(0, 0, 24) || kind != "" && diamond {
				return look.Color
			}
			return under(s)
		}
	}
	ink, label := look.Ink(), labelOf(look.Glyph, kind)
	return func(s spot) color.RGBA {
		switch {
		case label.covers(s, 5):
			return ink
		case s.within(0, 0, 27):
			return look.Color
		}
		return under(s)
	}
}

// A skin is the colours of one snake, and the badge on its body.
type skin struct {
	trunk, face, eye, pupil, ink color.RGBA
	badge                        label
}

func (st *Style) skin(c picture.Cell, arena bool) skin {
	k := skin{trunk: st.Body, face: st.Head, eye: st.Eye, pupil: st.Pupil}
	if arena {
		look := picture.SnakeLook(c.Index)
		if c.Dead {
			look.Color = picture.Mix(look.Color, st.Dead, 75)
		}
		k.trunk, k.face, k.badge = look.Color, look.Color, labelOf(look.Glyph, "")
		k.ink = picture.Mix(look.Color, look.Ink(), 50)
	}
	if c.Dead {
		k.face = st.Dead
	}
	return k
}

func (k skin) body(c picture.Cell, under sprite) sprite {
	return func(s spot) color.RGBA {
		switch {
		case k.badge.covers(s, 4):
			return k.ink
		case s.within(0, 0, bodyRadius) || s.onLink(c.Front) || s.onLink(c.Back):
			return k.trunk
		}
		return under(s)
	}
}

func (k skin) head(c picture.Cell, under sprite) sprite {
	return func(s spot) color.RGBA {
		switch face := s.facing(c.Front); {
		case face.within(10, 13, 5):
			return k.pupil
		case face.within(7, 13, 10):
			return k.eye
		case s.within(0, 0, 30):
			return k.face
		case s.onLink(c.Back):
			return k.trunk
		}
		return under(s)
	}
}
