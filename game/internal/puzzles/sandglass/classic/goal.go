package classic

import (
	"strconv"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/runs"
	"hopdropflip/game/internal/puzzles/sandglass/scene"
	"hopdropflip/game/internal/puzzles/sandglass/sketch"
	"hopdropflip/solver/sandglass"
)

// The goal picture's measures, in CSS pixels.
const (
	goalWidth, goalHeight        = 96.0, 52.0
	goalClockRadius, goalPadding = 15.0, 2.0
	// Three dots stand for the glasses that are left out.
	ellipsisWidth = 9.0
)

// goalPicture shows glasses that have just run out and, if the minute matters, the clock.
func goalPicture(s play.Setup) markup.Node {
	start, art := TableOf(s.Start), sketch.ReadArt()
	glasses, room := len(start.Order()), goalWidth-2*goalPadding
	var parts []markup.Node
	if start.Goal().Kind() != sandglass.AnyFinish {
		parts = art.Clock(clockText(start), paint.Pt(goalWidth-goalPadding-goalClockRadius, goalHeight/2), goalClockRadius)
		room -= 2*goalClockRadius + 1
	}

	shown := []int{1, 2, glasses}
	if glasses > len(shown) {
		shown = []int{1, glasses}
		room -= ellipsisWidth
	}
	pitch := room / float64(len(shown))
	const gap = 4 // in the art's units
	unit := min(pitch/(scene.GlassWidth+gap), goalHeight/(scene.GlassHeight+gap))
	left := goalPadding
	for i, capacity := range shown {
		if i > 0 && capacity > shown[i-1]+1 {
			parts = append(parts, ellipsis(paint.Pt(left+ellipsisWidth/2, goalHeight/2)))
			left += ellipsisWidth
		}
		place := paint.At(paint.Pt(left+pitch/2, goalHeight/2)).Scale(unit, unit)
		parts = append(parts, art.Glass(place, sketch.Glass{Capacity: capacity, Largest: glasses, Sparkles: true})...)
		left += pitch
	}
	return chart.Small(goalWidth, goalHeight, parts...)
}

func clockText(start sandglass.Table) string {
	if start.Goal().Kind() == sandglass.SlowFinish {
		return strconv.Itoa(FirstSlowMinute) + "+"
	}
	return strconv.Itoa(runs.GoalMinute(start))
}

func ellipsis(centre paint.Point) markup.Node {
	var dots chart.Path
	for _, x := range [...]float64{-ellipsisWidth / 3, 0, ellipsisWidth / 3} {
		dots = append(dots, chart.Through(centre.Add(x, 0), centre.Add(x, 0))...)
	}
	return dots.Stroke(chart.Ink, 2)
}
