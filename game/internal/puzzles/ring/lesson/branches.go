package lesson

import (
	"strconv"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/puzzles/ring/backtrack"
	"hopdropflip/game/internal/words"
)

// The tree's picture. Its last line is the legend.
const (
	treeHeight, treeTop, treeBottom, treeMargin = 136.0, 14.0, 99.0, 8.0
	// A leaf with a number needs roomyLeaf. Where cut leaves get less, they are only a cross.
	roomyLeaf = 24.0
)

// places lays out the whole tree, so that nothing moves as it grows. The leaves
// share the width, and each fork stands over the middle of its branches.
func (t *tree) places() (places []paint.Point, leafWidth float64) {
	all := t.all()
	// A solved leaf always has its number.
	widths := map[backtrack.Outcome]float64{backtrack.Cut: 1, backtrack.Solved: 1.8}
	total, deepest := 0.0, 0
	for _, b := range all {
		total += widths[b.Outcome]
		deepest = max(deepest, b.Drops)
	}
	leafWidth = (chart.Width - 2*treeMargin) / total
	places = make([]paint.Point, len(all))
	x := treeMargin
	for i, b := range all {
		width := widths[b.Outcome] * leafWidth
		places[i] = paint.Pt(x+width/2, paint.Lerp(treeTop, treeBottom, float64(b.Drops-1)/float64(deepest-1)))
		x += width
	}
	// Branches come after their fork, so going backwards finds them placed.
	sums, counts := make([]float64, len(all)), make([]float64, len(all))
	for i := len(all) - 1; i >= 0; i-- {
		if counts[i] > 0 {
			places[i].X = sums[i] / counts[i]
		}
		if parent := all[i].parent; parent >= 0 {
			sums[parent] += places[i].X
			counts[parent]++
		}
	}
	return places, leafWidth
}

func (t *tree) draw(tr words.Translator, report string) markup.Node {
	all := t.all()
	grown := t.grown()
	places, leafWidth := t.places()
	roomy, radius := leafWidth >= roomyLeaf, 8.5
	if roomy {
		radius = 11
	}
	onWay := map[int]bool{}
	for i := t.inHand(); i >= 0; i = all[i].parent {
		onWay[i] = true
	}
	var lines, marks []markup.Node
	limit := all[0].limit
	for i, b := range grown {
		if b.parent >= 0 {
			tone, width := chart.Rule, 1.5
			if onWay[i] {
				tone, width = chart.Cursor, 3
			}
			lines = append(lines, chart.Through(places[b.parent], places[i]).Stroke(tone, width))
		}
		if b.Outcome == backtrack.Solved {
			limit = b.Distance
		}
		marks = append(marks, drawVisit(b, places[i], radius, roomy))
	}
	if len(grown) == 0 {
		marks = append(marks, chart.Disc(chart.Rule, places[0], radius))
	}
	const legend = treeHeight - 9
	status := tr.Say("ring.tree.limit", limit)
	marks = append(marks, chart.Text(status, paint.Pt(4, 10), 12, "start"),
		chart.Text(tr.Say("ring.tree.visited", len(grown)), paint.Pt(chart.Width-4, 10), 12, "end"),
		cross(paint.Pt(10, legend), 3.5), chart.Text(tr.Say("ring.tree.key-cut"), paint.Pt(18, legend), 10, "start"),
		chart.Box(chart.Leaf, 70, legend-4.5, 9, 9), chart.Text(tr.Say("ring.tree.key-solved"), paint.Pt(83, legend), 10, "start"),
		chart.Text(tr.Say("ring.tree.key-number"), paint.Pt(chart.Width-4, legend), 10, "end"))
	alternative := tr.Say("ring.tree.picture", len(grown), limit, report)
	return chart.Figure(tr, "ring-tree", "img", treeHeight, alternative, append(lines, marks...))
}

// drawVisit is a disc for a fork, a square for a solution and a cross for a cut.
func drawVisit(b branch, at paint.Point, radius float64, roomy bool) markup.Node {
	mark, number := markup.El("g", "data-visit", words.List(b.name(), ",")), strconv.Itoa(b.Distance)
	square := func(tone chart.Tone, half float64) markup.Node {
		return chart.Box(tone, at.X-half, at.Y-half, 2*half, 2*half)
	}
	switch {
	case b.Outcome == backtrack.Deeper:
		mark = mark.With(chart.Disc(chart.Ink, at, radius), chart.Disc(chart.Paper, at, radius-1.2))
	case b.Outcome == backtrack.Solved:
		mark = mark.With(square(chart.Leaf, radius+1), square(chart.Paper, radius-1.5))
	case roomy:
		return mark.With(cross(at, 5), chart.Text(number, at.Add(0, 14), radius, "middle"))
	default:
		return mark.With(cross(at, 2.6))
	}
	return mark.With(chart.Text(number, at, radius*1.1, "middle"))
}

func cross(at paint.Point, arm float64) markup.Node {
	path := chart.Through(at.Add(-arm, -arm), at.Add(arm, arm))
	path.Move(at.Add(-arm, arm))
	path.Line(at.Add(arm, -arm))
	return path.Stroke(chart.Berry, arm*0.6)
}
