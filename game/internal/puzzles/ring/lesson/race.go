package lesson

import (
	"strconv"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/puzzles/ring/backtrack"
	"hopdropflip/game/internal/puzzles/ring/classic"
	"hopdropflip/game/internal/words"
)

// firstGuessed is the smallest ring whose row waits for the learner.
const firstGuessed = 6

// race is the table of how much work each method does.
type race struct {
	notes *learn.Notes
	// counts is by the number of people, once they are made.
	counts [classicPeople + 1]backtrack.Visits
}

// visitsNote holds that ring's noteText once the learner has had it counted.
func visitsNote(people int) string { return "race-" + strconv.Itoa(people) }

func (r *race) noteText(people int) string {
	return words.List([]int{r.visits(people).CutOff, r.visits(people).Bounded}, " ")
}

func (r *race) visits(people int) backtrack.Visits {
	if r.counts[people].CutOff == 0 {
		r.counts[people], _ = backtrack.Count(people) // the lesson's sizes are within its limits
	}
	return r.counts[people]
}

// counted is the largest ring whose row is filled in.
func (r *race) counted(c learn.Context) int {
	if c.Earned {
		return classicPeople
	}
	people := firstGuessed
	for people <= classicPeople && r.notes.Get(visitsNote(people)) == r.noteText(people) {
		people++
	}
	return people - 1
}

// routeLength is how many positions the nested route visits.
func routeLength(people int) int {
	route, _ := classic.BestEnding(inOrder(people))
	return len(route)
}

func (r *race) ask(c learn.Context) learn.Idea {
	const people = classicPeople
	visits := r.visits(people)
	answer := words.Say("ring.race.answer", people, words.Number(visits.CutOff), words.Number(visits.Bounded), routeLength(people))
	plan := words.Say("ring.race.known-plan")
	if c.MayTell("nest") {
		plan = words.Say("ring.race.nested-plan")
	}
	return learn.Idea{
		Text:     words.Say("ring.race.ask", people, plan),
		Question: learn.Question{Kind: learn.Task, Done: r.counted(c) == people},
		Answer:   answer.Then(words.Say("ring.race.moral")),
	}
}

func (r *race) guesses(c learn.Context) (guesses []learn.Guess) {
	counted := r.counted(c)
	for people := firstGuessed; people <= classicPeople; people++ {
		guesses = append(guesses, learn.Guess{
			Name: strconv.Itoa(people), About: words.Say("ring.race.guess", people), InHand: people == counted || people == counted+1,
			Known: people <= counted, Outcome: r.visits(people).CutOff,
		})
	}
	return guesses
}

func (r *race) do(host learn.Host, action, _ string) {
	if next := r.counted(host.Context) + 1; action == "count" && next <= classicPeople {
		r.notes.Set(visitsNote(next), r.noteText(next))
	}
}

func (r *race) show(c learn.Context) []markup.Node {
	tr, counted := c.Tr, r.counted(c)
	table := learn.Table{Caption: tr.Say("ring.race.caption"),
		Head: []string{tr.Say("field.people"), tr.Say("ring.race.cut-off"), tr.Say("ring.race.bounded"), tr.Say("ring.race.none")}}
	for people := classic.FewestPeople; people <= classicPeople; people++ {
		row := []learn.Cell{numberCell(people), {Text: "?"}, {Text: "?"}, {Text: "?"}}
		if visits := r.visits(people); people <= counted {
			row = []learn.Cell{numberCell(people), {Text: words.Number(visits.CutOff)}, {Text: words.Number(visits.Bounded)}, numberCell(routeLength(people))}
		}
		table.Rows = append(table.Rows, row)
	}
	label, news := tr.Say("ring.race.done"), ""
	if counted < classicPeople {
		label = tr.Say("ring.race.count", counted+1)
	}
	if visits := r.visits(counted); counted >= firstGuessed {
		news = tr.Say("ring.race.counted", counted, words.Number(visits.CutOff), words.Number(visits.Bounded))
	}
	count := markup.Button("lesson-count", "").And("aria-disabled", markup.If(counted == classicPeople, "true")).Says(label)
	return []markup.Node{markup.El("div", "class", "row").With(count), table.Node(true), markup.El("p", "aria-live", "polite").Says(news)}
}
