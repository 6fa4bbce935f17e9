package ring

import (
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
)

// Lengths in cells, a cell being the width of a sitting child.
const (
	// The track's middle lies this far outside the seats.
	trackOut   = 0.92
	trackWidth = 0.62
	// The track is lower and taller than the seats' oval by this much, so that
	// a runner in front does not hide the number of the child behind.
	trackDrop   = 0.64
	trackTaller = 0.2
	// Room beyond the track's middle: a runner's height above, less elsewhere.
	roomAbove  = 1.52
	roomBeside = 0.42
	// A child's middle is this far above the ground.
	waist = 0.52
)

// layout seats the children evenly round an oval. The oval passes through
// their middles.
type layout struct {
	size   paint.Point
	people int
	cell   float64
	seats  paint.Oval
}

func arrange(people int, size paint.Point) layout {
	l := layout{size: size, people: people}
	// Children shrink until neighbours no longer crowd each other.
	for l.cell = min(size.X/6.4, size.Y/7.6, 130); ; l.cell *= 0.96 {
		above, beside := (trackOut+trackTaller-trackDrop+roomAbove)*l.cell, (trackOut+roomBeside)*l.cell
		below := (trackOut + trackTaller + trackDrop + roomBeside) * l.cell
		rx, ry := size.X/2-beside, (size.Y-above-below)/2
		l.seats = paint.NewOval(paint.Pt(size.X/2, above+ry), min(rx, ry*2.6), min(ry, rx*1.25))
		if l.seats.Room(people, 1) >= l.cell*0.78 || l.cell < 12 {
			return l
		}
	}
}

// laps converts a place, counted in seats from seat 1, to a share of the oval.
func (l layout) laps(place float64) float64 { return place / float64(l.people) }

// seat is the ground under the child at that index.
func (l layout) seat(index int) paint.Point {
	return l.seats.At(l.laps(float64(index)), 0).Add(0, waist*l.cell)
}

// track is the ground behind a place, moved out from the track's middle.
func (l layout) track(place, out float64) paint.Point {
	laps, out := l.laps(place), (trackOut+out)*l.cell
	return paint.Pt(l.seats.At(laps, out).X, l.seats.At(laps, out+trackTaller*l.cell).Y+trackDrop*l.cell)
}

// Spots implements play.Scene.
func (l layout) Spots() []paint.Rect {
	// In a crowded ring the buttons move outwards until they are large enough.
	oval := l.seats
	for oval.Room(l.people, 1) < play.SmallestTarget && oval.RX < l.seats.RX+l.cell/2 {
		oval.RX, oval.RY = oval.RX+1, oval.RY+1
	}
	side := min(oval.Room(l.people, 1), l.cell*1.35)
	spots := make([]paint.Rect, l.people)
	for i := range spots {
		at := oval.At(l.laps(float64(i)), 0)
		spots[i] = paint.Rect{X: at.X - side/2, Y: at.Y - side/2, W: side, H: side}
	}
	return spots
}
