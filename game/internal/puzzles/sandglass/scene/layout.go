package scene

import (
	"math"

	"hopdropflip/game/internal/paint"
)

// Lengths in cells, a cell being the height of the largest glass.
const (
	smallestGlass = 0.76
	// Between the stage's edge and the glasses is room to turn and to be lifted.
	sideMargin, topMargin, bottomMargin = 0.17, 0.14, 0.08
	trackWidth, trackEdge               = 0.19, 0.22
	ribbonWidth                         = 0.12
	// Between the hub and the glasses is room for the arrow.
	arrowRoom = 0.24
)

// layout stands the glasses clockwise round a track, with a free circle, the hub, inside it.
type layout struct {
	size    paint.Point
	glasses int
	cell    float64

	// The track is this oval, stretched by the two factors and moved to centre.
	oval            paint.Oval
	stretch, centre paint.Point
	// places has the middle of each place's spot.
	places []paint.Point

	hub       paint.Point
	hubRadius float64
}

// arrange finds the largest glasses that fit.
func arrange(glasses int, size paint.Point) layout {
	const smallestCell, halvings = 8.0, 10
	low, high := smallestCell, min(size.X, size.Y)/2
	for range halvings {
		if middle := (low + high) / 2; newLayout(glasses, size, middle).fits() {
			low = middle
		} else {
			high = middle
		}
	}
	return newLayout(glasses, size, low)
}

func newLayout(glasses int, size paint.Point, cell float64) layout {
	const flattest = 2.6
	l := layout{size: size, glasses: glasses, cell: cell}
	box, rim := l.box(), l.rim()
	height := max(1, size.Y-2*rim-box.Y-(topMargin+bottomMargin)*cell)
	width := paint.Clamp(size.X-2*rim-box.X-2*sideMargin*cell, 1, flattest*height)

	// Measured in boxes, even steps round the oval leave even gaps.
	l.oval = paint.NewOval(paint.Point{}, width/box.X, height/box.Y)
	var right, top, bottom float64
	for i := range glasses {
		at := l.oval.At(l.laps(float64(i)), 0)
		right = max(right, at.X)
		top = min(top, at.Y)
		bottom = max(bottom, at.Y)
	}
	// The places spread as far as they can while the track stays on the cloth.
	edge, highest := rim+trackEdge*cell, rim+topMargin*cell+box.Y/2
	l.stretch.X = min(width/2/right, (size.X/2-edge)/l.oval.RX)
	l.stretch.Y = min(height/(bottom-top), (size.Y/2-edge)/l.oval.RY, (size.Y-edge-highest)/(l.oval.RY-top))
	_, ry := l.trackRadii()
	middle := highest + height/2 - (top+bottom)/2*l.stretch.Y
	l.centre = paint.Pt(size.X/2, min(middle, size.Y-edge-ry))
	for i := range glasses {
		l.places = append(l.places, l.track(float64(i)))
	}
	l.placeHub()
	return l
}

// laps is how far round the oval a place lies, counted from 0. An even number
// of glasses straddles the top, which leaves the hub more room.
func (l layout) laps(index float64) float64 {
	if l.glasses%2 == 0 {
		index -= 0.5
	}
	return index / float64(l.glasses)
}

// track is the point at a place's index, or between two.
func (l layout) track(index float64) paint.Point {
	at := l.oval.At(l.laps(index), 0)
	return l.centre.Add(at.X*l.stretch.X, at.Y*l.stretch.Y)
}

func (l layout) trackRadii() (rx, ry float64) {
	return l.oval.RX * l.stretch.X, l.oval.RY * l.stretch.Y
}

// placeHub lowers the hub from the track's centre as far as that lets it
// grow, which it does when a glass stands at the top and none at the bottom.
func (l *layout) placeHub() {
	const steps = 32
	_, ry := l.trackRadii()
	l.hubRadius = math.Inf(-1)
	for step := range steps {
		at := l.centre.Add(0, ry*float64(step)/steps)
		if radius := l.roomForHub(at); radius > l.hubRadius {
			l.hub = at
			l.hubRadius = radius
		}
	}
}

func (l layout) roomForHub(at paint.Point) (radius float64) {
	const largest = 0.55
	_, ry := l.trackRadii()
	radius = min(largest*l.cell, l.centre.Y+ry-trackWidth*l.cell-at.Y)
	for _, place := range l.places {
		radius = min(radius, l.gapTo(place, at)-arrowRoom*l.cell)
	}
	return radius
}

// gapTo is the distance from the box on a place to a point.
func (l layout) gapTo(place, point paint.Point) float64 {
	box := l.box()
	return math.Hypot(max(0, math.Abs(point.X-place.X)-box.X/2), max(0, math.Abs(point.Y-place.Y)-box.Y/2))
}

func (l layout) fits() bool {
	const leastSpacing, smallestHub = 1.04, 0.35
	return l.spacing() >= leastSpacing && l.hubRadius >= smallestHub*l.cell
}

// spacing is how many times its size each box could be before two would touch.
func (l layout) spacing() float64 {
	box, least := l.box(), math.Inf(1)
	for i, a := range l.places {
		for _, b := range l.places[:i] {
			least = min(least, max(math.Abs(a.X-b.X)/box.X, math.Abs(a.Y-b.Y)/box.Y))
		}
	}
	return least
}

// rim is the bare wood and lace round the cloth. A phone can spare little.
func (l layout) rim() float64 {
	const share, phone, least = 0.09, 240, 3
	return max(least, share*(min(l.size.X, l.size.Y)-phone))
}

// tagHeight, like markRadius, shrinks less than the glasses do, to stay legible.
func (l layout) tagHeight() float64 {
	const pixels, cells = 6, 0.23
	return pixels + cells*l.cell
}

func (l layout) markRadius() float64 {
	const pixels, cells = 3.5, 0.1
	return pixels + cells*l.cell
}

// box is the width and height of the largest glass with its tag and its turn mark.
func (l layout) box() paint.Point {
	return paint.Pt(2*(l.mark(paint.Point{}).X+l.markRadius()), l.cell+l.tagHeight())
}

func (l layout) height(capacity, largest int) float64 {
	return l.cell * paint.Lerp(smallestGlass, 1, float64(capacity-1)/float64(max(1, largest-1)))
}

// foot, tag and mark are parts of a glass whose spot has its middle at a point.
func (l layout) foot(at paint.Point) paint.Point { return at.Add(0, (l.cell-l.tagHeight())/2) }

func (l layout) tag(at paint.Point) paint.Point {
	const belowFoot = 0.42 // in tag heights
	return l.foot(at).Add(0, belowFoot*l.tagHeight())
}

func (l layout) mark(at paint.Point) paint.Point {
	const right, up = 0.35, 0.44
	return l.foot(at).Add(right*l.cell, -up*l.cell)
}

// onStage is the nearest point at which a glass is wholly in view.
func (l layout) onStage(at paint.Point) paint.Point {
	box := l.box()
	side := box.X/2 + sideMargin*l.cell
	return paint.Pt(paint.Clamp(at.X, side, l.size.X-side),
		paint.Clamp(at.Y, box.Y/2+topMargin*l.cell, l.size.Y-box.Y/2-bottomMargin*l.cell))
}

// Spots are the places' buttons. They grow as far as their neighbours allow,
// first in width and then in height.
func (l layout) Spots() []paint.Rect {
	box := l.box()
	var offsets []paint.Point
	for i, a := range l.places {
		for _, b := range l.places[:i] {
			offsets = append(offsets, paint.Pt(math.Abs(a.X-b.X), math.Abs(a.Y-b.Y)))
		}
	}
	width, height := box.X+2*sideMargin*l.cell, box.Y+2*bottomMargin*l.cell
	for _, offset := range offsets {
		if offset.Y < box.Y {
			width = min(width, offset.X)
		}
	}
	for _, offset := range offsets {
		if offset.X < width {
			height = min(height, offset.Y)
		}
	}
	var spots []paint.Rect
	for _, at := range l.places {
		spots = append(spots, paint.Rect{X: at.X - width/2, Y: at.Y - height/2, W: width, H: height})
	}
	return spots
}

// Badges lie across the top of each spot.
func (l layout) Badges() []paint.Point {
	const belowTop = 4
	var badges []paint.Point
	for _, at := range l.places {
		badges = append(badges, at.Add(0, belowTop-l.box().Y/2))
	}
	return badges
}
