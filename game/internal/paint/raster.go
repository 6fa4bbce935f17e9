package paint

import (
	"image"
	"math"
	"slices"
)

const (
	rowSamples = 8   // sample lines in one row of pixels
	subpixels  = 256 // horizontal precision
	fullCover  = rowSamples * subpixels
)

// raster fills outlines by the non-zero rule. It works in runs of equal
// coverage, so a pond that spans the screen costs little more than a copy.
type raster struct {
	image *image.RGBA
	// crossings packs sample line, x and direction so that one sort orders them.
	crossings []int64
	// steps holds the change of coverage at each pixel of the current row.
	steps []int32
}

func newRaster(width, height int) *raster {
	return &raster{image: image.NewRGBA(image.Rect(0, 0, width, height)), steps: make([]int32, width+2)}
}

// outline adds a closed polygon, in pixels, to the next fill.
func (r *raster) outline(points []Point) {
	size := r.image.Rect.Max
	for i, a := range points {
		b, downward := points[(i+1)%len(points)], int64(1)
		if a.Y > b.Y {
			a, b, downward = b, a, 0
		}
		first := max(int(math.Ceil(a.Y*rowSamples-0.5)), 0)
		end := min(int(math.Ceil(b.Y*rowSamples-0.5)), size.Y*rowSamples)
		slope := (b.X - a.X) / (b.Y - a.Y)
		for line := first; line < end; line++ {
			x := int64((a.X + slope*((float64(line)+0.5)/rowSamples-a.Y)) * subpixels)
			x = max(0, min(x, int64(size.X)*subpixels))
			r.crossings = append(r.crossings, int64(line)<<32|x<<1|downward)
		}
	}
}

// fill paints the outlines added since the last fill.
func (r *raster) fill(c Color) {
	slices.Sort(r.crossings)
	row, left, right, winding := 0, len(r.steps), 0, 0
	for _, crossing := range r.crossings {
		if y := int(crossing>>32) / rowSamples; y != row {
			r.paintRow(row, left, right, c)
			row, left, right = y, len(r.steps), 0
		}
		wasInside := winding != 0
		winding += int(crossing&1)*2 - 1
		if wasInside == (winding != 0) {
			continue
		}
		sign, x := int32(1), int32(crossing)>>1
		if wasInside {
			sign = -1
		}
		pixel, part := int(x/subpixels), x%subpixels
		r.steps[pixel] += sign * (subpixels - part)
		r.steps[pixel+1] += sign * part
		left, right = min(left, pixel), max(right, pixel+2)
	}
	r.paintRow(row, left, right, c)
	r.crossings = r.crossings[:0]
}

func (r *raster) paintRow(y, left, right int, c Color) {
	steps, cover := r.steps[:right], int32(0)
	for x := left; x < len(steps); {
		cover += steps[x]
		steps[x] = 0
		end := x + 1
		for end < len(steps) && steps[end] == 0 {
			end++
		}
		r.paintRun(y, x, end, c, uint32(cover)*uint32(c&255)/fullCover)
		x = end
	}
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
