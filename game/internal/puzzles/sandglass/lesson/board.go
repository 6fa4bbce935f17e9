package lesson

import (
	"strconv"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/puzzles/sandglass/sketch"
	"hopdropflip/solver/sandglass"
)

// board is a position for paper: the ring cut open, with the arrow over its glass.
func board(art sketch.Art, t sandglass.Table) markup.Node {
	// In the art's units.
	const (
		pitch, height               = 100.0, 160.0
		glassMiddle, tagMiddle      = 80.0, 146.0
		arrowTip, arrowHead         = 25.0, 11.0
		tagSize, unitsToAMillimetre = 26.0, 6.0
	)
	var parts []markup.Node
	for i, capacity := range t.Order() {
		x := pitch * (float64(i) + 0.5)
		glass := sketch.Glass{Capacity: capacity, Largest: len(t.Order()), Top: t.Sand()[i]}
		parts = append(parts, art.Glass(paint.At(paint.Pt(x, glassMiddle)), glass)...)
		parts = append(parts, sketch.Numeral(strconv.Itoa(capacity), paint.Pt(x, tagMiddle), tagSize))
	}
	tip := paint.Pt(pitch*(float64(t.Marker())-0.5), arrowTip)
	arrow := chart.Through(tip.Add(-arrowHead, -arrowHead), tip, tip.Add(arrowHead, -arrowHead))
	arrow.Move(tip)
	arrow.Line(tip.Add(0, -2*arrowHead))
	parts = append(parts, arrow.Stroke(chart.Ink, 5))
	width := pitch * float64(len(t.Order()))
	return chart.Small(width, height, parts...).And("width", strconv.Itoa(int(width/unitsToAMillimetre))+"mm")
}
