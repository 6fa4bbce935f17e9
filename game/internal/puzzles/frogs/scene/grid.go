package scene

import (
	"math"

	"hopdropflip/game/internal/paint"
)

// Place is where a stone of a grid lies. Both count from 0, from the top left.
type Place struct{ Line, Column int }

// A grid's lengths, in cells.
const (
	// Lines are far enough apart for no frog to cover a number, and spread where there is room.
	closestLines, widestLines     = 1.17, 1.3
	closestColumns, widestColumns = 1.04, 1.42
	// Frogs duck under a jump, so it need not be as high as along a row.
	gridLift     = 0.8
	gridHeadroom = FrogHeight + gridLift
)

// Grid is a Scene whose stones lie in lines and columns.
type Grid struct {
	*Scene
	places []Place
	// pitch leads from a stone to the next of its line and of its column, in CSS pixels.
	pitch paint.Point
}

// NewGrid lays out stones, which are given in reading order, on a stage of that size.
func NewGrid(places []Place, size paint.Point, dark bool) Grid {
	const tallest, spareAbove = 0.24, 0.55 // of the stage, and of the height that is left over
	first, last := places[0], places[len(places)-1]
	for _, place := range places {
		first.Column = min(first.Column, place.Column)
		last.Column = max(last.Column, place.Column)
	}
	across, down := float64(last.Column-first.Column), float64(last.Line-first.Line)
	const margins = gridHeadroom + footMargin
	cell := min(size.X/(across*closestColumns+2*sideMargin), size.Y/(down*closestLines+margins), tallest*size.Y)
	// A jump down an outer column swings out beside it.
	const swingRoom = 0.95
	pitch := paint.Pt(
		cell*paint.Clamp((size.X/cell-2*swingRoom)/max(across, 1), closestColumns, widestColumns),
		cell*paint.Clamp((size.Y/cell-margins)/max(down, 1), closestLines, widestLines))
	origin := paint.Pt((size.X-across*pitch.X)/2, gridHeadroom*cell+spareAbove*(size.Y-down*pitch.Y-margins*cell))

	l := layout{size: size, cell: cell, stride: paint.Pt(levelGap, 0), grid: true}
	for _, place := range places {
		l.stones = append(l.stones, origin.Add(float64(place.Column-first.Column)*pitch.X, float64(place.Line-first.Line)*pitch.Y))
	}
	g := Grid{Scene: newScene(l, dark), places: places, pitch: pitch}
	g.spots = g.Spots()
	return g
}

// Spots has each stone's button. They tile the grid.
func (g Grid) Spots() (spots []paint.Rect) {
	const below = 0.3
	for _, at := range g.stones {
		spots = append(spots, paint.Rect{X: at.X - g.pitch.X/2, Y: at.Y + below*g.cell - g.pitch.Y, W: g.pitch.X, H: g.pitch.Y})
	}
	return spots
}

// Badges has the middle of each badge. It stands on its stone, above the number:
// anywhere beside it could be taken for a neighbour's.
func (g Grid) Badges() (badges []paint.Point) {
	for stone := 1; stone <= len(g.stones); stone++ {
		badges = append(badges, g.numberAt(stone).Add(0, -(g.numberHeight()+badgeHeight)/2-1))
	}
	return badges
}

// Neighbour is where an arrow key leads: to the next stone of the line or column,
// else to the nearest that lies that way at all, else nowhere.
func (g Grid) Neighbour(piece int, direction paint.Point) int {
	const strayCost = 100
	best, least := piece, math.Inf(1)
	from := g.places[piece-1]
	for i, place := range g.places {
		right, down := float64(place.Column-from.Column), float64(place.Line-from.Line)
		along, stray := right*direction.X+down*direction.Y, math.Abs(right*direction.Y-down*direction.X)
		if cost := along + strayCost*stray; along > 0 && cost < least {
			best, least = i+1, cost
		}
	}
	return best
}

// gridLiftOf leads, in cells, from the frogs that are jumped to the one in the air.
// Straight up or down it would only hide them, so it swings out towards the middle of the stage.
func (l layout) gridLiftOf(h Hop) paint.Point {
	const swing, height = 0.72, 0.42
	from, to := l.stone(h.From), l.stone(h.To)
	if from.X != to.X || !h.jumps() {
		return paint.Pt(0, -gridLift)
	}
	return paint.Pt(math.Copysign(swing, l.size.X/2-from.X), -height)
}

// besideColumn keeps the dots of a way up or down off the frogs. They begin at an
// offset from the feet, in cells, and bow out by some CSS pixels.
func (l layout) besideColumn(stone paint.Point) (offset, bow paint.Point) {
	const aside, up, swing = 0.52, 0.3, 0.2
	side := math.Copysign(1, l.size.X/2-stone.X)
	return paint.Pt(side*aside, -up), paint.Pt(side*swing*l.cell, 0)
}
