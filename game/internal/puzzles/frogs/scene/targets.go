package scene

import (
	"math"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/stage"
)

// A coach's badge, in CSS pixels. It is round on a narrow spot.
const (
	badgeWidth, badgeHeight = 30.0, 18.0
	narrowSpot              = 40
)

// Spots has each stone's button. Frogs on a slope overlap both across and down,
// so the buttons are columns: rows would give a frog's eyes to its neighbour.
func (l layout) Spots() []paint.Rect {
	// On a winding path a button leaves out the eyes' tops and the stone's foot.
	const windingTop = 0.8
	width := l.columnWidth()
	// A frog that looks uphill has its nose over the stone before. Columns give
	// way to it as far as the margin lets them.
	margin := (l.size.X - width*float64(len(l.stones))) / 2
	left := max(margin-l.aside()*l.cell/3, margin/2)
	spots := make([]paint.Rect, len(l.stones))
	for i, at := range l.stones {
		if l.winding {
			corner := l.beside(at, -levelGap/2, -windingTop)
			spots[i] = paint.Rect{X: corner.X, Y: corner.Y, W: levelGap * l.cell, H: turnDrop * l.cell}
			continue
		}
		spots[i] = paint.Rect{X: left + float64(i)*width, Y: at.Y - FrogHeight*l.cell, W: width, H: (FrogHeight + stoneDepth) * l.cell}
	}
	return spots
}

// columnWidth is in CSS pixels. Columns that are just short of a size that
// matters spread into the margins, a little off the outer frogs' middles.
func (l layout) columnWidth() float64 {
	const mostDrift = 0.2
	count := float64(len(l.stones))
	spacing := l.stride.X * l.cell
	widest := min(spacing+2*mostDrift*l.cell/(count-1), l.size.X/count)
	for _, wanted := range [...]float64{comfortableTarget, stage.SmallestTarget} {
		if wanted < widest {
			return max(spacing, wanted)
		}
	}
	return spacing
}

// Badges has the middle of each badge. It hangs under its stone, away from a
// frog that sits below. At the foot of a slope it stands beside the stone.
func (l layout) Badges() []paint.Point {
	const halfHeight = badgeHeight / 2
	halfWidth := badgeWidth / 2
	if l.Spots()[0].W < narrowSpot {
		halfWidth = halfHeight
	}
	badges := make([]paint.Point, len(l.stones))
	for i, stone := range l.stones {
		at := l.beside(stone, -l.aside(), stoneDepth).Add(0, halfHeight)
		// The smallest stones' numbers reach a little below them.
		at.Y = max(at.Y, l.numberAt(i+1).Y+l.numberHeight()/2+halfHeight)
		if i+1 < len(l.stones) && l.stones[i+1].Y > stone.Y {
			next := l.stones[i+1]
			clearance := max(frogHalfWidth*l.cell+halfWidth, math.Abs(at.X-next.X))
			at.X = next.X + math.Copysign(clearance, stone.X-next.X)
		}
		if at.Y+halfHeight > l.size.Y && l.stride.Y > 0 {
			at = l.beside(stone, -frogHalfWidth, stoneDepth).Add(-halfWidth, 0)
		}
		badges[i] = paint.Pt(max(at.X, halfWidth), min(at.Y, l.size.Y-halfHeight))
	}
	return badges
}

// Neighbour is where an arrow key leads. A line wraps round. On a winding path
// it leads along the path if that runs its way, else to the nearest stone that
// lies its way, else nowhere.
func (l layout) Neighbour(piece int, direction paint.Point) int {
	count := len(l.stones)
	if !l.winding {
		onwards := int(direction.X + direction.Y)
		return (piece-1+onwards+count)%count + 1
	}
	// Straying to the side counts this many times its length.
	const strayCost = 2
	best, least := piece, math.Inf(1)
	from := l.stone(piece)
	for stone := 1; stone <= count; stone++ {
		offset := l.stone(stone).Add(-from.X, -from.Y)
		along := offset.X*direction.X + offset.Y*direction.Y
		stray := math.Abs(offset.X*direction.Y - offset.Y*direction.X)
		onPath := stone == piece-1 || stone == piece+1
		if along <= 0 || stray > along && !onPath {
			continue
		}
		cost := along + strayCost*stray
		if onPath {
			// From a turn both stretches lie the same way, and the later one wins.
			cost = -float64(stone)
		}
		if cost < least {
			best = stone
			least = cost
		}
	}
	return best
}
