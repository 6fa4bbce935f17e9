package classic

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/runs"
	"hopdropflip/game/internal/puzzles/sandglass/scene"
	"hopdropflip/game/internal/puzzles/sandglass/sketch"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/sandglass"
)

// column is a minute, and how many glasses run out in it.
type column struct{ minute, glasses int }

// fullestColumn is the earliest minute with the most glasses running out, among
// those at which a finish would meet the goal. There is none if the run
// finishes before any of them.
func fullestColumn(t sandglass.Table, r runs.Run) (fullest column, found bool) {
	// One more lap of a loop brings back the minutes that were too early to count.
	first, last := 1, len(r.Minutes)+r.Fate.Period
	if wanted := runs.GoalMinute(t); wanted > 0 {
		first, last = wanted, wanted
	}
	if r.Fate.Finish > 0 {
		last = min(last, r.Fate.Finish)
	}
	for number := first; number <= last; number++ {
		glasses := r.At(number).RunOuts()
		if t.Meets(number) && (!found || glasses > fullest.glasses) {
			fullest = column{number, glasses}
			found = true
		}
	}
	return fullest, found
}

// gaugeOf has a lane for each glass, smallest first so that a swap moves the dots
// and not the lanes, and a dot wherever it runs out.
func gaugeOf(p solver.Position, _ words.Translator) play.Gauge {
	t := TableOf(p)
	r := runs.RunOf(t)
	fullest, found := fullestColumn(t, r)
	caption, tone := words.Say("sandglass.closest", fullest.glasses, len(r.Order), fullest.minute), chart.Ink
	switch {
	case !found:
		fullest = column{r.Fate.Finish, len(r.Order)}
		caption = words.Say("sandglass.closest.none", fullest.minute)
		tone = chart.Berry
	case fullest.glasses == len(r.Order):
		tone = chart.Leaf
	}

	reach := max(fullest.minute, runs.GoalMinute(t))
	if len(r.Order) > mostStripLanes {
		l := newLanes(r, reach, barsHeight)
		parts := slices.Concat(l.countingBand(t), l.frame(fullest.minute, tone), l.bars(), l.cursor(t.Minute()), l.axis(fullest.minute), l.roll(fullest.minute))
		return play.Gauge{Picture: chart.Small(gaugeWidth, l.bottom+axisHeight+rollHeight, parts...), Caption: caption}
	}
	l := newLanes(r, reach, stripLanes)
	parts := slices.Concat(l.countingBand(t), l.tracks(), l.frame(fullest.minute, tone), l.cursor(t.Minute()), l.dots(), l.axis(fullest.minute))
	return play.Gauge{Picture: chart.Small(gaugeWidth, l.bottom+axisHeight, parts...), Caption: caption}
}

// The gauge's measures, which are CSS pixels on a phone.
const (
	gaugeWidth                      = 236.0
	lanesLeft, lanesRight, lanesTop = 22.0, 228.0, 2.5
	// The height of all lanes.
	stripLanes                     = 57.5
	axisHeight, axisDrop, axisText = 13.0, 8.5, 9.0
)

// The lanes show at least the shorter span, and stretch no further than the
// longer one to reach the goal's minute.
const shortestSpan, longestSpan = 10, 150

// lanes lays a run out with time going to the right.
type lanes struct {
	runs.Run
	// span is how many minutes show, and end is where the lanes stop.
	span, end int
	// step is a minute's width, pitch a lane's height, and dot a dot's diameter.
	step, pitch, dot float64
	bottom           float64
}

func newLanes(r runs.Run, reach int, height float64) lanes {
	const smallestDot, largestDot, shareOfPitch, shareOfStep = 3.8, 14, 0.8, 0.9
	l := lanes{Run: r, span: max(len(r.Minutes), shortestSpan), bottom: lanesTop + height}
	if reach <= longestSpan {
		l.span = max(l.span, reach)
	}
	l.end = l.span
	if r.Fate.Finish > 0 {
		l.end = r.Fate.Finish
	}
	l.step = (lanesRight - lanesLeft) / float64(l.span)
	l.pitch = height / float64(len(r.Order))
	l.dot = paint.Clamp(min(l.pitch*shareOfPitch, l.step*shareOfStep), smallestDot, largestDot)
	return l
}

func (l lanes) x(minute int) float64 { return lanesLeft + l.step*(float64(minute)-0.5) }

func (l lanes) y(capacity int) float64 { return lanesTop + l.pitch*(float64(capacity)-0.5) }

// countingBand shades the minutes at which a finish would meet the goal.
func (l lanes) countingBand(t sandglass.Table) []markup.Node {
	first, last := 0, 0
	for number := l.span; number >= 1; number-- {
		if t.Meets(number) {
			first = number
			last = max(last, number)
		}
	}
	if first == 0 {
		return nil
	}
	left, right := l.x(first)-l.step/2, l.x(last)+l.step/2
	return []markup.Node{chart.Box(chart.Honey, left, lanesTop, right-left, l.bottom-lanesTop).And("rx", "3", "opacity", "0.25")}
}

// tracks draws each lane's line and its glass's number.
func (l lanes) tracks() (parts []markup.Node) {
	const largestTag = 16.0
	const oneDigit, twoDigits = 0.86, 0.7
	var lines chart.Path
	for capacity := 1; capacity <= len(l.Order); capacity++ {
		at, size := paint.Pt(lanesLeft/2, l.y(capacity)), min(l.pitch, largestTag)
		lines.Move(at)
		lines.Line(paint.Pt(l.x(l.end), at.Y))
		text, textSize := strconv.Itoa(capacity), size*oneDigit
		if len(text) > 1 {
			textSize = size * twoDigits
		}
		parts = append(parts, sketch.Coloured(chart.Through(at, at), scene.Colour(capacity, len(l.Order)), size), sketch.Numeral(text, at, textSize))
	}
	return slices.Insert(parts, 0, lines.Stroke(chart.Rule, 1))
}

// frame draws a box round a minute.
func (l lanes) frame(minute int, tone chart.Tone) []markup.Node {
	if minute > l.span {
		return nil
	}
	const padding, line = 2.4, 1.4
	width := l.dot + 2*padding
	box := func(tone chart.Tone, inset float64) markup.Node {
		top, bottom := inset, l.bottom+lanesTop-inset
		return chart.Box(tone, l.x(minute)-width/2+inset-line/2, top, width+line-2*inset, bottom-top).And("rx", "4")
	}
	return []markup.Node{box(tone, 0), box(chart.Paper, line)}
}

// cursor shows the present minute of a run.
func (l lanes) cursor(minute int) []markup.Node {
	if minute == 0 {
		return nil
	}
	if minute > l.span {
		minute = l.SameAs(minute)
	}
	const head = 4.0
	top := paint.Pt(l.x(minute), 0)
	return []markup.Node{
		chart.Through(top.Add(0, head), top.Add(0, l.bottom)).Stroke(chart.Cursor, 2),
		chart.Through(top.Add(-head, 0), top.Add(head, 0), top.Add(0, head*1.5)).Fill(chart.Cursor),
	}
}

// dots draws the run-outs of each glass as one path, on a path of outlines.
func (l lanes) dots() (parts []markup.Node) {
	const colouredShare = 0.76
	var all chart.Path
	for i, capacity := range l.Order {
		var own chart.Path
		for number := 1; number <= l.end; number++ {
			if l.At(number).RanOut(i) {
				at := paint.Pt(l.x(number), l.y(capacity))
				own = append(own, chart.Through(at, at)...)
			}
		}
		all = append(all, own...)
		parts = append(parts, sketch.Coloured(own, scene.Colour(capacity, len(l.Order)), l.dot*colouredShare))
	}
	return slices.Insert(parts, 0, all.Stroke(chart.Ink, l.dot))
}

// axis numbers the marked minute, and as many round ones as there is room for.
func (l lanes) axis(marked int) (parts []markup.Node) {
	const digitWidth, gap = 5.5, 5
	labelWidth := digitWidth*float64(len(strconv.Itoa(l.span))) + gap
	strides := []int{1, 5, 10, 20, 50}
	stride := strides[slices.IndexFunc(strides, func(stride int) bool { return float64(stride)*l.step >= labelWidth })]
	for number := 1; number <= l.span; number++ {
		label := chart.Text(strconv.Itoa(number), paint.Pt(l.x(number), l.bottom+axisDrop), axisText, "middle")
		fromMarked := float64(max(number-marked, marked-number)) * l.step
		if number == marked {
			parts = append(parts, label.And("font-weight", "800"))
		} else if number%stride == 0 && fromMarked >= labelWidth {
			parts = append(parts, label.And("opacity", "0.7"))
		}
	}
	return parts
}
