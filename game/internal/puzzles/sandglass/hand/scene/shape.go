package scene

import "hopdropflip/game/internal/paint"

// Lengths in the art, in which a glass has its neck at the origin.
const (
	ballRadius = 10
	lastBallY  = -18
	// A ball in the hollow between two others is this much higher than they are.
	nested = 17.3
	// The symbols "bulbs" and "cap", before they are stretched.
	bulbArtWidth, bulbArtHeight = 30, 60
	capArtWidth, capHeight      = 40, 10
)

// shape is the half-width and the height of each of a glass's bulbs.
type shape struct{ width, height float64 }

func shapeOf(size int) shape {
	return [LargestSize]shape{{19, 36}, {24, 51}, {27, 57}, {29, 66}, {34, 69}, {36, 71}}[size-1]
}

func largestOf(glasses []Glass) shape {
	largest := 1
	for _, glass := range glasses {
		largest = max(largest, glass.Size)
	}
	return shapeOf(largest)
}

func (s shape) halfWidth() float64  { return s.width * capArtWidth / bulbArtWidth }
func (s shape) halfHeight() float64 { return s.height + capHeight }

// starAt and starScale fit a star into the empty top bulb.
func (s shape) starAt() paint.Point { return paint.Pt(0, -0.66*s.height) }
func (s shape) starScale() float64  { return s.width / 22 }

// part is a symbol of the art, stretched and then moved down.
type part struct {
	name    string
	stretch paint.Point
	down    float64
}

func (s shape) parts() []part {
	wide := s.width / bulbArtWidth
	return []part{
		{"bulbs", paint.Pt(wide, s.height/bulbArtHeight), 0},
		{"cap", paint.Pt(wide, 1), -s.height - capHeight/2},
		{"cap", paint.Pt(wide, 1), s.height + capHeight/2},
	}
}

// above places that many balls in the top bulb, the next to fall first.
func above(count int) []paint.Point {
	return pile([][]int{{}, {1}, {1, 1}, {1, 2}, {1, 2, 1}, {1, 2, 2}, {1, 2, 3}}[count], lastBallY)
}

// below places that many balls in the bottom bulb, the last to land last.
func (s shape) below(count int) []paint.Point {
	return pile([][]int{{}, {1}, {2}, {2, 1}, {2, 2}, {3, 2}, {3, 2, 1}}[count], s.height-ballRadius)
}

// pile stacks centred rows of balls upwards, the first at that height.
func pile(rows []int, y float64) (balls []paint.Point) {
	for r, width := range rows {
		switch {
		case r > 0 && width == rows[r-1]:
			y -= 2 * ballRadius
		case r > 0:
			y -= nested
		}
		for i := range width {
			balls = append(balls, paint.Pt(float64(2*i+1-width)*ballRadius, y))
		}
	}
	return balls
}
