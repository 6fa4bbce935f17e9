package lesson

import (
	"slices"
	"strconv"
	"strings"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/puzzles/frogs/sketch"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/frogs/board"
)

const textSize = 13

func joined(items []string) string { return strings.Join(items, ", ") }

// showLists draws that many lists, and one more once the step of that name is earned.
func (l lesson) showLists(count int, earning string) func(learn.Context) []markup.Node {
	return func(c learn.Context) []markup.Node {
		shown := count
		if earning != "" && c.HasEarned(earning) {
			shown++
		} else if !c.MayTell("last") {
			shown = 1
		}
		return []markup.Node{l.lists(c.Tr, listsOf(boardOf(c.Start), shown))}
	}
}

func (l lesson) lists(tr words.Translator, lists [][]board.Board) markup.Node {
	const columns, margin, gap, headHeight, rowHeight = 3, 4.0, 14.0, 21.0, 26.0
	const width = (chart.Width - 2*margin + gap) / columns
	var parts []markup.Node
	var alternative words.Phrase
	y := 0.0
	for number, list := range lists {
		title := words.Say("beyond.figure.list", number)
		if number == 0 {
			title = words.Say("beyond.figure.goal")
		}
		parts = append(parts, chart.Text(tr.Speak(title), paint.Pt(margin, y+headHeight-margin-2), textSize, "start").And("font-weight", "800"))
		y += headHeight
		var spelled []string
		for row := range slices.Chunk(list, columns) {
			for i, b := range row {
				box := paint.Rect{X: margin + float64(i)*width, Y: y, W: width - gap, H: rowHeight - margin}
				parts = append(parts, chart.Box(chart.Rule, box.X-2, box.Y, box.W+4, box.H).And("rx", "6"))
				parts = append(parts, sketch.New().Board(b.String(), box)...)
				spelled = append(spelled, b.String())
			}
			y += rowHeight
		}
		alternative = alternative.Then(words.Say("beyond.figure.holds", title, joined(spelled)))
	}
	return chart.Figure(tr, "frogs-lists", "img", y+margin, tr.Speak(alternative), parts)
}

// showLayers draws how long each list is, and marks the one with the start.
func showLayers(c learn.Context) []markup.Node {
	const margin, top, foot, height = 10.0, 44.0, 134.0, 172.0
	if !c.Game.Known() {
		return nil
	}
	layers, best := boardOf(c.Start).Table().Layers(), c.Game.Best()
	step, longest, all := (chart.Width-2*margin)/float64(len(layers)), slices.Max(layers), 0
	var parts []markup.Node
	label := func(text string, x, y float64) markup.Node {
		const halfWidth = 34
		return chart.Text(text, paint.Pt(paint.Clamp(x, halfWidth, chart.Width-halfWidth), y), textSize, "middle")
	}
	for number, count := range layers {
		all += count
		tall, tone := max(2, (foot-top)*float64(count)/float64(longest)), chart.Leaf
		middle := margin + (float64(number)+0.5)*step
		if best.Solvable && number == best.Cost {
			tone = chart.Berry
			parts = append(parts,
				chart.Dashed(chart.Through(paint.Pt(middle, top-margin/2), paint.Pt(middle, foot-tall)).Stroke(chart.Berry, 1.5)),
				label(c.Tr.Say("beyond.figure.start", number), middle, top-margin).And("font-weight", "800"))
		}
		parts = append(parts, chart.Box(tone, middle-0.4*step, foot-tall, 0.8*step, tall))
		if every := [...]int{1, 5, 10}[min(2, len(layers)/15)]; number%every == 0 {
			parts = append(parts, chart.Text(strconv.Itoa(number), paint.Pt(middle, foot+textSize+2), textSize-2, "middle"))
		}
	}
	summary := words.Say("beyond.figure.layers", words.Number(all), len(layers))
	parts = append(parts, label(c.Tr.Speak(summary), chart.Width/2, textSize+2), label(c.Tr.Say("beyond.figure.axis"), chart.Width/2, height-margin/2))
	return []markup.Node{chart.Figure(c.Tr, "frogs-layers", "img", height, c.Tr.Speak(summary), parts)}
}

// onPaper writes each frog's letter under it, since a print may have no colour.
func (l lesson) onPaper(boards ...board.Board) (pictures []markup.Node) {
	const cell, rowHeight, millimetres = 26.0, 42.0, 10
	for _, b := range boards {
		lines := strings.Split(b.String(), "/")
		var parts []markup.Node
		for y, line := range lines {
			top := float64(y) * rowHeight
			parts = append(parts, sketch.New().Board(line, paint.Rect{Y: top, W: float64(len(line)) * cell, H: cell})...)
			for x, held := range line {
				parts = append(parts, chart.Text(string(held), paint.Pt((float64(x)+0.5)*cell, top+cell+textSize-2), textSize-2, "middle"))
			}
		}
		picture := chart.Small(float64(len(lines[0]))*cell, float64(len(lines))*rowHeight, parts...)
		pictures = append(pictures, picture.And("width", strconv.Itoa(len(lines[0])*millimetres)+"mm"))
	}
	return pictures
}
