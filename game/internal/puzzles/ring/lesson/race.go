package lesson

import (
	"strconv"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/puzzles/ring/backtrack"
	"hopdropflip/game/internal/puzzles/ring/classic"
	"hopdropflip/game/internal/words"
)

// mostAtOnce is the largest ring that is counted between two frames.
const mostAtOnce = 5

// race is the table of how much work each method does.
type race struct {
	notes *learn.Notes
	// small has the counts that need no worker, once they are made.
	small [mostAtOnce + 1]backtrack.Visits
	// counting is the size that the worker has, or 0.
	counting int
	// news says how the last count ended.
	news words.Phrase
}

// visitsNote holds the worker's reply for that many people.
func visitsNote(people int) string { return "race-" + strconv.Itoa(people) }

// visits is zero for a ring that has yet to be counted.
func (r *race) visits(people int) backtrack.Visits {
	if people > mostAtOnce {
		return backtrack.ReadReply(r.notes.Get(visitsNote(people)))
	}
	if r.small[people].CutOff == 0 {
		step := backtrack.Start(backtrack.Request(people))
		progress, reply := step()
		for progress < 1 {
			progress, reply = step()
		}
		r.small[people] = backtrack.ReadReply(reply)
	}
	return r.small[people]
}

// uncounted is the smallest ring without its visits, or 0.
func (r *race) uncounted() int {
	for people := backtrack.FewestPeople; people <= backtrack.MostPeople; people++ {
		if r.visits(people).CutOff == 0 {
			return people
		}
	}
	return 0
}

// routeLength is how many positions the nested route visits.
func routeLength(people int) int {
	route, _ := classic.BestEnding(inOrder(people))
	return len(route)
}

func (r *race) ask(c learn.Context) learn.Idea {
	const people = backtrack.MostPeople
	answer := words.Say("ring.race.moral")
	if visits := r.visits(people); visits.CutOff > 0 {
		answer = words.Say("ring.race.answer", people, words.Number(visits.CutOff), words.Number(visits.Bounded), routeLength(people)).Then(answer)
	}
	plan := words.Say("ring.race.known-plan")
	if c.MayTell("nest") {
		plan = words.Say("ring.race.nested-plan")
	}
	return learn.Idea{Text: words.Say("ring.race.ask", people, plan), Question: learn.Question{Kind: learn.Task, Done: r.uncounted() == 0}, Answer: answer}
}

// do has Cancel apart from Count, so that a double click cannot do both.
func (r *race) do(host learn.Host, action, _ string) {
	switch people := r.uncounted(); {
	case action == "count" && people != 0 && r.counting == 0:
		host.Work(backtrack.Request(people), func(reply string, _ bool) { r.take(people, reply) })
		r.counting = people
		r.news = words.Say("ring.race.counting", people)
	case action == "cancel" && r.counting != 0:
		cancelled := words.Say("ring.race.cancelled", r.counting)
		host.Cancel()
		r.news = cancelled
	}
}

// take ends a count. One that was dropped has no reply.
func (r *race) take(people int, reply string) {
	r.counting = 0
	visits := backtrack.ReadReply(reply)
	if visits.CutOff == 0 {
		r.news = words.Say("ring.race.dropped", people)
		return
	}
	r.notes.Set(visitsNote(people), reply)
	r.news = words.Say("ring.race.counted", people, words.Number(visits.CutOff), words.Number(visits.Bounded))
}

func (r *race) show(c learn.Context) []markup.Node {
	tr := c.Tr
	table := learn.Table{Caption: tr.Say("ring.race.caption"),
		Head: []string{tr.Say("field.people"), tr.Say("ring.race.cut-off"), tr.Say("ring.race.bounded"), tr.Say("ring.race.none")}}
	for people := backtrack.FewestPeople; people <= backtrack.MostPeople; people++ {
		row := []learn.Cell{numberCell(people), {Text: "?"}, {Text: "?"}, {Text: "?"}}
		if visits := r.visits(people); visits.CutOff > 0 {
			row = []learn.Cell{numberCell(people), {Text: words.Number(visits.CutOff)}, {Text: words.Number(visits.Bounded)}, numberCell(routeLength(people))}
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
