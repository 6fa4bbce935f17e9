// Package paint turns the vector art into sprites and describes a picture as
// a list of placed sprites. It has no GPU code, so scenes run in plain tests.
package paint

import "math"

// Point is a place or an offset. Y grows downwards.
type Point struct{ X, Y float64 }

// Pt is shorthand for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p moved by (x, y).
func (p Point) Add(x, y float64) Point { return Point{p.X + x, p.Y + y} }

// Toward returns the point a fraction t of the way from p to q.
func (p Point) Toward(q Point, t float64) Point {
	return Point{Lerp(p.X, q.X, t), Lerp(p.Y, q.Y, t)}
}

// Distance is the length of the straight line from p to q.
func (p Point) Distance(q Point) float64 {
	across, down := q.X-p.X, q.Y-p.Y
	return math.Sqrt(across*across + down*down) // math.Hypot guards against overflow, at several times the cost
}

// Heading is the angle of the line from p to q, clockwise from the x axis.
func (p Point) Heading(q Point) float64 { return math.Atan2(q.Y-p.Y, q.X-p.X) }

// Rect is an upright rectangle.
type Rect struct{ X, Y, W, H float64 }

// Affine maps (x, y) to (A*x + C*y + X, B*x + D*y + Y).
type Affine struct{ A, B, C, D, X, Y float64 }

// At is the transform that moves the origin to p.
func At(p Point) Affine { return Affine{1, 0, 0, 1, p.X, p.Y} }

// Apply maps p.
func (m Affine) Apply(p Point) Point {
	return Point{m.A*p.X + m.C*p.Y + m.X, m.B*p.X + m.D*p.Y + m.Y}
}

// Move, like Scale and Turn, acts in m's own coordinates, before m.
func (m Affine) Move(x, y float64) Affine {
	origin := m.Apply(Point{x, y})
	m.X, m.Y = origin.X, origin.Y
	return m
}

// Scale stretches about the origin. A negative factor mirrors.
func (m Affine) Scale(x, y float64) Affine {
	return Affine{m.A * x, m.B * x, m.C * y, m.D * y, m.X, m.Y}
}

// Turn rotates clockwise about the origin.
func (m Affine) Turn(radians float64) Affine {
	sin, cos := math.Sincos(radians)
	return Affine{m.A*cos + m.C*sin, m.B*cos + m.D*sin, m.C*cos - m.A*sin, m.D*cos - m.B*sin, m.X, m.Y}
}

// zoom is how much m magnifies lengths, on average.
func (m Affine) zoom() float64 { return math.Sqrt(math.Abs(m.A*m.D - m.B*m.C)) }

// around is the transform that applies inner first and m to the result.
func (m Affine) around(inner Affine) Affine {
	origin := m.Apply(Point{inner.X, inner.Y})
	return Affine{
		m.A*inner.A + m.C*inner.B, m.B*inner.A + m.D*inner.B,
		m.A*inner.C + m.C*inner.D, m.B*inner.C + m.D*inner.D,
		origin.X, origin.Y,
	}
}

func (m Affine) inverse() Affine {
	det := m.A*m.D - m.B*m.C
	return Affine{A: m.D / det, B: -m.B / det, C: -m.C / det, D: m.A / det}.Move(-m.X, -m.Y)
}

// Centre is the middle of the rectangle.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Holds reports whether a point lies in the rectangle.
func (r Rect) Holds(p Point) bool {
	return p.X >= r.X && p.X <= r.X+r.W && p.Y >= r.Y && p.Y <= r.Y+r.H
}
