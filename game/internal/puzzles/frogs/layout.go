package frogs

import (
	"math"

	"hopdropflip/game/internal/paint"
)

// Lengths in cells, a cell being the distance between two stones.
const (
	rowPitch = 1.42
	headroom = 0.95
)

// Cell sizes in CSS pixels.
const (
	comfortable = 44
	largestCell = 170
)

// layout is where the stones lie. A row that would be too small bends back
// and forth, like a path, so that neighbours always stay neighbours.
type layout struct {
	size    paint.Point
	cell    float64
	columns int
	stones  []paint.Point
	// shore is the height at which the water begins.
	shore float64
}

func arrange(count int, size paint.Point) layout {
	l := layout{size: size}
	// A straight row is easiest to read, so it bends only as often as it must.
	for rows := 1; rows <= 5 && l.cell < max(comfortable, size.X/16); rows++ {
		columns := (count + rows - 1) / rows
		cell := min(size.X/(float64(columns)+0.3), size.Y/(float64(rows)*rowPitch+headroom), largestCell)
		if cell > l.cell {
			l.cell, l.columns = cell, columns
		}
	}
	rows := (count + l.columns - 1) / l.columns
	height := float64(rows-1) * rowPitch * l.cell
	top := paint.Clamp(size.Y*0.63-height/2, (1+headroom*0.8)*l.cell, size.Y-height-0.55*l.cell)
	l.shore = paint.Clamp(top-1.05*l.cell, size.Y*0.12, size.Y*0.36)
	for i := range count {
		across := (float64(i%l.columns) - float64(l.columns-1)/2) * l.way(i)
		at := paint.Pt(size.X/2+across*l.cell, top+float64(i/l.columns)*rowPitch*l.cell)
		if rows == 1 {
			at.Y += math.Sin(float64(i)*1.3) * l.cell * 0.05
		}
		l.stones = append(l.stones, at)
	}
	return l
}

// way is 1 where the stones' numbers rise to the right and -1 where they fall.
func (l layout) way(index int) float64 { return float64(1 - 2*(index/l.columns%2)) }

// Spots implements play.Scene.
func (l layout) Spots() []paint.Rect {
	spots := make([]paint.Rect, len(l.stones))
	for i, at := range l.stones {
		spots[i] = paint.Rect{X: at.X - l.cell/2, Y: at.Y - l.cell*0.95, W: l.cell, H: l.cell * 1.35}
	}
	return spots
}
