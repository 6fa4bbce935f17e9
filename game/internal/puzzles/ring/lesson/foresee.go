package lesson

import (
	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/ring/backtrack"
	"hopdropflip/game/internal/words"
)

// strayOpening is a branch that the cut-off alone would follow for a long way.
func strayOpening() []string { return []string{"1", "2", "1", "2"} }

// strayBranch gives its distance, the bound on what is left, and the search's
// limit: the best or, while that may not be told, the guess that it starts with.
func strayBranch(c learn.Context) (spent, left, limit int) {
	start := inOrder(classicPeople)
	_, spent, end := trace(start, strayOpening())
	if c.MayTell("bound") {
		return spent, backtrack.AtLeast(end), play.Judge(start).Cost
	}
	search, _ := backtrack.New(classicPeople, true) // the lesson's sizes are within its limits
	return spent, backtrack.AtLeast(end), search.Limit
}

func askForesee(c learn.Context) learn.Idea {
	const goOn, cutNow = 1, 2
	spent, left, limit := strayBranch(c)
	options := []words.Phrase{words.Say("ring.foresee.go-on"), words.Say("ring.foresee.cut")}
	want := goOn
	if spent+left > limit {
		want = cutNow
	}
	wrong := func(int) words.Phrase { return words.Say("ring.foresee.add", spent, limit) }
	return learn.Idea{Text: words.Say("ring.foresee.ask", limit, spent, left), Question: learn.AskChoice(options, want, wrong),
		Answer: words.Say("ring.foresee.answer", spent, left, spent+left, limit)}
}

func showForesee(c learn.Context) []markup.Node {
	spent, left, limit := strayBranch(c)
	b := bars{left: 4, right: chart.Width - 4, size: 13}
	b.unit = (b.right - b.left) / float64(spent+left)
	var alternative words.Phrase
	row := func(key string, tone chart.Tone, length int) {
		b.row(c.Tr.Say(key), length)
		b.block(tone, 0, length)
		alternative = alternative.Then(words.Say("ring.chart.named", words.Say(key), length))
	}
	row("ring.foresee.limit", chart.Leaf, limit)
	row("ring.foresee.spent", chart.Cursor, spent)
	row("ring.foresee.left", chart.Honey, left)
	if c.Earned {
		row("ring.foresee.sum", chart.Honey, spent+left)
		b.block(chart.Cursor, 0, spent)
	}
	return []markup.Node{chart.Figure(c.Tr, "ring-foresee", "img", b.y+4, c.Tr.Speak(alternative), b.parts)}
}
