package sandglass

import (
	"strconv"

	"hopdropflip/assets"
	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/solver/sandglass"
)

// board draws the scene's glasses in a figure or on paper.
type board struct{ art paint.Sheet }

// glass is the one on the place with that index, with its sand.
func (b *board) glass(place paint.Affine, t sandglass.Table, index int) []markup.Node {
	if b.art == nil {
		b.art = paint.ReadSheet(assets.Art("sandglass"))
	}
	capacity, top := t.Order()[index], t.Sand()[index]
	parts := []markup.Node{chart.Art(b.art, place, paint.Palette{"glass": colourOf(capacity, len(t.Order()))}, "glass")}
	grains := pileFor(capacity)
	scale := grains.size / grainArtSize
	for i := range capacity {
		var at paint.Point
		if i < top {
			at = grains.above(i, top)
		} else {
			at = grains.below(i-top, capacity-top)
		}
		parts = append(parts, chart.Art(b.art, place.Move(at.X, at.Y).Scale(scale, scale), nil, "grain"))
	}
	return parts
}

// row is a position for paper: the ring cut open, with the arrow over its glass.
func (b *board) row(t sandglass.Table) markup.Node {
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
		parts = append(parts, b.glass(paint.At(paint.Pt(x, glassMiddle)), t, i)...)
		parts = append(parts, numeral(strconv.Itoa(capacity), paint.Pt(x, tagMiddle), tagSize))
	}
	tip := paint.Pt(pitch*(float64(t.Marker())-0.5), arrowTip)
	arrow := chart.Through(tip.Add(-arrowHead, -arrowHead), tip, tip.Add(arrowHead, -arrowHead))
	arrow.Move(tip)
	arrow.Line(tip.Add(0, -2*arrowHead))
	parts = append(parts, arrow.Stroke(chart.Ink, 5))
	width := pitch * float64(len(t.Order()))
	return chart.Small(width, height, parts...).And("width", strconv.Itoa(int(width/unitsToAMillimetre))+"mm")
}
