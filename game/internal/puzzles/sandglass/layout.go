package sandglass

import "hopdropflip/game/internal/paint"

// Lengths in cells, a cell being the height of the largest glass.
const (
	smallestGlass = 0.66
	glassWidth    = 0.72
	// The oval passes this far above each glass's foot.
	aboveFoot = 0.36
	// A glass with its tag reaches this far above and below the oval.
	reachUp   = 0.72
	reachDown = 0.7
)

// layout stands the glasses evenly round an oval, with a dial in the middle.
type layout struct {
	size    paint.Point
	glasses int
	cell    float64
	places  paint.Oval
}

func arrange(glasses int, size paint.Point) layout {
	l := layout{size: size, glasses: glasses}
	for l.cell = min(size.X/3.6, size.Y/3.9, 230); ; l.cell *= 0.97 {
		rx, ry := size.X/2-l.cell*0.52, (size.Y-(reachUp+reachDown+0.08)*l.cell)/2
		l.places = paint.NewOval(paint.Pt(size.X/2, size.Y/2), min(rx, ry*2.2), min(ry, rx*1.2))
		if l.places.Room(glasses, 1.72) >= l.cell*glassWidth*1.02 || l.cell < 16 {
			return l
		}
	}
}

func (l layout) laps(place float64) float64 { return place / float64(l.glasses) }

// foot is where the glass at that index stands.
func (l layout) foot(index int) paint.Point {
	return l.places.At(l.laps(float64(index)), 0).Add(0, aboveFoot*l.cell)
}

func (l layout) height(capacity int) float64 {
	return l.cell * paint.Lerp(smallestGlass, 1, float64(capacity-1)/float64(l.glasses-1))
}

// dial is the oval in the middle that carries the marker and the places' numbers.
func (l layout) dial() paint.Oval {
	ry := max(l.places.RY-l.cell*0.8, l.cell*0.3)
	return paint.NewOval(l.places.Centre, paint.Clamp(l.places.RX-l.cell*0.62, ry*0.8, ry*l.places.RX/l.places.RY), ry)
}

// Spots implements play.Scene.
func (l layout) Spots() []paint.Rect {
	width := min(l.places.Room(l.glasses, 1.72), l.cell*0.9)
	height := min(width*1.72, l.cell*1.34)
	spots := make([]paint.Rect, l.glasses)
	for i := range spots {
		at := l.places.At(l.laps(float64(i)), 0)
		spots[i] = paint.Rect{X: at.X - width/2, Y: at.Y - height/2, W: width, H: height}
	}
	return spots
}
