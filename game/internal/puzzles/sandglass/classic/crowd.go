package classic

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/puzzles/sandglass/scene"
	"hopdropflip/game/internal/puzzles/sandglass/sketch"
)

// A strip has room for this many lanes. For more glasses it has a bar for each
// minute, of the glasses that run out in it, over a row that names those of the marked minute.
const mostStripLanes = 6

const barsHeight, rollHeight = 34.0, stripLanes - barsHeight

// bars stand on the axis, and one that reaches the dashed line is a finish.
func (l lanes) bars() []markup.Node {
	const shareOfStep, thinnest, totalText = 0.7, 1.0, 11.0
	var bars chart.Path
	half := max(thinnest, min(shareOfStep*l.step, l.dot)) / 2
	for number := 1; number <= l.end; number++ {
		x, top := l.x(number), l.bottom-l.pitch*float64(l.At(number).RunOuts())
		bars = append(bars, chart.Through(paint.Pt(x-half, l.bottom), paint.Pt(x-half, top), paint.Pt(x+half, top), paint.Pt(x+half, l.bottom))...)
	}
	return []markup.Node{
		chart.Dashed(chart.Through(paint.Pt(lanesLeft, lanesTop), paint.Pt(lanesRight, lanesTop)).Stroke(chart.Ink, 1)),
		chart.Text(strconv.Itoa(len(l.Order)), paint.Pt(lanesLeft/2, lanesTop+totalText/4), totalText, "middle"),
		bars.Fill(chart.Berry),
	}
}

// roll has a dot for each glass, which is in its colour if it runs out in that minute.
func (l lanes) roll(minute int) (parts []markup.Node) {
	const shareOfPitch, textShare = 0.9, 0.66
	glasses := len(l.Order)
	pitch := min(gaugeWidth/float64(glasses), 1.2*rollHeight)
	size := shareOfPitch * min(pitch, rollHeight)
	for capacity := 1; capacity <= glasses; capacity++ {
		at := paint.Pt(gaugeWidth/2+(float64(capacity)-float64(glasses+1)/2)*pitch, l.bottom+axisHeight+rollHeight/2)
		dot, text := chart.Through(at, at), strconv.Itoa(capacity)
		if l.At(minute).RanOut(slices.Index(l.Order, capacity)) {
			parts = append(parts, dot.Stroke(chart.Ink, size), sketch.Coloured(dot, scene.Colour(capacity, glasses), size-3), sketch.Numeral(text, at, textShare*size))
		} else {
			parts = append(parts, dot.Stroke(chart.Rule, size), chart.Disc(chart.Paper, at, size/2-1), chart.Text(text, at, textShare*size, "middle").And("opacity", "0.6"))
		}
	}
	return parts
}
