package lesson

import (
	"math"
	"strconv"
	"strings"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/game/internal/puzzles/frogs/scene"
	"hopdropflip/game/internal/words"
)

const figureMargin = 6.0

// strip is where a row of stones is drawn.
type strip struct{ left, ground, cell float64 }

// stripFor spreads that many stones over a figure, with their frogs below top.
func stripFor(stones int, top, largestCell float64) strip {
	cell := min((chart.Width-2*figureMargin)/float64(stones), largestCell)
	return strip{(chart.Width - cell*float64(stones)) / 2, top + scene.FrogHeight*cell, cell}
}

// at is a point that many cells above a stone.
func (s strip) at(stone int, above float64) paint.Point {
	return paint.Pt(s.left+(float64(stone)-0.5)*s.cell, s.ground-above*s.cell)
}

// How far below the ground a stone's number and a strip's lower edge are, in cells.
const numberDepth, stripDepth = 0.58, 0.85

func (s strip) bottom() float64 { return s.ground + stripDepth*s.cell }

func (l lesson) drawRow(row string, s strip) (parts []markup.Node) {
	for i, held := range []byte(row) {
		stone := i + 1
		parts = append(parts, l.art.Stone(s.at(stone, 0), 0.95*s.cell),
			chart.Text(strconv.Itoa(stone), s.at(stone, -numberDepth), min(0.45*s.cell, 13), "middle"))
		if held != rows.Free {
			parts = append(parts, l.art.Frog(held, s.at(stone, 0), 0.92*s.cell))
		}
	}
	return parts
}

// arrowhead points from one place at another.
func arrowhead(from, tip paint.Point) markup.Node {
	const length, spread = 7, 0.45
	back := math.Atan2(from.Y-tip.Y, from.X-tip.X)
	barb := func(angle float64) paint.Point {
		return paint.Pt(tip.X+length*math.Cos(angle), tip.Y+length*math.Sin(angle))
	}
	return chart.Through(barb(back-spread), tip, barb(back+spread)).Fill(chart.Ink)
}

// leap is an arrow over the frog that a jump passes.
func (s strip) leap(h rows.Hop) []markup.Node {
	const segments, rise, clearance = 16, 0.5, 0.08
	var points []paint.Point
	for i := 1; i < segments; i++ {
		t := float64(i) / segments
		point := s.at(h.From, scene.FrogHeight-clearance+rise*math.Sin(math.Pi*t))
		point.X += t * float64(h.To-h.From) * s.cell
		points = append(points, point)
	}
	last := len(points) - 1
	return []markup.Node{chart.Through(points[0], points[1:last]...).Stroke(chart.Ink, 1.8), arrowhead(points[last-1], points[last])}
}

// describeRow lists the stones for someone who cannot see them.
func describeRow(tr words.Translator, row string) words.Phrase {
	names := map[rune]string{rows.Green: "frogs.row.green", rows.Red: "frogs.row.red", rows.Free: "frogs.row.free"}
	var stones []string
	for _, held := range row {
		stones = append(stones, tr.Say(names[held]))
	}
	return words.Say("frogs.row.stones", strings.Join(stones, ", "))
}

// rowFigure shows a row with arrows for some jumps, and a cross over each frog of a jam.
func (l lesson) rowFigure(tr words.Translator, name, row string, jumps []rows.Hop, jam []int) markup.Node {
	const headroom, largestCell, crossRise = 26, 44, 0.3
	s := stripFor(len(row), headroom, largestCell)
	parts, alternative := l.drawRow(row, s), describeRow(tr, row)
	for _, h := range jumps {
		parts = append(parts, s.leap(h)...)
		alternative = alternative.Then(words.Say("frogs.row.arrow", h.From, h.To))
	}
	for _, stone := range jam {
		parts = append(parts, chart.Text("×", s.at(stone, scene.FrogHeight+crossRise), 0.7*s.cell, "middle"))
	}
	if len(jam) > 0 {
		alternative = alternative.Then(words.Say("frogs.row.crosses", words.Series(jam)))
	}
	return chart.Figure(tr, name, "img", s.bottom(), tr.Speak(alternative), parts)
}

// journeyFigure joins the frogs on some stones of the usual start to their
// places in the goal. Each line carries the label, if there is one.
func (l lesson) journeyFigure(tr words.Translator, size rows.Size, stones []int, label string) markup.Node {
	const captionSize, captionHeight, largestCell, between, badgeRadius = 11, 16.0, 30, 44.0, 8.5
	row := size.UsualRow()
	start := stripFor(len(row), captionHeight, largestCell)
	goal := stripFor(len(row), start.bottom()+between, largestCell)
	parts := append(l.drawRow(row, start), l.drawRow(size.GoalRow(), goal)...)
	parts = append(parts, chart.Text(tr.Say("frogs.journey.start"), paint.Pt(chart.Width/2, captionHeight/2), captionSize, "middle"),
		chart.Text(tr.Say("frogs.journey.goal"), paint.Pt(chart.Width/2, goal.bottom()+captionHeight/2), captionSize, "middle"))
	var badges []markup.Node
	var alternative words.Phrase
	for _, stone := range stones {
		home := stone + size.Right + size.Gaps
		if row[stone-1] == rows.Red {
			home = stone - size.Left - size.Gaps
		}
		from, to := start.at(stone, -stripDepth), goal.at(home, scene.FrogHeight+0.05)
		parts = append(parts, familyLine(chart.Through(from, to), row[stone-1], 2.4), arrowhead(from, to))
		if label != "" {
			middle := paint.Pt((from.X+to.X)/2, (from.Y+to.Y)/2)
			badges = append(badges, chart.Disc(chart.Band, middle, badgeRadius), chart.Text(label, middle, 13, "middle"))
		}
		alternative = alternative.Then(words.Say("frogs.row.arrow", stone, home))
	}
	return chart.Figure(tr, "frogs-journey", "img", goal.bottom()+captionHeight, tr.Speak(alternative), append(parts, badges...))
}

// tile is a box with an edge, which a washed-out projector still shows.
func tile(tone chart.Tone, x, y, width, height float64) []markup.Node {
	const edge = 0.6
	return []markup.Node{
		chart.Box(chart.Ink, x, y, width, height).And("rx", "2"),
		chart.Box(tone, x+edge, y+edge, width-2*edge, height-2*edge).And("rx", "1.5"),
	}
}

// pairsFigure has a box for each green frog with each red one, and a dot where
// the two have passed in that row. Numbered counts the boxes instead.
func (l lesson) pairsFigure(tr words.Translator, row string, numbered bool) markup.Node {
	const cell, inset = 30.0, 1.5
	s := rows.SizeOf(row)
	left := (chart.Width - float64(s.Right+1)*cell) / 2
	middle := func(column, line int) paint.Point {
		return paint.Pt(left+(float64(column)+0.5)*cell, (float64(line)+0.5)*cell)
	}
	head := func(family byte, at paint.Point) markup.Node {
		return l.art.Frog(family, paint.Pt(at.X, at.Y+0.4*cell), 0.88*cell)
	}
	var parts []markup.Node
	for column := 1; column <= s.Right; column++ {
		parts = append(parts, head(rows.Red, middle(column, 0)))
	}
	line, redsPassed, pairsPassed := s.Left, 0, 0
	for _, held := range row {
		if held == rows.Red {
			redsPassed++
		}
		if held != rows.Green {
			continue
		}
		parts = append(parts, head(rows.Green, middle(0, line)))
		for column := 1; column <= s.Right; column++ {
			at := middle(column, line)
			parts = append(parts, tile(chart.Band, at.X-cell/2+inset, at.Y-cell/2+inset, cell-2*inset, cell-2*inset)...)
			if numbered {
				parts = append(parts, chart.Text(strconv.Itoa((line-1)*s.Right+column), at, 13, "middle"))
			} else if column <= redsPassed {
				parts = append(parts, chart.Disc(chart.Cursor, at, cell/5))
			}
		}
		pairsPassed += redsPassed
		line--
	}
	marks := words.Say("frogs.pairs.passed", pairsPassed)
	if numbered {
		marks = words.Say("frogs.pairs.numbered", s.Left*s.Right)
	}
	alternative := words.Say("frogs.pairs.alternative", s.Left, s.Right).Then(marks)
	return chart.Figure(tr, "frogs-pairs", "img", float64(s.Left+1)*cell+figureMargin, tr.Speak(alternative), parts)
}

// tilesFigure lays the whole distance out in lines, and covers it with a double
// tile for each jump and, if they are known, a single one for each step.
func tilesFigure(tr words.Translator, m makeup, stepsKnown bool) markup.Node {
	const fewestColumns, heightToWidth, captionHeight, smallestLabelled = 12, 0.45, 24.0, 14
	columns := fewestColumns
	for float64(columns*columns)*heightToWidth < float64(m.distance()) {
		columns += 2
	}
	cell := (chart.Width - 2*figureMargin) / float64(columns)
	inset := cell / 14
	var parts []markup.Node
	covered, bottom := 0, 0.0
	lay := func(length int, tone chart.Tone, label string) {
		x, y := figureMargin+float64(covered%columns)*cell, figureMargin+float64(covered/columns)*cell
		width := float64(length) * cell
		parts = append(parts, tile(tone, x+inset, y+inset, width-2*inset, cell-2*inset)...)
		if cell >= smallestLabelled {
			parts = append(parts, chart.Text(label, paint.Pt(x+width/2, y+cell/2), 0.55*cell, "middle"))
		}
		covered += length
		bottom = y + cell
	}
	for range m.jumps {
		lay(2, chart.Band, "2")
	}
	for covered < m.distance() {
		if stepsKnown {
			lay(1, chart.Rule, "1")
		} else {
			lay(min(m.distance()-covered, columns-covered%columns), chart.Rule, "?")
		}
	}
	steps := words.Say("frogs.tiles.unknown")
	if stepsKnown {
		steps = words.Say("frogs.tiles.steps", m.steps)
	}
	sum := tr.Say("frogs.tiles.sum", m.jumps, steps, m.distance())
	parts = append(parts, chart.Text(sum, paint.Pt(chart.Width/2, bottom+captionHeight/2), 12, "middle"))
	return chart.Figure(tr, "frogs-tiles", "img", bottom+captionHeight, sum, parts)
}
