package paint

import "math"

// Pen adds shapes to a drawing. Its methods that return a Pen give a
// changed copy that adds to the same drawing.
type Pen struct {
	drawing *Drawing
	m       Affine
	dusk    bool
	kind    kind
}

// At returns a pen whose origin is at p and whose unit is size times larger.
func (p Pen) At(origin Point, size float64) Pen {
	p.m = p.m.Move(origin.X, origin.Y).Scale(size, size)
	return p
}

// Stretch returns a pen scaled along each axis. A negative factor mirrors.
func (p Pen) Stretch(x, y float64) Pen {
	p.m = p.m.Scale(x, y)
	return p
}

// Turn returns a pen rotated clockwise.
func (p Pen) Turn(radians float64) Pen {
	p.m = p.m.Turn(radians)
	return p
}

// Dusk returns a pen that, if on, dims every colour to evening light.
func (p Pen) Dusk(on bool) Pen {
	p.dusk = on
	return p
}

func (p Pen) lit(c Color) Color {
	if p.dusk {
		return c.atDusk()
	}
	return c
}

func (p Pen) fill(c Color, outlines ...[]Point) {
	c = p.lit(c)
	if p.kind.art == nil {
		p.kind.color = c
	}
	p.drawing.add(p.kind, boxAround(outlines), func(r *raster) {
		for _, outline := range outlines {
			r.outline(outline)
		}
		r.fill(c)
	})
}

// stroke draws lines with round ends and joins.
func (p Pen) stroke(c Color, width float64, lines ...[]Point) {
	outlines := make([][]Point, len(lines))
	for i, line := range lines {
		outlines[i] = widen(line, width*p.m.zoom()/2)
	}
	p.kind.stroked = true
	p.fill(c, outlines...)
}

func (p Pen) mapped(points []Point) []Point {
	line := make([]Point, len(points))
	for i, point := range points {
		line[i] = p.m.Apply(point)
	}
	return line
}

// Polygon fills the shape with these corners.
func (p Pen) Polygon(c Color, corners ...Point) { p.fill(c, p.mapped(corners)) }

// Line joins the points with a round-ended line.
func (p Pen) Line(c Color, width float64, points ...Point) { p.stroke(c, width, p.mapped(points)) }

// Ellipse fills an ellipse.
func (p Pen) Ellipse(c Color, centre Point, rx, ry float64) {
	p.fill(c, appendArc(nil, p.m, centre, rx, ry, 0, 2*math.Pi))
}

// Box fills a rectangle with rounded corners.
func (p Pen) Box(c Color, r Rect, radius float64) {
	left, top, right, bottom := r.X+radius, r.Y+radius, r.X+r.W-radius, r.Y+r.H-radius
	var outline []Point
	for i, corner := range [...]Point{{right, bottom}, {left, bottom}, {left, top}, {right, top}} {
		outline = appendArc(outline, p.m, corner, radius, radius, float64(i)*math.Pi/2, math.Pi/2)
	}
	p.fill(c, outline)
}

// Wash fills the image from side to side, between two heights, with a
// vertical gradient.
func (p Pen) Wash(top, bottom float64, from, to Color) {
	first, end := int(p.m.Apply(Point{0, top}).Y), int(math.Ceil(p.m.Apply(Point{0, bottom}).Y))
	p.drawing.add(kind{}, Rect{0, float64(first), float64(p.drawing.size.X), float64(end - first)}, func(r *raster) {
		bounds := r.image.Rect
		for y := max(first, bounds.Min.Y); y < min(end, bounds.Max.Y); y++ {
			r.paintRun(y-bounds.Min.Y, 0, bounds.Max.X, p.lit(from.Mix(to, float64(y-first)/float64(end-first))), 255)
		}
	})
}

// Glow draws an upright ellipse that fades out towards its rim.
func (p Pen) Glow(c Color, centre Point, rx, ry float64) {
	centre, rx, ry = p.m.Apply(centre), rx*math.Abs(p.m.A), ry*math.Abs(p.m.D)
	c = p.lit(c)
	p.drawing.add(kind{}, Rect{centre.X - rx, centre.Y - ry, 2 * rx, 2 * ry}, func(r *raster) {
		bounds := r.image.Rect
		for y := max(int(centre.Y-ry), bounds.Min.Y); y < min(int(centre.Y+ry)+1, bounds.Max.Y); y++ {
			dy := (float64(y) + 0.5 - centre.Y) / ry
			for x := max(int(centre.X-rx), 0); x < min(int(centre.X+rx)+1, bounds.Max.X); x++ {
				dx := (float64(x) + 0.5 - centre.X) / rx
				if depth := 1 - dx*dx - dy*dy; depth > 0 {
					r.paintRun(y-bounds.Min.Y, x, x+1, c, uint32(Ease(depth)*float64(c&255)))
				}
			}
		}
	})
}
