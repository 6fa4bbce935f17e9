package lesson

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	mode "hopdropflip/game/internal/puzzles/sandglass/hand"
	"hopdropflip/game/internal/puzzles/sandglass/hand/scene"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/sandglass/hand"
)

const (
	// The first lists show their positions, up to mostDrawn each. Later ones
	// show only the position on the best line.
	fullLists, mostDrawn = 3, 60

	margin, gap = 6.0, 5.0
)

// lists has the positions of some glasses that are one, two and more taps from a win.
type lists struct {
	sizes []int
	// asked is how many were asked for. There may be fewer.
	asked  int
	tables [][]hand.Table
}

func (l *lesson) listsFor(t hand.Table, count int) [][]hand.Table {
	if l.lists == nil || l.lists.asked != count || !slices.Equal(l.lists.sizes, t.Sizes()) {
		l.lists = &lists{sizes: t.Sizes(), asked: count}
		for list := range t.Backwards() {
			l.lists.tables = append(l.lists.tables, list)
			if len(l.lists.tables) == count {
				break
			}
		}
	}
	return l.lists.tables
}

// drawing is a figure that grows downwards, with the same in words.
type drawing struct {
	tr          words.Translator
	parts       []markup.Node
	height      float64
	alternative words.Phrase
}

// figures draws that many lists: each full one on its own, and the later ones
// together. Line has the position to mark in each, from the first, or is shorter.
func (l *lesson) figures(c learn.Context, count int, line []hand.Table) (figures []markup.Node) {
	found, d := l.listsFor(tableOf(c.Start), count), &drawing{tr: c.Tr}
	for i, list := range found {
		var marked []int
		if i < len(line) {
			marked = line[i].Sand()
		}
		d.note(words.Say("hand.figure.list", i+1, len(list)))
		drawn := chosen(list, marked, i < fullLists)
		if i == 0 {
			d.pictures(l.art(), drawn, marked)
		} else {
			d.cards(drawn, marked)
		}
		if left := len(list) - len(drawn); left > 0 && i < fullLists {
			d.note(words.Say("hand.figure.more", left))
		}
		if marked != nil {
			d.note(markedNote(line[i], i == len(line)-1))
		}
		if i < fullLists {
			figures = append(figures, d.figure("hand-list-"+strconv.Itoa(i+1)))
			d = &drawing{tr: c.Tr}
		}
	}
	if len(found) > fullLists {
		figures = append(figures, d.figure("hand-later"))
	}
	if len(found) < count {
		figures = append(figures, markup.Paragraph(c.Tr.Say("hand.figure.end")))
	}
	return figures
}

func (d *drawing) figure(name string) markup.Node {
	return chart.Figure(d.tr, name, "img", d.height, d.tr.Speak(d.alternative), d.parts)
}

func markedNote(t hand.Table, isStart bool) words.Phrase {
	if isStart {
		return words.Say("hand.figure.start", t.Sand(), scene.Letter(winningTap(t)))
	}
	return words.Say("hand.figure.marked", t.Sand(), scene.Letter(winningTap(t)))
}

// chosen picks the tables of a list that are drawn, among them the marked one.
func chosen(list []hand.Table, marked []int, full bool) (drawn []hand.Table) {
	for i, table := range list {
		if full && i < mostDrawn || slices.Equal(table.Sand(), marked) {
			drawn = append(drawn, table)
		}
	}
	return drawn
}

func (d *drawing) note(text words.Phrase) {
	const size, room = 10.5, 19
	d.parts = append(d.parts, chart.Text(d.tr.Speak(text), paint.Pt(margin, d.height+0.7*size), size, "start"))
	d.height += room
	d.alternative = d.alternative.Then(text)
}

// grid lays tables out in rows. Draw fills a card from its corner, and gives its height.
func (d *drawing) grid(tables []hand.Table, marked []int, across int, draw func(t hand.Table, corner paint.Point, width float64) ([]markup.Node, float64)) {
	const padding, edge = 3, 2
	width := (chart.Width-2*margin+gap)/float64(across) - gap
	for row := range slices.Chunk(tables, across) {
		height := 0.0
		for i, table := range row {
			corner := paint.Pt(margin+float64(i)*(width+gap), d.height)
			parts, inner := draw(table, corner.Add(padding, padding), width-2*padding)
			height = inner + 2*padding
			if slices.Equal(table.Sand(), marked) {
				d.parts = append(d.parts, chart.Box(chart.Berry, corner.X-edge, corner.Y-edge, width+2*edge, height+2*edge).And("rx", "6"))
			}
			d.parts = append(append(d.parts, chart.Box(chart.Band, corner.X, corner.Y, width, height).And("rx", "4")), parts...)
			d.alternative = d.alternative.Then(words.Say("hand.figure.sand", table.Sand()))
		}
		d.height += height + gap
	}
}

// pictures draws the tables as the scene does, over the sand in numbers.
func (d *drawing) pictures(art scene.Art, tables []hand.Table, marked []int) {
	const glassesAcross, size = 9, 11
	glasses := mode.GlassesOf(tables[0])
	d.grid(tables, marked, max(2, glassesAcross/len(glasses)), func(t hand.Table, corner paint.Point, width float64) ([]markup.Node, float64) {
		column := min(width/float64(len(glasses)), 26)
		corner.X += (width - column*float64(len(glasses))) / 2
		parts, height := art.Row(glasses, t.Sand(), corner.Add(0, size+1), column)
		return append(parts, numbers(t, corner, column, size)...), height + size + 1
	})
}

// cards gives only the sand in numbers.
func (d *drawing) cards(tables []hand.Table, marked []int) {
	const column, size = 7.5, 11
	glasses := float64(len(tables[0].Sizes()))
	across := int((chart.Width - 2*margin + gap) / (glasses*column + 2*gap))
	d.grid(tables, marked, across, func(t hand.Table, corner paint.Point, width float64) ([]markup.Node, float64) {
		return numbers(t, corner, width/glasses, size), size
	})
}

func numbers(t hand.Table, corner paint.Point, column, size float64) (parts []markup.Node) {
	for i, top := range t.Sand() {
		parts = append(parts, chart.Text(strconv.Itoa(top), corner.Add((float64(i)+0.5)*column, size/2), size, "middle"))
	}
	return parts
}
