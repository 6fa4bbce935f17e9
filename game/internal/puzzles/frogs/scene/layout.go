package scene

import (
	"math"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/stage"
)

// Lengths are in cells unless they say otherwise. A cell is the room that a
// frog takes in a level row, and 100 units of the art.
const (
	// ArtUnits and FrogHeight also serve pictures beside the scene.
	ArtUnits = 100

	// A sitting frog reaches this far from the point it sits on, and its stone
	// this far down.
	frogHalfWidth = 0.47
	FrogHeight    = 0.88
	stoneDepth    = 0.33

	sideMargin = 0.58
	footMargin = 0.48

	// Neighbours stand on an ellipse of these radii round each other. On a
	// slope a frog may cover its neighbour's toes, but never the face.
	levelGap   = 1.0
	uprightGap = 0.72

	// A winding path turns on a single stone, which lies this far beyond the
	// two stretches that it joins and this far from each.
	turnReach = 0.72
	turnDrop  = 1.05
)

const (
	// A drag along a steeper row would scroll the page.
	steepestDegrees = 54
	// Five frogs a side with three gaps stay in line wherever they can be pressed.
	longestFaceOff = 13
	// A longer row stays in line while its buttons are this many CSS pixels.
	comfortableTarget = 44
)

// layout is where the stones lie: in a line, which slopes down to the right
// where that makes the frogs larger, or along a path shaped like a Z.
type layout struct {
	size paint.Point
	// cell is in CSS pixels, as are the stones: the points that frogs sit on.
	cell   float64
	stones []paint.Point
	// stride leads from one stone of a line to the next. A winding path's is level.
	stride  paint.Point
	winding bool
	// grid says that the stones lie in lines and columns, and not along a path.
	grid bool
}

func arrange(count int, size paint.Point) layout {
	line := inLine(count, size)
	needed := float64(comfortableTarget)
	if count <= longestFaceOff {
		needed = stage.SmallestTarget
	}
	if spot := line.Spots()[0]; min(spot.W, spot.H) >= needed || count < shortestWinding {
		return line
	}
	// The last stretch's badges need room below it.
	winding := fit(windingPath(count), paint.Pt(levelGap, 0), size.Add(0, -badgeHeight*2/3))
	winding.size = size
	winding.winding = true
	return winding
}

// inLine takes the gentlest slope that makes the frogs ample, or else the one
// that makes them largest.
func inLine(count int, size paint.Point) layout {
	const (
		// What is ample depends on the stage's shape alone, so that a layout scales.
		ampleHeight, ampleWidth = 0.3, 0.22
		degreesPerTry           = 0.25
	)
	ample := min(ampleHeight*size.Y*size.Y/size.X, ampleWidth*size.X)
	var bestStride paint.Point
	var bestCell float64
	for degrees := 0.0; degrees <= steepestDegrees && bestCell < ample; degrees += degreesPerTry {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		length := 1 / math.Hypot(cos/levelGap, sin/uprightGap)
		stride := paint.Pt(cos*length, sin*length)
		strides := float64(count - 1)
		if cell := cellFor(paint.Pt(stride.X*strides, stride.Y*strides), stride, size); cell > bestCell {
			bestStride = stride
			bestCell = cell
		}
	}
	stride := loosened(bestStride, count, size.Y/bestCell)
	path := make([]paint.Point, count)
	for i := range path {
		path[i] = paint.Pt(stride.X*float64(i), stride.Y*float64(i))
	}
	return fit(path, stride, size)
}

// loosened spends what is spare of a stage's height, in cells, on uncovering
// the stones of a slope.
func loosened(stride paint.Point, count int, height float64) paint.Point {
	const most = 1.25
	fitting := (height - headroom(stride) - footMargin) / float64(count-1)
	steepest := stride.X * math.Tan(steepestDegrees*math.Pi/180)
	return paint.Pt(stride.X, min(most*stride.Y, fitting, steepest))
}

// shortestWinding is two turns, and stretches of two, one and two stones.
const shortestWinding = 7

// windingPath has three stretches, so that equal families still meet face to
// face in the middle one, and each ends on the side that it is heading for.
func windingPath(count int) []paint.Point {
	const turns, stretches = 2, 3
	middle := (count - turns) / stretches
	last := (count - turns - middle) / 2
	first := count - turns - middle - last
	right := float64(middle - 1)

	var path []paint.Point
	for i := range first {
		path = append(path, paint.Pt(right-float64(first-1-i), 0))
	}
	path = append(path, paint.Pt(right+turnReach, turnDrop))
	for i := range middle {
		path = append(path, paint.Pt(right-float64(i), 2*turnDrop))
	}
	path = append(path, paint.Pt(-turnReach, 3*turnDrop))
	for i := range last {
		path = append(path, paint.Pt(float64(i), 4*turnDrop))
	}
	return path
}

// headroom is how far above the first stone a frog gets in a jump onto it.
func headroom(stride paint.Point) float64 {
	height := -jumpLift(stride).Y
	// The summit of a parabola of that height over ground that falls by two strides.
	climb := 4*height - 2*stride.Y
	return FrogHeight + climb*climb/(16*height)
}

// cellFor is the largest cell, in CSS pixels, for stones that span that much.
func cellFor(span, stride, size paint.Point) float64 {
	const tallest = 0.32 // of the stage
	across := size.X / (span.X + 2*sideMargin)
	down := size.Y / (span.Y + headroom(stride) + footMargin)
	return min(across, down, tallest*size.Y)
}

// fit puts a path, which starts at its top and ends at its foot, on the stage.
func fit(path []paint.Point, stride, size paint.Point) layout {
	const spareAbove = 0.45 // of the height that is left over
	left, right := math.Inf(1), math.Inf(-1)
	for _, at := range path {
		left = min(left, at.X)
		right = max(right, at.X)
	}
	span := paint.Pt(right-left, path[len(path)-1].Y)
	cell := cellFor(span, stride, size)
	spare := size.Y - (span.Y+headroom(stride)+footMargin)*cell
	origin := paint.Pt((size.X-(left+right)*cell)/2, headroom(stride)*cell+spareAbove*spare)

	l := layout{size: size, cell: cell, stride: stride}
	for _, at := range path {
		l.stones = append(l.stones, l.beside(origin, at.X, at.Y))
	}
	return l
}

// beside is the point that many cells from another.
func (l layout) beside(at paint.Point, right, down float64) paint.Point {
	return at.Add(right*l.cell, down*l.cell)
}

// stone is where the stone with that number lies.
func (l layout) stone(number int) paint.Point { return l.stones[number-1] }

// facing is 1 if a frog on that stone with that heading looks to the right, and -1 if to the left.
func (l layout) facing(heading, stone int) float64 {
	ahead := stone + heading
	if l.grid || ahead < 1 || ahead > len(l.stones) {
		return float64(heading)
	}
	return math.Copysign(1, l.stone(ahead).X-l.stone(stone).X)
}

// aside is how far things move to the left or right of a stone to keep clear
// of the neighbours on a slope.
func (l layout) aside() float64 {
	const most, fullSlope = 0.21, 0.45
	return most * paint.Phase(l.stride.Y, 0, fullSlope)
}

// numberAt is the middle of a stone's number.
func (l layout) numberAt(stone int) paint.Point {
	const down = 0.195
	return l.beside(l.stone(stone), -l.aside(), down)
}

// numberHeight is in CSS pixels.
func (l layout) numberHeight() float64 {
	const usual, leastPixels = 0.15, 8.5
	return max(usual*l.cell, leastPixels)
}
