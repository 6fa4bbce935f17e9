// Package movelist is the list of the game's moves, and its copies as text.
package movelist

import (
	"strconv"
	"strings"

	"hopdropflip/game/internal/app/policy"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// Panel is the id of the element that holds the list.
const Panel = "list"

// The list shows so many steps at a time, so that a long game costs no more than a short one.
const pageSteps = 20

// List is folded as the zero List.
type List struct {
	unfolded bool

	// page is one that the player has turned to, while they stand where they did.
	page     int
	timeline *play.History
	turnAt   int

	// text is what is about to be copied, from the field with this id.
	field, text string
}

// Unfold says whether the panel is open. The list is worked out only then.
func (l *List) Unfold(open bool) { l.unfolded = open }

// TurnTo shows the page with that number, counted from 0.
func (l *List) TurnTo(page int, timeline *play.History) {
	l.page = max(0, min(page, timeline.Len()/pageSteps))
	l.timeline = timeline
	l.turnAt = timeline.At()
}

// Copy fills the field with that id. A game can be a megabyte of text, so it is written only now.
func (l *List) Copy(field string, f policy.Facts) {
	for _, format := range formats() {
		if format.field == field {
			l.field = field
			l.text = format.write(transcribe(f))
		}
	}
}

// Forget empties that field, which would outlast its game.
func (l *List) Forget() { l.field, l.text = "", "" }

func (l *List) pageOf(timeline *play.History) int {
	if l.timeline == timeline && l.turnAt == timeline.At() {
		return min(l.page, timeline.Len()/pageSteps)
	}
	return timeline.At() / pageSteps
}

// View describes the list. It marks the slips if the review or the coach tells them anyway.
func (l *List) View(f policy.Facts, reviewing bool) []markup.Node {
	var regions []markup.Node
	for _, format := range formats() {
		regions = append(regions, markup.In(format.field, "value", markup.If(format.field == l.field, l.text)))
	}
	if !l.unfolded {
		return append(regions, markup.In("list-body"))
	}
	values := map[int]play.Value{}
	if reviewing || f.Coach {
		slips, _ := f.Slips()
		for _, slip := range slips {
			values[slip.Number] = slip.Value
		}
	}
	page, last := l.pageOf(f.History), f.Len()/pageSteps
	from := page * pageSteps
	to := min(from+pageSteps-1, f.Len())
	turn := func(id string, to int) markup.Node {
		return markup.In(id, "data-arg", strconv.Itoa(to), "aria-disabled", markup.If(to < 0 || to > last, "true"))
	}
	return append(regions,
		markup.In("list-body").With(tableOf(f, from, to, values)),
		markup.In("list-pager", "hidden", markup.HiddenUnless(last > 0)),
		markup.In("list-range").Says(f.Tr.Say("list.range", from, to, f.Len())),
		turn("list-earlier", page-1),
		turn("list-later", page+1))
}

func tableOf(f policy.Facts, from, to int, values map[int]play.Value) markup.Node {
	head, body := markup.El("tr"), markup.El("tbody")
	for _, name := range headOf(f.Tr) {
		head = head.With(markup.El("th", "scope", "col").Says(name))
	}
	for i := from; i <= to; i++ {
		cells := rowOf(f, i)
		name := f.Tr.Say("list.go", i)
		if i == 0 {
			name = f.Tr.Say("list.go-start")
		}
		current := markup.If(i == f.At(), "step")
		button := markup.Button("seek", strconv.Itoa(i)).And("aria-label", name, "aria-current", current).Says(cells.number)
		move := markup.El("td").With(markup.Span(cells.move))
		if value, slipped := values[i]; slipped {
			move = move.With(valueMark(f.Tr, value))
		}
		// Spaces let a long position wrap between its numbers.
		position := markup.El("td").With(
			markup.Span(strings.ReplaceAll(cells.position, ",", " ")),
			markup.El("small").Says(strings.ReplaceAll(cells.remark, ",", " ")))
		body = body.With(markup.El("tr", "data-current", markup.Flag(current != ""), "data-ahead", markup.Flag(i > f.At())).With(
			markup.El("th", "scope", "row").With(button), move, position,
			markup.El("td").Says(cells.cost), markup.El("td").Says(cells.total)))
	}
	return markup.El("table").With(markup.El("thead").With(head), body)
}

func valueMark(tr words.Translator, value play.Value) markup.Node {
	return markup.El("b", "role", "img", "aria-label", tr.Say("value."+value.Kind(), value.Extra)).Says(tr.Say("sign."+value.Kind(), value.Extra))
}
