package lesson

import (
	"strconv"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/words"
)

// drawLanes gives each child of the classic ring a lane, and lays the walks
// along them one after the other. A nested pair lies in the gap of another's walk.
func drawLanes(tr words.Translator, legs []leg) markup.Node {
	const (
		left, right, top, pitch, thickness = 58.0, 294.0, 4.0, 17.0, 13.0
		bottom                             = top + pitch*(classicPeople+1)
		mostLegs                           = 16
	)
	legs = legs[max(0, len(legs)-mostLegs):]
	plan, distance := obviousPlan(classicPeople)
	walked := 0
	for _, leg := range legs {
		walked += leg.walk
	}
	unit := (right - left) / float64(max(walked, distance-len(plan)*classicPeople))
	lane := func(child int) float64 { return top + pitch*(float64(child)+0.5) }

	var parts []markup.Node
	for child := range classicPeople + 1 {
		if child%2 == 0 {
			parts = append(parts, chart.Box(chart.Band, 0, lane(child)-pitch/2, chart.Width, pitch))
		}
		parts = append(parts, chart.Text(tr.Say("ring.lanes.child", child), paint.Pt(4, lane(child)), 11, "start"))
	}
	alternative, x := words.Say("ring.lanes.walked", walked), left
	for i, leg := range legs {
		if leg.walk == 0 {
			continue
		}
		y, width, tone := lane(leg.runner), float64(leg.walk)*unit, chart.Leaf
		if leg.runner == 0 {
			tone = chart.Berry
		}
		if i > 0 {
			parts = append(parts, chart.Through(paint.Pt(x, lane(legs[i-1].runner)), paint.Pt(x, y)).Stroke(chart.Ink, 0.8))
		}
		parts = append(parts, chart.Box(tone, x, y-thickness/2, width, thickness),
			chart.Box(chart.Paper, x+1.2, y-thickness/2+1.2, max(0, width-2.4), thickness-2.4).And("fill-opacity", "0.7"),
			chart.Text(strconv.Itoa(leg.walk), paint.Pt(x+width/2, y), 10, "middle"))
		alternative = alternative.Then(words.Say("ring.lanes.leg", leg.runner, leg.walk, leg.seat))
		x += width
	}
	parts = append(parts, chart.Text(tr.Say("ring.lanes.walked", walked), paint.Pt(right, bottom+10), 11, "end"))
	return chart.Figure(tr, "ring-lanes", "img", bottom+20, tr.Speak(alternative), parts)
}
