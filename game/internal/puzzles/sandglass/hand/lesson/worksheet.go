package lesson

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	mode "hopdropflip/game/internal/puzzles/sandglass/hand"
	"hopdropflip/game/internal/puzzles/sandglass/hand/scene"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/sandglass/hand"
)

const lostStart = "order=2,2,2&sand=0,0,0"

func startOf(query string) hand.Table {
	setup, _ := mode.Mode().Open(play.ReadQuery(query)) // the lesson's own
	return tableOf(setup.Start)
}

// Worksheet implements learn.Lesson.
func (l *lesson) Worksheet(tr words.Translator) []learn.Exercise {
	one, two, three, lost := startOf(oneTap), startOf(twoTaps), startOf(threeTaps), startOf(lostStart)
	solve := func(text words.Phrase, t hand.Table) learn.Exercise {
		return learn.Exercise{Text: text, Boards: l.board(t), Lines: 2, Answer: solution(t)}
	}
	return []learn.Exercise{
		solve(words.Say("hand.sheet.rules").Then(words.Say("hand.sheet.one")), one),
		{Text: words.Say("hand.sheet.needs"), Table: needsTable(tr, one), Answer: words.Say("hand.learn.last.answer")},
		solve(words.Say("hand.sheet.two"), two),
		solve(words.Say("hand.sheet.three"), three),
		{Text: words.Say("hand.sheet.lost"), Boards: l.board(lost), Lines: 3, Answer: words.Say("hand.sheet.lost.answer").Then(mode.Mode().ExplainLoss(lost).Text)},
	}
}

// solution tells the first best line, tap by tap.
func solution(t hand.Table) (text words.Phrase) {
	for _, place := range slices.Collect(t.Route()) {
		t = mode.Tapped(t, place)
		if t.Solved() {
			return text.Then(words.Say("hand.sheet.wins", scene.Letter(place)))
		}
		text = text.Then(words.Say("hand.sheet.tap", scene.Letter(place), t.Sand()))
	}
	return text
}

func needsTable(tr words.Translator, t hand.Table) learn.Table {
	table := learn.Table{Head: []string{tr.Say("hand.sheet.last")}}
	for i := range t.Sizes() {
		table.Head = append(table.Head, scene.Letter(i+1))
		row := []learn.Cell{{Text: scene.Letter(i + 1)}}
		for _, top := range needs(t, i+1) {
			row = append(row, learn.Cell{Text: strconv.Itoa(top), Secret: true})
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// board is the glasses, each over the letters of those that it turns.
func (l *lesson) board(t hand.Table) []markup.Node {
	const column, textSize, millimetresHigh = 30, 9, 30
	glasses := mode.GlassesOf(t)
	parts, top := l.art().Row(glasses, t.Sand(), paint.Point{}, column)
	for i, glass := range glasses {
		letters := ""
		for _, place := range glass.Reach {
			letters += scene.Letter(place)
		}
		parts = append(parts, chart.Text("("+letters+")", paint.Pt((float64(i)+0.5)*column, top+textSize/2), textSize, "middle"))
	}
	width, height := column*float64(len(glasses)), top+1.2*textSize
	return []markup.Node{chart.Small(width, height, parts...).And("width", strconv.Itoa(int(millimetresHigh*width/height))+"mm")}
}
