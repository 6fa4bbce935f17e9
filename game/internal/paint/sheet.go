package paint

import (
	"strconv"
	"strings"
)

// Sheet is a set of drawings, read from the <symbol> elements of an SVG file.
// Inside a symbol it knows path, ellipse, rect and use, with fill, stroke,
// stroke-width and opacity. A colour is #rrggbb or var(--name). The art is
// part of the program, so a fault in it panics.
type Sheet map[string]*symbol

type symbol struct {
	box    Rect
	shapes []element
}

// element is the text of one tag, without its angle brackets.
type element string

// Palette gives values to the named colours of a drawing.
type Palette map[string]Color

// ReadSheet reads the symbols of an SVG document.
func ReadSheet(svg string) Sheet {
	sheet := Sheet{}
	var open *symbol
	for _, text := range strings.Split(svg, "<") {
		switch e := element(text); e.tag() {
		case "symbol":
			box := numbers(e.attribute("viewBox"))
			open = &symbol{box: Rect{box[0], box[1], box[2], box[3]}}
			sheet[e.attribute("id")] = open
		case "path", "ellipse", "rect", "use":
			open.shapes = append(open.shapes, e)
		}
	}
	return sheet
}

func (e element) tag() string {
	tag, _, _ := strings.Cut(string(e), " ")
	return tag
}

func (e element) attribute(name string) string {
	_, rest, _ := strings.Cut(string(e), " "+name+`="`)
	value, _, _ := strings.Cut(rest, `"`)
	return value
}

func (e element) number(name string) float64 {
	if text := e.attribute(name); text != "" {
		return numbers(text)[0]
	}
	return 0
}

// color returns 0 where the element has no such attribute.
func (e element) color(name string, palette Palette) Color {
	text := e.attribute(name)
	if text == "" {
		return 0
	}
	c, known := palette[strings.TrimSuffix(strings.TrimPrefix(text, "var(--"), ")")]
	if !known {
		rgb, err := strconv.ParseUint(text[1:], 16, 24)
		if err != nil {
			panic("paint: unknown colour in the art: " + text)
		}
		c = Color(rgb<<8 | 255)
	}
	if opacity := e.number("opacity"); opacity != 0 {
		return c.Fade(opacity)
	}
	return c
}

// Draw draws the named symbol about the pen's origin.
func (s Sheet) Draw(p Pen, name string, palette Palette) {
	for _, e := range s[name].shapes {
		fill := e.color("fill", palette)
		switch e.tag() {
		case "use":
			s.Draw(p.At(Point{e.number("x"), e.number("y")}, 1), e.attribute("href")[1:], palette)
		case "ellipse":
			p.Ellipse(fill, Point{e.number("cx"), e.number("cy")}, e.number("rx"), e.number("ry"))
		case "rect":
			p.Box(fill, Rect{e.number("x"), e.number("y"), e.number("width"), e.number("height")}, e.number("rx"))
		case "path":
			lines := flatten(e.attribute("d"), p.m)
			if fill != 0 {
				p.fill(fill, lines...)
			}
			if stroke := e.color("stroke", palette); stroke != 0 {
				p.stroke(stroke, e.number("stroke-width"), lines...)
			}
		}
	}
}

// Sprite stacks the named symbols, at unit CSS pixels to one unit of the art.
// The first symbol's viewBox must hold them all.
func (s Sheet) Sprite(unit float64, palette Palette, names ...string) *Sprite {
	box := s[names[0]].box
	return &Sprite{
		Box: Rect{box.X * unit, box.Y * unit, box.W * unit, box.H * unit},
		draw: func(p Pen) {
			for _, name := range names {
				s.Draw(p.At(Point{}, unit), name, palette)
			}
		},
	}
}
