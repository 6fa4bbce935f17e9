package paint

import "image"

// Coordinates are kept in this many parts of a pixel.
const (
	subpixels = 256
	fullCover = subpixels * subpixels
)

// raster fills outlines by their exact area in each pixel. It paints in runs of
// equal coverage, so a pond that spans the screen costs little more than a copy.
type raster struct {
	image *image.RGBA
	// steps holds, row by row, how the coverage changes at each pixel.
	steps  []int32
	stride int
	// spans bounds each row's steps, and top and bottom the rows that have any.
	spans       []span
	top, bottom int
}

type span struct{ left, right int }

func newRaster(width, height int) *raster {
	r := &raster{image: image.NewRGBA(image.Rect(0, 0, width, height)), stride: width + 2, top: height}
	r.steps, r.spans = make([]int32, r.stride*height), make([]span, height)
	return r
}

// startAt clears the image, and makes it stand for the rows from top down. All
// other rows are counted from there.
func (r *raster) startAt(top int) {
	clear(r.image.Pix)
	r.image.Rect = r.image.Rect.Add(image.Pt(0, top-r.image.Rect.Min.Y))
}

// outline adds a closed polygon, in pixels, to the next fill.
func (r *raster) outline(points []Point) {
	last, above := points[len(points)-1], r.image.Rect.Min.Y*subpixels
	x, y := int(last.X*subpixels), int(last.Y*subpixels)-above
	for _, point := range points {
		nextX, nextY := int(point.X*subpixels), int(point.Y*subpixels)-above
		if y < nextY {
			r.edge(x, y, nextX, nextY, 1)
		} else if y > nextY {
			r.edge(nextX, nextY, x, y, -1)
		}
		x, y = nextX, nextY
	}
}

// edge adds a line, given from its top, one row of pixels at a time.
func (r *raster) edge(x0, y0, x1, y1, sign int) {
	width, end := (r.stride-2)*subpixels, min(y1, len(r.spans)*subpixels)
	for y := max(y0, 0); y < end; {
		row := y / subpixels
		below := min((row+1)*subpixels, end)
		a := max(0, min(x0+(x1-x0)*(y-y0)/(y1-y0), width))
		b := max(0, min(x0+(x1-x0)*(below-y0)/(y1-y0), width))
		r.cross(row, min(a, b), max(a, b), (below-y)*sign)
		y = below
	}
}

// cross adds the part of an edge that lies in one row. Each pixel that it
// passes gets the area to the edge's right, and the next pixel the rest.
func (r *raster) cross(row, left, right, height int) {
	steps, span := r.steps[row*r.stride:(row+1)*r.stride], &r.spans[row]
	if span.right == 0 || left/subpixels < span.left {
		span.left = left / subpixels
	}
	span.right = max(span.right, right/subpixels+2)
	r.top, r.bottom = min(r.top, row), max(r.bottom, row+1)
	for x, done := left, 0; done != height; {
		pixel, next, part := x/subpixels, right, height-done
		if border := (pixel + 1) * subpixels; border < right {
			next, part = border, height*(border-left)/(right-left)-done
		}
		middle := (x+next)/2 - pixel*subpixels
		steps[pixel] += int32(part * (subpixels - middle))
		steps[pixel+1] += int32(part * middle)
		x, done = next, done+part
	}
}

// fill paints the outlines added since the last fill.
func (r *raster) fill(c Color) {
	for y := r.top; y < r.bottom; y++ {
		steps, cover := r.steps[y*r.stride:][:r.spans[y].right], int32(0)
		for x := r.spans[y].left; x < len(steps); {
			cover += steps[x]
			steps[x] = 0
			end := x + 1
			for end < len(steps) && steps[end] == 0 {
				end++
			}
			r.paintRun(y, x, end, c, uint32(min(max(cover, -cover), fullCover))*uint32(c&255)/fullCover)
			x = end
		}
		r.spans[y] = span{}
	}
	r.top, r.bottom = len(r.spans), 0
}

// paintRun lays c over the pixels from..to of row y with the given alpha.
func (r *raster) paintRun(y, from, to int, c Color, alpha uint32) {
	to = min(to, r.image.Rect.Max.X)
	if alpha == 0 || from >= to {
		return
	}
	run := r.image.Pix[y*r.image.Stride+from*4 : y*r.image.Stride+to*4]
	red, green, blue, _ := c.Channels()
	if alpha == 255 {
		run[0], run[1], run[2], run[3] = byte(red), byte(green), byte(blue), 255
		for done := 4; done < len(run); done *= 2 {
			copy(run[done:], run[:done])
		}
		return
	}
	over := alpha + alpha>>7 // out of 256, so that a shift divides
	under := 256 - over
	for ; len(run) >= 4; run = run[4:] {
		run[0] = byte((red*over + uint32(run[0])*under) >> 8)
		run[1] = byte((green*over + uint32(run[1])*under) >> 8)
		run[2] = byte((blue*over + uint32(run[2])*under) >> 8)
		run[3] = byte((255*over + uint32(run[3])*under) >> 8)
	}
}
