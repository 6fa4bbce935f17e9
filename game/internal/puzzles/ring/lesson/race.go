package lesson

import (
	"strconv"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/ring/backtrack"
	"hopdropflip/game/internal/puzzles/ring/classic"
	"hopdropflip/game/internal/words"
)

// strayOpening is a branch that the cut-off alone would follow for a long way.
func strayOpening() []string { return []string{"1", "2", "1", "2"} }

// strayBranch gives its distance, the bound on what is left, and the best.
func strayBranch() (spent, left, best int) {
	start := inOrder(classicPeople)
	_, spent, end := trace(start, strayOpening())
	return spent, backtrack.AtLeast(end), play.Judge(start).Cost
}

func askForesee(learn.Context) learn.Idea {
	const goOn, cutNow = 1, 2
	spent, left, best := strayBranch()
	options := []words.Phrase{words.Say("ring.foresee.go-on"), words.Say("ring.foresee.cut")}
	want := goOn
	if spent+left > best {
		want = cutNow
	}
	wrong := func(int) words.Phrase { return words.Say("ring.foresee.add", spent, best) }
	return learn.Idea{Text: words.Say("ring.foresee.ask", best, spent, left), Question: learn.AskChoice(options, want, wrong),
		Answer: words.Say("ring.foresee.answer", spent, left, spent+left, best)}
}

func showForesee(c learn.Context) []markup.Node {
	spent, left, best := strayBranch()
	b := bars{left: 4, right: chart.Width - 4, size: 13}
	b.unit = (b.right - b.left) / float64(spent+left)
	var alternative words.Phrase
	row := func(key string, tone chart.Tone, length int) {
		b.row(c.Tr.Say(key), length)
		b.block(tone, 0, length)
		alternative = alternative.Then(words.Say("ring.chart.named", words.Say(key), length))
	}
	row("ring.foresee.limit", chart.Leaf, best)
	row("ring.foresee.spent", chart.Cursor, spent)
	row("ring.foresee.left", chart.Honey, left)
	if c.Earned {
		row("ring.foresee.sum", chart.Honey, spent+left)
		b.block(chart.Cursor, 0, spent)
	}
	return []markup.Node{chart.Figure(c.Tr, "ring-foresee", "img", b.y+4, c.Tr.Speak(alternative), b.parts)}
}

// mostAtOnce is the largest ring that is counted between two frames.
const mostAtOnce = 5

// race is the table of how much work each method does.
type race struct {
	tallies [backtrack.MostPeople + 1]backtrack.Tally
	// counting is the size that the worker has, or 0.
	counting int
	// news says how the last count ended.
	news words.Phrase
}

// tally is zero for a ring that has yet to be counted.
func (r *race) tally(people int) backtrack.Tally {
	if people <= mostAtOnce && r.tallies[people].CutOff == 0 {
		step := backtrack.Start(backtrack.Request(people))
		progress, reply := step()
		for progress < 1 {
			progress, reply = step()
		}
		r.tallies[people] = backtrack.ReadReply(reply)
	}
	return r.tallies[people]
}

// uncounted is the smallest ring without a tally, or 0.
func (r *race) uncounted() int {
	for people := backtrack.FewestPeople; people <= backtrack.MostPeople; people++ {
		if r.tally(people).CutOff == 0 {
			return people
		}
	}
	return 0
}

func grouped(number int) string { return words.Grouped(strconv.Itoa(number)) }

// routeLength is how many positions the nested route visits.
func routeLength(people int) int {
	route, _ := classic.BestEnding(inOrder(people))
	return len(route)
}

func (r *race) ask(learn.Context) learn.Idea {
	const people = backtrack.MostPeople
	answer := words.Say("ring.race.moral")
	if tally := r.tally(people); tally.CutOff > 0 {
		answer = words.Say("ring.race.answer", people, grouped(tally.CutOff), grouped(tally.Bounded), routeLength(people)).Then(answer)
	}
	return learn.Idea{Text: words.Say("ring.race.ask", people), Question: learn.Question{Kind: learn.Task, Done: r.uncounted() == 0}, Answer: answer}
}

// do has Cancel apart from Count, so that a double click cannot do both.
func (r *race) do(host learn.Host, action, _ string) {
	switch people := r.uncounted(); {
	case action == "count" && people != 0 && r.counting == 0:
		host.Work(backtrack.Request(people), func(reply string, _ bool) { r.take(people, backtrack.ReadReply(reply)) })
		r.counting = people
		r.news = words.Say("ring.race.counting", people)
	case action == "cancel" && r.counting != 0:
		host.Cancel()
		r.news = words.Say("ring.race.cancelled", people)
	}
}

// take ends a count. One that was dropped has the zero tally.
func (r *race) take(people int, tally backtrack.Tally) {
	r.counting = 0
	r.tallies[people] = tally
	r.news = words.Say("ring.race.counted", people, grouped(tally.CutOff), grouped(tally.Bounded))
	if tally.CutOff == 0 {
		r.news = words.Say("ring.race.dropped", people)
	}
}

func (r *race) show(c learn.Context) []markup.Node {
	tr := c.Tr
	table := learn.Table{Caption: tr.Say("ring.race.caption"),
		Head: []string{tr.Say("field.people"), tr.Say("ring.race.cut-off"), tr.Say("ring.race.bounded"), tr.Say("ring.race.none")}}
	for people := backtrack.FewestPeople; people <= backtrack.MostPeople; people++ {
		row := []learn.Cell{numberCell(people), {Text: "?"}, {Text: "?"}, {Text: "?"}}
		if tally := r.tally(people); tally.CutOff > 0 {
			row = []learn.Cell{numberCell(people), {Text: grouped(tally.CutOff)}, {Text: grouped(tally.Bounded)}, numberCell(routeLength(people))}
		}
		table.Rows = append(table.Rows, row)
	}
	next, label := r.uncounted(), tr.Say("ring.race.done")
	if next != 0 {
		label = tr.Say("ring.race.count", next)
	}
	idle := r.counting == 0
	progress := markup.El("progress", "max", "100", "value", strconv.Itoa(int(c.Progress*100)),
		"aria-label", tr.Say("ring.race.progress"), "hidden", markup.If(idle, "hidden"))
	return []markup.Node{
		markup.El("div", "class", "row counting").With(
			markup.Button("lesson-count", "").And("aria-disabled", markup.If(!idle || next == 0, "true")).Says(label),
			progress,
			markup.Button("lesson-cancel", "").And("aria-disabled", markup.If(idle, "true")).Says(tr.Say("ring.race.cancel"))),
		table.Node(true),
		markup.El("p", "aria-live", "polite").Says(tr.Speak(r.news)),
	}
}
