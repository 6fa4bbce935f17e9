package scene

import (
	"math"
	"strconv"

	"hopdropflip/game/internal/paint"
)

// Lengths in cells. A cell is 100 units of the art, about a child's width.
const (
	// A sitting child's middle is this far above the ground.
	waist = 0.55
	// Neighbours' middles are at least this far apart, side by side or one
	// above the other.
	apartBeside, apartAbove = 1.12, 1.4

	// The track's middle lies this far outside the children's middles. Where
	// the stage has room, it lies as far beside them as above.
	trackBeside, trackAbove = 1.06, 1.41
	trackWidth              = 0.92
	// A runner's feet are this far below the track's middle. So one at the top
	// stands clear of the head in front, and one at the bottom hides no number.
	feetBelowAtTop, feetBelowAtBottom = 0.3, 0.42
	// At the sides they are lower still, level with the child in front.
	feetLowerAtSides = 0.3

	// What the track and a runner need beyond the children's middles.
	roomBeside, roomAbove, roomBelow = 1.7, 2.58, 1.97
)

// Sizes in CSS pixels.
const (
	smallestCell, largestCell = 8, 130
	smallestNumeral           = 6.5
)

// layout seats the children evenly round an oval that passes through their
// middles, with the track outside it. Seats are indexed from 0, and a place on
// the track is counted in seats from the first.
type layout struct {
	size   paint.Point
	people int
	cell   float64
	// The oval has this centre and these radii. Its sides leave spare cells of
	// the stage, which the track takes.
	centre        paint.Point
	rx, ry, spare float64
	// squashed is the oval about the origin, with its height divided by
	// tallness. Equal steps along it leave equal gaps between children.
	squashed paint.Oval
}

const tallness = apartAbove / apartBeside

// arrange finds the largest children that have room.
func arrange(people int, size paint.Point) layout {
	const precision = 0.02
	fits, crowded := float64(smallestCell), float64(largestCell)
	for crowded-fits > precision {
		cell := (fits + crowded) / 2
		if withCell(people, size, cell).roomy() {
			fits = cell
		} else {
			crowded = cell
		}
	}
	return withCell(people, size, fits)
}

func withCell(people int, size paint.Point, cell float64) layout {
	// A small ring stays nearly round, so that its children can reach each other.
	const leastStretch, stretchPerChild, widest, tallest = 0.92, 0.1, 1.8, 1.4
	const lessUpright = 0.25
	stretch := leastStretch + stretchPerChild*float64(people)
	roomX := max(size.X/2-roomBeside*cell, 1)
	roomY := max((size.Y-(roomAbove+roomBelow)*cell)/2, 1)
	l := layout{size: size, people: people, cell: cell, centre: paint.Pt(size.X/2, roomAbove*cell+roomY)}
	l.rx = min(roomX, roomY*min(stretch, widest))
	l.ry = min(roomY, roomX*min(stretch-lessUpright, tallest))
	l.spare = min((roomX-l.rx)/cell, trackAbove-trackBeside)
	l.squashed = paint.NewOval(paint.Point{}, l.rx, l.ry/tallness)
	return l
}

// roomy reports whether neither the children nor their seats' plates crowd each other.
func (l layout) roomy() bool {
	const platesApart = 1.15
	if min(l.rx, l.ry) < l.cell {
		return false
	}
	for i := range l.people {
		a, b := l.middle(i), l.middle(i+1)
		if math.Hypot((a.X-b.X)/apartBeside, (a.Y-b.Y)/apartAbove) < l.cell {
			return false
		}
		if l.plate(i).Distance(l.plate(i+1)) < 2*l.plateRadius()*platesApart {
			return false
		}
	}
	return true
}

// around is the point of the seats' oval at a place, moved outwards by some
// cells: beside at the oval's sides, and above at its top and bottom.
func (l layout) around(place, beside, above float64) paint.Point {
	return l.towards(l.bearing(place), beside, above)
}

// bearing is where a place lies on a circle of radius 1.
func (l layout) bearing(place float64) paint.Point {
	at := l.squashed.At(place/float64(l.people), 0)
	return paint.Pt(at.X/l.squashed.RX, at.Y/l.squashed.RY)
}

// towards is around, for a place whose bearing is known.
func (l layout) towards(bearing paint.Point, beside, above float64) paint.Point {
	return l.centre.Add(bearing.X*(l.rx+beside*l.cell), bearing.Y*(l.ry+above*l.cell))
}

// middle is the middle of the child on a seat.
func (l layout) middle(seat int) paint.Point { return l.around(float64(seat), 0, 0) }

// seat is the ground under that child.
func (l layout) seat(seat int) paint.Point { return l.middle(seat).Add(0, waist*l.cell) }

// track is the track behind a place, out cells from its middle.
func (l layout) track(place, out float64) paint.Point {
	return l.around(place, trackBeside+l.spare+out, trackAbove+out)
}

// feet is the ground under a runner at a place.
func (l layout) feet(place float64) paint.Point {
	at := l.track(place, 0)
	reach := l.ry + trackAbove*l.cell
	down := paint.Phase(at.Y, l.centre.Y-reach, l.centre.Y+reach)
	// This is 1 at the sides, and has faded well before the top and the bottom.
	sideways := math.Pow(paint.Arc(down), 4)
	below := paint.Lerp(feetBelowAtTop, feetBelowAtBottom, down) + feetLowerAtSides*sideways
	return at.Add(0, below*l.cell)
}

// plate is the middle of the disc that carries a seat's number. It lies just
// inside the child, and further in where it must clear a foot.
func (l layout) plate(seat int) paint.Point {
	const beside, above, forFoot = 0.5, 0.66, 0.36
	way := l.middle(seat)
	across, up := math.Abs(way.X-l.centre.X)/l.rx, max(l.centre.Y-way.Y, 0)/l.ry
	more := l.plateRadius()/l.cell + forFoot*across*up
	return l.around(float64(seat), -beside-more, -above-more)
}

// plateNumeral is the height of a seat's number, well below that of a child's.
func (l layout) plateNumeral() float64 {
	const smallest, largest, ofTheStage = 0.15, 0.22, 0.02
	size := paint.Clamp(min(l.size.X, l.size.Y)*ofTheStage, smallest*l.cell, largest*l.cell)
	return max(size, smallestNumeral)
}

func (l layout) plateRadius() float64 { return l.plateNumeral() * 0.98 }

func (l layout) plateBox(seat int) paint.Rect {
	return centred(l.plate(seat), 2*l.plateRadius(), 2*l.plateRadius())
}

// box places a rectangle that is given in cells about an origin.
func (l layout) box(origin paint.Point, cells paint.Rect) paint.Rect {
	return paint.Rect{X: origin.X + cells.X*l.cell, Y: origin.Y + cells.Y*l.cell, W: cells.W * l.cell, H: cells.H * l.cell}
}

// hips is where a runner's body is drawn from, as a sitter's is from the ground.
func (l layout) hips(seat int) paint.Point {
	return l.feet(float64(seat)).Add(0, -legLength*l.cell)
}

// body bounds a child, without the arms.
func (l layout) body(origin paint.Point) paint.Rect {
	return l.box(origin, paint.Rect{X: -0.44, Y: -1.16, W: 0.88, H: 1.2})
}

// face bounds a child's eyes, cheeks and mouth.
func (l layout) face(origin paint.Point) paint.Rect {
	return l.box(origin, paint.Rect{X: -0.25, Y: -0.9, W: 0.5, H: 0.32})
}

// chest bounds the number on a child's shirt.
func (l layout) chest(origin paint.Point) paint.Rect {
	return centred(origin.Add(0, -numberHeight*l.cell), textWidth(digits(l.people), numberSize*l.cell), numberSize*l.cell)
}

// textWidth is the width of that many numerals of that height.
func textWidth(numerals int, size float64) float64 {
	const advance = 0.76
	return float64(numerals) * advance * size
}

func digits(number int) int { return len(strconv.Itoa(number)) }

func centred(at paint.Point, width, height float64) paint.Rect {
	return paint.Rect{X: at.X - width/2, Y: at.Y - height/2, W: width, H: height}
}

// overlap is the width and height that two rectangles have in common. One of
// them is negative if they lie apart.
func overlap(a, b paint.Rect) (width, height float64) {
	return min(a.X+a.W, b.X+b.W) - max(a.X, b.X), min(a.Y+a.H, b.Y+b.H) - max(a.Y, b.Y)
}

// covered is the area of a box that lies over others.
func covered(box paint.Rect, others []paint.Rect) (area float64) {
	for _, other := range others {
		// Most lie apart, which is quicker to see than to measure.
		if box.X < other.X+other.W && other.X < box.X+box.W && box.Y < other.Y+other.H && other.Y < box.Y+box.H {
			width, height := overlap(box, other)
			area += width * height
		}
	}
	return area
}

func (l layout) onStage(box paint.Rect) bool {
	return box.X >= 0 && box.Y >= 0 && box.X+box.W <= l.size.X && box.Y+box.H <= l.size.Y
}
