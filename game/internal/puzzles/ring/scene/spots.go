package scene

import (
	"math"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/stage"
)

// Up to this many people, a spot is as large as a fingertip on any phone.
const (
	fingertip       = 44
	fingertipPeople = 8
)

// Spots has each seat's button. A spot starts as a square on its child. It then
// grows over the rest of the child, and over the place where a runner waits
// behind the seat, as far as the other seats let it.
func (l layout) Spots() []paint.Rect {
	spots := l.squares()
	// A spot must not take a tap on a runner or a price behind a neighbour.
	neighbours := make([][]paint.Rect, l.people)
	for seat := range neighbours {
		for _, other := range [...]int{seat + l.people - 1, seat + 1} {
			neighbours[seat] = append(neighbours[seat], l.face(l.hips(other)), l.chest(l.hips(other)), l.priceBox(other))
		}
	}
	for _, wanted := range [...]func(seat int) paint.Rect{l.sitterBox, l.runnerBox} {
		for growing := true; growing; {
			growing = false
			for seat := range spots {
				if l.grow(spots, seat, wanted(seat), neighbours[seat]) {
					growing = true
				}
			}
		}
	}
	return spots
}

func (l layout) sitterBox(seat int) paint.Rect { return l.body(l.seat(seat)) }

func (l layout) runnerBox(seat int) paint.Rect {
	box := l.body(l.hips(seat))
	box.H += legLength * l.cell
	return box
}

// squares gives each child the least spot, and pushes apart any that overlap.
func (l layout) squares() []paint.Rect {
	const mostRounds, slack = 200, 0.1
	side := float64(stage.SmallestTarget)
	if l.people <= fingertipPeople {
		side = paint.Clamp(l.cell*apartAbove, stage.SmallestTarget, fingertip)
	}
	side = max(side, l.cell)
	spots := make([]paint.Rect, l.people)
	for seat := range spots {
		spots[seat] = centred(l.middle(seat), side, side)
	}
	for range mostRounds {
		for seat := range spots {
			a, b := &spots[seat], &spots[(seat+1)%l.people]
			width, height := overlap(*a, *b)
			switch {
			case width <= 0 || height <= 0:
			case width < height:
				push := math.Copysign(width/2+slack, b.X-a.X)
				a.X -= push
				b.X += push
			default:
				push := math.Copysign(height/2+slack, b.Y-a.Y)
				a.Y -= push
				b.Y += push
			}
		}
	}
	return spots
}

// grow moves each edge of a spot one step towards a box, if nothing is in the
// way, and reports whether any moved.
func (l layout) grow(spots []paint.Rect, seat int, wanted paint.Rect, avoid []paint.Rect) (grown bool) {
	step := l.cell / 16
	spot := &spots[seat]
	try := func(lacking float64, larger paint.Rect) {
		if lacking < step/2 || !l.onStage(larger) || covered(larger, avoid) > covered(*spot, avoid) {
			return
		}
		if covered(larger, spots[:seat])+covered(larger, spots[seat+1:]) == 0 {
			*spot = larger
			grown = true
		}
	}
	try(spot.Y-wanted.Y, paint.Rect{X: spot.X, Y: spot.Y - step, W: spot.W, H: spot.H + step})
	try(wanted.Y+wanted.H-spot.Y-spot.H, paint.Rect{X: spot.X, Y: spot.Y, W: spot.W, H: spot.H + step})
	try(spot.X-wanted.X, paint.Rect{X: spot.X - step, Y: spot.Y, W: spot.W + step, H: spot.H})
	try(wanted.X+wanted.W-spot.X-spot.W, paint.Rect{X: spot.X, Y: spot.Y, W: spot.W + step, H: spot.H})
	return grown
}
