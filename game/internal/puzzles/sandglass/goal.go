package sandglass

import (
	"strconv"

	"hopdropflip/assets"
	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/solver/sandglass"
)

// The goal picture's measures, in CSS pixels.
const (
	goalWidth, goalHeight        = 96.0, 52.0
	goalClockRadius, goalPadding = 15.0, 2.0
	// Three dots stand for the glasses that are left out.
	ellipsisWidth = 9.0
)

// GoalPicture: It shows glasses that have just run
// out and, if the minute matters, the clock.
func (mode) GoalPicture(s play.Setup) markup.Node {
	start, art := tableOf(s.Start), paint.ReadSheet(assets.Art("sandglass"))
	glasses, room := len(start.Order()), goalWidth-2*goalPadding
	var parts []markup.Node
	if start.Goal().Kind() != sandglass.AnyFinish {
		parts = goalClock(art, start)
		room -= 2*goalClockRadius + 1
	}

	shown := []int{1, 2, glasses}
	if glasses > len(shown) {
		shown = []int{1, glasses}
		room -= ellipsisWidth
	}
	pitch := room / float64(len(shown))
	const gap = 4 // in the art's units
	unit := min(pitch/(glassWidth+gap), goalHeight/(glassHeight+gap))
	left := goalPadding
	for i, capacity := range shown {
		if i > 0 && capacity > shown[i-1]+1 {
			parts = append(parts, ellipsis(paint.Pt(left+ellipsisWidth/2, goalHeight/2)))
			left += ellipsisWidth
		}
		place := paint.At(paint.Pt(left+pitch/2, goalHeight/2)).Scale(unit, unit)
		parts = append(parts, emptiedGlass(art, place, capacity, glasses)...)
		left += pitch
	}
	return chart.Small(goalWidth, goalHeight, parts...)
}

func goalClock(art paint.Sheet, start sandglass.Table) []markup.Node {
	text := strconv.Itoa(goalMinute(start))
	if start.Goal().Kind() == sandglass.SlowFinish {
		text = strconv.Itoa(firstSlowMinute) + "+"
	}
	const unit = goalClockRadius / clockArtRadius
	centre := paint.Pt(goalWidth-goalPadding-goalClockRadius, goalHeight/2)
	const tallest, widest = 0.95, 1.7 // in radii
	size := goalClockRadius * min(tallest, widest/float64(len(text)))
	return []markup.Node{chart.Art(art, paint.At(centre).Scale(unit, unit), nil, "clock"), numeral(text, centre, size)}
}

func ellipsis(centre paint.Point) markup.Node {
	var dots chart.Path
	for _, x := range [...]float64{-ellipsisWidth / 3, 0, ellipsisWidth / 3} {
		dots = append(dots, chart.Through(centre.Add(x, 0), centre.Add(x, 0))...)
	}
	return dots.Stroke(chart.Ink, 2)
}

func emptiedGlass(art paint.Sheet, place paint.Affine, capacity, glasses int) []markup.Node {
	palette := paint.Palette{"glass": colourOf(capacity, glasses)}
	parts := []markup.Node{
		chart.Art(art, place, palette, "glass"),
		chart.Art(art, place.Move(0, -sparkleHeight), palette, "sparkle"),
	}
	grains := pileFor(capacity)
	scale := grains.size / grainArtSize
	for i := range capacity {
		at := grains.below(i, capacity)
		parts = append(parts, chart.Art(art, place.Move(at.X, at.Y).Scale(scale, scale), nil, "grain"))
	}
	return parts
}
