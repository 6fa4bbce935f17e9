package paint

// Sheet is a set of drawings by name. ParseSheet says what they may hold.
type Sheet map[string]*Symbol

// Symbol is one drawing about its origin.
type Symbol struct {
	Box    Rect
	Shapes []Shape
}

// Shape is one element of a symbol.
type Shape struct {
	// Tag and Attrs, which alternates names and values, are as the SVG has them.
	Tag   string
	Attrs []string
	// Uses names the symbol that a <use> draws, at Offset.
	Uses   string
	Offset Point

	fill, stroke         colorName
	strokeWidth, opacity float64
	box                  Rect // of an ellipse or a rect
	radius               float64
	path                 []segment
}

// Palette gives values to the named colours of a drawing.
type Palette map[string]Color

// colorName is a colour of the palette or, without a name, a fixed one. The
// zero colorName is clear.
type colorName struct {
	name  string
	fixed Color
}

func (c colorName) in(palette Palette) Color {
	if c.name == "" {
		return c.fixed
	}
	color, known := palette[c.name]
	if !known {
		panic("paint: the palette has no colour " + c.name)
	}
	return color
}

// Draw draws the named symbol about the pen's origin.
func (s Sheet) Draw(p Pen, name string, palette Palette) {
	for i := range s[name].Shapes {
		shape := &s[name].Shapes[i]
		p.kind.art = shape
		fill := shape.fill.in(palette).Fade(shape.opacity)
		switch shape.Tag {
		case "use":
			s.Draw(p.At(shape.Offset, 1), shape.Uses, palette)
		case "ellipse":
			p.Ellipse(fill, shape.box.Centre(), shape.box.W/2, shape.box.H/2)
		case "rect":
			p.Box(fill, shape.box, shape.radius)
		case "path":
			lines := flatten(shape.path, p.m)
			if fill != 0 {
				p.fill(fill, lines...)
			}
			if stroke := shape.stroke.in(palette).Fade(shape.opacity); stroke != 0 {
				p.stroke(stroke, shape.strokeWidth, lines...)
			}
		}
	}
}

// Sprite stacks the named symbols, at unit CSS pixels to one unit of the art.
// The first symbol's viewBox must hold them all.
func (s Sheet) Sprite(unit float64, palette Palette, names ...string) *Sprite {
	box := s[names[0]].Box
	return &Sprite{
		Box: Rect{box.X * unit, box.Y * unit, box.W * unit, box.H * unit},
		draw: func(p Pen) {
			for _, name := range names {
				s.Draw(p.At(Point{}, unit), name, palette)
			}
		},
	}
}
