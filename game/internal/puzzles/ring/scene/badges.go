package scene

import (
	"math"
	"slices"

	"hopdropflip/game/internal/paint"
)

// badge is the room for a coach's badge. A ring's badges have two digits, so
// they are wide even on a narrow spot, and they grow with the page.
func (l layout) badge(at paint.Point) paint.Rect {
	const width, height, phoneStage, mostGrowth = 31, 18.5, 350, 1.45
	growth := paint.Clamp(min(l.size.X, l.size.Y)/phoneStage, 1, mostGrowth)
	return centred(at, width*growth, height*growth)
}

// From this many people, badges go on the grass in the middle if it has room.
const crowdedPeople = 13

// placeBadges puts each badge as near its child as it can be without hiding anything.
func (l layout) placeBadges(gaps []gap) []paint.Point {
	const perRunner = 2
	var numbersAndFaces, runners, taken []paint.Rect
	for seat := range l.people {
		runners = append(runners, l.face(l.hips(seat)), l.chest(l.hips(seat)))
		numbersAndFaces = append(numbersAndFaces, l.face(l.seat(seat)), l.chest(l.seat(seat)), l.plateBox(seat), l.priceBox(seat))
		taken = append(taken, l.heartBox(gaps[seat].clasp))
	}
	badges := make([]paint.Point, l.people)
	for seat := range badges {
		avoid := slices.Concat(numbersAndFaces, runners[:seat*perRunner], runners[(seat+1)*perRunner:])
		// Only the first drop is made at the seat where the runner stands.
		if seat == 0 {
			avoid = append(avoid, runners[:perRunner]...)
		}
		badges[seat] = l.clearPlace(seat, avoid, taken)
		taken = append(taken, l.badge(badges[seat]))
	}
	return badges
}

// clearPlace searches along the line from the ring's middle through a seat, and
// a little to either side, where a badge plainly belongs to that seat. If
// there is no room, it overlaps what is taken before what it must avoid.
func (l layout) clearPlace(seat int, avoid, taken []paint.Rect) paint.Point {
	const (
		stepsAlong, stepsAside = 36, 4
		mostAside              = 0.4 // of the way to the next seat
		// What counts against a place, beside each pixel from the child.
		perPixelAside, perPixelTaken, perPixelHidden = 2, 1e3, 1e6
	)
	// A badge may stand this many cells away: past the plate and other badges.
	const pastPlate = 1.7
	middle := l.middle(seat)
	width := l.badge(middle).W
	reach := pastPlate + 2.5*width/l.cell
	span := 2 * (reach*l.cell + width)
	near := centred(middle, span, span)
	avoid = slices.DeleteFunc(avoid, func(box paint.Rect) bool { return !near.Holds(box.Centre()) })
	var bearings [2*stepsAside + 1]paint.Point
	for i := range bearings {
		bearings[i] = l.bearing(float64(seat) + mostAside*float64(i-stepsAside)/stepsAside)
	}
	best, least := middle, math.Inf(1)
	// Near places come first, so that most of the others need no look at what they hide.
	for _, direction := range [...]float64{-1, 1} {
		for step := range stepsAlong + 1 {
			out := reach * direction * float64(step) / stepsAlong
			inLine := l.towards(bearings[stepsAside], out, out)
			for _, bearing := range bearings {
				at := l.towards(bearing, out, out)
				cost := at.Distance(middle) + perPixelAside*at.Distance(inLine)
				if l.people >= crowdedPeople && out > 0 {
					cost += reach * l.cell
				}
				if cost >= least {
					continue
				}
				box := l.badge(at)
				cost += perPixelTaken*covered(box, taken) + perPixelHidden*covered(box, avoid)
				if cost < least && l.onStage(box) {
					best, least = at, cost
				}
			}
		}
	}
	return best
}
