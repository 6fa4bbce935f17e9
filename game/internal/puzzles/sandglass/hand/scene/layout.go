package scene

import "hopdropflip/game/internal/paint"

// Lengths in units of the art.
const (
	// The largest glass stands on a block this high, and the others on higher ones.
	lowestBlock = 21
	// A preview shows each glass in a bubble, with this much room round it.
	bubblePadding, bubbleTail = 4, 7
)

// layout gives each glass a column. All necks are at one height, so that one
// line marks every last ball.
type layout struct {
	glasses []Glass
	size    paint.Point
	// largest is the shape that bounds all the glasses.
	largest shape
	// unit is CSS pixels to one unit of the art.
	unit, column, lane float64
	// bubbleScale is the size of a glass in a preview.
	bubbleScale float64
	// These are heights on the stage: the necks, the table top and the first ribbon's middle.
	necks, table, firstLane float64
}

func arrange(glasses []Glass, size paint.Point) layout {
	// In CSS pixels, but for the shares.
	const (
		sideShare, gapShare    = 0.045, 0.1
		lanesShare, widestLane = 0.3, 34
		// A ribbon's letter and its first mark fit in half a column.
		lanesToAColumn                    = 3.1
		smallestBubble, largestBubble     = 0.44, 0.68
		laneShare, thinnestLane, hemShare = 0.068, 12, 0.03
	)
	l := layout{glasses: glasses, size: size, largest: largestOf(glasses), bubbleScale: smallestBubble}
	n := float64(len(glasses))

	room := size.X * (1 - 2*sideShare) / n
	l.lane = paint.Clamp(min(size.Y*lanesShare/n, size.Y*laneShare, room/lanesToAColumn), thinnestLane, widestLane)
	cloth := (n+0.9)*l.lane + hemShare*size.Y
	tall := 2*l.largest.halfHeight() + lowestBlock + l.bubbleSize().Y + bubbleTail + bubblePadding
	l.unit = max(0.1, min((size.Y-cloth)/tall, room*(1-gapShare)/(2*l.largest.halfWidth())))
	l.column = min(room, 3.4*l.largest.halfWidth()*l.unit)

	// Height to spare goes to the preview, and then above and below alike.
	spare := size.Y - cloth - tall*l.unit
	l.bubbleScale = min(largestBubble, smallestBubble+spare/l.unit/(2*l.largest.halfHeight()))
	spare -= (l.bubbleScale - smallestBubble) * 2 * l.largest.halfHeight() * l.unit
	l.table = size.Y - cloth - 0.4*spare
	l.necks = l.table - (lowestBlock+l.largest.halfHeight())*l.unit
	l.firstLane = l.table + 1.3*l.lane
	return l
}

// bubbleSize is in units of the art.
func (l layout) bubbleSize() paint.Point {
	return paint.Pt(2*l.bubbleScale*l.largest.halfWidth()+4*bubblePadding, 2*l.bubbleScale*l.largest.halfHeight()+2*bubblePadding)
}

func (l layout) neck(i int) paint.Point {
	return paint.Pt(l.size.X/2+(float64(i)-float64(len(l.glasses)-1)/2)*l.column, l.necks)
}

func (l layout) shape(i int) shape { return shapeOf(l.glasses[i].Size) }

// tops is the height at which the largest glass ends.
func (l layout) tops() float64 { return l.necks - l.largest.halfHeight()*l.unit }

// level is the height of every last ball.
func (l layout) level() float64 { return l.necks + lastBallY*l.unit }

// turningScale lets a glass lie on its side with little of it outside its column.
func (l layout) turningScale(i int) float64 {
	const overhang, mostOf = 1.12, 0.85
	return min(mostOf, overhang*l.column/(2*l.shape(i).halfHeight()*l.unit))
}

// Spots covers each glass and its block.
func (l layout) Spots() (spots []paint.Rect) {
	const headroom = 6
	top := l.tops() - headroom*l.unit
	for i := range l.glasses {
		spots = append(spots, paint.Rect{X: l.neck(i).X - l.column/2 + 1, Y: top, W: l.column - 2, H: l.table - top})
	}
	return spots
}

// Badges lie on the top of each glass.
func (l layout) Badges() (badges []paint.Point) {
	for i := range l.glasses {
		badges = append(badges, l.neck(i).Add(0, -l.shape(i).halfHeight()*l.unit))
	}
	return badges
}
