package paint

import (
	"image"
	"math"
	"slices"
)

// Drawing is what a pen has drawn, not yet as pixels. A large one can be painted
// a band at a time, with other work in between.
type Drawing struct {
	size  image.Point
	marks []mark
	// band is reused from one to the next.
	band *raster
}

// mark is one shape in one colour.
type mark struct {
	kind kind
	// box is in pixels, and holds all that paint touches.
	box   Rect
	paint func(*raster)
}

// kind is what the marks have in common that repeat one thing. Washes and glows have none.
type kind struct {
	// A shape that is not from a sheet goes by its colour.
	art     *Shape
	color   Color
	stroked bool
}

// Record draws for an image of the given size in pixels, with a pen that has
// scale pixels to the unit.
func Record(width, height int, scale float64, draw func(Pen)) *Drawing {
	d := &Drawing{size: image.Pt(width, height)}
	draw(Pen{drawing: d, m: At(Point{}).Scale(scale, scale)})
	return d
}

// Render is Record, and then Image.
func Render(width, height int, scale float64, draw func(Pen)) *image.RGBA {
	return Record(width, height, scale, draw).Image()
}

// Bounds are those of its Image.
func (d *Drawing) Bounds() image.Rectangle { return image.Rectangle{Max: d.size} }

// Image paints the whole drawing.
func (d *Drawing) Image() *image.RGBA {
	whole := newRaster(d.size.X, d.size.Y)
	d.paint(whole)
	return whole.image
}

// Band paints some rows from top down, exactly as Image has them. Its bounds say
// how many. The pixels last until the next call.
func (d *Drawing) Band(top int) *image.RGBA {
	const bandPixels = 100_000
	rows := min(max(bandPixels/d.size.X, 1), d.size.Y-top)
	if d.band == nil || d.band.image.Rect.Dy() != rows {
		d.band = newRaster(d.size.X, rows)
	}
	d.band.startAt(top)
	d.paint(d.band)
	return d.band.image
}

func (d *Drawing) paint(r *raster) {
	rows := r.image.Rect
	for _, m := range d.marks {
		if m.box.Y < float64(rows.Max.Y) && m.box.Y+m.box.H >= float64(rows.Min.Y) {
			m.paint(r)
		}
	}
}

// EraseEvery takes out each kind of shape that comes n times, or a small multiple of that.
func (d *Drawing) EraseEvery(n int) {
	const mostToOne = 4
	counts := map[kind]int{}
	for _, m := range d.marks {
		counts[m.kind]++
	}
	d.marks = slices.DeleteFunc(d.marks, func(m mark) bool {
		return m.kind != kind{} && counts[m.kind]%n == 0 && counts[m.kind] <= mostToOne*n
	})
}

func (d *Drawing) add(k kind, box Rect, paint func(*raster)) {
	d.marks = append(d.marks, mark{k, box, paint})
}

func boxAround(outlines [][]Point) Rect {
	low, high := Pt(math.MaxFloat32, math.MaxFloat32), Pt(-math.MaxFloat32, -math.MaxFloat32)
	for _, outline := range outlines {
		for _, point := range outline {
			low = Pt(min(low.X, point.X), min(low.Y, point.Y))
			high = Pt(max(high.X, point.X), max(high.Y, point.Y))
		}
	}
	return Rect{low.X, low.Y, high.X - low.X, high.Y - low.Y}
}
