package paint

import (
	"image/color"
	"iter"

	"example.com/snake/internal/draw/picture"
)

// A sprite gives the colour of each spot of a cell.
type sprite func(s spot) color.RGBA

// pixels yields a sprite's pixels row by row, each smoothed over 16 spots.
func (draw sprite) pixels(size int) iter.Seq[color.RGBA] {
	place := func(pixel, quarter int) int {
		if size < smallestShape { // the centre stands for the cell
			return 0
		}
		return (8*pixel + 2*quarter + 1 - 4*size) * halfCell / (4 * size)
	}
	return func(yield func(color.RGBA) bool) {
		var samples [16]color.RGBA
		for pixel := range size * size {
			for i := range samples {
				samples[i] = draw(spot{place(pixel%size, i%4), place(pixel/size, i/4)})
			}
			if !yield(average(samples[:])) {
				return
			}
		}
	}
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
	stripe, gap := blend(tint, floor, 2), blend(tint, floor, 1)
	return func(s spot) color.RGBA {
		if (s.x+s.y+2*halfCell)%halfCell < 10 {
			return stripe
		}
		return gap
	}
}

// mark is a tinted tile. Its edge shows round whatever lies on it.
func mark(look picture.Look, c picture.Cell, floor color.RGBA, under sprite) sprite {
	tint, label := blend(look.Color, floor, 1), labelOf(look.Glyph, c.Mark)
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
	hole, ink := blend(look.Color, picture.Black, 1), picture.White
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

func (st *Style) food(kind string, under sprite) sprite {
	if st.isPlain(kind) {
		colour := st.foodColour(kind)
		return func(s spot) color.RGBA {
			diamond := max(s.x, -s.x)+max(s.y, -s.y) <= 29
			if kind == "" && s.within(0, 0, 24) || kind != "" && diamond {
				return colour
			}
			return under(s)
		}
	}
	look := st.FoodLook(kind)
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
			look.Color = blend(look.Color, st.Dead, 1)
		}
		k.trunk, k.face, k.badge = look.Color, look.Color, labelOf(look.Glyph, "")
		k.ink = blend(look.Ink(), look.Color, 2)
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
